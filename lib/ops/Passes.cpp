#include "ops/Passes.h"

#include "core/Random.h"
#include "core/Text.h"
#include "ops/Rename.h"
#include "ops/Stations.h"
#include "ops/Territories.h"

#include <algorithm>

namespace starwright {
namespace {

/// Names are handed out in order of id. The newcomers' ids fall anywhere among the others, so they take their own turn.
template <class Name>
void nameInTurns(const PassTargets& targets, Name name)
{
    for (const StarSet& stars : {targets.renamed, targets.newcomers}) {
        if (!stars.isEmpty())
            name(stars);
    }
}

void layPass(Draft& draft, Pass pass, const PassTargets& targets, std::uint64_t seed, Progress& progress)
{
    if (pass.kind == territoriesPass) {
        if (!targets.newcomers.isEmpty())
            layTerritories(draft, pass, targets.newcomers, progress);
        return;
    }
    pass.settings["seed"] = std::to_string(seed);
    if (pass.kind == namesPassKind)
        nameInTurns(targets, [&](const StarSet& stars) { layNames(draft, pass, stars, progress); });
    if (const StarSet stars = targets.newcomers | targets.restationed; pass.kind == stationsPass && !stars.isEmpty())
        layStations(draft, pass, stars, progress);
}

} // namespace

void nameAndLayPasses(Draft& draft, const PassTargets& targets, std::uint64_t seed, Report& report, Progress& progress)
{
    nameInTurns(targets, [&](const StarSet& stars) { giveFreshNames(draft, stars, seed, progress); });
    Random seeds(seed);
    // Stations are placed by faction, and names are given by both.
    std::vector<Pass> passes = draft.galaxy().chart().passes;
    std::ranges::stable_sort(passes, {}, [](const Pass& pass) {
        return std::pair(pass.kind != territoriesPass, pass.kind != stationsPass);
    });
    for (const Pass& pass : passes) {
        Draft trial = draft;
        try {
            layPass(trial, pass, targets, seeds.bits(), progress);
            draft = std::move(trial);
        } catch (const Error& error) {
            if (error.isCancellation())
                throw;
            report.warnings.append(Tr::tr("The %1 for \"%2\" could not be laid again: %3")
                                       .arg(toQString(pass.kind), toQString(pass.where), error.message()));
        }
    }
}

} // namespace starwright
