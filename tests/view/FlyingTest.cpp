#include "support/PlacedStars.h"
#include "view/flight/Ship.h"
#include "view/flight/Streaks.h"

#include <QTest>

#include <algorithm>

namespace starwright {
namespace {

constexpr Vec2 screenPx(1280, 720);

Vec3 randomPlace(Random& random, double reachLy)
{
    return Vec3{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)} * reachLy;
}

/// A ship that faces along its first hop.
Ship shipOn(std::vector<Vec3> stops)
{
    Ship ship;
    ship.setPath(FlightPath(std::move(stops)));
    ship.lookAhead(true);
    return ship;
}

/// From the origin, along +y.
Camera cameraAtOrigin()
{
    return shipOn({{0, 0, 0}, {0, 10, 0}}).camera(screenPx);
}

NearStars sunsAt(const std::vector<Vec3>& places)
{
    NearStars near{.halfSizeLy = 10};
    for (const Vec3& place : places)
        near.stars.push_back({place, StarLook::of(5800, 4.8), Row(near.stars.size())});
    return near;
}

std::ptrdiff_t moteCount(const NearStars& stars, const Camera& camera)
{
    return std::ranges::count_if(streaksOf(stars, camera, {{0, 0.1, 0}, {0, 1, 0}, 0, 10}), &Streak::isMote);
}

} // namespace

class FlyingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void placeFollowsTheClockNotTheFrameRate()
    {
        Ship slow = shipOn({{0, 0, 0}, {5, 1, 0}, {6, 9, 2}, {12, 9, 0}});
        Ship quick = slow;
        for (int frame = 0; frame < 50; ++frame) {
            slow.advance(0.1, 1);
            for (int part = 0; part < 12; ++part)
                quick.advance(0.1 / 12, 1);
            QCOMPARE_LT(glm::distance(slow.position(), quick.position()), 1e-9);
        }
        QVERIFY(slow.hasArrived());
        QCOMPARE(slow.position(), Vec3(12, 9, 0));
    }

    void shipNeverJumpsOrJerksOnAnyRoute()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            std::vector<Vec3> stops(2 + seed % 5);
            std::ranges::generate(stops, [&] { return randomPlace(random, 10); });
            stops.push_back(stops[stops.size() - 1 - seed % 2]); // A hop of no length, or straight back.
            Ship ship = shipOn(stops);
            QCOMPARE(ship.position(), stops.front());
            for (Vec3 lastStep(0); !ship.hasArrived();) {
                const Ship before = ship;
                ship.advance(0.01, 1);
                const Vec3 step = ship.position() - before.position();
                QCOMPARE_LT(glm::distance(step, std::exchange(lastStep, step)), 0.02);
                QCOMPARE_GT(glm::dot(ship.camera(screenPx).forward(), before.camera(screenPx).forward()), 0.99);
            }
            QCOMPARE(ship.position(), stops.back());
        }
    }

    void streakRunsOutwardFromTheLastPlace()
    {
        const Camera camera = cameraAtOrigin();
        const std::vector<Streak> streaks = streaksOf(sunsAt({{2, 10, 0}}), camera, {{0, 1, 0}, {0, 6, 0}});
        QCOMPARE(streaks.size(), 1U);
        QCOMPARE(streaks[0].head.x, 640 + camera.pxPerLy() * 2 / 10);
        QCOMPARE(streaks[0].last.x, 640 + camera.pxPerLy() * 2 / 11);
        QCOMPARE(streaks[0].tail.x, 640 + camera.pxPerLy() * 2 / 16);
        QCOMPARE_GT(streaks[0].light.blue, streaks[0].light.red);
    }

    void nothingBehindTheCameraStreaks()
    {
        const Camera camera = cameraAtOrigin();
        QVERIFY(streaksOf(sunsAt({{0.1, -0.5, 0}}), camera, {{0, 1, 0}, {0, 6, 0}}).empty());
        // Looking astern, at a star that has only just been passed.
        const std::vector<Streak> astern = streaksOf(sunsAt({{0.1, 2, 0}}), camera, {{0, -1, 0}, {0, -6, 0}});
        QCOMPARE(astern.size(), 1U);
        QCOMPARE(astern[0].tail, astern[0].head);
    }

    void atRestStarsArePointsThatGrowWithNearness()
    {
        const std::vector<Streak> streaks = streaksOf(sunsAt({{1, 5, 0}, {1, 50, 0}}), cameraAtOrigin(), {});
        QCOMPARE(streaks.size(), 2U);
        QCOMPARE(streaks[0].tail, streaks[0].head);
        QCOMPARE_GT(streaks[0].radiusPx, streaks[1].radiusPx);
    }

    void dustFillsEmptySpaceHoweverFarTheShipGoes()
    {
        QCOMPARE_GT(moteCount({}, cameraAtOrigin()), 100);
        QCOMPARE_GT(moteCount({}, shipOn({{0, 54'321, 0}, {0, 60'000, 0}}).camera(screenPx)), 100);
        Random random(1);
        std::vector<Vec3> crowd(2000);
        std::ranges::generate(crowd, [&] { return randomPlace(random, 5); });
        QCOMPARE(moteCount(sunsAt(crowd), cameraAtOrigin()), 0);
    }

    void amongEqualStarsTheNearestAreChosen()
    {
        Random random(2);
        std::vector<PlacedStar> stars(20'000);
        std::ranges::generate(stars, [&] { return PlacedStar{"Star", randomPlace(random, 100)}; });
        const Galaxy galaxy = galaxyOf(stars);
        Progress progress;
        const Vec3 eye(30, -20, 5);
        const NearStars near =
            NearStars::around(galaxy, StarField::pack(galaxy, progress).value(), eye, progress).value();
        double farthestLy = 0;
        for (const NearStars::Star& star : near.stars)
            farthestLy = std::max(farthestLy, glm::distance(star.position, eye));
        QCOMPARE_LT(near.stars.size(), stars.size());
        for (const Row row : galaxy.stars().rows())
            QVERIFY(near.rows.contains(row) || glm::distance(galaxy.position(row), eye) > farthestLy - 0.05);
        QCOMPARE_GT(near.stars.size(), 1000U);
    }
};

} // namespace starwright

QTEST_GUILESS_MAIN(starwright::FlyingTest)
#include "FlyingTest.moc"
