#include "PlainRouter.h"
#include "core/Random.h"
#include "navigation/Reach.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"

using namespace starwright;

namespace {

using Objective = Journey::Objective;

Galaxy withLanes(const Galaxy& galaxy, const std::vector<Lane>& lanes)
{
    std::map<std::int64_t, Lane> byPair;
    for (const Lane& lane : lanes)
        byPair[lane.pair()] = lane;
    ChangeSet changes;
    for (const auto& [pair, lane] : byPair)
        changes.lanes.push_back(lane);
    return after(galaxy, changes);
}

Galaxy starsAlongX(const std::vector<double>& xs)
{
    std::vector<PlacedStar> stars;
    stars.reserve(xs.size());
    for (const double x : xs)
        stars.push_back({"", {x, 0, 0}});
    return galaxyOf(stars);
}

/// Stars in a thin slab, some at the same position, some on whole numbers and one removed, with lanes.
Galaxy randomGalaxy(Random& random)
{
    const Row count = random.chance(0.02) ? 600 : 3 + random.below(130);
    const bool isOnGrid = random.chance(0.3);
    std::vector<PlacedStar> stars;
    Column<double> masses;
    for (Row row = 0; row < count; ++row) {
        const Vec3 anywhere{random.uniform(0, 100), random.uniform(0, 30 + count / 8.0), random.uniform(0, 6)};
        const Vec3 fresh = isOnGrid ? glm::floor(anywhere / 5.0) * 5.0 : anywhere;
        stars.push_back({"", row > 0 && random.chance(0.1) ? stars[random.below(row)].position : fresh});
        masses.append(0.05 + std::pow(random.exponential(), 2));
    }
    StarTable table = galaxyOf(stars).table();
    table.column(Field::Mass) = masses;
    const Galaxy galaxy = after(Galaxy::create(table), {.removed = {table.id(count - 1)}});

    const double wormholeShare = std::array{0.0, 0.02, 0.02, 0.4}[random.below(4)];
    std::vector<Lane> lanes;
    for (Row tries = 0; tries < count * 8; ++tries) {
        const Row from = random.below(count - 1);
        const Row to = random.below(count - 1);
        const bool isWormhole = tries < count * 2 && random.chance(wormholeShare);
        if (from == to || (!isWormhole && glm::distance(stars[from].position, stars[to].position) > 20))
            continue;
        lanes.push_back(Lane::between(galaxy.id(from), galaxy.id(to), random.chance(0.4)));
        lanes.back().kind = isWormhole ? Lane::Kind::Wormhole : Lane::Kind::Ordinary;
    }
    return withLanes(galaxy, lanes);
}

RouteRequest randomRequest(const Galaxy& galaxy, Drive::Kind kind, Random& random)
{
    const auto someStars = [&](double share) {
        StarSet stars;
        galaxy.stars().forEach([&](Row row) {
            if (random.chance(share))
                stars.insert(row);
        });
        return stars;
    };
    RouteRequest request;
    request.drive = {.kind = kind, .rangeLy = 5.0 * (1 + random.below(3)), .usesWormholes = random.chance(0.7)};
    request.stops.resize(2 + random.below(3));
    for (Row& stop : request.stops)
        stop = random.below(Row(galaxy.starCount()));
    request.avoided = someStars(random.chance(0.5) ? 0.15 : 0);
    request.refuelStars = someStars(random.chance(0.9) ? 0.25 : 0);
    return request;
}

bool hasRouteAt(const Galaxy& galaxy, RouteRequest request, double rangeLy)
{
    request.drive.rangeLy = rangeLy;
    return PlainRouter(galaxy, request).best().has_value();
}

void checkFound(const Galaxy& galaxy, const RouteRequest& request, const Route& route, std::pair<int, double> best)
{
    const PlainRouter plain(galaxy, request);
    QCOMPARE(route.stars.front(), request.stops.front());
    QCOMPARE(route.stars.back(), request.stops.back());
    QCOMPARE(route.hopsLy.size() + 1, route.stars.size());
    std::optional state = plain.start();
    double totalLy = 0;
    for (std::size_t hop = 0; hop < route.hopsLy.size(); ++hop) {
        QCOMPARE(plain.hopLy(route.stars[hop], route.stars[hop + 1]), route.hopsLy[hop]);
        state = plain.after(*state, route.stars[hop + 1]);
        QVERIFY(state);
        totalLy += route.hopsLy[hop];
    }
    QVERIFY(plain.isEnd(*state));
    QCOMPARE(route.distanceLy, totalLy);
    if (request.objective == Objective::Jumps)
        QCOMPARE(route.jumps(), best.first);
    if (request.objective == Objective::Distance || request.drive.kind == Drive::Kind::Lanes)
        QVERIFY(std::abs(route.distanceLy - best.second) < 1e-4);
}

void checkBlocked(const Galaxy& galaxy, const RouteRequest& request, const Route& route)
{
    const PlainRouter plain(galaxy, request);
    const auto costs = plain.costs();
    QCOMPARE(route.blockedLeg, costs.rbegin()->first.leg);
    StarSet reached;
    for (const auto& [state, cost] : costs) {
        if (state.leg == route.blockedLeg)
            reached.insert(state.star);
    }
    QCOMPARE(route.reached, reached);

    if (request.drive.kind == Drive::Kind::Lanes) {
        QVERIFY(!route.rangeNeededLy);
        if (request.refuelEvery > 0)
            return;
        QVERIFY(route.gap && reached.contains(route.gap->from));
        const Galaxy joined = withLanes(galaxy, {Lane::between(galaxy.id(route.gap->from), galaxy.id(route.gap->to))});
        const auto joinedCosts = PlainRouter(joined, request).costs();
        QVERIFY(joinedCosts.rbegin()->first.leg > route.blockedLeg);
    } else if (route.rangeNeededLy) {
        QVERIFY(hasRouteAt(galaxy, request, *route.rangeNeededLy));
        QVERIFY(!hasRouteAt(galaxy, request, std::nextafter(*route.rangeNeededLy, 0)));
        QVERIFY(plain.rangeFor(route.gap->from, route.gap->to) == *route.rangeNeededLy);
        RouteRequest longer = request;
        longer.drive.rangeLy = *route.rangeNeededLy;
        Progress progress;
        QVERIFY(findRoute(galaxy, longer, progress)->isFound);
    } else {
        QVERIFY(!hasRouteAt(galaxy, request, 1e9));
    }
}

void addDrives()
{
    QTest::addColumn<Drive::Kind>("kind");
    QTest::newRow("jump") << Drive::Kind::Jump;
    QTest::newRow("gravity") << Drive::Kind::Gravity;
    QTest::newRow("lanes") << Drive::Kind::Lanes;
}

} // namespace

