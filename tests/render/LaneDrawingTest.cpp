#include "core/Random.h"
#include "ops/Draft.h"
#include "render/LightPicture.h"
#include "render/VectorChart.h"
#include "support/PlacedStars.h"
#include "view/lanes/LaneField.h"
#include "view/lanes/SeenLanes.h"

#include <QBuffer>
#include <QTest>

using namespace starwright;

namespace {

/// Stars one light year apart round the origin, each joined to the next in its row and in its column.
Galaxy lattice(int side)
{
    std::vector<PlacedStar> stars;
    std::vector<Lane> lanes;
    for (int index = 0; index < side * side; ++index) {
        const int row = index / side;
        stars.push_back({"Star", Vec3(index % side, row, 0) - Vec3(side - 1, side - 1, 0) / 2.0});
        if (index % side + 1 < side)
            lanes.push_back(Lane::between(StarId(index + 1), StarId(index + 2)));
        if (row + 1 < side)
            lanes.push_back(Lane::between(StarId(index + 1), StarId(index + 1 + side)));
    }
    return after(galaxyOf(stars), {.lanes = lanes});
}

Camera fromAbove(double spanLy)
{
    Viewpoint view;
    view.target = Vec3(0);
    view.spanLy = spanLy;
    view.yawDeg = 0;
    view.pitchDeg = 90;
    view.lensDeg = 0;
    return {view, {800, 600}};
}

MapScene sceneOf(const Galaxy& galaxy, const MapStyle& style = {})
{
    Progress progress;
    return MapScene::of(galaxy, style, std::nullopt, progress).value();
}

using Ends = std::multiset<std::pair<Row, Row>>;

Ends endsOf(const SeenLanes& seen)
{
    Ends ends;
    for (const SeenLane& lane : seen.lanes)
        ends.emplace(lane.from, lane.to);
    return ends;
}

Ends endsOf(const Galaxy& galaxy)
{
    Ends ends;
    galaxy.lanes().forEach([&](const Lane& lane) {
        const Row first = galaxy.rowOf(lane.first).value();
        const Row second = galaxy.rowOf(lane.second).value();
        lane.leadsFrom(lane.first) ? ends.emplace(first, second) : ends.emplace(second, first);
    });
    return ends;
}

Galaxy pairJoinedBy(Lane::Kind kind, Lane::Way way)
{
    const Galaxy stars = galaxyOf({{"West", {-10, 0, 0}, 15}, {"East", {10, 0, 0}, 15}});
    return after(stars, {.lanes = {{StarId{1}, StarId{2}, kind, way}}});
}

LightBuffer lightOf(const MapScene& scene, const Canvas& canvas)
{
    Progress progress;
    LightPicture picture;
    picture.paint(scene, canvas, SIZE_MAX, progress);
    return picture.stars;
}

} // namespace

class LaneDrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSmallNetworkShowsWholeFromAnyDistance()
    {
        const MapScene scene = sceneOf(lattice(60));
        for (const double spanLy : {62.0, 600.0})
            QVERIFY(endsOf(SeenLanes::of(scene, fromAbove(spanLy))) == endsOf(scene.galaxy()));
    }

    void crowdedLanesFadeFromAfarButAWormholeStays()
    {
        const Lane wormhole{StarId{1}, StarId{40'000}, Lane::Kind::Wormhole};
        const MapScene scene = sceneOf(after(lattice(200), {.lanes = {wormhole}}));
        QVERIFY(endsOf(SeenLanes::of(scene, fromAbove(210))) == Ends({{0, 39'999}}));

        // Of 40 by 30 stars, with the lanes that leave the view.
        const SeenLanes near = SeenLanes::of(scene, fromAbove(30.1));
        QVERIFY(near.isComplete);
        QCOMPARE(near.lanes.size(), 41U * 30 + 31 * 40 + 1);
        const SeenLanes moving = SeenLanes::of(scene, fromAbove(30.1), 10'000);
        QVERIFY(!moving.isComplete);
        QCOMPARE_LT(moving.lanes.size(), near.lanes.size() / 2);
        QVERIFY(moving.lanes.front().isWormhole);
    }

    void editsShowAtOnceWithoutPacking()
    {
        Galaxy galaxy = lattice(30);
        Progress progress;
        LaneField field = LaneField::pack(galaxy, progress).value();
        std::uint64_t draws = 0;
        const auto below = [&](std::size_t count) { return std::size_t(Random::mix(++draws) % count); };
        for (int step = 0; step < 60; ++step) {
            const std::vector<Row> rows = galaxy.stars().rows();
            const std::size_t index = below(rows.size() - 40);
            const Row star = rows[index];
            Lane lane = Lane::between(galaxy.id(rows[index + 1 + below(2)]), galaxy.id(star), below(2) == 0);
            lane.kind = Lane::Kind(below(3));
            Draft draft(galaxy);
            if (step % 3 == 0)
                draft.set(Field::X, StarSet::of(star), double(below(40)) - 20);
            else if (step % 3 == 1)
                draft.setLanes({lane});
            else
                draft.remove(StarSet::of(star));
            ChangeSet changes = draft.changes({});
            field.note(galaxy.swap(changes));

            const MapScene scene({.galaxy = galaxy, .lanes = field.drawingOf(galaxy)});
            QVERIFY(endsOf(SeenLanes::of(scene, fromAbove(60))) == endsOf(galaxy));
            // Close up, a moved star's lanes would be culled with their old cells.
            QVERIFY(endsOf(SeenLanes::of(scene, fromAbove(5))) == endsOf(SeenLanes::of(sceneOf(galaxy), fromAbove(5))));
        }
    }

    void anArrowheadPointsTheWay()
    {
        for (const Lane::Way way : {Lane::Way::Forward, Lane::Way::Backward}) {
            const MapScene scene = sceneOf(pairJoinedBy(Lane::Kind::Ordinary, way));
            const std::vector<LaneLine> lines = linesOf(SeenLanes::of(scene, fromAbove(30)).lanes);
            QCOMPARE(lines.size(), 3U);
            QCOMPARE(lines[1].fromPx.x > lines[1].toPx.x, way == Lane::Way::Forward);
        }
    }

    void aWormholeIsDashedAndTheLayerHidesAll()
    {
        const auto litPixels = [](Lane::Kind kind, const MapStyle& style) {
            const MapScene scene = sceneOf(pairJoinedBy(kind, Lane::Way::Both), style);
            LightBuffer light = lightOf(scene, Canvas::whole(fromAbove(30), 1));
            return std::count_if(light.row(300) + 380, light.row(300) + 420,
                                 [](const Light& at) { return at.blue > 0; });
        };
        QCOMPARE(litPixels(Lane::Kind::Ordinary, {}), 40);
        QCOMPARE(litPixels(Lane::Kind::Wormhole, {}), 24);
        QCOMPARE(litPixels(Lane::Kind::Ordinary, MapStyle().with(Layer::Lanes, false)), 0);
    }

    void aPostersTileMatchesTheWhole()
    {
        const MapScene scene = sceneOf(lattice(12));
        Viewpoint view = fromAbove(10).viewpoint();
        view.yawDeg = 25;
        view.pitchDeg = 30;
        view.lensDeg = 60;
        const Camera camera(view, {300, 200});
        LightBuffer whole = lightOf(scene, Canvas::whole(camera, 2));
        LightBuffer tile = lightOf(scene, {camera, 2, QRect(250, 170, 150, 120)});
        for (int y = 0; y < tile.height; ++y) {
            for (int x = 0; x < tile.width; ++x) {
                const float expected = whole.row(170 + y)[250 + x].blue;
                QCOMPARE_LT(std::abs(tile.row(y)[x].blue - expected), 0.005F + 0.01F * expected);
            }
        }
    }

    void aVectorChartHasALineForEachLane()
    {
        const auto lineCount = [](const MapStyle& style) {
            QBuffer out;
            out.open(QIODevice::WriteOnly);
            Progress progress;
            writeChart(sceneOf(lattice(5), style), fromAbove(8), ChartFormat::Svg, out, progress);
            return out.data().count("<polyline");
        };
        QCOMPARE(lineCount({.layers = {Layer::Lanes}}) - lineCount({.layers = {}}), 40);
    }
};

QTEST_MAIN(LaneDrawingTest)
#include "LaneDrawingTest.moc"
