#include "ops/names/Rename.h"

#include "ops/names/NamePattern.h"
#include "ops/shaping/PassSettings.h"
#include "ops/stars/Edit.h"
#include "query/Query.h"
#include "query/RepeatedNames.h"

#include <algorithm>

namespace starwright {
namespace {

/// Those of `stars` whose names generated work may replace.
StarSet freeToName(const Galaxy& galaxy, const StarSet& stars)
{
    return (stars & galaxy.stars()) - flaggedStars(galaxy, Field::Locked) - handEditedStars(galaxy, HandEdit::Name);
}

void setNames(Draft& draft, const NewNames& names)
{
    if (!names.rows.empty())
        draft.set(Field::Name, names.rows, names.names);
}

void setGeneratedNames(Draft& draft, const RenamePlan& plan)
{
    const Galaxy& galaxy = draft.original();
    const RenameStars& request = plan.request;
    const StarSet renamed = draft.set(Field::Name, plan.changes.rows, plan.changes.names);
    draft.mark(renamed & handEditedStars(galaxy, HandEdit::Name), HandEdit::Name, false);

    Pass pass{std::string(namesPassKind), {}, {{"seed", std::to_string(request.seed)}}};
    const auto* patterned = std::get_if<PatternNames>(&request.naming);
    if (patterned)
        pass.settings["pattern"] = patterned->pattern;
    else
        pass.settings["style"] = std::get<StyledNames>(request.naming).style;
    const bool usesOldName = patterned && NamePattern::parse(patterned->pattern, galaxy.chart())->usesOldName();
    recordWork(draft, request.scope, renamed, pass, usesOldName);
}

/// Whether the designer has spelled out the new names, or the part of them that changes.
bool isTyped(const RenameStars& request)
{
    const auto* patterned = std::get_if<PatternNames>(&request.naming);
    return patterned ? request.scope.stars.count() == 1 && patterned->pattern.find('{') == std::string::npos
                     : std::holds_alternative<ReplacedNames>(request.naming);
}

Outcome outcomeOf(Draft& draft, const NewNames& names, Report report)
{
    const int count = int(names.rows.size());
    report.summary = Tr::tr("Renamed %Ln star(s).", nullptr, count);
    report.warnings += names.warnings;
    return {draft.changes(Tr::tr("Rename Star(s)", nullptr, count)), report};
}

} // namespace

Result<RenamePlan> planRename(const Galaxy& galaxy, const RenameStars& request, Progress& progress)
{
    return attempt([&] {
        Report report;
        const StarSet unlocked = withoutLocked(galaxy, request.scope.stars, report);
        const StarSet stars = request.includesHandGiven ? unlocked : freeToName(galaxy, unlocked);
        return RenamePlan{.request = request,
                          .changes = newNames(galaxy, stars, request.naming, request.seed, progress),
                          .sparedCount = unlocked.count() - stars.count(),
                          .lockedCount = (request.scope.stars & galaxy.stars()).count() - unlocked.count()};
    });
}

Result<Outcome> renameStars(const Galaxy& galaxy, const RenamePlan& plan)
{
    return attempt([&] {
        Report report;
        withoutLocked(galaxy, plan.request.scope.stars, report);
        if (plan.sparedCount > 0)
            report.warnings.append(Tr::tr("Spared %Ln name(s) given by hand.", nullptr, int(plan.sparedCount)));

        Draft draft(galaxy);
        const NewNames& names = plan.changes;
        if (isTyped(plan.request)) {
            const StarSet renamed = setByHand(draft, Field::Name, names.rows, names.names);
            if (plan.request.scope.stars.count() == 1)
                draft.pin(renamed);
        } else if (!names.rows.empty()) {
            setGeneratedNames(draft, plan);
        }
        return outcomeOf(draft, names, report);
    });
}

Result<Outcome> renameStars(const Galaxy& galaxy, const RenameStars& request, Progress& progress)
{
    const Result<RenamePlan> plan = planRename(galaxy, request, progress);
    return plan ? renameStars(galaxy, plan.value()) : plan.error();
}

Result<Outcome> renameDuplicates(const Galaxy& galaxy, Progress& progress)
{
    return attempt([&] {
        const StarSet locked = flaggedStars(galaxy, Field::Locked);
        const StarSet handNamed = handEditedStars(galaxy, HandEdit::Name);
        const StarSet pinned = flaggedStars(galaxy, Field::Pinned);
        const auto claimOf = [&](Row row) {
            return std::tuple(locked.contains(row), handNamed.contains(row), pinned.contains(row));
        };
        StarSet stars;
        for (const std::vector<Row>& group : starsSharingNames(galaxy)) {
            for (const Row row : group)
                stars.insert(row);
            stars.erase(*std::ranges::max_element(group, {}, claimOf));
        }
        Report report;
        NewNames names = numberedNames(galaxy, withoutLocked(galaxy, stars, report), progress);
        names.warnings.clear(); // The numbers are what was asked for.
        Draft draft(galaxy);
        setNames(draft, names);
        return outcomeOf(draft, names, report);
    });
}

void layNames(Draft& draft, const Pass& pass, const StarSet& onto, Progress& progress)
{
    const Galaxy& galaxy = draft.galaxy();
    const auto setting = [&](const char* key) { return pass.settings.contains(key) ? pass.settings.at(key) : ""; };
    const Naming naming =
        pass.settings.contains("pattern") ? Naming(PatternNames{setting("pattern")}) : StyledNames{setting("style")};
    const StarSet stars = freeToName(galaxy, onto & scopeOf(galaxy, pass.where)->stars);
    setNames(draft, newNames(galaxy, stars, naming, passSeed(pass), progress));
}

void followFieldRenameInPatterns(Chart& chart, std::string_view oldName, std::string_view newName)
{
    for (Pass& pass : chart.passes) {
        if (pass.kind == namesPassKind && pass.settings.contains("pattern"))
            pass.settings["pattern"] = withFieldRenamed(pass.settings["pattern"], oldName, newName);
    }
}

void giveFreshNames(Draft& draft, const StarSet& stars, std::uint64_t seed, Progress& progress)
{
    setNames(draft, freshNames(draft.galaxy(), freeToName(draft.galaxy(), stars), seed, progress));
}

} // namespace starwright