class RouterTest : public QObject {
    Q_OBJECT

    Progress m_progress;

private Q_SLOTS:
    void routesAndBlockagesAgreeWithAPlainSearch_data() { addDrives(); }
    void routesAndBlockagesAgreeWithAPlainSearch()
    {
        QFETCH(const Drive::Kind, kind);
        constexpr int seeds = 400;
        int foundCount = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            const Galaxy galaxy = randomGalaxy(random);
            RouteRequest request = randomRequest(galaxy, kind, random);
            request.objective = seed % 2 == 0 ? Objective::Jumps : Objective::Distance;
            request.refuelEvery = seed % 4 < 2 ? 0 : 1 + int(random.below(5));
            const Route route = findRoute(galaxy, request, m_progress).value();
            const auto best = PlainRouter(galaxy, request).best();
            QVERIFY2(route.isFound == best.has_value(), QByteArray::number(seed));
            if (best)
                checkFound(galaxy, request, route, *best);
            else
                checkBlocked(galaxy, request, route);
            QVERIFY2(!QTest::currentTestFailed(), QByteArray::number(seed));
            foundCount += route.isFound ? 1 : 0;
        }
        QVERIFY(foundCount > seeds / 5 && foundCount < seeds * 4 / 5);
    }

    void reachAgreesWithAPlainSearch_data() { addDrives(); }
    void reachAgreesWithAPlainSearch()
    {
        QFETCH(const Drive::Kind, kind);
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const Galaxy galaxy = randomGalaxy(random);
            RouteRequest request = randomRequest(galaxy, kind, random);
            request.stops = {request.stops.front(), galaxy.table().size() - 1}; // The removed star is never reached.
            const int maxJumps = int(random.below(12));
            Reach expected{.jumps = std::vector(galaxy.table().size(), Reach::unreached)};
            for (const auto& [state, cost] : PlainRouter(galaxy, request).costs()) {
                if (cost.first > maxJumps)
                    continue;
                expected.jumps[state.star] = cost.first;
                expected.stars.insert(state.star);
                expected.counts.resize(std::max<std::size_t>(expected.counts.size(), cost.first + 1));
                ++expected.counts[cost.first];
            }
            const Reach reach =
                findReach(galaxy, {request.stops.front(), request.drive, maxJumps, request.avoided}, m_progress)
                    .value();
            QCOMPARE(reach.jumps, expected.jumps);
            QCOMPARE(reach.counts, expected.counts);
            QCOMPARE(reach.stars, expected.stars);
        }
    }

    void aShortTripStillFindsABetterWayFarFromItsEnds()
    {
        // From row 0 to row 1: a winding chain of stars close by, or two wormholes by way of a distant crowd.
        std::vector<PlacedStar> stars{
            {"", {0, 0, 0}}, {"", {2, 0, 0}}, {"", {0, 1, 0}}, {"", {1, 1, 0}}, {"", {2, 1, 0}}};
        stars.resize(40, {"", {1000, 0, 0}});
        const Galaxy plain = galaxyOf(stars);
        const RouteRequest request{.stops = {0, 1}, .drive = {.rangeLy = 1}};
        QCOMPARE(findRoute(plain, request, m_progress)->stars, (std::vector<Row>{0, 2, 3, 4, 1}));
        const Galaxy holed = withLanes(plain, {{plain.id(0), plain.id(9), Lane::Kind::Wormhole},
                                               {plain.id(1), plain.id(9), Lane::Kind::Wormhole}});
        QCOMPARE(findRoute(holed, request, m_progress)->stars, (std::vector<Row>{0, 9, 1}));
    }

    void ofTheRoutesWithFewestJumpsAStraightOneIsTaken()
    {
        const Galaxy galaxy = galaxyOf({{"", {0, 0, 0}}, {"", {8, 5, 0}}, {"", {4, 0, 0}}, {"", {12, 0, 0}}});
        QCOMPARE(findRoute(galaxy, {.stops = {0, 3}, .drive = {.rangeLy = 10}}, m_progress)->stars,
                 (std::vector<Row>{0, 2, 3}));
    }

    void theGapIsTheWidestOnTheWayNotTheFirst()
    {
        const Route route =
            findRoute(starsAlongX({0, 1, 4, 5, 12, 13}), {.stops = {0, 5}, .drive = {.rangeLy = 2}}, m_progress)
                .value();
        QVERIFY(!route.isFound);
        QCOMPARE(route.reached, StarSet::firstRows(2));
        QCOMPARE(route.gap, (RouteGap{3, 4}));
        QCOMPARE(route.rangeNeededLy, 7.0);
    }

    void aWaypointDoesNotFillTheTank()
    {
        const Galaxy galaxy = starsAlongX({0, 1, 2, 3});
        RouteRequest request{.stops = {0, 2, 3}, .drive = {.rangeLy = 1}, .refuelEvery = 2};
        QCOMPARE(findRoute(galaxy, request, m_progress)->rangeNeededLy, 2.0);
        request.refuelStars = StarSet::of(1);
        QCOMPARE(findRoute(galaxy, request, m_progress)->jumps(), 3);
    }

    void badRequestsAreRefused()
    {
        const Galaxy galaxy = starsAlongX({0, 1});
        for (const double rangeLy : {0.0, -1.0, std::nan(""), std::numeric_limits<double>::infinity()}) {
            VERIFY_ERROR(findRoute(galaxy, {.stops = {0, 1}, .drive = {.rangeLy = rangeLy}}, m_progress), "above zero");
            VERIFY_ERROR(findReach(galaxy, {.drive = {.kind = Drive::Kind::Gravity, .rangeLy = rangeLy}}, m_progress),
                         "above zero");
        }
        VERIFY_OK(checkDrive({.kind = Drive::Kind::Lanes}));
        const Drive drive{.rangeLy = 1};
        VERIFY_ERROR(findRoute(galaxy, {.stops = {0}, .drive = drive}, m_progress), "a start and an end");
        VERIFY_ERROR(findRoute(galaxy, {.stops = {0, 2}, .drive = drive}, m_progress), "no longer in the galaxy");
        VERIFY_ERROR(findRoute(galaxy, {.stops = {0, 1}, .drive = drive, .refuelEvery = -1}, m_progress), "negative");
        VERIFY_ERROR(findReach(Galaxy(), {.drive = drive}, m_progress), "no longer in the galaxy");
        const TravelMap map = TravelMap::prepare(galaxy, {.kind = Drive::Kind::Lanes}, m_progress).value();
        VERIFY_ERROR(findReach(map, {.drive = drive}, m_progress), "another kind of drive");
    }

    void searchesCanBeCancelled()
    {
        const Galaxy galaxy = starsAlongX({0, 1, 2});
        const Drive drive{.rangeLy = 1};
        const TravelMap map = TravelMap::prepare(galaxy, drive, m_progress).value();
        Progress cancelled;
        cancelled.cancel();
        QVERIFY(TravelMap::prepare(galaxy, drive, cancelled).error().isCancellation());
        QVERIFY(findRoute(map, {.stops = {0, 2}, .drive = drive}, cancelled).error().isCancellation());
        QVERIFY(findReach(map, {.drive = drive}, cancelled).error().isCancellation());
    }
};

QTEST_GUILESS_MAIN(RouterTest)
#include "RouterTest.moc"
