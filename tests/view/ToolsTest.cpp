#include "model/HandWork.h"
#include "query/Query.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"
#include "view/Moves.h"
#include "view/overlays/SetMarks.h"
#include "view/tools/RegionTools.h"
#include "view/tools/RulerTool.h"
#include "view/tools/TransformTool.h"

#include <QPolygonF>

#include <set>

using namespace starwright;

namespace {

constexpr Vec2 sizePx{1000, 700};

/// A mouse over one view of a galaxy.
struct Hand {
    Galaxy galaxy;
    Camera camera;
    Qt::KeyboardModifiers modifiers{};

    Pointer at(ScreenPoint point) const { return {galaxy, camera, point, modifiers}; }
    Pointer on(Row star) const { return {galaxy, camera, pointOf(galaxy.position(star)), modifiers, star}; }
    ScreenPoint pointOf(const Vec3& position) const { return camera.project(position).value_or(ScreenPoint(-1)); }
    void drag(Tool& tool, const std::vector<ScreenPoint>& path) const
    {
        QVERIFY(tool.press(at(path.front())));
        for (const ScreenPoint& point : std::span(path).subspan(1))
            tool.drag(at(point));
        QVERIFY(tool.release(at(path.back())));
    }
};

Camera randomCamera(Random& random)
{
    return {{.target = {random.uniform(-300, 300), random.uniform(-300, 300), 0},
             .spanLy = random.uniform(1000, 3000),
             .yawDeg = random.uniform(-180, 180),
             .pitchDeg = random.chance(0.2) ? 90 : random.uniform(-90, 90),
             .lensDeg = std::max(0.0, random.uniform(-30, 60))},
            sizePx};
}

/// Handles on two stars whose centre is the origin.
struct Gizmo {
    Gizmo(HandleKind handleKind, const Viewpoint& view)
        : hand{galaxyOf({{"A", {-50, 0, 0}}, {"B", {50, 0, 0}}}), Camera(view, sizePx)}
        , kind(handleKind)
    {
        tool.setStars(hand.galaxy, hand.galaxy.stars());
    }

    ScreenPoint pointOf(Grip grip) const
    {
        return Handles(kind, Vec3(0), hand.camera).pointOf(grip).value_or(ScreenPoint(-1));
    }
    Transform drag(Grip grip, Vec2 byPx)
    {
        done.clear();
        hand.drag(tool, {pointOf(grip), pointOf(grip) + byPx / 2.0, pointOf(grip) + byPx});
        return done.size() == 1 ? done.front() : Transform();
    }

