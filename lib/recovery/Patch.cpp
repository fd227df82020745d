#include "recovery/Patch.h"

#include "core/FreeMemory.h"
#include "merge/Difference.h"
#include "merge/StarComparison.h"

#include <algorithm>

namespace starwright {
namespace {

template <class T>
bool isShared(const QList<T>& one, const QList<T>& other)
{
    return one.isSharedWith(other);
}

bool isShared(const TextBlock& one, const TextBlock& other)
{
    return one.size() == other.size() && one[0].data() == other[0].data();
}

/// Adds to `rows` those that both columns have, with different values.
template <class T>
void findDifferences(const Column<T>& one, const Column<T>& other, StarSet& rows)
{
    const Row size = std::min(one.size(), other.size());
    for (Row first = 0; first < size; first += blockRows) {
        if (isShared(one.block(first / blockRows), other.block(first / blockRows)))
            continue;
        for (Row row = first; row < std::min(size, first + blockRows); ++row) {
            if (one[row] != other[row])
                rows.insert(row);
        }
    }
}

/// The stars of `galaxy` that `other` lacks, or has with other values in the fields of `galaxy`.
StarSet starsThatDiffer(const Galaxy& galaxy, const Galaxy& other)
{
    const StarTable otherTable = other.table().withFields(galaxy.fields());
    StarSet suspects = galaxy.stars() - other.stars();
    for (const FieldInfo& info : galaxy.fields()) {
        const auto compare = [&]<class T>(const Column<T>& values) {
            findDifferences(values, otherTable.typed<T>(info.field), suspects);
        };
        if (info.isStored())
            std::visit(compare, galaxy.table().column(info.field));
    }

    // A star may only lie in another row.
    StarSet stars;
    std::vector<Row> rows;
    std::vector<Row> otherRows;
    (suspects & galaxy.stars()).forEach([&](Row row) {
        if (const std::optional<Row> otherRow = other.rowOf(galaxy.id(row))) {
            rows.push_back(row);
            otherRows.push_back(*otherRow);
        } else {
            stars.insert(row);
        }
    });
    for (const std::vector<Row>& changed : merging::changedRows(otherTable, otherRows, galaxy.table(), rows))
        stars |= StarSet::of(changed);
    return stars;
}

/// One of the two galaxies, and what is to be taken from it.
class Excerpt {
public:
    Excerpt(const Galaxy& galaxy, const Galaxy& other)
        : m_galaxy(galaxy)
        , m_lanes(galaxy.lanes().changesSince(other.lanes()))
        , m_header{.identity = galaxy.header().identity, .recipe = galaxy.header().recipe, .chart = galaxy.chart()}
    {
        std::erase_if(m_lanes, [](const Lane& lane) { return lane.kind == Lane::Kind::None; });
        if (galaxy.chart().sourceFiles == other.chart().sourceFiles) // They may be megabytes.
            m_header.chart.sourceFiles.clear();
    }

    /// Adds to `wanted` the stars without which the lanes and the chart would not load as they are.
    void wantReferredStars(std::vector<StarId>& wanted) const
    {
        const Chart& chart = m_header.chart;
        for (const Lane& lane : m_lanes)
            wanted.insert(wanted.end(), {lane.first, lane.second});
        wanted.push_back(chart.marker.value_or(StarId{noStar}));
        wanted.insert(wanted.end(), chart.labelledStars.begin(), chart.labelledStars.end());
        for (const Faction& faction : chart.factions)
            wanted.push_back(faction.capital.value_or(StarId{noStar}));
        for (const Journey& route : chart.routes)
            wanted.insert(wanted.end(), route.stops.begin(), route.stops.end());
    }

    /// Takes a star, if the galaxy has it, and adds to `wanted` those that its fields name.
    void take(StarId star, std::vector<StarId>& wanted)
    {
        const std::optional<Row> row = star == StarId{noStar} ? std::nullopt : m_galaxy.rowOf(star);
        if (!row || m_rows.contains(*row))
            return;
        m_rows.insert(*row);
        for (auto field = std::size_t(Field::FirstCustom); field < m_galaxy.fields().size(); ++field) {
            if (m_galaxy.fields()[Field(field)].type == FieldType::Star)
                wanted.push_back(StarId{m_galaxy.table().typed<std::int32_t>(Field(field))[*row]});
        }
    }

    Galaxy finish()
    {
        m_header.lanes = Lanes(m_lanes);
        return {m_header, m_galaxy.table().gather(m_galaxy.inIdOrder(m_rows))};
    }

private:
    const Galaxy& m_galaxy;
    std::vector<Lane> m_lanes;
    Galaxy::Header m_header;
    StarSet m_rows;
};

/// About how much `stars` take, judged by the whole galaxy.
std::size_t usualBytes(const Galaxy& galaxy, const StarSet& stars)
{
    return galaxy.table().byteSize() / std::max<Row>(galaxy.table().size(), blockRows) * std::size_t(stars.count());
}

/// `stars` of `before`, and `newStars` of `after`, are those that differ.
Patch patchOf(const Galaxy& before, const StarSet& stars, const Galaxy& after, const StarSet& newStars)
{
    requireMemory(std::int64_t(usualBytes(before, stars) + usualBytes(after, newStars)));
    std::vector<StarId> wanted = before.ids(stars.rows());
    std::ranges::copy(after.ids(newStars.rows()), std::back_inserter(wanted));
    Excerpt old(before, after);
    Excerpt now(after, before);
    old.wantReferredStars(wanted);
    now.wantReferredStars(wanted);
    while (!wanted.empty()) {
        const StarId star = wanted.back();
        wanted.pop_back();
        old.take(star, wanted);
        now.take(star, wanted);
    }
    return {old.finish(), now.finish()};
}

} // namespace

Patch Patch::between(const Galaxy& before, const Galaxy& after)
{
    return patchOf(before, starsThatDiffer(before, after), after, starsThatDiffer(after, before));
}

std::optional<Patch> Patch::within(std::size_t maxBytes, const Galaxy& before, const Galaxy& after)
{
    const StarSet stars = starsThatDiffer(before, after);
    const StarSet newStars = starsThatDiffer(after, before);
    if (usualBytes(before, stars) + usualBytes(after, newStars) > maxBytes)
        return std::nullopt;
    Patch patch = patchOf(before, stars, after, newStars);
    return patch.byteSize() <= maxBytes ? std::optional(std::move(patch)) : std::nullopt;
}

bool Patch::isEmpty() const
{
    return changesBetween(before, after).isEmpty();
}

QString Patch::summary(Progress& progress) const
{
    return diffGalaxies(before, after, progress, 0)->summary();
}

} // namespace starwright
