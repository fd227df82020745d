#include "ops/chart/Territories.h"

#include "core/Parallel.h"
#include "core/ShortList.h"
#include "core/Text.h"
#include "generate/Claims.h"
#include "model/BlockOf.h"
#include "model/Factions.h"
#include "ops/shaping/PassSettings.h"
#include "query/Query.h"

#include <algorithm>

// A pass has `seed` and `roughness`, and for each claim N the keys `N.faction`, `N.x`, `N.y`, `N.z`, `N.weight` and
// perhaps `N.reach`. Growing writes the pass first and then lays it, so the two cannot disagree.

namespace starwright {
namespace {

std::string claimKey(std::size_t claim, const char* part)
{
    return std::to_string(claim) + '.' + part;
}

Pass passOf(const Galaxy& galaxy, const GrowTerritories& request, Report& report)
{
    if (!(request.roughness >= 0 && request.roughness <= 1))
        throw Error(Tr::tr("The roughness must be from 0 to 1."));
    Pass pass{std::string(territoriesPass),
              std::string(trimmed(request.scope.query.value_or(""))),
              {{"seed", std::to_string(request.seed)}, {"roughness", formatValue(request.roughness)}}};
    std::size_t count = 0;
    QStringList homeless;
    for (const Faction& faction : galaxy.chart().factions) {
        const std::optional<Row> capital = faction.capital ? galaxy.rowOf(*faction.capital) : std::nullopt;
        if (!capital) {
            homeless.append(toQString(faction.name));
            continue;
        }
        const Vec3 place = galaxy.position(*capital);
        pass.settings.insert({{claimKey(count, "faction"), faction.name},
                              {claimKey(count, "x"), formatValue(place.x)},
                              {claimKey(count, "y"), formatValue(place.y)},
                              {claimKey(count, "z"), formatValue(place.z)},
                              {claimKey(count, "weight"), formatValue(faction.weight)}});
        if (faction.reachLy)
            pass.settings[claimKey(count, "reach")] = formatValue(*faction.reachLy);
        ++count;
    }
    if (count == 0)
        throw Error(Tr::tr("Territories grow from capitals, and no faction has one. Give a faction a capital first."));
    if (!homeless.isEmpty())
        report.warnings.append(Tr::tr("A faction with no capital claims no stars: %1.").arg(shortList(homeless)));
    return pass;
}

/// Gives each of `stars` the faction that the pass gives its place.
void claimStars(Draft& draft, const Pass& pass, const StarSet& stars, Progress& progress)
{
    const Galaxy galaxy = draft.galaxy();
    std::vector<Claim> list;
    std::vector<std::string_view> names;
    while (pass.settings.contains(claimKey(list.size(), "faction"))) {
        constexpr double huge = 1e15;
        const auto number = [&](const char* part, double min) {
            return passNumber(pass, claimKey(list.size(), part), min, huge);
        };
        const auto coordinate = [&](const char* part) { return number(part, -huge).value_or(0); };
        const Result<std::size_t> faction =
            findFaction(galaxy.chart(), pass.settings.at(claimKey(list.size(), "faction")));
        names.push_back(faction ? galaxy.chart().factions[faction.value()].name : std::string_view());
        list.push_back({{coordinate("x"), coordinate("y"), coordinate("z")},
                        number("weight", 1 / huge).value_or(1),
                        number("reach", 1 / huge)});
    }
    const Claims claims(list, passSeed(pass), passNumber(pass, "roughness", 0, 1).value_or(0));

    const std::vector<Row> rows = stars.rows();
    std::vector<Row> changedRows;
    TextColumn factions;
    progress.begin(Tr::tr("Growing territories"), std::ssize(rows));
    parallelInOrder(blockCount(rows.size()), [&](std::size_t block) {
        const std::span batch = blockOf(rows, block);
        std::vector<std::pair<Row, std::string_view>> changes;
        for (const Row row : batch) {
            const std::optional<std::size_t> best = claims.bestAt(galaxy.position(row));
            const std::string_view name = best ? names[*best] : std::string_view();
            if (name != galaxy.table().text(Field::Faction, row))
                changes.emplace_back(row, name);
        }
        progress.advance(std::ssize(batch));
        return [&, changes = std::move(changes)] {
            for (const auto& [row, name] : changes) {
                changedRows.push_back(row);
                factions.append(name);
            }
        };
    });
    draft.set(Field::Faction, changedRows, factions);
}

/// Gives the capitals among `stars` to their factions, and returns them.
StarSet claimCapitals(Draft& draft, const StarSet& stars)
{
    std::map<Row, std::string_view> capitals;
    for (const Faction& faction : draft.original().chart().factions) {
        const std::optional<Row> capital = faction.capital ? draft.galaxy().rowOf(*faction.capital) : std::nullopt;
        if (capital && stars.contains(*capital))
            capitals.emplace(*capital, faction.name);
    }
    std::vector<Row> rows;
    TextColumn names;
    for (const auto& [row, name] : capitals) {
        rows.push_back(row);
        names.append(name);
    }
    draft.set(Field::Faction, rows, names);
    return StarSet::of(rows);
}

} // namespace

Result<Outcome> growTerritories(const Galaxy& galaxy, const GrowTerritories& request, Progress& progress)
{
    return attempt([&] {
        Report report;
        const Pass pass = passOf(galaxy, request, report);
        Draft draft(galaxy);
        const StarSet unlocked = withoutLocked(galaxy, request.scope.stars, report);
        StarSet stars = unlocked - claimCapitals(draft, unlocked);
        const StarSet painted = stars & handEditedStars(galaxy, HandEdit::Faction);
        if (request.overwritePainted) {
            draft.mark(painted, HandEdit::Faction, false);
        } else if (!painted.isEmpty()) {
            stars -= painted;
            report.warnings.append(Tr::tr("Spared %Ln star(s) whose faction was painted, typed or imported.", nullptr,
                                          int(painted.count())));
        }
        claimStars(draft, pass, stars, progress);

        const StarSet changed = StarSet::of(rowsThatDiffer(galaxy.table().column(Field::Faction),
                                                           draft.galaxy().table().column(Field::Faction), unlocked));
        recordWork(draft, request.scope, changed, pass);
        report.summary = Tr::tr("%Ln star(s) changed hands.", nullptr, int(changed.count()));
        return Outcome{draft.changes(Tr::tr("Grow Territories")), report};
    });
}

void layTerritories(Draft& draft, const Pass& pass, const StarSet& onto, Progress& progress)
{
    const Galaxy& galaxy = draft.galaxy();
    const StarSet stars = (scopeOf(galaxy, pass.where)->stars & onto) - flaggedStars(galaxy, Field::Locked)
                          - handEditedStars(galaxy, HandEdit::Faction);
    claimStars(draft, pass, stars - claimCapitals(draft, stars), progress);
}

GrowTerritories lastGrowth(const Chart& chart)
{
    const auto last = std::ranges::find(chart.passes.rbegin(), chart.passes.rend(), territoriesPass, &Pass::kind);
    if (last == chart.passes.rend())
        return {};
    const Result<GrowTerritories> growth =
        attempt([&] { return GrowTerritories{{}, passSeed(*last), passNumber(*last, "roughness", 0, 1).value_or(0)}; });
    return growth ? growth.value() : GrowTerritories();
}

void renameInTerritories(Chart& chart, std::string_view oldName, std::string_view newName)
{
    for (Pass& pass : chart.passes) {
        for (auto& [key, value] : pass.settings) {
            if (pass.kind == territoriesPass && key.ends_with(".faction") && value == oldName)
                value = newName;
        }
    }
}

} // namespace starwright