    Hand hand;
    HandleKind kind;
    std::vector<Transform> done;
    TransformTool tool{kind, [this](const Transform& transform) { done.push_back(transform); }};
};

/// One pixel to the light year.
constexpr Viewpoint centered{.spanLy = sizePx.y};

/// The stars that `add` marks.
template <class Add>
std::set<std::array<double, 3>> markedPlaces(MapScene::Parts parts, const Viewpoint& view, Add add)
{
    Progress progress;
    parts.field = StarField::pack(parts.galaxy, progress).value();
    const MapScene scene(std::move(parts));
    const Camera camera(view, sizePx);
    Lettering lettering;
    OverlayFrame frame{scene, camera, lettering, LabelSpace(sizePx)};
    add(frame);
    std::set<std::array<double, 3>> places;
    for (const Overlay& overlay : frame.below) {
        for (const OverlayPoint& point : overlay.points) {
            const Vec3 place = point.anchor.position.value_or(Vec3(0));
            places.insert({place.x, place.y, place.z});
        }
    }
    return places;
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private Q_SLOTS:
    void aBoxOrALassoChoosesTheStarsDrawnInside()
    {
        const Galaxy galaxy = sampleGalaxy(3000);
        Random random(7);
        std::int64_t chosenInAll = 0;
        for (int round = 0; round < 40; ++round) {
            const Hand hand{galaxy, randomCamera(random)};
            const bool isBox = round % 2 == 0;
            std::vector<ScreenPoint> path(isBox ? 2 : 7);
            QPolygonF outline;
            for (ScreenPoint& point : path) {
                point = {random.uniform(0, sizePx.x), random.uniform(0, sizePx.y)};
                outline.append({point.x, point.y});
            }
            outline = isBox ? QPolygonF(outline.boundingRect()) : outline;
            StarSet chosen;
            OutlineTool tool(isBox ? OutlineTool::Shape::Box : OutlineTool::Shape::Lasso,
                             [&](const RegionChoice& choice) { chosen = scopeOf(galaxy, choice.query)->stars; });
            hand.drag(tool, path);
            for (const Row star : galaxy.stars().rows()) {
                // The query's rounding may move the edge by a small part of a pixel.
                const auto agreesAt = [&](Vec2 offsetPx) {
                    const ScreenPoint point = hand.pointOf(galaxy.position(star)) + offsetPx;
                    return outline.containsPoint({point.x, point.y}, Qt::OddEvenFill) == chosen.contains(star);
                };
                QVERIFY(std::ranges::any_of(std::array<Vec2, 5>{{{0, 0}, {0.3, 0}, {-0.3, 0}, {0, 0.3}, {0, -0.3}}},
                                            agreesAt));
            }
            chosenInAll += chosen.count();
        }
        QCOMPARE_GT(chosenInAll, 5000);
    }

    void combinedSelectionsStillMatchTheirQueries()
    {
        const Galaxy galaxy = sampleGalaxy(500);
        Random random(2);
        Scope selection;
        int withQuery = 0;
        for (int round = 0; round < 200; ++round) {
            const std::string query =
                std::string(1, "xyz"[random.below(3)]) + " < " + std::to_string(random.uniform(-600, 600));
            selection = random.chance(0.2)
                            ? inverted(galaxy, selection)
                            : combined(galaxy, selection, scopeOf(galaxy, query).value(), SelectMode(random.below(3)));
            if (selection.query) {
                QVERIFY(scopeOf(galaxy, *selection.query)->stars == selection.stars);
                ++withQuery;
            }
        }
        QCOMPARE_GT(withQuery, 190);
        QVERIFY(!combined(galaxy, {StarSet::of(3)}, scopeOf(galaxy, "x < 0").value(), SelectMode::Add).query);
    }

    void aSphereIsDraggedOutAndThenTyped()
    {
        const Hand hand{galaxyOf({{"Hub", {0, 0, 40}}, {"Near", {60, 0, 40}}, {"High", {0, 0, 200}}}),
                        Camera(fromAbove(centered), sizePx), Qt::ControlModifier};
        RegionChoice last;
        double shownLy = 0;
        SphereTool tool([&](const RegionChoice& choice) { last = choice; },
                        [&](double radiusLy) { shownLy = radiusLy; });
        tool.press(hand.on(0));
        tool.drag(hand.at(hand.pointOf({0, 70, 0})));
        tool.release(hand.at(hand.pointOf({0, 70, 0})));
        QCOMPARE(shownLy, 70);
        QVERIFY(last.mode == SelectMode::Subtract && !last.revisesLast);
        QVERIFY(scopeOf(hand.galaxy, last.query)->stars == StarSet::firstRows(2));
        tool.setRadiusLy(10);
        QVERIFY(last.mode == SelectMode::Subtract && last.revisesLast);
        QVERIFY(scopeOf(hand.galaxy, last.query)->stars == StarSet::of(0));
    }

    void theRingMovesInThePlaneAndFollowsTheCursor()
    {
        Gizmo gizmo(HandleKind::Move, atASlant(centered));
        gizmo.hand.drag(gizmo.tool, {gizmo.hand.pointOf(Vec3(0)), gizmo.hand.pointOf({120, -80, 0})});
        QCOMPARE(gizmo.done.size(), 1);
        QVERIFY(gizmo.done[0].byLy == Vec3(120, -80, 0));
    }

    void anArrowMovesAlongItsAxisInAnyView()
    {
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            Viewpoint view = randomCamera(random).viewpoint();
            view.target /= 3;
            Gizmo gizmo(HandleKind::Move, view);
            const auto grip = Grip(round % 3);
            const ScreenPoint center = gizmo.hand.pointOf(Vec3(0));
            const Vec2 outward = (gizmo.pointOf(grip) - center) / 2.0;
            const Vec3 by = gizmo.drag(grip, outward).byLy;
            QVERIFY(by != Vec3(0) && by * axesOf(grip) == by);
            // Unless the axis points at the viewer, the stars go where the cursor does.
            if (std::abs(gizmo.hand.camera.forward()[int(grip)]) < 0.7)
                QCOMPARE_LT(glm::distance(gizmo.hand.pointOf(by), center + outward), 15);
        }
    }

    void theArrowsOfYAndZStandApartAtASlant()
    {
        Gizmo gizmo(HandleKind::Move, atASlant(centered));
        QVERIFY(gizmo.drag(Grip::Y, {0, 30}).byLy.y < 0);
        QVERIFY(gizmo.drag(Grip::Z, {0, -30}).byLy.z > 0);
    }

    void snappingTakesWholeStepsAndCtrlTogglesIt()
    {
        Gizmo gizmo(HandleKind::Move, fromAbove(centered));
        gizmo.tool.setSnapping(true, 25);
        QVERIFY(gizmo.drag(Grip::X, {43, 20}).byLy == Vec3(50, 0, 0));
        gizmo.hand.modifiers = Qt::ControlModifier;
        QVERIFY(gizmo.drag(Grip::X, {43, 20}).byLy == Vec3(43, 0, 0));
        gizmo.tool.setSnapping(false, 10);
        QVERIFY(gizmo.drag(Grip::Z, {-30, -30}).byLy == Vec3(0, 0, 40));
    }

