#include "systemview/SceneRenderer.h"

#include "core/Units.h"
#include "systemview/Layer.h"

#include <QOpenGLContext>
#include <QPluginLoader>
#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QViewport>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;
using namespace Qt3DRender;

constexpr int orbitSegments = 192; // As in orbit.vert.
constexpr int rocksPerBelt = 2400;

std::unique_ptr<Qt3DCore::QAspectEngine> makeEngine()
{
    // The default renderer of Qt 6.4, RHI, leaks memory.
    qputenv("QT3D_RENDERER", "opengl");
    auto engine = std::make_unique<Qt3DCore::QAspectEngine>();
    engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine->registerAspect(new Qt3DCore::QCoreAspect);
    engine->registerAspect(new QRenderAspect);
    return engine;
}

/// An orbit as orbit.vert and belt.vert take it.
Layer::Instance ellipseOf(const Orrery::Figure& figure, const Orrery& orrery, QVector4D looks)
{
    const QVector3D nearest = orrery.pointOnOrbit(figure, 0);
    const QVector3D center = (nearest + orrery.pointOnOrbit(figure, fullTurnRadians / 2)) / 2;
    return {QVector4D(center, figure.anomaly), QVector4D(nearest - center, figure.radius),
            QVector4D(orrery.pointOnOrbit(figure, fullTurnRadians / 4) - center), looks};
}

Layer::Instance iconIn(const QRectF& box)
{
    return {QVector4D(float(box.center().x()), float(box.center().y()), float(box.width() / 2), 0)};
}

/// sRGB, and opacity.
QVector4D orbitColor(const Body& body)
{
    if (body.kind == BodyKind::Station)
        return {0.44F, 0.89F, 0.82F, 0.6F};
    if (body.isHabitable)
        return {0.45F, 0.85F, 0.55F, 0.8F};
    return {0.52F, 0.63F, 0.85F, body.kind == BodyKind::Moon ? 0.45F : 0.75F};
}

} // namespace

QSurfaceFormat SceneRenderer::surfaceFormat()
{
    // The shaders smooth their own edges, which costs software OpenGL far less than multisampling.
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    return format;
}

Result<Done> SceneRenderer::checkSupport()
{
    if (!QPluginLoader(u"renderers/openglrenderer"_s).load())
        return Error(Tr::tr("The system map needs the OpenGL renderer plugin of Qt 3D, which could not be loaded. "
                            "Reinstall Qt 3D, and start Starwright again."));
    QOpenGLContext context;
    context.setFormat(surfaceFormat());
    if (!context.create() || context.format().version() < surfaceFormat().version())
        return Error(Tr::tr("The system map needs OpenGL 3.3, which this display does not offer. "
                            "Update the graphics driver, and start Starwright again."));
    return Done{};
}

SceneRenderer::SceneRenderer(QWindow& window)
    : m_window(window)
    , m_engine(makeEngine())
{
    const Qt3DCore::QEntityPtr scene(new Qt3DCore::QEntity);
    m_camera = new QCamera(scene.get());
    m_camera->setUpVector({0, 0, 1});
    m_labelTexture = new QTexture2D(scene.get());
    m_labelTexture->setFormat(QAbstractTexture::RGBA8_UNorm);

    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(&window);
    auto* view = new QCameraSelector(new QViewport(surface));
    view->setCamera(m_camera);
    auto* clear = new QClearBuffers(view);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    clear->setClearColor(QColor(systemMapBackground));
    new QNoDraw(clear);

    auto* layers = new QTechniqueFilter(view);
    const auto addUniform = [layers](const QString& name, const QVariant& value) {
        auto* parameter = new QParameter(name, value);
        layers->addParameter(parameter);
        return parameter;
    };
    addUniform(u"labelImage"_s, QVariant::fromValue(m_labelTexture));
    m_viewSize = addUniform(u"viewSizePx"_s, QSizeF());
    m_pixelRatio = addUniform(u"pixelRatio"_s, 1.0F);
    m_starColor = addUniform(u"starColor"_s, QVector3D());
    m_seconds = addUniform(u"seconds"_s, 0.0F);
    m_pictureNumber = addUniform(u"pictureNumber"_s, 0U);

    using enum Layer::Depth;
    m_glow = new Layer({u"glow"_s}, scene.get(), layers);
    m_bodies = new Layer({u"body"_s, TestAndWrite}, scene.get(), layers);
    m_orbits = new Layer({u"orbit"_s, Test, 2 * (orbitSegments + 1)}, scene.get(), layers);
    m_belts = new Layer({u"belt"_s, Test, 3 * rocksPerBelt, QGeometryRenderer::Triangles}, scene.get(), layers);
    m_stations = new Layer({u"station"_s}, scene.get(), layers);
    m_labels = new Layer({u"label"_s}, scene.get(), layers);

    auto* settings = new QRenderSettings;
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(surface);
    scene->addComponent(settings);

    // Qt3D makes its context now, in the default format, which belongs to the rest of the program.
    const QSurfaceFormat programFormat = QSurfaceFormat::defaultFormat();
    QSurfaceFormat::setDefaultFormat(surfaceFormat());
    m_engine->setRootEntity(scene);
    QSurfaceFormat::setDefaultFormat(programFormat);
}

SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::setLabelImage(const QImage& image)
{
    const auto pixels = QTextureImageDataPtr::create();
    pixels->setImage(image);
    QTextureDataUpdate update;
    update.setData(pixels);
    m_labelTexture->setSize(image.width(), image.height());
    m_labelTexture->updateData(update);
}

void SceneRenderer::draw(const SystemScene& scene, const Orrery& orrery, const Labels& labels,
                         const OrreryCamera& camera, double seconds)
{
    const QSizeF size = camera.viewSize();
    m_camera->lens()->setPerspectiveProjection(OrreryCamera::fieldOfViewDeg, float(size.width() / size.height()),
                                               camera.nearPlane(), camera.farPlane());
    m_camera->setPosition(camera.eye());
    m_camera->setViewCenter(camera.target());
    m_viewSize->setValue(QVector2D(float(size.width()), float(size.height())) * float(m_window.devicePixelRatio()));
    m_pixelRatio->setValue(float(m_window.devicePixelRatio()));
    m_starColor->setValue(QVector3D(float(scene.starColor.r), float(scene.starColor.g), float(scene.starColor.b)));
    m_seconds->setValue(float(seconds));
    // Qt3D draws only after a change, but an uncovered window needs its picture again.
    const uint picture = m_pictureNumber->value().toUInt();
    m_pictureNumber->setValue(picture + 1);
    setShapes(scene.system, orrery, camera);
    setLabels(labels.place(orrery, camera));

    // Qt3D spends its first frames on learning what OpenGL offers and on compiling the shaders.
    constexpr int framesToStart = 4;
    for (int frame = 0; frame < (picture == 0 ? framesToStart : 1); ++frame)
        m_engine->processFrame();
}

void SceneRenderer::setShapes(const StarSystem& system, const Orrery& orrery, const OrreryCamera& camera)
{
    std::vector<Layer::Instance> glows;
    std::vector<Layer::Instance> bodies;
    std::vector<Layer::Instance> orbits;
    std::vector<Layer::Instance> belts;
    std::vector<Layer::Instance> stations;
    for (std::size_t index = 0; index < system.bodies.size(); ++index) {
        const Body& body = system.bodies[index];
        const Orrery::Figure& figure = orrery.figures()[index];
        const QVector4D sphere(figure.position, figure.radius);
        // Two angles of its orbit make each body's face its own, whatever it is called.
        const QVector4D looks(float(body.surface), float(body.orbit.ascendingNodeDeg / 360),
                              float(body.orbit.periapsisArgumentDeg / 360), 0);

        switch (body.kind) {
        case BodyKind::Star:
            glows.push_back({sphere});
            bodies.push_back({sphere, looks});
            break;
        case BodyKind::Planet:
        case BodyKind::Moon:
            orbits.push_back(ellipseOf(figure, orrery, orbitColor(body)));
            bodies.push_back({sphere, looks});
            break;
        case BodyKind::Barycenter:
            break;
        case BodyKind::Belt:
            belts.push_back(ellipseOf(figure, orrery, looks));
            break;
        case BodyKind::Station:
            orbits.push_back(ellipseOf(figure, orrery, orbitColor(body)));
            stations.push_back(iconIn(stationIconBox(figure, orrery, camera)));
            break;
        }
    }
    // Their soft edges blend over what lies behind.
    std::ranges::sort(bodies, std::greater(), [eye = camera.eye()](const Layer::Instance& body) {
        return body[0].toVector3D().distanceToPoint(eye);
    });

    m_glow->setInstances(glows);
    m_bodies->setInstances(bodies);
    m_orbits->setInstances(orbits);
    m_belts->setInstances(belts);
    m_stations->setInstances(stations);
}

void SceneRenderer::setLabels(const std::vector<Labels::Placed>& labels)
{
    std::vector<Layer::Instance> instances;
    for (const Labels::Placed& label : labels) {
        // On whole pixels, text stays sharp.
        const QVector2D corner((label.onScreen.topLeft() * m_window.devicePixelRatio()).toPoint());
        instances.push_back({QVector4D(corner), QVector4D(label.inImage.topLeft()),
                             QVector4D(QPoint(label.inImage.width(), label.inImage.height()))});
    }
    m_labels->setInstances(instances);
}

} // namespace starwright
