#include "merge/StarComparison.h"
#include "merge/Steps.h"
#include "merge/ThreeWay.h"
#include "model/Factions.h"
#include "model/FieldRules.h"
#include "model/Tags.h"

namespace starwright::merging {
namespace {

/// What one side has done to the stars of the base.
struct SideChanges {
    SideChanges(const Galaxy& base, const Galaxy& side)
        : match(base, side)
        , rows(changedRows(base.table(), match.before, side.table(), match.after))
    {
    }

    const std::vector<Row>& in(Field field) const { return rows[std::size_t(field)]; }

    StarSet inAny(std::span<const Field> fields) const
    {
        StarSet stars;
        for (const Field field : fields)
            stars |= StarSet::of(in(field));
        return stars;
    }

    /// The custom fields in which `side` has changed a value, or given one to a new star.
    std::set<std::string> filledFields(const Galaxy& side) const
    {
        std::set<std::string> names;
        const StarSet added = StarSet::of(match.added);
        for (const FieldInfo& info : side.fields()) {
            if (!info.isCustom())
                continue;
            const AnyColumn& values = side.table().column(info.field);
            if (!in(info.field).empty()
                || !rowsThatDiffer(values, repeatValue(values, info.defaultValue, side.table().size()), added).empty())
                names.insert(info.name);
        }
        return names;
    }

    StarMatch match;
    std::vector<std::vector<Row>> rows;
};

/// Merges a value that the two sides have changed in different ways.
Value mergeCell(Sides& sides, StarId star, const FieldInfo& info, const Value& base, const Value& ours,
                const Value& theirs)
{
    if (info.field == Field::HandEdits) {
        const auto bits = [](const Value& value) { return std::get<std::int64_t>(value); };
        return bits(base) ^ ((bits(base) ^ bits(ours)) | (bits(base) ^ bits(theirs)));
    }
    if (info.field == Field::Tags) {
        const auto& old = std::get<std::string>(base);
        const auto [first, second] = std::minmax(std::get<std::string>(ours), std::get<std::string>(theirs));
        const Result<Value> tags = info.check(
            withoutTags(withTags(first, second), withTags(withoutTags(old, first), withoutTags(old, second))));
        if (tags)
            return tags.value();
    }
    const ValueWords& words = sides.words();
    const MergeSide winner = sides.settle(words.spotOf(star).member(info.name), [&] {
        return Versions{words.cell(info, base), words.cell(info, ours), words.cell(info, theirs)};
    });
    return winner == MergeSide::Ours ? ours : theirs;
}

/// A position is one value: one side's x with the other's y would be a place that nobody chose.
std::vector<Value> mergePosition(Sides& sides, StarId star)
{
    const auto placeIn = [&](const Galaxy& galaxy) { return galaxy.position(rowIn(galaxy, star)); };
    const Vec3 place = mergeValue(sides, sides.words().spotOf(star).member("position"), placeIn(sides.base()),
                                  placeIn(sides.ours()), placeIn(sides.theirs()));
    return {place.x, place.y, place.z};
}

/// Works out the edits that bring their values into ours.
class CellMerge {
public:
    explicit CellMerge(Sides& sides)
        : m_sides(sides)
        , m_ourChanges(sides.base(), sides.ours())
        , m_theirChanges(sides.base(), sides.theirs())
    {
    }

    std::array<std::set<std::string>, 2> filledFields() const
    {
        return {m_ourChanges.filledFields(m_sides.ours()), m_theirChanges.filledFields(m_sides.theirs())};
    }

    StarTable theirNewStars() const
    {
        std::vector<Row> rows = m_theirChanges.match.added;
        std::erase_if(rows, [&](Row row) { return m_sides.ours().rowOf(m_sides.theirs().id(row)).has_value(); });
        return m_sides.theirs().table().gather(rows);
    }

