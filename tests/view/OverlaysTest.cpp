#include "generate/Arms.h"
#include "generate/Generator.h"
#include "model/HandWork.h"
#include "query/Query.h"
#include "query/QueryText.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"
#include "view/Moves.h"
#include "view/Picking.h"
#include "view/lanes/SeenLanes.h"
#include "view/overlays/MapOverlays.h"
#include "view/overlays/StarMarks.h"
#include "view/wording/Wording.h"

using namespace starwright;

namespace {

constexpr Vec2 sizePx{1280, 720};

MapScene sceneOf(const Galaxy& galaxy, const MapStyle& style = {}, std::optional<StarSet> matches = {})
{
    Progress progress;
    return MapScene::of(galaxy, style, std::move(matches), progress).value();
}

Galaxy spiral()
{
    Progress progress;
    static const Galaxy galaxy = generateGalaxy({.stars = 30'000}, progress).value();
    return galaxy;
}

Camera randomCamera(const Galaxy& galaxy, Random& random)
{
    return Camera({.target = galaxy.position(random.below(galaxy.table().size())),
                   .spanLy = galaxy.grid().sizeLy * std::pow(10, random.uniform(-2.5, 0.3)),
                   .yawDeg = random.uniform(-180, 180),
                   .pitchDeg = random.uniform(-90, 90),
                   .lensDeg = std::max(0.0, random.uniform(-20, maxLensDeg))},
                  {random.uniform(500, 2500), random.uniform(400, 1400)});
}

struct Text {
    QString text;
    QRectF inkPx;
};

std::vector<Text> textsOf(const std::vector<Overlay>& overlays, const Camera& camera)
{
    std::vector<Text> texts;
    for (const Overlay& overlay : overlays) {
        for (const Stamp& stamp : overlay.stamps) {
            if (const std::optional<ScreenPoint> corner = stamp.anchor.project(camera); corner && !stamp.text.isEmpty())
                texts.push_back(
                    {stamp.text, rectAt(*corner + Lettering::paddingPx, stamp.sizePx - 2 * Lettering::paddingPx)});
        }
    }
    return texts;
}

QSet<QString> wordsOf(MapOverlays& composer, const MapScene& scene, const Camera& camera)
{
    QSet<QString> words;
    for (const Text& text : textsOf(composer.compose(scene, camera), camera))
        words.insert(text.text);
    return words;
}

/// Two texts that overlap; empty if none do.
QString firstOverlap(const std::vector<Text>& texts)
{
    for (auto first = texts.begin(); first != texts.end(); ++first) {
        for (auto second = first + 1; second != texts.end(); ++second) {
            if (first->inkPx.intersects(second->inkPx))
                return first->text + u" and "_s + second->text;
        }
    }
    return {};
}

QStringList legendOf(const Coloring& coloring)
{
    QStringList texts;
    for (const LegendEntry& entry : coloring.legend)
        texts.append(entry.text);
    return texts;
}

} // namespace

/// All that helps the designer read the map, without a window.
class OverlaysTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private Q_SLOTS:
    void textsNeverOverlapOrLeaveTheScreen()
    {
        Random random(1);
        for (const Galaxy& stars : {spiral(), sampleGalaxy(600)}) {
            Chart chart{.grid = stars.grid(), .marker = StarId{5}};
            for (int count = 0; count < 20; ++count) {
                chart.labelledStars.insert(stars.id(random.below(600)));
                chart.grid.sectorNames[{int(random.below(8)), int(random.below(8))}] = "The Outer Reach";
            }
            MapScene::Parts parts = sceneOf(after(stars, {.chart = chart})).parts();
            MapOverlays composer;
            for (int round = 0; round < 150; ++round) {
                parts.selected = random.below(600);
                const Camera camera = randomCamera(stars, random);
                std::vector<Overlay> overlays = composer.compose(MapScene(parts), camera);
                for (const Text& text : textsOf(overlays, camera))
                    QVERIFY2(rectAt({0, 0}, camera.sizePx()).contains(text.inkPx), qPrintable(text.text));
                QCOMPARE(firstOverlap(textsOf(overlays, camera)), QString());
                addHover(overlays, stars, camera, composer.lettering(), random.below(600));
                QCOMPARE(firstOverlap(textsOf(overlays, camera)), QString());
            }
        }
    }

    void labelsAreReadablyFewAndStayThroughASmallMove()
    {
        const MapScene scene = sceneOf(spiral(), {.layers = {Layer::Labels}});
        Random random(2);
        qsizetype shown = 0;
        qsizetype changed = 0;
        for (int round = 0; round < 100; ++round) {
            MapOverlays composer;
            const Camera camera = randomCamera(scene.galaxy(), random);
            const QSet<QString> first = wordsOf(composer, scene, camera);
            const QSet<QString> next =
                wordsOf(composer, scene, Camera(orbited(camera.viewpoint(), {0.5, 0.2}), camera.sizePx()));
            QVERIFY(first.size() <= 90 && next.size() <= 90);
            shown += first.size();
            changed += (first - next).size() + (next - first).size();
        }
        QVERIFY(shown > 500);
        QVERIFY2(changed < shown / 10, qPrintable(u"%1 of %2"_s.arg(changed).arg(shown)));
    }

    void onlyMatchesAreLabelledUnderAFilter()
    {
        const Galaxy galaxy = galaxyOf({{"Bright", {-20, 0, 0}, -5}, {"Faint", {20, 0, 0}, 15}});
        const MapStyle style{.layers = {Layer::Labels}};
        const Camera camera({}, sizePx);
        MapOverlays composer;
        QCOMPARE(wordsOf(composer, sceneOf(galaxy, style), camera), (QSet{u"Bright"_s, u"Faint"_s}));
        QCOMPARE(wordsOf(composer, sceneOf(galaxy, style, StarSet::of(1)), camera), QSet{u"Faint"_s});
    }

    void aNameGivenByHandShowsBeforeThoseOfBrighterStars()
    {
        const std::vector star{spiral().id(7)};
        const Galaxy galaxy = after(
            spiral(), {.edits = {{Field::Name, star, TextColumn(1, "Haven")},
                                 {Field::Magnitude, star, Column<double>(1, 18.0)},
                                 {Field::Pinned, star, Column<std::uint8_t>(1, 1)},
                                 {Field::HandEdits, star, Column<std::uint8_t>(1, std::uint8_t(HandEdit::Name))}}});
        MapOverlays composer;
        QVERIFY(wordsOf(composer, sceneOf(galaxy, {.layers = {Layer::Labels}}), {overview(galaxy, sizePx), sizePx})
                    .contains(u"Haven"_s));
    }

    void aWormholeIsDrawnOverACrowdOfStars()
    {
        const Galaxy galaxy = after(spiral(), {.lanes = {{StarId{5}, StarId{6}, Lane::Kind::Wormhole}}});
        const auto isDrawnWith = [&](const std::set<Layer>& layers) {
            const std::vector<Overlay> overlays =
                MapOverlays().compose(sceneOf(galaxy, {.layers = layers}), {overview(galaxy, sizePx), sizePx});
            return std::ranges::any_of(overlays, [](const Overlay& overlay) {
                return std::ranges::count(overlay.points, wormholeColor, &OverlayPoint::color) > 0;
            });
        };
        QVERIFY(isDrawnWith({Layer::Lanes}));
        QVERIFY(!isDrawnWith({Layer::Labels}));
    }

    void aCapitalIsPickedAnywhereOnItsMark()
    {
        Chart chart = spiral().chart();
        chart.factions = {{.name = "League", .capital = spiral().id(7)}};
        const Galaxy galaxy = after(spiral(), {.chart = chart});
        const Camera camera(overview(galaxy, sizePx), sizePx);
        const ScreenPoint point = camera.project(galaxy.position(7)).value_or(ScreenPoint(0));
        QCOMPARE(pickMarkedStar(sceneOf(galaxy), camera, point + Vec2(5, 4)), 7U);
        QVERIFY(!pickMarkedStar(sceneOf(galaxy), camera, point + Vec2(9, 0)));
        QVERIFY(!pickMarkedStar(sceneOf(galaxy, {.layers = {Layer::Labels}}), camera, point));
    }

    void theOutlineOfAnArmHoldsItsStarsAndNoOthers()
    {
        // The classic shape deals its stars out to the arms in turn.
        Progress progress;
        const Recipe recipe{
            .shape = Shape::Classic, .stars = 3000, .arms = 3, .drift = 0.05, .coreShare = 0, .ringShare = 0};
        const Galaxy galaxy = generateGalaxy(recipe, progress).value();
        const std::vector<std::vector<Vec2>> outlines = armOutlines(galaxy.header().recipe);
        QCOMPARE(outlines.size(), 3U);
        for (Row arm = 0; arm < 3; ++arm) {
            const std::vector<Row> rows = scopeOf(galaxy, outlineQuery(outlines[arm]))->stars.rows();
            QVERIFY(rows.size() > 950);
            QVERIFY(std::ranges::all_of(rows, [&](Row row) { return row % 3 == arm; }));
        }
        QVERIFY(armOutlines(Recipe{.shape = Shape::Ring}.settings()).empty());
        QVERIFY(armOutlines({}).empty());
    }

    void forcedLabelShowsInAnyCrowd()
    {
        Random random(3);
        const MapScene plain = sceneOf(spiral());
        for (int round = 0; round < 60; ++round) {
            const Row star = random.below(plain.galaxy().table().size());
            MapScene::Parts parts = plain.parts();
            parts.galaxy =
                after(spiral(), {.chart = Chart{.grid = spiral().grid(), .labelledStars = {spiral().id(star)}}});
            Viewpoint view = randomCamera(parts.galaxy, random).viewpoint();
            view.target = parts.galaxy.position(star);
            const Camera camera(panned(Camera(view, sizePx), {random.uniform(-350, 350), random.uniform(-355, 355)}),
                                sizePx);
            MapOverlays composer;
            QVERIFY(wordsOf(composer, MapScene(parts), camera).contains(displayName(parts.galaxy, star)));
        }
    }

    void forcedLabelsOfCloseStarsAllShowAndPickTheirStars()
    {
        const Galaxy galaxy = galaxyOf(
            {{"One", {0, 0, 0}}, {"Two", {0, 0, 1}}, {"Three", {0, 0, 2}}, {"Four", {0, 0, 3}}, {"Five", {0, 0, 4}}});
        const Chart chart{.grid = galaxy.grid(),
                          .labelledStars = {StarId{1}, StarId{2}, StarId{3}, StarId{4}, StarId{5}}};
        const Camera camera({}, sizePx);
        const std::vector<Overlay> overlays =
            MapOverlays().compose(sceneOf(after(galaxy, {.chart = chart}), {.layers = {Layer::Labels}}), camera);
        std::set<Row> picked;
        for (const Overlay& overlay : overlays) {
            for (const Stamp& stamp : overlay.stamps) {
                const Row star =
                    starNamedAt(overlays, camera, *stamp.anchor.project(camera) + stamp.sizePx / 2.0).value();
                QCOMPARE(stamp.text, displayName(galaxy, star));
                picked.insert(star);
            }
        }
        QCOMPARE(picked.size(), 5U);
        QVERIFY(!starNamedAt(overlays, camera, {5, 5}));
    }

    void markerOffScreenBecomesAnArrowThatLeadsThere()
    {
        const MapScene scene = sceneOf(after(galaxyOf({{"Haven", {0, 0, 0}}}), {.chart = Chart{.marker = StarId{1}}}),
                                       {.layers = {Layer::Marker, Layer::Legend, Layer::ScaleBar}});
        int journeys = 0;
        MapOverlays composer({.goToMarker = [&] { ++journeys; }});
        const auto arrowIn = [&](const Camera& camera) {
            const std::vector<Overlay> overlays = composer.compose(scene, camera);
            const auto arrow = std::ranges::find_if(overlays, [](const Overlay& one) { return one.hit.has_value(); });
            return arrow == overlays.end() ? std::nullopt : arrow->hit;
        };
        QVERIFY(wordsOf(composer, scene, Camera({}, sizePx)).contains(u">> Haven <<"_s));
        QVERIFY(!arrowIn(Camera({}, sizePx)));

        for (int step = 0; step < 48; ++step) {
            const Vec2 toward(std::cos(step), std::sin(step));
            // At the greater depth, the star is behind the eye.
            const Camera camera({.target = {-500 * toward.x, 500 * toward.y, step % 2 * -1000}}, sizePx);
            const std::optional<HitRegion> arrow = arrowIn(camera);
            QVERIFY(arrow && wordsOf(composer, scene, camera).contains(u">> Haven <<"_s));
            const ScreenPoint place = *arrow->center.project(camera);
            QVERIFY(camera.isOnScreen(place) && glm::dot(glm::normalize(place - sizePx / 2.0), toward) > 0.95);
            arrow->release(place);
        }
        QCOMPARE(journeys, 48);
    }

    void topmostRegionUnderTheCursorIsHit()
    {
        const std::vector<Overlay> overlays{
            {.hit = HitRegion{.center = Anchor::onScreen({640, 360}), .radiusPx = 10, .isSquare = true}},
            {.hit = HitRegion{.center = {Vec3(0)}, .radiusPx = 10}},
            {.hit = HitRegion{.center = {Vec3(0, 0, 1e4)}, .radiusPx = 1000}},
            {}};
        const Camera camera({}, sizePx);
        QCOMPARE(hitAt(overlays, camera, {649, 360}), &*overlays[1].hit);
        QCOMPARE(hitAt(overlays, camera, {649, 369}), &*overlays[0].hit);
        QVERIFY(!hitAt(overlays, camera, {651, 360}));
    }

    void lineThatPassesBehindTheEyeIsCutToTheScreen()
    {
        const Camera camera({}, sizePx);
        const auto drawn = [&](const Vec3& from, const Vec3& to) {
            return projectOverlay({.points = {{{from}, 0xffffffff}, {{to}, 0xffffffff}}}, camera);
        };
        const std::vector<ScreenVertex> line = drawn({10, 0, 0}, {10, 0, 1e4});
        QCOMPARE(line.size(), 2U);
        QVERIFY(glm::distance(line[0].point, *camera.project({10, 0, 0})) < 1e-6);
        QVERIFY(line[1].point.x >= sizePx.x && line[1].point.x < sizePx.x + 50
                && std::abs(line[1].point.y - 360) < 1e-6);
        QVERIFY(drawn({10, 0, 1e3}, {-10, 0, 1e4}).empty());
    }

    void legendExplainsTheColours()
    {
        const Galaxy galaxy = sampleGalaxy(3000);
        const auto coloringBy = [&](Field field) { return Coloring::byField(galaxy, field, Palette::Viridis); };
        const auto colorOf = [](const Coloring& coloring, Row row) { return coloring.colorOf(row, {}).toRgb(); };

        const Coloring station = coloringBy(Field::Station);
        QCOMPARE(legendOf(station), (QStringList{u"Yes"_s, u"No"_s}));
        const Coloring stations = coloringBy(Field::Stations);
        QCOMPARE(legendOf(stations), u"3 2 1 0"_s.split(u' '));
        const auto& counts = galaxy.table().typed<std::uint8_t>(Field::Stations);
        for (Row row = 0; row < 3000; ++row) {
            QCOMPARE(colorOf(stations, row), stations.legend[3 - counts[row]].color);
            QCOMPARE(colorOf(station, row) == colorOf(station, 0), (counts[row] > 0) == (counts[0] > 0));
        }
        QVERIFY(legendOf(coloringBy(Field::Class)).contains(u"G"));
        QCOMPARE(legendOf(coloringBy(Field::Name)).last(), u"Others"_s);

        for (const FieldInfo& info : galaxy.fields()) {
            if (info.visibility == FieldVisibility::Internal)
                continue;
            const Coloring coloring = coloringBy(info.field);
            QSet<QRgb> colors;
            for (const LegendEntry& entry : coloring.legend)
                colors.insert(entry.color);
            QVERIFY2(!colors.isEmpty() && colors.size() == std::ssize(coloring.legend), info.name.c_str());
            QVERIFY(std::ranges::max(coloring.shadeOfRow) < coloring.shades.size());
            QVERIFY(Coloring::byField(Galaxy(), info.field, Palette::Plasma).title.startsWith(info.label));
        }
    }
};

QTEST_MAIN(OverlaysTest)
#include "OverlaysTest.moc"