    void ringsTurnAndArmsScale()
    {
        Gizmo turning(HandleKind::Rotate, fromAbove(centered));
        const Vec2 arm = turning.pointOf(Grip::Z) - sizePx / 2.0;
        QCOMPARE(turning.drag(Grip::Z, Vec2(arm.y, -arm.x) - arm).rotateDeg, 90);

        Gizmo scaling(HandleKind::Scale, fromAbove(centered));
        const auto scaleBy = [&](Grip grip, double factor) {
            return scaling.drag(grip, (scaling.pointOf(grip) - sizePx / 2.0) * (factor - 1)).scale;
        };
        QVERIFY(scaleBy(Grip::All, 1.5) == Vec3(1.5));
        QVERIFY(scaleBy(Grip::Plane, 0.3) == Vec3(0.3, 0.3, 1));
        QVERIFY(scaleBy(Grip::Z, -2) == Vec3(1, 1, 0.01));
    }

    void aClickACancelOrAMissMovesNothing()
    {
        Gizmo gizmo(HandleKind::Move, fromAbove(centered));
        const ScreenPoint handle = gizmo.pointOf(Grip::X);
        gizmo.hand.drag(gizmo.tool, {handle});
        QVERIFY(gizmo.tool.press(gizmo.hand.at(handle)));
        gizmo.tool.drag(gizmo.hand.at(handle + 50.0));
        QVERIFY(gizmo.tool.cancel());
        QVERIFY(!gizmo.tool.cancel());
        QVERIFY(!gizmo.tool.press(gizmo.hand.at({20, 20})));
        QVERIFY(gizmo.done.empty());
    }

    void theRulerSnapsToStarsAndAddsUpItsLegs()
    {
        const Hand hand{galaxyOf({{"A", {0, 0, 0}}, {"B", {30, 40, 120}}, {"C", {30, 140, 120}}}),
                        Camera(fromAbove(centered), sizePx)};
        RulerTool ruler;
        const auto click = [&](Row star) {
            ruler.press(hand.on(star));
            ruler.release(hand.on(star));
        };
        click(0);
        ruler.hover(hand.on(1));
        QCOMPARE(ruler.readings(), QStringList({u"130 ly"_s, u"50 ly in the plane, 120 ly up"_s}));
        for (const Row star : {1, 2, 2})
            click(star);
        ruler.hover(hand.on(0));
        QVERIFY(ruler.readings().value(0).startsWith(u"230 ly in 2 leg"));

        hand.drag(ruler, {{100, 100}, {300, 100}});
        ruler.hover(hand.on(0));
        QCOMPARE(ruler.readings(), QStringList({u"200 ly"_s, u"Level"_s}));
        QVERIFY(ruler.cancel());
        QVERIFY(ruler.readings().isEmpty());
    }

    void aLargeSelectionIsSampledFromAfarAndWholeFromNearby()
    {
        const Galaxy galaxy = sampleGalaxy(60'000);
        const MarkedStars half(scopeOf(galaxy, "z > 0")->stars);
        const auto far =
            markedPlaces({.galaxy = galaxy, .selection = half}, fromAbove({.spanLy = 2200}), addSelectedStars);
        QVERIFY(far.size() > 500 && far.size() <= 1500);
        QVERIFY(std::ranges::all_of(far, [](const auto& place) { return place[2] > 0; }));

        const Viewpoint close = fromAbove({.spanLy = 40});
        const auto inView = std::size_t(std::ranges::count_if(half.stars().rows(), [&](Row row) {
            const Camera camera(close, sizePx);
            return camera.isOnScreen(camera.project(galaxy.position(row)).value_or(Vec2(-1)));
        }));
        QCOMPARE_GT(inView, 3U);
        QCOMPARE(markedPlaces({.galaxy = galaxy, .selection = half}, close, addSelectedStars).size(), inView);
    }

    void aCrowdShowsNoPins()
    {
        const Galaxy galaxy = sampleGalaxy(2000);
        const auto pinCount = [&](double spanLy) {
            return markedPlaces({.galaxy = galaxy, .pinned = MarkedStars(StarSet::firstRows(200))},
                                fromAbove({.spanLy = spanLy}), [](OverlayFrame& frame) { addPinsAndLocks(frame, {}); })
                .size();
        };
        QCOMPARE(pinCount(50'000), 0U);
        QCOMPARE_GT(pinCount(2200), 0U);
    }

    void pinsShowUnlessMostStarsHaveOne()
    {
        const Galaxy galaxy = sampleGalaxy(2000);
        const auto pinCount = [&](const StarSet& pinned) {
            return markedPlaces({.galaxy = galaxy, .pinned = MarkedStars(pinned)}, fromAbove({.spanLy = 2200}),
                                [](OverlayFrame& frame) { addPinsAndLocks(frame, std::array<Row, 1>{9}); })
                .size();
        };
        QCOMPARE(pinCount(StarSet::firstRows(5)), 5);
        QCOMPARE(pinCount(galaxy.stars()), 1);
    }
};

QTEST_MAIN(ToolsTest)
#include "ToolsTest.moc"