    std::vector<FieldEdit> edits(const FieldTable& fields)
    {
        std::vector<FieldEdit> edits = groupEdits(systemFields, mergeSystem);
        std::ranges::move(groupEdits(positionFields, mergePosition), std::back_inserter(edits));
        const StarTable base = m_sides.base().table().withFields(fields);
        for (const FieldInfo& info : fields) {
            const FieldInfo* their = m_sides.theirs().fields().counterpart(info);
            if (their
                && std::ranges::count(systemFields, info.field) + std::ranges::count(positionFields, info.field) == 0)
                edits.push_back(editOf(info, their->field, base.column(info.field)));
        }
        return edits;
    }

private:
    FieldEdit editOf(const FieldInfo& info, Field theirField, const AnyColumn& baseValues)
    {
        const Galaxy& ours = m_sides.ours();
        const Galaxy& theirs = m_sides.theirs();
        const AnyColumn& theirValues = theirs.table().column(theirField);
        const FieldInfo* our = ours.fields().counterpart(info);
        if (!our) {
            const std::vector<Row> rows = StarMatch(ours, theirs).after;
            return {info.field, theirs.ids(rows), gather(theirValues, rows)};
        }
        const StarSet changedHere = StarSet::of(m_ourChanges.in(our->field));
        FieldEdit edit{info.field, theirs.ids(m_theirChanges.in(theirField)), gather(theirValues, {})};
        for (const Row row : m_theirChanges.in(theirField)) {
            const StarId star = theirs.id(row);
            Value value = valueAt(theirValues, row);
            if (const Row ourRow = rowIn(ours, star); changedHere.contains(ourRow)) {
                const Value ourValue = valueAt(ours.table().column(our->field), ourRow);
                if (ourValue != value)
                    value = mergeCell(m_sides, star, info, valueAt(baseValues, rowIn(m_sides.base(), star)), ourValue,
                                      value);
            }
            appendValue(edit.values, value);
        }
        return edit;
    }

    /// For fields that mean something only together. `merge` gives their values for a star that both sides changed.
    std::vector<FieldEdit> groupEdits(std::span<const Field> group, std::vector<Value> (*merge)(Sides&, StarId))
    {
        const Galaxy& theirs = m_sides.theirs();
        const std::vector<Row> rows = theirs.inIdOrder(m_theirChanges.inAny(group));
        const StarSet changedHere = m_ourChanges.inAny(group);
        std::vector<FieldEdit> edits;
        edits.reserve(group.size());
        for (const Field field : group)
            edits.push_back({field, theirs.ids(rows), gather(theirs.table().column(field), {})});
        for (const Row row : rows) {
            const bool isShared = changedHere.contains(rowIn(m_sides.ours(), theirs.id(row)));
            const std::vector<Value> merged = isShared ? merge(m_sides, theirs.id(row)) : std::vector<Value>();
            for (std::size_t index = 0; index < edits.size(); ++index) {
                appendValue(edits[index].values,
                            isShared ? merged[index] : valueAt(theirs.table().column(edits[index].field), row));
            }
        }
        return edits;
    }

    Sides& m_sides;
    SideChanges m_ourChanges;
    SideChanges m_theirChanges;
};

/// Their changes to the lanes, as they apply to ours.
std::vector<Lane> mergeLanes(Sides& sides)
{
    const std::vector<Lane> ourChanges = sides.ours().lanes().changesSince(sides.base().lanes());
    std::vector<Lane> changes = sides.theirs().lanes().changesSince(sides.base().lanes());
    auto ours = ourChanges.begin();
    for (Lane& theirs : changes) {
        ours = std::find_if(ours, ourChanges.end(), [&](const Lane& lane) { return lane.pair() >= theirs.pair(); });
        if (ours == ourChanges.end() || ours->pair() != theirs.pair())
            continue;
        if (ours->kind == theirs.kind && (ours->way == theirs.way || ours->kind == Lane::Kind::None)) {
            theirs.isHandMade |= ours->isHandMade;
            continue;
        }
        const ValueWords& words = sides.words();
        const auto describe = [&] {
            return Versions{words(sides.base().lanes().between(theirs.first, theirs.second)), words(*ours),
                            words(theirs)};
        };
        if (sides.settle(words.spotOf(theirs), describe) == MergeSide::Ours)
            theirs = *ours;
    }
    return changes;
}

} // namespace

Galaxy mergeStars(Sides& sides, Chart chart)
{
    CellMerge cells(sides);
    settleUses(sides, chart, cells.filledFields());
    chart.customFields = checkedCustomFields(std::move(chart.customFields)).value();
    if (chart.factions.size() > maxFactions)
        throw Error(Tr::tr("Together the two sides have more than %1 factions. Remove some first.").arg(maxFactions));
    ChangeSet changes{.added = cells.theirNewStars(), .edits = cells.edits(FieldTable::of(chart))};
    changes.chart = std::move(chart);
    changes.lanes = mergeLanes(sides);
    Galaxy merged = sides.ours();
    merged.swap(changes);
    return merged;
}

} // namespace starwright::merging
