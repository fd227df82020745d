#include "bench/Cases.h"
#include "bench/Display.h"
#include "bench/PointCloud.h"
#include "render/Offscreen.h"
#include "render/Sky.h"
#include "render/StreakPainter.h"
#include "view/Moves.h"
#include "view/Picking.h"
#include "view/flight/Ship.h"
#include "view/overlays/MapOverlays.h"
#include "view/overlays/StarMarks.h"

#include <cstring>
#include <numeric>

namespace starwright {
namespace {

constexpr QSize sizePx{1280, 720};
constexpr Vec2 viewSizePx{sizePx.width(), sizePx.height()};
/// Enough for the PointBudget to settle.
constexpr int warmUpFrames = 40;

/// How bright each patch of `picture` is, scaled so that the dot product of two patterns is their correlation.
std::vector<double> patternOf(const QImage& picture)
{
    const QImage patches = picture.scaled(sizePx / 40, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    std::vector<double> pattern(std::size_t(patches.width()) * patches.height());
    for (int index = 0; index < std::ssize(pattern); ++index)
        pattern[index] = qGray(patches.pixel(index % patches.width(), index / patches.width()));
    const double mean = std::reduce(pattern.begin(), pattern.end()) / double(pattern.size());
    for (double& value : pattern)
        value -= mean;
    const double length = std::sqrt(std::inner_product(pattern.begin(), pattern.end(), pattern.begin(), 0.0));
    for (double& value : pattern)
        value /= length;
    return pattern;
}

/// One galaxy, drawn in the same context by the steps that the editor's map takes, and by a PointCloud.
class Stage {
public:
    explicit Stage(const Galaxy& galaxy)
        : m_scene(MapScene::of(galaxy, {}, {}, m_progress).value())
        , m_camera(overview(galaxy, viewSizePx), viewSizePx)
        , m_points(galaxy)
    {
        for (int frame = 0; frame < warmUpFrames; ++frame) {
            orbit();
            drawNewView();
        }
        drawBaseline();
    }

    const MapScene& scene() const { return m_scene; }
    const Camera& camera() const { return m_camera; }
    void orbit() { m_camera = Camera(orbited(m_camera.viewpoint(), {6, 0}), viewSizePx); }

    void drawNewView()
    {
        m_map.renderer().paintStarsQuickly(m_scene, Canvas::whole(m_camera, 1));
        m_overlays = m_composer.compose(m_scene, m_camera);
        show(m_overlays);
    }

    void drawHover(Row star)
    {
        std::vector<Overlay> all = m_overlays;
        addHover(all, m_scene.galaxy(), m_camera, m_composer.lettering(), star);
        show(all);
    }

    void drawBaseline()
    {
        m_points.draw(m_map.framebuffer(), m_camera);
        m_map.finish();
    }

    /// The two pictures are toned differently, so they are compared by where they are bright.
    void requireSamePicture()
    {
        show({});
        const std::vector<double> ours = patternOf(m_map.grab(sizePx));
        drawBaseline();
        const std::vector<double> baseline = patternOf(m_map.grab(sizePx));
        requireSameAnswer(std::inner_product(ours.begin(), ours.end(), baseline.begin(), 0.0) > 0.7);
    }

private:
    void show(std::span<const Overlay> overlays)
    {
        m_map.renderer().drawFrame(m_map.framebuffer(), Canvas::whole(m_camera, 1), overlays);
        m_map.finish();
    }

    std::unique_ptr<QGuiApplication> m_application = openDisplay();
    OffscreenSurface m_surface;
    OffscreenMap m_map{m_surface, sizePx};
    Progress m_progress;
    MapScene m_scene;
    Camera m_camera;
    MapOverlays m_composer;
    std::vector<Overlay> m_overlays;
    PointCloud m_points;
};

/// A ship that flies from the rim through the core, and its view, drawn by the steps that the editor's flight takes.
class Voyage {
public:
    explicit Voyage(const MapScene& scene)
        : m_scene(scene)
    {
        constexpr int hops = 40;
        const Box bounds = scene.galaxy().bounds();
        const Vec3 outward(0.3 * bounds.size().x, 0, 0);
        std::vector<Vec3> stops(hops + 1);
        for (int stop = 0; stop <= hops; ++stop)
            stops[stop] = bounds.center() + outward * (1 - 2.0 * stop / hops);
        m_ship.setPath(FlightPath(std::move(stops)));
        m_ship.lookAhead(true);
    }

    /// Flies on, and does what the editor's workers do between frames: chooses the near stars, and draws the sky.
    void flyOn()
    {
        constexpr double legSeconds = 1.5;
        m_ship.advance(legSeconds, hopsPerSecond);
        m_seconds += legSeconds;
        Progress progress;
        const Vec3 eye = m_ship.position();
        m_near = NearStars::around(m_scene.galaxy(), m_scene.field(), eye, progress).value();
        const SkyView view{.eye = eye, .facePx = 512, .leftOut = m_near.rows};
        m_sky = drawSky(m_scene.galaxy(), m_scene.field(), view, progress).value();
    }

    /// The dearer kind of frame, in which the ship has turned and the sky must be projected again.
    void draw()
    {
        const Camera camera = m_ship.camera(viewSizePx);
        paintViewOf(m_sky, {camera.right(), -camera.up(), camera.forward()}, camera.pxPerLy(), m_backdrop);
        std::memcpy(m_picture.bits(), m_backdrop.constBits(), m_backdrop.sizeInBytes());
        paintStreaks(m_picture, streaksOf(m_near, camera, warpOf(m_ship, hopsPerSecond, 1.0 / 60, m_seconds)), 1);
    }

    bool showsStreaks() const { return m_picture != m_backdrop; }

private:
    static constexpr double hopsPerSecond = 1;

    const MapScene& m_scene;
    Ship m_ship;
    double m_seconds = 0;
    NearStars m_near;
    CubeMap m_sky;
    QImage m_backdrop{sizePx, QImage::Format_RGB32};
    QImage m_picture{sizePx, QImage::Format_RGB32};
};

} // namespace

/// A frame with the default layers while orbiting the whole galaxy. The baseline is a PointCloud.
Timing runFrame(const Workload& workload)
{
    Stage stage(workload.galaxy);
    const Timing timing =
        timeInTurns([&] { stage.drawNewView(); }, [&] { stage.drawBaseline(); }, [&] { stage.orbit(); });
    stage.requireSamePicture();
    return timing;
}

/// A frame of flight at warp, without the work that is done beside the frames. The baseline is a frame of Starwright's
/// own map while orbiting, so the two pictures differ.
Timing runFlight(const Workload& workload)
{
    Stage stage(workload.galaxy);
    Voyage voyage(stage.scene());
    const auto moveBoth = [&] {
        voyage.flyOn();
        stage.orbit();
    };
    const Timing timing = timeInTurns([&] { voyage.draw(); }, [&] { stage.drawNewView(); }, moveBoth);
    if (!voyage.showsStreaks())
        throw Error(Tr::tr("The flight drew no stars."));
    return timing;
}

/// A frame in which the cursor has moved to another star, picking included. The baseline is a PointCloud.
Timing runHover(const Workload& workload)
{
    const Galaxy& galaxy = workload.galaxy;
    Progress progress;
    const StarIndex index = StarIndex::pack(galaxy, progress).value();
    Stage stage(galaxy);
    Random random(workload.recipe.seed);
    ScreenPoint cursor;
    const auto pointAtAStar = [&] {
        const Vec3 star = galaxy.position(random.below(galaxy.table().size()));
        cursor = stage.camera().project(star).value_or(viewSizePx / 2.0);
    };
    const auto hover = [&] {
        const std::optional<Row> star = pickStar(galaxy, index, galaxy.stars(), stage.camera(), cursor);
        stage.drawHover(star ? *star : throw Error(Tr::tr("No star was found under the cursor.")));
    };
    const Timing timing = timeInTurns(hover, [&] { stage.drawBaseline(); }, pointAtAStar);
    stage.requireSamePicture();
    return timing;
}

} // namespace starwright
