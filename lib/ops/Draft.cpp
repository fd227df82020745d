#include "ops/Draft.h"

#include "core/FreeMemory.h"
#include "model/FieldValues.h"
#include "model/NewIds.h"
#include "ops/References.h"
#include "ops/StoredQueries.h"
#include "ops/systems/StoredSystems.h"

#include <algorithm>

namespace starwright {

Draft::Draft(const Galaxy& original)
    : m_original(original)
    , m_galaxy(original)
{
}

void Draft::setChart(Chart chart)
{
    if (chart != m_galaxy.chart())
        apply({.chart = std::move(chart)});
}

StarSet Draft::set(Field field, std::span<const Row> rows, const AnyColumn& values)
{
    const AnyColumn before = m_galaxy.table().column(field);
    ChangeSet changes;
    changes.edits.push_back({field, m_galaxy.ids(rows), values});
    apply(std::move(changes));
    return StarSet::of(rowsThatDiffer(before, m_galaxy.table().column(field), StarSet::of(rows)));
}

StarSet Draft::set(Field field, const StarSet& stars, const Value& value)
{
    const std::vector<Row> rows = (stars & m_galaxy.stars()).rows();
    return set(field, rows, repeatValue(m_galaxy.table().column(field), value, Row(rows.size())));
}

StarSet Draft::add(StarTable stars)
{
    Row count = 0;
    for (const FieldInfo& info : stars.fields())
        count = std::max(count, std::visit([](const auto& column) { return column.size(); }, stars.column(info.field)));
    stars.column(Field::Id) = consecutiveIds(findNewIds(m_galaxy, count).value(), count);
    const Row first = m_galaxy.table().size();
    apply({.added = std::move(stars)});
    return StarSet::firstRows(first + count) - StarSet::firstRows(first);
}

void Draft::remove(const StarSet& stars)
{
    const StarSet going = stars & m_galaxy.stars();
    setChart(chartWithout(m_galaxy, going));
    for (const FieldInfo& info : FieldTable(m_galaxy.fields())) {
        if (info.type == FieldType::Star)
            set(info.field, starsReferringTo(m_galaxy, info.field, going) - going, noStar);
    }
    std::vector<Lane> cuts = lanesTouching(m_galaxy, going);
    for (Lane& lane : cuts)
        lane.kind = Lane::Kind::None;
    apply({.removed = m_galaxy.ids(going.rows()), .lanes = std::move(cuts)});
}

void Draft::setLanes(std::vector<Lane> lanes)
{
    if (!std::ranges::is_sorted(lanes, {}, &Lane::pair))
        std::ranges::stable_sort(lanes, {}, &Lane::pair);
    lanes.erase(lanes.begin(), std::ranges::unique(lanes.rbegin(), lanes.rend(), {}, &Lane::pair).begin().base());
    apply({.lanes = std::move(lanes)});
}

void Draft::apply(ChangeSet changes)
{
    // The values are copied into the draft and into its undo record, which takes a removed star whole.
    constexpr std::size_t bytesPerRemovedStar = 80;
    requireMemory(std::int64_t(2 * changes.byteSize() + changes.removed.size() * bytesPerRemovedStar));
    const GalaxyChange change = m_galaxy.swap(changes);
    m_touched.rows |= change.rows;
    m_touched.chart |= change.chart;
    m_touched.fieldTable |= change.fieldTable;
    // The undo record has an edit for each field that was set, where the change's mask has all once stars are added.
    for (const FieldEdit& edit : changes.edits)
        m_touched.fields.insert(edit.field);
}

void Draft::mark(const StarSet& stars, HandEdit kind, bool isByHand)
{
    const std::vector<Row> rows = stars.rows();
    const Column<std::uint8_t>& oldMarks = m_galaxy.table().typed<std::uint8_t>(Field::HandEdits);
    Column<std::uint8_t> marks;
    for (const Row row : rows) {
        const unsigned old = oldMarks[row];
        const unsigned now = isByHand ? old | unsigned(kind) : old & ~unsigned(kind);
        const bool givesUp = (old & ~now & unsigned(HandEdit::Any)) != 0;
        marks.append(std::uint8_t(givesUp ? now | unsigned(HandEdit::GivenUp) : now));
    }
    set(Field::HandEdits, rows, marks);
}

void Draft::pin(const StarSet& stars)
{
    set(Field::Pinned, stars, true);
    mark(stars, HandEdit::AsImported, false);
}

ChangeSet Draft::changes(const QString& title)
{
    if (m_touched.chart || m_touched.fields.contains(Field::Name) || m_galaxy.stars() != m_original.stars())
        setChart(chartWithSettledQueries(m_original, m_galaxy));
    if (m_touched.fields.contains(Field::Stations))
        settleStoredStations(*this);
    std::vector<Lane> lanes = m_galaxy.lanes().changesSince(m_original.lanes());
    pinNewlyReferredStars(lanes);
    ChangeSet changes{.title = title,
                      .added = m_galaxy.table().gather((m_galaxy.stars() - m_original.stars()).rows()),
                      .removed = m_original.ids((m_original.stars() - m_galaxy.stars()).rows()),
                      .lanes = std::move(lanes)};
    if (m_touched.chart && m_galaxy.chart() != m_original.chart())
        changes.chart = m_galaxy.chart();

    const StarTable before = m_original.table().withFields(m_galaxy.fields());
    const StarSet kept = m_touched.rows & m_original.stars() & m_galaxy.stars();
    for (const FieldInfo& info : m_galaxy.fields()) {
        if (!m_touched.fields.contains(info.field) && !(m_touched.fieldTable && info.isCustom()))
            continue;
        const AnyColumn& values = m_galaxy.table().column(info.field);
        if (const std::vector<Row> rows = rowsThatDiffer(before.column(info.field), values, kept); !rows.empty())
            changes.edits.push_back({info.field, m_galaxy.ids(rows), gather(values, rows)});
    }
    return changes;
}

void Draft::pinNewlyReferredStars(std::span<const Lane> changedLanes)
{
    StarSet referred = starsOnHandMadeLanes(m_galaxy, changedLanes);
    if (m_touched.chart)
        referred |= starsInChart(m_galaxy, m_galaxy.chart()) - starsInChart(m_galaxy, m_original.chart());
    for (const FieldInfo& info : m_galaxy.fields()) {
        if (info.type == FieldType::Star)
            referred |= starsReferredTo(m_galaxy, info.field, m_touched.rows);
    }
    if (!referred.isEmpty())
        pin(referred);
}

void requireMemoryForNewStars(std::int64_t count)
{
    constexpr std::int64_t peakBytesPerStar = 220;
    requireMemory(count * peakBytesPerStar);
}

void checkUnlocked(const Galaxy& galaxy, Row star)
{
    if (galaxy.table().typed<std::uint8_t>(Field::Locked)[star] != 0)
        throw Error(Tr::tr("%1 is locked. Unlock it first.").arg(displayName(galaxy, star)));
}

StarSet withoutLocked(const Galaxy& galaxy, const StarSet& stars, Report& report)
{
    const StarSet locked = stars & flaggedStars(galaxy, Field::Locked);
    if (!locked.isEmpty() && stars.count() == 1)
        checkUnlocked(galaxy, locked.rows().front());
    if (!locked.isEmpty())
        report.warnings.append(Tr::tr("Passed over %Ln locked star(s).", nullptr, int(locked.count())));
    return (stars & galaxy.stars()) - locked;
}

} // namespace starwright
