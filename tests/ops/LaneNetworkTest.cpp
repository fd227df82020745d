#include "ops/lanes/LaneNetwork.h"

#include "core/Random.h"
#include "model/HandWork.h"
#include "model/LanesAmong.h"
#include "navigation/Islands.h"
#include "ops/lanes/Lanes.h"
#include "ops/shaping/Regenerate.h"
#include "ops/stars/Delete.h"
#include "ops/stars/Edit.h"
#include "ops/stars/Paste.h"
#include "query/Query.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"

using namespace starwright;

namespace {

/// In three clumps, with some stars at one place.
Galaxy clumps(std::uint64_t seed, double thicknessLy, int count = 300)
{
    Random random(seed);
    std::vector<PlacedStar> stars;
    for (int index = 0; index < count; ++index) {
        const Vec3 place{200 * (index % 3) + random.uniform(0, 100), random.uniform(0, 100),
                         random.uniform(0, thicknessLy)};
        stars.push_back({"S" + std::to_string(index), index % 25 == 24 ? stars[index % 2].position : place});
    }
    return galaxyOf(stars);
}

Outcome network(const Galaxy& galaxy, const NetworkShape& shape, const char* where = "")
{
    Progress progress;
    return generateLanes(galaxy, {scopeOf(galaxy, where).value(), shape}, progress).value();
}

Galaxy withNetwork(const Galaxy& galaxy, const NetworkShape& shape, const char* where = "")
{
    return after(galaxy, network(galaxy, shape, where).changes);
}

std::vector<std::pair<Vec3, Vec3>> segments(const Galaxy& galaxy)
{
    std::vector<std::pair<Vec3, Vec3>> ends;
    forEachLaneAmong(galaxy, galaxy.stars(), [&](const Lane&, Row first, Row second) {
        ends.emplace_back(galaxy.position(first), galaxy.position(second));
    });
    return ends;
}

bool hasCrossing(const Galaxy& galaxy)
{
    const auto straddles = [](const auto& line, const auto& other) {
        const auto side = [&](const Vec3& point) { return glm::cross(line.second - line.first, point - line.first).z; };
        return side(other.first) * side(other.second) < 0;
    };
    const auto all = segments(galaxy);
    return std::ranges::any_of(all, [&](const auto& one) {
        return std::ranges::any_of(all,
                                   [&](const auto& other) { return straddles(one, other) && straddles(other, one); });
    });
}

/// By flooding from the first star, along the lanes and then against them.
bool isConnected(const Galaxy& galaxy)
{
    return std::ranges::all_of(std::array{true, false}, [&](bool isOutbound) {
        std::set<StarId> reached{galaxy.id(galaxy.stars().rows().front())};
        for (std::size_t before = 0; std::exchange(before, reached.size()) != reached.size();) {
            galaxy.lanes().forEach([&](const Lane& lane) {
                if ((reached.contains(lane.first) && lane.leadsFrom(isOutbound ? lane.first : lane.second))
                    || (reached.contains(lane.second) && lane.leadsFrom(isOutbound ? lane.second : lane.first)))
                    reached.insert({lane.first, lane.second});
            });
        }
        return std::ssize(reached) == galaxy.starCount();
    });
}

double totalLength(const Galaxy& galaxy)
{
    double sum = 0;
    for (const auto& [one, other] : segments(galaxy))
        sum += glm::distance(one, other);
    return sum;
}

/// By Prim's method.
double spanningLength(const Galaxy& galaxy)
{
    std::vector<std::pair<double, Row>> waiting;
    galaxy.stars().forEach([&](Row row) { waiting.emplace_back(row == 0 ? 0 : 1e99, row); });
    double sum = 0;
    while (!waiting.empty()) {
        const auto [length, row] = std::ranges::min(waiting);
        std::erase(waiting, std::pair(length, row));
        sum += length;
        for (auto& [gap, other] : waiting)
            gap = std::min(gap, glm::distance(galaxy.position(row), galaxy.position(other)));
    }
    return sum;
}

} // namespace

class LaneNetworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void networksRunFromTheSpanningTreeToDense()
    {
        for (int seed = 0; seed < 8; ++seed) {
            const bool isFlat = seed % 2 == 0;
            const Galaxy bare = clumps(seed, isFlat ? 0 : 100);
            Galaxy sparser = withNetwork(bare, {.density = 0, .isConnected = true});
            QCOMPARE(sparser.lanes().size(), bare.starCount() - 1);
            QVERIFY(qAbs(totalLength(sparser) / spanningLength(bare) - 1) < 1e-3);
            for (const double density : {0.3, 0.6, 1.0}) {
                const Galaxy denser = withNetwork(sparser, {.density = density, .isConnected = true});
                QVERIFY(denser.lanes().size() > sparser.lanes().size());
                QVERIFY(isConnected(denser));
                QCOMPARE(hasCrossing(denser), !isFlat);
                sparser = denser;
            }
            QVERIFY(flaggedStars(sparser, Field::Pinned).isEmpty());
            QVERIFY(network(sparser, {.density = 1, .isConnected = true}).changes.isEmpty());
        }
    }

    void onlyConnectingPassesTheGreatestLength()
    {
        for (const double thicknessLy : {0, 60}) {
            const Galaxy bare = clumps(1, thicknessLy);
            const Galaxy apart = withNetwork(bare, {.density = 1, .maxLengthLy = 50});
            for (const auto& [one, other] : segments(apart))
                QVERIFY(glm::distance(one, other) <= 50);
            QCOMPARE(findIslands(apart, apart.stars()).islands.size(), 3U);

            const Outcome connected = network(bare, {.density = 1, .maxLengthLy = 50, .isConnected = true});
            QVERIFY(connected.report.warnings.join(u' ').contains(u"2 lane"));
            Progress progress;
            const Galaxy joined = after(apart, joinIslands(apart, {apart.stars()}, progress)->changes);
            QVERIFY(isConnected(joined));
            QCOMPARE(totalLength(joined), totalLength(after(bare, connected.changes)));
            QCOMPARE(totalLength(after(bare, joinIslands(bare, {bare.stars()}, progress)->changes)),
                     spanningLength(bare));
        }
        VERIFY_ERROR(attempt([] { return network(clumps(1, 0), {.maxLengthLy = 0}); }), "above 0");
    }

    void handWorkOutlastsANewNetwork()
    {
        Galaxy galaxy = withNetwork(clumps(2, 0), {.density = 0, .isConnected = true});
        const Lane cut = galaxy.lanes().blocks().front()[100];
        galaxy = after(galaxy, cutLanes(galaxy, {cut})->changes);
        VERIFY_ERROR(cutLanes(galaxy, {cut}), "no lane");
        galaxy = after(galaxy, drawLane(galaxy, {8, 3, true, true})->changes);
        const Lane drawn{StarId{4}, StarId{9}, Lane::Kind::Wormhole, Lane::Way::Backward, true};

        galaxy = withNetwork(galaxy, {.density = 1, .isConnected = true});
        QVERIFY(galaxy.lanes().between(cut.first, cut.second).kind == Lane::Kind::None);
        QCOMPARE(flaggedStars(galaxy, Field::Pinned).count(), 2);
        galaxy = after(galaxy, clearLanes(galaxy, scopeOf(galaxy, "").value())->changes);
        QVERIFY(galaxy.lanes().changesSince({}) == std::vector{drawn});
        QVERIFY(galaxy.chart().passes.empty());

        galaxy = after(galaxy, editStars(galaxy, {StarSet::of(3), {{Field::Locked, true}}})->changes);
        VERIFY_ERROR(cutLanes(galaxy, {drawn}), "locked");
        VERIFY_ERROR(drawLane(galaxy, {0, 3}), "locked");
        VERIFY_ERROR(drawLane(galaxy, {1, 1}), "different");
    }

    void aConnectedNetworkOutlastsRegeneratingAndDeleting()
    {
        Progress progress;
        for (int seed = 0; seed < 12; ++seed) {
            const bool isFlat = seed % 3 != 0;
            Galaxy galaxy = withNetwork(clumps(seed, isFlat ? 0 : 100),
                                        {.density = seed / 11.0, .isConnected = true, .isFlat = isFlat});
            const Scope region = scopeOf(galaxy, "x > 50 and x < 260").value();
            galaxy = after(galaxy, regenerate(galaxy, {.scope = region, .seed = seed}, progress)->changes);
            QVERIFY(isConnected(galaxy));
            QCOMPARE(hasCrossing(galaxy) && isFlat, false);
            galaxy = after(
                galaxy, regenerate(galaxy, {.scope = scopeOf(galaxy, "").value(), .density = 0.7}, progress)->changes);
            QVERIFY(isConnected(galaxy));
            galaxy = after(galaxy, deleteStars(galaxy, scopeOf(galaxy, "x > 150 and x < 350").value())->changes);
            QVERIFY(isConnected(galaxy));
            QCOMPARE(hasCrossing(galaxy) && isFlat, false);
        }
    }

    void aFlatNetworkCrossesNoLaneThatStays()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Galaxy galaxy = clumps(seed, 0, 120);
            for (int tries = 0; tries < 30; ++tries) {
                const Row from = random.below(60);
                const Galaxy drawn = after(galaxy, drawLane(galaxy, {from, 60 + random.below(60)})->changes);
                galaxy = hasCrossing(drawn) ? galaxy : drawn;
            }
            galaxy = withNetwork(galaxy, {.density = seed / 19.0, .isConnected = true});
            QVERIFY(!hasCrossing(galaxy));
            QVERIFY(isConnected(galaxy));
            galaxy = withNetwork(galaxy, {.density = 1}, "y < 30 or y > 70");
            QVERIFY(!hasCrossing(galaxy));
        }
    }

    void aCrossingThatConnectingTakesIsTold()
    {
        Galaxy galaxy = galaxyOf({{"A", {0, -1, 0}}, {"B", {0, 1, 0}}, {"West", {-9, 0, 0}}, {"East", {9, 0, 0}}});
        galaxy = after(galaxy, drawLane(galaxy, {2, 3})->changes);
        QCOMPARE(withNetwork(galaxy, {}, "id <= 2").lanes().size(), 1);
        QVERIFY(network(galaxy, {.isConnected = true}, "id <= 2").report.warnings.join(u' ').contains(u"across"));
    }

    void joiningAFlatMapGoesRoundItsLanes()
    {
        Progress progress;
        Galaxy galaxy = galaxyOf({{"A", {0, -1, 0}}, {"B", {0, 1, 0}}, {"West", {-9, 0, 0}}, {"East", {9, 0, 0}}});
        galaxy = after(galaxy, drawLane(galaxy, {2, 3})->changes);
        const Galaxy joined = after(galaxy, joinIslands(galaxy, {galaxy.stars()}, progress)->changes);
        QVERIFY(isConnected(joined) && !hasCrossing(joined));
        const Report forced = joinIslands(galaxy, {StarSet::firstRows(2)}, progress)->report;
        QVERIFY(forced.warnings.join(u' ').contains(u"across"));
    }

    void joiningHeedsOneWayLanes()
    {
        Progress progress;
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Galaxy galaxy = clumps(seed, 50, 20);
            for (int lane = 0; lane < 20 + 2 * seed; ++lane) {
                const Row from = random.below(20);
                const Row to = (from + 1 + random.below(19)) % 20;
                galaxy = after(galaxy, drawLane(galaxy, {from, to, true})->changes);
            }
            const Outcome joining = joinIslands(galaxy, {galaxy.stars()}, progress).value();
            QCOMPARE(joining.changes.isEmpty(), isConnected(galaxy));
            QVERIFY(isConnected(after(galaxy, joining.changes)));
        }
        Galaxy pair = galaxyOf({{"Source", {0, 0, 0}}, {"Sink", {1, 0, 0}}});
        pair = after(pair, drawLane(pair, {0, 1, true})->changes);
        QVERIFY(joinIslands(pair, {pair.stars()}, progress)->report.warnings.join(u' ').contains(u"from Source"));
        QVERIFY(network(pair, {.isConnected = true}).report.warnings.join(u' ').contains(u"from Source"));
    }

    void splittingAnyOtherNetworkIsTold()
    {
        const Galaxy row = withNetwork(galaxyOf({{"A", {0, 0, 0}}, {"B", {1, 0, 0}}, {"C", {2, 0, 0}}}), {});
        QVERIFY(deleteStars(row, {StarSet::of(1)})->report.warnings.join(u' ').contains(u"splits"));
        QVERIFY(deleteStars(row, {StarSet::of(0)})->report.warnings.isEmpty());
    }

    void pastedStarsBringTheLanesAmongThem()
    {
        Progress progress;
        Galaxy galaxy = clumps(3, 0, 3);
        galaxy = after(galaxy, drawLane(galaxy, {1, 0, true})->changes);
        galaxy = after(galaxy, drawLane(galaxy, {1, 2})->changes);
        const QByteArray bytes = Clipping{galaxy, StarSet::firstRows(2)}.toBytes(progress).value();
        galaxy = after(galaxy, pasteStars(galaxy, {Clipping::fromBytes(bytes, progress).value()}, progress)->changes);
        QCOMPARE(galaxy.lanes().size(), 3);
        const Lane copy = galaxy.lanes().between(galaxy.id(3), galaxy.id(4));
        QVERIFY(copy.isHandMade && copy.leadsFrom(galaxy.id(4)) && !copy.leadsFrom(galaxy.id(3)));
    }
};

QTEST_GUILESS_MAIN(LaneNetworkTest)
#include "LaneNetworkTest.moc"
#include "navigation/Islands.h"
