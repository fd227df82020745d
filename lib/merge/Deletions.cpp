#include "merge/StarComparison.h"
#include "merge/Steps.h"
#include "ops/Draft.h"
#include "ops/References.h"
#include "ops/StoredQueries.h"

namespace starwright::merging {
namespace {

/// Some stars of a side, and what that side has done to them.
struct Claim {
    QString words;
    StarSet stars;
};

/// The parts of `chart` that can refer to stars, as far as they are not in `base`.
Chart newPartsOf(const Chart& chart, const Chart& base)
{
    Chart parts = chart;
    if (parts.marker == base.marker)
        parts.marker.reset();
    std::erase_if(parts.labelledStars, [&](StarId id) { return base.labelledStars.contains(id); });
    for (Faction& faction : parts.factions) {
        if (const Faction* old = itemNamed(base.factions, faction.name); old && old->capital == faction.capital)
            faction.capital.reset();
    }
    const auto dropOld = [](auto& items, const auto& old) {
        std::erase_if(items, [&](const auto& item) { return std::ranges::count(old, item) > 0; });
    };
    dropOld(parts.savedFilters, base.savedFilters);
    dropOld(parts.rules, base.rules);
    dropOld(parts.routes, base.routes);
    dropOld(parts.exportPresets, base.exportPresets);
    dropOld(parts.passes, base.passes);
    for (const Journey& route : chart.routes) {
        if (!queriesUsingRoute(parts, route.name).isEmpty())
            parts.routes.push_back(route);
    }
    return parts;
}

/// Why `side` may still want the stars that are in `baseRows` of the base.
std::vector<Claim> claimsOn(const Galaxy& base, std::vector<Row> baseRows, const Galaxy& side)
{
    std::erase_if(baseRows, [&](Row row) { return !side.rowOf(base.id(row)); });
    if (baseRows.empty())
        return {};
    const std::vector<Row> rows = rowsIn(side, base.ids(baseRows));
    auto changed = changedRows(base.table(), baseRows, side.table(), rows);
    // To let a star go is no reason to keep it.
    std::erase_if(changed[std::size_t(Field::Pinned)],
                  [&](Row row) { return side.table().typed<std::uint8_t>(Field::Pinned)[row] == 0; });
    changed[std::size_t(Field::HandEdits)].clear();

    std::vector<Claim> claims;
    const StarTable old = base.table().withFields(side.fields());
    for (const FieldInfo& info : side.fields()) {
        const QString name = toQString(info.field == Field::SystemSeed ? "system" : info.name);
        claims.push_back({Tr::tr("changed %1").arg(name), StarSet::of(changed[std::size_t(info.field)])});
        if (info.type != FieldType::Star)
            continue;
        StarSet holders;
        starsReferringTo(side, info.field, StarSet::of(rows)).forEach([&](Row row) {
            const std::optional<Row> was = base.rowOf(side.id(row));
            if (!was || valueAt(old.column(info.field), *was) != valueAt(side.table().column(info.field), row))
                holders.insert(row);
        });
        claims.push_back({Tr::tr("made it the %1 of a star").arg(name), starsReferredTo(side, info.field, holders)});
    }
    std::vector<Row> joined;
    for (const Lane& lane : side.lanes().changesSince(base.lanes())) {
        if (lane.kind != Lane::Kind::None)
            joined.insert(joined.end(), {rowIn(side, lane.first), rowIn(side, lane.second)});
    }
    claims.push_back({Tr::tr("gave it a lane"), StarSet::of(joined)});
    claims.push_back({Tr::tr("used it as a capital, or in a route, rule, filter or label"),
                      starsInChart(side, newPartsOf(side.chart(), base.chart()))});
    return claims;
}

StarSet starsWithIds(const Galaxy& galaxy, const std::vector<StarId>& ids)
{
    std::vector<Row> rows;
    for (const StarId id : ids) {
        if (const std::optional<Row> row = galaxy.rowOf(id))
            rows.push_back(*row);
    }
    return StarSet::of(rows);
}

/// Undoes the deletion of `stars` of the base in `side`, with all that it took along.
void revive(const Galaxy& base, const StarSet& stars, Galaxy& side)
{
    Sides quiet({base, side, base}, {.all = MergeSide::Ours});
    applyTo(side, {.added = base.table().gather(stars.rows()), .lanes = lanesTouching(base, stars)});
    ChangeSet changes{.chart = mergeCharts(quiet, chartWithout(base, stars), side.chart(), base.chart())};
    changes.chart->customFields = side.chart().customFields;
    for (const FieldInfo& info : base.fields()) {
        const FieldInfo* own = side.fields().counterpart(info);
        if (info.type != FieldType::Star || !own)
            continue;
        std::vector<Row> holders = starsReferringTo(base, info.field, stars).rows();
        std::erase_if(holders, [&](Row holder) {
            return side.table().typed<std::int32_t>(own->field)[rowIn(side, base.id(holder))] != noStar;
        });
        changes.edits.push_back({own->field, base.ids(holders), gather(base.table().column(info.field), holders)});
    }
    // A rule goes on naming a star that is deleted, but the pin that it gave the star went with that.
    Chart rules;
    rules.rules = changes.chart->rules;
    const std::vector<StarId> named =
        side.ids((starsInChart(side, rules) & starsWithIds(side, base.ids(stars.rows()))).rows());
    changes.edits.push_back({Field::Pinned, named, Column<std::uint8_t>(Row(named.size()), 1)});
    applyTo(side, std::move(changes));
}

} // namespace

void alignDeletions(Sides& sides)
{
    std::vector<StarId> going;
    std::map<MergeSide, std::vector<StarId>> staying;
    StarSet replacedByBoth = sides.base().stars();
    for (const MergeSide deleter : bothSides) {
        const Galaxy& keeper = sides[otherThan(deleter)];
        const StarMatch match(sides.base(), sides[deleter]);
        const std::vector<Row>& deleted = match.removed;
        replacedByBoth &= match.added.empty() ? StarSet() : StarSet::of(deleted);
        const std::vector<Claim> claims = claimsOn(sides.base(), deleted, keeper);
        StarSet claimed;
        for (const Claim& claim : claims)
            claimed |= claim.stars;
        for (const StarId id : sides.base().ids(deleted)) {
            const std::optional<Row> row = keeper.rowOf(id);
            const auto describe = [&] {
                QStringList deeds;
                for (const Claim& claim : claims) {
                    if (claim.stars.contains(rowIn(keeper, id)) && !deeds.contains(claim.words))
                        deeds.append(claim.words);
                }
                return Versions::from(deleter, Tr::tr("present"), Tr::tr("deleted"), deeds.join(u", "));
            };
            const bool stays =
                row && claimed.contains(*row) && sides.settle(sides.words().spotOf(id), describe) != deleter;
            (stays ? staying[deleter] : going).push_back(id);
        }
    }
    if (!replacedByBoth.isEmpty()) {
        sides.note(Tr::tr("Both sides deleted some of the same stars and added others. All new stars stay, so a region "
                          "that both regenerated is now twice as dense."));
    }
    for (Galaxy& galaxy : sides.all()) {
        if (const StarSet stars = starsWithIds(galaxy, going); !stars.isEmpty()) {
            Draft draft(galaxy);
            draft.remove(stars);
            galaxy = draft.galaxy();
        }
    }
    for (const auto& [deleter, ids] : staying)
        revive(sides.base(), starsWithIds(sides.base(), ids), sides[deleter]);
}

} // namespace starwright::merging
