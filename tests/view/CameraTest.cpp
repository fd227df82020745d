#include "view/Camera.h"

#include "generate/Generator.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"
#include "view/Moves.h"
#include "view/Picking.h"
#include "view/stars/DetailPlan.h"

using namespace starwright;

namespace {

constexpr Vec2 sizePx{1280, 720};

/// From any side, straight down and up among them, through any lens, and from `widestLy` to a millionth of that.
Viewpoint randomView(const Vec3& target, double widestLy, Random& random)
{
    return {.target = target,
            .spanLy = widestLy * std::pow(1e-6, random.uniform() * random.uniform()),
            .yawDeg = random.uniform(-180, 180),
            .pitchDeg = std::clamp(random.uniform(-130, 130), -90.0, 90.0),
            .lensDeg = std::clamp(random.uniform(-30, 120), 0.0, maxLensDeg)};
}

std::optional<Row> nearestOnScreen(const Galaxy& galaxy, const StarSet& among, const Camera& camera, ScreenPoint cursor)
{
    std::optional<Row> nearest;
    double nearestPx = pickRadiusPx;
    among.forEach([&](Row row) {
        const std::optional<ScreenPoint> point = camera.project(galaxy.position(row));
        if (point && glm::distance(*point, cursor) < nearestPx) {
            nearest = row;
            nearestPx = glm::distance(*point, cursor);
        }
    });
    return nearest;
}

Galaxy shiftedSample(Row count, const Vec3& shift)
{
    const Galaxy sample = sampleGalaxy(count);
    std::vector<PlacedStar> stars;
    sample.stars().forEach([&](Row row) { stars.push_back({"", sample.position(row) + shift}); });
    return galaxyOf(stars);
}

double shareOnScreen(const Galaxy& galaxy, const Camera& camera)
{
    const auto isOnScreen = [&](Row row) {
        const std::optional<ScreenPoint> point = camera.project(galaxy.position(row));
        return point && camera.isOnScreen(*point);
    };
    return double(std::ranges::count_if(galaxy.stars().rows(), isOnScreen)) / double(galaxy.starCount());
}

} // namespace

