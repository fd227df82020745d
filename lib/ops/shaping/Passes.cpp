#include "ops/shaping/Passes.h"

#include "core/Random.h"
#include "ops/chart/Territories.h"
#include "ops/lanes/MendLanes.h"
#include "ops/names/Rename.h"
#include "ops/shaping/PassSettings.h"
#include "ops/systems/Stations.h"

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
        if (pass.kind == territoriesPass || pass.kind == stationsPass || pass.kind == namesPassKind)
            layOrWarn(draft, pass, report,
                      [&](Draft& trial) { layPass(trial, pass, targets, seeds.bits(), progress); });
    }
    mendLanes(draft, report, progress);
}

} // namespace starwright
