#include "view/PoliticalMap.h"

#include "core/Random.h"
#include "render/Poster.h"
#include "render/VectorChart.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"

#include <QBuffer>
#include <QPolygonF>

using namespace starwright;

namespace {

/// A slab 2,000 ly wide, whose stars belong to the faction that `factionAt` names.
Galaxy slab(double heightLy, const std::function<const char*(Vec3)>& factionAt)
{
    Random random(1);
    std::vector<PlacedStar> stars(20'000);
    TextColumn factions;
    for (PlacedStar& star : stars) {
        for (int axis = 0; axis < 3; ++axis)
            star.position[axis] = random.uniform(-0.5, 0.5) * (axis == 2 ? heightLy : 2000);
        factions.append(factionAt(star.position));
    }
    const Galaxy galaxy = galaxyOf(stars);
    return after(galaxy,
                 {.edits = {{Field::Faction, galaxy.ids(galaxy.stars().rows()), factions}},
                  .chart = Chart{.grid = galaxy.grid(), .factions = {{"Red", "#ff0000"}, {"Blue", "#0000ff"}}}});
}

/// Red to the left, with a blue enclave, and blue to the right, with an unclaimed strip along the top.
const char* twoHalves(Vec3 place)
{
    if (place.y > 700)
        return "";
    return place.x > 0 || glm::distance(Vec2(place), Vec2(-500, 0)) < 150 ? "Blue" : "Red";
}

MapScene sceneOf(const Galaxy& galaxy, bool showsTerritories = true)
{
    Progress progress;
    return MapScene::of(galaxy, MapStyle{.layers = {}}.with(Layer::Territories, showsTerritories), {}, progress)
        .value();
}

std::string factionDrawnAt(const PoliticalMap& map, Vec2 place)
{
    std::string factions;
    for (const PoliticalMap::Territory& territory : map.territories) {
        const auto encloses = [&](const std::vector<Vec3>& border) {
            QPolygonF outline;
            for (const Vec3& point : border)
                outline.append({point.x, point.y});
            return outline.containsPoint({place.x, place.y}, Qt::OddEvenFill);
        };
        if (std::ranges::count_if(territory.borders, encloses) % 2 == 1)
            factions += territory.faction;
    }
    return factions;
}

/// How much redder than blue a poster is round a place.
double rednessAt(const MapScene& scene, const Viewpoint& view, const Vec3& place)
{
    OffscreenSurface surface;
    Progress progress;
    const Poster poster{scene, view, {480, 360}};
    const QImage picture = drawPoster(poster, surface, progress).value();
    const glm::ivec2 point(poster.camera().project(place).value_or(ScreenPoint(0)));
    const QRgb mean =
        picture.copy(point.x - 6, point.y - 6, 12, 12).scaled(1, 1, {}, Qt::SmoothTransformation).pixel(0, 0);
    return qRed(mean) - qBlue(mean);
}

} // namespace

/// The territories that are found from the stars, and their pictures.
class PoliticalMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFarClumpDoesNotCostTheRestItsBorders()
    {
        Galaxy galaxy = slab(10, twoHalves);
        Column<double> farXs;
        for (Row row = 0; row < 3000; ++row)
            farXs.append(galaxy.position(row).x + 500'000);
        galaxy = after(galaxy, {.edits = {{Field::X, galaxy.ids(StarSet::firstRows(3000).rows()), farXs}}});
        const MapScene scene = sceneOf(galaxy);
        QCOMPARE(factionDrawnAt(*scene.parts().politics, {-500, -500}), "Red");
        QCOMPARE(factionDrawnAt(*scene.parts().politics, {-500, 0}), "Blue");
    }

    void bordersFollowTheStarsOwnFactions()
    {
        const MapScene scene = sceneOf(slab(20, twoHalves));
        Random random(2);
        for (int trial = 0; trial < 400; ++trial) {
            const Vec3 place(random.uniform(-950, 950), random.uniform(-950, 950), 0);
            const auto isAlike = [&](Vec3 offset) {
                return twoHalves(place + offset) == std::string(twoHalves(place));
            };
            if (std::ranges::all_of(std::array<Vec3, 4>{{{40, 0, 0}, {-40, 0, 0}, {0, 40, 0}, {0, -40, 0}}}, isAlike))
                QCOMPARE(factionDrawnAt(*scene.parts().politics, place), twoHalves(place));
        }
        QCOMPARE(factionDrawnAt(*scene.parts().politics, {1200, 0}), "");
    }

    void unclaimedStarsOverheadDoNotHideAFaction()
    {
        const MapScene scene = sceneOf(slab(2000, [](Vec3 place) { return glm::length(place) < 400 ? "Red" : ""; }));
        QCOMPARE(factionDrawnAt(*scene.parts().politics, {100, 0}), "Red");
        QCOMPARE(factionDrawnAt(*scene.parts().politics, {480, 0}), "");
    }

    void factionsWithoutStarsHaveNoMap()
    {
        QVERIFY(!sceneOf(slab(20, [](Vec3) { return ""; })).parts().politics);
    }

    void coloursShowFromAboveAtASlantAndEdgeOn()
    {
        const Galaxy galaxy = slab(400, twoHalves);
        const MapScene scene = sceneOf(galaxy);
        const MapScene plain = sceneOf(galaxy, false);
        for (const double pitchDeg : {90, 35, 0, -50}) {
            const Viewpoint view{.spanLy = 3000, .pitchDeg = pitchDeg};
            const auto tintAt = [&](Vec3 place) {
                return rednessAt(scene, view, place) - rednessAt(plain, view, place);
            };
            QVERIFY2(tintAt({-750, -400, 0}) > 8, qPrintable(QString::number(pitchDeg)));
            QVERIFY2(tintAt({750, -400, 0}) < -8, qPrintable(QString::number(pitchDeg)));
        }
        const Viewpoint close{.target = {-750, -400, 0}, .spanLy = 20};
        QCOMPARE(rednessAt(scene, close, close.target), rednessAt(plain, close, close.target));
    }

    void aVectorChartHasShapesAndNames()
    {
        QBuffer svg;
        svg.open(QIODevice::WriteOnly);
        Progress progress;
        writeChart(sceneOf(slab(20, twoHalves)), Camera({.spanLy = 3000}, {800, 600}), ChartFormat::Svg, svg, progress);
        for (const char* part : {"fill=\"#ff0000\"", "fill=\"#0000ff\"", ">RED<", ">BLUE<"})
            QVERIFY2(svg.data().contains(part), part);
    }
};

QTEST_MAIN(PoliticalMapTest)
#include "PoliticalMapTest.moc"
