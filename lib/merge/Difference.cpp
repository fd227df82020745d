#include "merge/Difference.h"

#include "generate/Systems.h"
#include "merge/Renamings.h"
#include "merge/StarComparison.h"
#include "merge/ValueWords.h"
#include "ops/lanes/LaneRecords.h"

namespace starwright {
namespace {

using namespace merging;

/// One run of `diffGalaxies`. The galaxy before already has the names of the galaxy after.
class Comparison {
public:
    Comparison(const Galaxy& before, const Galaxy& after, std::int64_t maxDetails)
        : m_before(before)
        , m_after(after)
        , m_old(before.table().withFields(after.fields()))
        , m_maxDetails(maxDetails)
    {
    }

    GalaxyDifference run(const std::vector<Renaming>& renamings)
    {
        for (const Renaming& renaming : renamings)
            tell(Spot().member(renaming.noun()).item(renaming.from).member("name"), &renaming.from, &renaming.to);
        const std::array charts{withoutCutPairs(m_before.chart()), withoutCutPairs(m_after.chart())};
        forEachMember([&](const char* name, const auto&... both) { compare(Spot().member(name), both...); }, charts[0],
                      charts[1]);
        compareCuts();
        compare(Spot().member("recipe"), m_before.header().recipe, m_after.header().recipe);
        const int others = int(m_result.detailCount);
        compareStars();
        compareLanes();
        count("chart", others, Tr::tr("%Ln other change(s)", nullptr, others));
        return std::move(m_result);
    }

private:
    /// Counts a detail, and puts it into words if there is room.
    void tell(const std::function<DifferenceDetail()>& describe)
    {
        if (m_result.detailCount++ < m_maxDetails)
            m_result.details.push_back(describe());
    }

    template <class T>
    void tell(const Spot& spot, const T* before, const T* after)
    {
        tell([&] {
            return DifferenceDetail{spot.words, before ? m_words(*before) : QString(),
                                    after ? m_words(*after) : QString(), spot.star};
        });
    }

    void count(const char* kind, std::int64_t number, const QString& words)
    {
        if (number > 0)
            m_result.counts.push_back({kind, number, words});
    }

    template <class T>
    void compare(const Spot& spot, const T& before, const T& after)
    {
        if (before == after)
            return;
        const std::int64_t told = m_result.detailCount;
        if constexpr (Collection<T>) {
            const ItemsByKey old(before);
            const ItemsByKey now(after);
            for (const auto& [key, item] : old.items) {
                if (!now.find(key))
                    tell(spot.item(titleOf(*item)), item, now.find(key));
            }
            for (const std::string& key : now.keys) {
                if (const Spot itemSpot = spot.item(titleOf(*now.find(key))); old.find(key))
                    compare(itemSpot, *old.find(key), *now.find(key));
                else
                    tell(itemSpot, old.find(key), now.find(key));
            }
        } else if constexpr (Record<T>) {
            forEachMember([&](const char* name, const auto&... both) { compare(spot.member(name), both...); }, before,
                          after);
        }
        if (m_result.detailCount == told)
            tell(spot, &before, &after);
    }

    /// Tells of the pairs that have been barred from generated lanes, or freed, unless their lanes say so already.
    void compareCuts()
    {
        const CutPairs before = cutPairsOf(m_before.chart());
        std::vector<std::int64_t> pairs;
        std::ranges::set_symmetric_difference(before, cutPairsOf(m_after.chart()), std::back_inserter(pairs));
        for (const std::int64_t pair : pairs) {
            const Lane lane = laneOfPair(pair);
            if (m_before.lanes().between(lane.first, lane.second) != m_after.lanes().between(lane.first, lane.second))
                continue;
            tell([&] {
                const QString barred = Tr::tr("never generated, since it was cut by hand");
                return DifferenceDetail{m_words.spotOf(lane).words, before.contains(pair) ? barred : QString(),
                                        before.contains(pair) ? QString() : barred, lane.first};
            });
        }
    }

    void compareStars()
    {
        const StarMatch match(m_before, m_after);
        for (const std::vector<Row>& rows : changedRows(m_old, match.before, m_after.table(), match.after))
            m_changed.push_back(StarSet::of(rows));
        const auto changedIn = [&](Field field) -> StarSet& { return m_changed[std::size_t(field)]; };
        GalaxyDifference& result = m_result;
        result.removed = StarSet::of(match.removed);
        result.added = StarSet::of(match.added);
        result.renamed = changedIn(Field::Name);
        result.moved = changedIn(Field::X) | changedIn(Field::Y) | changedIn(Field::Z);
        const FieldMask apart{Field::Name, Field::X, Field::Y, Field::Z, Field::Pinned, Field::HandEdits};
        for (const FieldInfo& info : m_after.fields())
            result.edited |= apart.contains(info.field) ? StarSet() : changedIn(info.field);
        // An edit by hand pins and marks its star, which is no news.
        const StarSet pinned = changedIn(Field::Pinned) -= result.renamed | result.moved | result.edited;
        const StarSet marked = changedIn(Field::HandEdits) -= result.renamed | result.moved | result.edited | pinned;

        const auto countStars = [&](const char* kind, const StarSet& stars, const QString& words) {
            count(kind, stars.count(), words.arg(displayCount(stars.count())));
        };
        countStars("renamed", result.renamed, Tr::tr("%1 renamed"));
        countStars("moved", result.moved, Tr::tr("%1 moved"));
        countStars("edited", result.edited, Tr::tr("%1 edited"));
        countStars("added", result.added, Tr::tr("%1 added"));
        countStars("deleted", result.removed, Tr::tr("%1 deleted"));
        countStars("pinned", pinned, Tr::tr("%1 pinned or unpinned"));
        countStars("marked", marked, Tr::tr("%1 marked or unmarked as hand work"));

        for (const Row row : m_after.inIdOrder(result.renamed | result.moved | result.edited | pinned | marked))
            tellOfStar(row);
        for (const Row row : match.added) {
            const StarId id = m_after.id(row);
            tell([&] { return DifferenceDetail{m_words(id), {}, m_words.star(m_after.table(), row), id}; });
        }
        for (const Row row : match.removed) {
            const StarId id = m_before.id(row);
            tell([&] { return DifferenceDetail{m_words(id), m_words.star(m_before.table(), row), {}, id}; });
        }
    }

