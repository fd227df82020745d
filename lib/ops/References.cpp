#include "ops/References.h"

#include "core/Text.h"
#include "model/FieldValues.h"
#include "model/HandWork.h"
#include "ops/StoredQueries.h"
#include "query/Journeys.h"
#include "query/StarMentions.h"

#include <algorithm>

namespace starwright {
namespace {

/// Calls `visit(id, sentence)` for each reference in `chart`, and drops those for which it returns true.
/// The sentence is about the star `%1`.
template <class Visit>
void siftReferences(Chart& chart, Visit visit)
{
    if (chart.marker && visit(*chart.marker, Tr::tr("The \"you are here\" marker is on %1.")))
        chart.marker.reset();
    std::erase_if(chart.labelledStars, [&](StarId id) { return visit(id, Tr::tr("The label of %1 is forced on.")); });
    for (Faction& faction : chart.factions) {
        if (faction.capital && visit(*faction.capital, Tr::tr("%1 is the capital of %2."), toQString(faction.name)))
            faction.capital.reset();
    }
    std::erase_if(chart.routes, [&](Journey& route) {
        const auto sift = [&](StarId id, const QString& sentence) {
            return visit(id, sentence, toQString(route.name));
        };
        const QString sentence = Tr::tr("The route \"%2\" cannot be without %1, and goes too.");
        const bool losesStart = sift(route.stops.front(), sentence);
        const bool losesEnd = sift(route.stops.back(), sentence);
        const auto isLost = [&](StarId id) { return sift(id, Tr::tr("%1 is a waypoint of the route \"%2\".")); };
        route.stops.erase(std::remove_if(route.stops.begin() + 1, route.stops.end() - 1, isLost),
                          route.stops.end() - 1);
        return losesStart || losesEnd;
    });
}

/// Calls `visit(holder, target)` for each of `holders` that names a star in `field`.
template <class Visit>
void forEachReference(const Galaxy& galaxy, Field field, const StarSet& holders, Visit visit)
{
    const Column<std::int32_t>& ids = galaxy.table().typed<std::int32_t>(field);
    (holders & galaxy.stars()).forEach([&](Row holder) {
        if (const std::optional<Row> target = ids[holder] == noStar ? std::nullopt : galaxy.rowOf(StarId{ids[holder]}))
            visit(holder, *target);
    });
}

StarSet starsInQueries(const Journey& route, const Galaxy& galaxy)
{
    return starsMentioned(route.avoid, galaxy) | starsMentioned(route.refuelAt, galaxy);
}

StarSet starsInRule(const DesignRule& rule, const Galaxy& galaxy)
{
    StarSet stars;
    for (const std::string* query : queriesOfRule(rule))
        stars |= starsMentioned(*query, galaxy);
    for (const StarId stop : rule.journey.stops) {
        if (const std::optional<Row> row = galaxy.rowOf(stop))
            stars.insert(*row);
    }
    return stars;
}

/// Rules never adapt to a loss, so they break.
QStringList describeBreakingRules(const Galaxy& galaxy, const StarSet& stars)
{
    const Chart remaining = chartWithout(galaxy, stars);
    QStringList sentences;
    for (const DesignRule& rule : remaining.rules) {
        (starsInRule(rule, galaxy) & stars).forEach([&](Row star) {
            sentences.append(Tr::tr(R"(The rule "%2" names %1, and would be broken.)")
                                 .arg(displayName(galaxy, star), toQString(rule.name)));
        });
    }
    Chart onlyRules;
    onlyRules.rules = remaining.rules;
    for (const Journey& route : galaxy.chart().routes) {
        if (!findSavedRoute(remaining, route.name))
            sentences += queriesUsingRoute(onlyRules, route.name);
    }
    return sentences;
}

bool isAmong(const Galaxy& galaxy, StarId id, const StarSet& stars)
{
    const std::optional<Row> row = galaxy.rowOf(id);
    return row && stars.contains(*row);
}

} // namespace

StarSet starsInChart(const Galaxy& galaxy, const Chart& chart)
{
    StarSet stars;
    Chart copy = chart;
    siftReferences(copy, [&](StarId id, const auto&...) {
        if (const std::optional<Row> row = galaxy.rowOf(id))
            stars.insert(*row);
        return false;
    });
    for (const SavedFilter& filter : chart.savedFilters)
        stars |= starsMentioned(filter.query, galaxy);
    for (const Journey& route : chart.routes)
        stars |= starsInQueries(route, galaxy);
    for (const DesignRule& rule : chart.rules)
        stars |= starsInRule(rule, galaxy);
    return stars;
}

StarSet starsReferredTo(const Galaxy& galaxy, Field field, const StarSet& holders)
{
    StarSet targets;
    forEachReference(galaxy, field, holders, [&](Row, Row target) { targets.insert(target); });
    return targets;
}

StarSet starsReferringTo(const Galaxy& galaxy, Field field, const StarSet& targets)
{
    StarSet holders;
    forEachReference(galaxy, field, galaxy.stars(), [&](Row holder, Row target) {
        if (targets.contains(target))
            holders.insert(holder);
    });
    return holders;
}

std::vector<Lane> lanesTouching(const Galaxy& galaxy, const StarSet& stars)
{
    std::vector<Lane> lanes;
    if (!stars.isEmpty()) {
        galaxy.lanes().forEach([&](const Lane& lane) {
            if (isAmong(galaxy, lane.first, stars) || isAmong(galaxy, lane.second, stars))
                lanes.push_back(lane);
        });
    }
    return lanes;
}

StarSet starsOnHandMadeLanes(const Galaxy& galaxy, std::span<const Lane> lanes)
{
    std::vector<Row> rows;
    for (const Lane& lane : lanes) {
        for (const StarId end : {lane.first, lane.second}) {
            if (const std::optional<Row> row =
                    lane.isHandMade && lane.kind != Lane::Kind::None ? galaxy.rowOf(end) : std::nullopt)
                rows.push_back(*row);
        }
    }
    return StarSet::of(rows);
}

StarSet mentionedStars(const Galaxy& galaxy)
{
    StarSet stars = starsInChart(galaxy, galaxy.chart());
    for (const FieldInfo& info : galaxy.fields()) {
        if (info.type == FieldType::Star)
            stars |= starsReferredTo(galaxy, info.field, galaxy.stars());
    }
    return stars;
}

StarSet referredStars(const Galaxy& galaxy)
{
    StarSet stars = mentionedStars(galaxy);
    for (const QList<Lane>& block : galaxy.lanes().blocks())
        stars |= starsOnHandMadeLanes(galaxy, block);
    return stars;
}

StarSet keptStars(const Galaxy& galaxy)
{
    return flaggedStars(galaxy, Field::Pinned) | flaggedStars(galaxy, Field::Locked) | referredStars(galaxy);
}

QStringList describeDependents(const Galaxy& galaxy, const StarSet& stars)
{
    QStringList sentences;
    Chart copy = galaxy.chart();
    siftReferences(copy, [&](StarId id, const QString& sentence, const auto&... more) {
        const bool isLost = isAmong(galaxy, id, stars);
        if (isLost)
            sentences.append(sentence.arg(displayName(galaxy, *galaxy.rowOf(id)), more...));
        return isLost;
    });
    sentences += describeBreakingRules(galaxy, stars);
    copy.rules.clear();
    if (const auto drawn = int(std::ranges::count(lanesTouching(galaxy, stars), true, &Lane::isHandMade)))
        sentences.append(Tr::tr("There are %Ln drawn or imported lane(s) here.", nullptr, drawn));
    for (const SavedFilter& filter : galaxy.chart().savedFilters) {
        (starsMentioned(filter.query, galaxy) & stars).forEach([&](Row star) {
            sentences.append(
                Tr::tr("The saved filter \"%2\" names %1.").arg(displayName(galaxy, star), toQString(filter.name)));
        });
    }
    for (const Journey& route : galaxy.chart().routes) {
        (starsInQueries(route, galaxy) & stars).forEach([&](Row star) {
            sentences.append(
                Tr::tr("A query of the route \"%2\" names %1.").arg(displayName(galaxy, star), toQString(route.name)));
        });
        if (findSavedRoute(copy, route.name))
            continue;
        for (const QString& user : queriesUsingRoute(copy, route.name)) {
            sentences.append(Tr::tr(R"(%1 Its %2 will become "id < 0", which matches no star.)")
                                 .arg(user, toQString(routeTerm(route.name))));
        }
    }
    for (const FieldInfo& info : galaxy.fields()) {
        const StarSet holders =
            info.type == FieldType::Star ? starsReferringTo(galaxy, info.field, stars) - stars : StarSet();
        if (holders.isEmpty())
            continue;
        const StarSet locked = holders & flaggedStars(galaxy, Field::Locked);
        const Row holder = (locked.isEmpty() ? holders : locked).rows().front();
        const QString example =
            displayName(galaxy, starsReferredTo(galaxy, info.field, StarSet::of(holder)).rows().front());
        const int others = int(holders.count()) - 1;
        const QString sentence =
            locked.isEmpty() ? Tr::tr("%1 is the \"%2\" of %3.") : Tr::tr("%1 is the \"%2\" of %3, which is locked.");
        sentences.append(sentence.arg(example, info.label, displayName(galaxy, holder)));
        if (others > 0)
            sentences.append(Tr::tr("The \"%1\" of %Ln more star(s) is affected.", nullptr, others).arg(info.label));
    }
    return sentences;
}

Chart chartWithout(const Galaxy& galaxy, const StarSet& stars)
{
    Chart chart = galaxy.chart();
    siftReferences(chart, [&](StarId id, const auto&...) { return isAmong(galaxy, id, stars); });
    for (const Journey& route : galaxy.chart().routes) {
        if (!findSavedRoute(chart, route.name))
            followRouteRemoval(chart, route.name);
    }
    rewriteQueriesForLoss(chart, [&](std::string_view query) { return withoutStars(query, galaxy, stars); });
    return chart;
}

} // namespace starwright