/// What is where on screen: projection, picking, the camera's moves and the choice of stars to draw.
class CameraTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void viewsHaveTheStatedAxesAndLens()
    {
        const auto drawnAt = [](const Viewpoint& view, const Vec3& point) {
            return glm::round(Camera(view, {200, 100}).project(point).value_or(Vec2(-1)));
        };
        QCOMPARE(drawnAt(fromAbove({}), {10, 20, 30}), Vec2(110, 30));
        QCOMPARE(drawnAt(fromTheSide({}), {10, 20, 30}), Vec2(110, 20));
        // Through a right-angled lens, the eye is half the span from the target.
        QCOMPARE(drawnAt({.lensDeg = 90}, {10, 20, 25}), Vec2(120, 10));
        QCOMPARE(drawnAt({.lensDeg = 90}, {10, 20, 51}), Vec2(-1));
    }

    void pointsUnderTheCursorProjectBackToIt()
    {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Camera camera(randomView({50'000, -300, 20}, 1e4, random), sizePx);
            const ScreenPoint cursor = Vec2(random.uniform(), random.uniform()) * sizePx;
            QVERIFY(glm::distance(*camera.project(camera.unproject(cursor)), cursor) < 1e-4);
            if (const std::optional<Vec3> level = camera.pointAtHeight(cursor, 20))
                QVERIFY(level->z == 20 && glm::distance(*camera.project(*level), cursor) < 1e-4);
        }
    }

    void pickFindsTheNearestStarOnScreen_data()
    {
        QTest::addColumn<double>("shiftLy");
        QTest::newRow("at the origin") << 0.0;
        QTest::newRow("far out") << 50'000.0;
    }
    void pickFindsTheNearestStarOnScreen()
    {
        QFETCH(double, shiftLy);
        Galaxy galaxy = shiftedSample(5000, {shiftLy, shiftLy, 0});
        Progress progress;
        StarIndex index = StarIndex::pack(galaxy, progress).value();
        Random random(2);
        int hits = 0;
        for (int round = 0; round < 1500; ++round) {
            Row aim = random.below(galaxy.table().size());
            if (round % 20 == 19) {
                ChangeSet changes = randomChange(galaxy, random);
                const std::vector<Row> changed = [&] {
                    const GalaxyChange change = galaxy.swap(changes);
                    index.note(change);
                    return change.rows.rows();
                }();
                aim = changed.empty() ? aim : changed[random.below(Row(changed.size()))];
            }
            Viewpoint view = randomView(galaxy.position(aim), 3000, random);
            view.target += Vec3(random.bell(), random.bell(), random.bell()) * view.spanLy / 8.0;
            const Camera camera(view, sizePx);
            const ScreenPoint cursor =
                camera.project(galaxy.position(aim)).value_or(Vec2(0)) + Vec2(random.bell(), random.bell()) * 5.0;
            StarSet among = galaxy.stars();
            if (random.chance(0.3))
                among &= StarSet::firstRows(2500);
            const std::optional<Row> expected = nearestOnScreen(galaxy, among, camera, cursor);
            QCOMPARE(pickStar(galaxy, index, among, camera, cursor), expected);
            hits += expected ? 1 : 0;
        }
        QVERIFY(hits > 700 && hits < 1400);
    }

    void zoomKeepsItsAnchorAndPanFollowsTheDrag()
    {
        Random random(3);
        for (int round = 0; round < 500; ++round) {
            const Camera camera(randomView({50'000, 0, 0}, 1e5, random), sizePx);
            const ScreenPoint cursor = Vec2(random.uniform(), random.uniform()) * sizePx;
            const Vec3 anchor = camera.pointAtHeight(cursor, 0).value_or(camera.unproject(cursor));
            const Viewpoint view = zoomed(camera.viewpoint(), anchor, std::pow(10, random.uniform(-6, 2)));
            QVERIFY(view.spanLy >= minSpanLy);
            QVERIFY(glm::distance(*Camera(view, sizePx).project(anchor), cursor) < 0.01);

            const Camera moved(panned(camera, {30, -40}), sizePx);
            QVERIFY(glm::distance(*moved.project(camera.unproject(cursor)), cursor + Vec2(30, -40)) < 0.01);
        }
    }

    void glideGoesFromOneViewToTheOtherWithoutAJump()
    {
        Random random(4);
        for (int round = 0; round < 200; ++round) {
            const Viewpoint from = randomView({0, 0, 0}, 1e5, random);
            const Viewpoint to = randomView({random.uniform(0, 1e3), 0, 0}, 1e5, random);
            for (const auto& [view, end] :
                 {std::pair(between(from, to, 0), from), {between(from, to, 1 - 1e-12), to}}) {
                QVERIFY(glm::distance(view.target, end.target) < end.spanLy / 1000);
                QVERIFY(std::abs(view.spanLy / end.spanLy - 1) < 0.001);
                QVERIFY(std::abs(std::remainder(view.yawDeg - end.yawDeg, 360)) < 0.001);
            }
        }
    }

    void framingFillsTheViewWithTheStarsAndIgnoresAnOutlier()
    {
        const Galaxy galaxy = after(sampleGalaxy(3000), {.edits = {{Field::X, {StarId{1}}, Column<double>(1, 1e9)}}});
        Random random(5);
        for (int round = 0; round < 40; ++round) {
            const Vec2 size = round % 2 == 0 ? sizePx : Vec2(400, 900);
            Viewpoint view = framing(Camera(randomView({9e4, 0, 0}, 1e6, random), size), galaxy, galaxy.stars());
            QVERIFY(shareOnScreen(galaxy, Camera(view, size)) > 0.98);
            view.spanLy /= 2;
            QVERIFY(shareOnScreen(galaxy, Camera(view, size)) < 0.98);
        }
    }

    void framedStarsStayInSightAndOutOfACoveredCorner()
    {
        constexpr Vec2 cornerPx{300, 400};
        Random random(8);
        int moved = 0;
        for (int round = 0; round < 60; ++round) {
            const Galaxy galaxy = sampleGalaxy(6, round);
            const Camera start(randomView({}, 1e4, random), Vec2(800, 720));
            const Camera camera(framingBeside(cornerPx, start, galaxy, galaxy.stars(), 1.3), start.sizePx());
            moved += camera.viewpoint().target != framing(start, galaxy, galaxy.stars()).target ? 1 : 0;
            QCOMPARE(shareOnScreen(galaxy, camera), 1.0);
            for (const Row star : galaxy.stars().rows()) {
                const ScreenPoint point = camera.project(galaxy.position(star)).value();
                QVERIFY(point.x >= cornerPx.x || point.y >= cornerPx.y);
            }
        }
        QVERIFY(moved > 0 && moved < 60);
    }

    void fewOrNoStarsCanBeFramed()
    {
        QVERIFY(overview(Galaxy(), sizePx).spanLy > 0);
        for (const Galaxy& galaxy : {galaxyOf({{"A", {5, 6, 7}}}), galaxyOf({{"A", {5, 6, 0}}, {"B", {5e4, 6, 0}}})})
            QCOMPARE(shareOnScreen(galaxy, Camera(overview(galaxy, sizePx), sizePx)), 1.0);
    }

    void planHoldsEveryStarInViewAtItsTruePlace()
    {
        const Galaxy galaxy = shiftedSample(5000, {50'000, 0, 0});
        Progress progress;
        const StarCloud cloud(galaxy, galaxy.stars(), progress);
        Random random(6);
        for (int round = 0; round < 100; ++round) {
            const Camera camera(randomView(galaxy.position(random.below(5000)), 3000, random), sizePx);
            std::map<Row, ScreenPoint> planned;
            for (const CellPlan& plan : planDetail(cloud, camera, SIZE_MAX)) {
                CellProjector(plan, galaxy, camera).forEach([&](std::uint32_t index, ProjectedStar seen) {
                    planned[plan.cell->stars[index].row] = {seen.x, seen.y};
                });
            }
            for (const Row row : galaxy.stars().rows()) {
                const std::optional<ScreenPoint> point = camera.project(galaxy.position(row));
                if (point && camera.isOnScreen(*point))
                    QVERIFY(planned.contains(row) && glm::distance(planned[row], *point) < 0.5);
            }
        }
    }

    void plannedSampleKeepsToItsBudgetAndHasEachCellsBrightest()
    {
        Progress progress;
        const Galaxy galaxy = generateGalaxy({.stars = 100'000}, progress).value();
        const StarCloud cloud(galaxy, galaxy.stars(), progress);
        const Camera camera(overview(galaxy, sizePx), sizePx);
        for (const double budget : {20'000, 50'000}) {
            double total = 0;
            for (const CellPlan& plan : planDetail(cloud, camera, std::size_t(budget))) {
                total += plan.count;
                const auto flux = [](const CloudStar& star) { return star.look.flux(); };
                QVERIFY(plan.count > 0);
                QCOMPARE(flux(plan.cell->stars[0]), flux(std::ranges::max(plan.cell->stars, {}, flux)));
            }
            QVERIFY(total > 0.8 * budget && total < 1.1 * budget);
        }
    }

    void budgetSettlesOnWhatTheMachineCanDraw()
    {
        const auto settled = [](double nanosecondsPerStar) {
            PointBudget budget;
            for (int frame = 0; frame < 100; ++frame)
                budget.record(budget.stars(), double(budget.stars()) * nanosecondsPerStar / 1e6);
            return double(budget.stars());
        };
        QVERIFY(std::abs(settled(1) / settled(4) - 4) < 0.5);
        QVERIFY(settled(1e4) >= 10'000);
    }
};

QTEST_GUILESS_MAIN(CameraTest)
#include "CameraTest.moc"