    void tellOfStar(Row row)
    {
        const StarId id = m_after.id(row);
        for (const FieldInfo& info : m_after.fields()) {
            if (!m_changed[std::size_t(info.field)].contains(row))
                continue;
            const std::int64_t told = m_result.detailCount;
            if (info.field == Field::System) {
                compare(m_words.spotOf(id).member("body"), systemOf(m_before, rowIn(m_before, id)).bodies,
                        systemOf(m_after, row).bodies);
            }
            if (m_result.detailCount > told)
                continue;
            tell([&] {
                const auto wordsIn = [&](const StarTable& table, Row place) {
                    if (info.field == Field::System)
                        return table.text(info.field, place).empty() ? Tr::tr("generated") : Tr::tr("stored");
                    return m_words.cell(info, valueAt(table.column(info.field), place));
                };
                return DifferenceDetail{m_words.spotOf(id).member(info.name).words, wordsIn(m_old, rowIn(m_before, id)),
                                        wordsIn(m_after.table(), row), id};
            });
        }
    }

    void compareLanes()
    {
        // The two lists have the same pairs.
        const std::vector<Lane> before = m_before.lanes().changesSince(m_after.lanes());
        for (auto old = before.begin(); const Lane& lane : m_after.lanes().changesSince(m_before.lanes())) {
            const bool isNew = old->kind == Lane::Kind::None;
            const bool isCut = lane.kind == Lane::Kind::None;
            (isNew   ? m_result.addedLanes
             : isCut ? m_result.cutLanes
                     : m_result.changedLanes)
                .push_back(isCut ? *old : lane);
            tell([&] {
                return DifferenceDetail{m_words.spotOf(lane).words, isNew ? QString() : m_words(*old),
                                        isCut ? QString() : m_words(lane), lane.first};
            });
            ++old;
        }
        const int added = int(m_result.addedLanes.size());
        count("lanes_added", added, Tr::tr("%Ln lane(s) added", nullptr, added));
        const int cut = int(m_result.cutLanes.size());
        count("lanes_cut", cut, Tr::tr("%Ln lane(s) cut", nullptr, cut));
        const int changed = int(m_result.changedLanes.size());
        count("lanes_changed", changed, Tr::tr("%Ln lane(s) changed", nullptr, changed));
    }

    const Galaxy& m_before;
    const Galaxy& m_after;
    StarTable m_old; ///< The stars before, with the fields after.
    std::int64_t m_maxDetails;
    ValueWords m_words{{&m_after, &m_before}};
    std::vector<StarSet> m_changed; ///< By field.
    GalaxyDifference m_result;
};

} // namespace

QString DifferenceDetail::line() const
{
    if (before.isEmpty() || after.isEmpty())
        return QStringLiteral("%1 %2: %3").arg(QChar(before.isEmpty() ? u'+' : u'-'), subject, before + after);
    return QStringLiteral("~ %1: %2 -> %3").arg(subject, before, after);
}

QString GalaxyDifference::summary() const
{
    QStringList parts;
    for (const DifferenceCount& count : counts)
        parts.append(count.words);
    return parts.isEmpty() ? Tr::tr("No differences") : parts.join(u", ");
}

Result<GalaxyDifference> diffGalaxies(const Galaxy& before, const Galaxy& after, Progress& progress,
                                      std::int64_t maxDetails)
{
    return attempt([&] {
        Galaxy renamed = before;
        std::vector<Renaming> renamings;
        for (const Renaming::Kind kind : Renaming::kinds) {
            for (const Renaming& renaming : findRenamings(renamed, after, kind)) {
                applyRenaming(renamed, renaming, progress);
                renamings.push_back(renaming);
            }
        }
        progress.begin(Tr::tr("Comparing"), 0);
        progress.advance(0);
        return Comparison(renamed, after, maxDetails).run(renamings);
    });
}

ChangeSet changesBetween(const Galaxy& before, const Galaxy& after)
{
    const StarMatch match(before, after);
    ChangeSet changes{.added = after.table().gather(match.added),
                      .removed = before.ids(match.removed),
                      .lanes = after.lanes().changesSince(before.lanes())};
    if (before.chart() != after.chart())
        changes.chart = after.chart();
    const auto changed = changedRows(before.table(), match.before, after.table(), match.after);
    for (const FieldInfo& info : after.fields()) {
        if (const std::vector<Row>& rows = changed[std::size_t(info.field)]; !rows.empty())
            changes.edits.push_back({info.field, after.ids(rows), gather(after.table().column(info.field), rows)});
    }
    return changes;
}

} // namespace starwright
