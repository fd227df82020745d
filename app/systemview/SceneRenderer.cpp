#include "systemview/SceneRenderer.h"

#include "core/Units.h"
#include "systemview/ShapeLayer.h"
#include "systemview/SystemScene.h"

#include <QMatrix4x4>
#include <QOpenGLContext>
#include <QPluginLoader>
#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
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

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;
using namespace Qt3DRender;

constexpr int orbitSegments = 256; // As in orbit.vert.
constexpr int bandSegments = 128;  // As in band.vert.
constexpr int rocksPerBelt = 2400;

/// From the back to the front.
const std::array<ShapeLayer::Style, 8>& layerStyles()
{
    using enum ShapeLayer::Depth;
    static const std::array<ShapeLayer::Style, 8> styles{
        {{u"sky"_s},
         {u"glow"_s},
         {u"body"_s, TestAndWrite},
         {u"band"_s, Test, 2 * (bandSegments + 1)},
         {u"orbit"_s, Test, 2 * (orbitSegments + 1)},
         {u"belt"_s, Test, 3 * rocksPerBelt, QGeometryRenderer::Triangles},
         {u"mark"_s},
         {u"label"_s}}};
    return styles;
}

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

QTextureDataUpdate updateFrom(const QImage& image)
{
    const auto pixels = QTextureImageDataPtr::create();
    pixels->setImage(image);
    QTextureDataUpdate update;
    update.setData(pixels);
    return update;
}

/// Turns a direction in the view, with y up and z toward the eye, into the system's frame.
QMatrix4x4 axesOf(const Camera& camera)
{
    QMatrix4x4 axes;
    axes.setColumn(0, packed(camera.right()));
    axes.setColumn(1, packed(camera.up()));
    axes.setColumn(2, packed(-camera.forward()));
    return axes;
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
    m_skyTexture = new QTextureCubeMap(scene.get());
    m_skyTexture->setFormat(QAbstractTexture::RGBA8_UNorm);
    m_skyTexture->setMinificationFilter(QAbstractTexture::Linear);
    m_skyTexture->setMagnificationFilter(QAbstractTexture::Linear);
    m_labelTexture = new QTexture2D(scene.get());
    m_labelTexture->setFormat(QAbstractTexture::RGBA8_UNorm);

    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(&window);
    auto* view = new QViewport(surface);
    auto* clear = new QClearBuffers(view);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    clear->setClearColor(QColor(systemMapBackground));
    new QNoDraw(clear);

    m_frameGraph = new QTechniqueFilter(view);
    const auto addUniform = [this](const QString& name, const QVariant& value) {
        auto* parameter = new QParameter(name, value);
        m_frameGraph->addParameter(parameter);
        return parameter;
    };
    addUniform(u"labelImage"_s, QVariant::fromValue(m_labelTexture));
    addUniform(u"skyImage"_s, QVariant::fromValue(m_skyTexture));
    m_viewSize = addUniform(u"viewSizePx"_s, QSizeF());
    m_pixelRatio = addUniform(u"pixelRatio"_s, 1.0F);
    m_viewAxes = addUniform(u"viewAxes"_s, QMatrix4x4());
    m_seconds = addUniform(u"seconds"_s, 0.0F);
    m_pictureNumber = addUniform(u"pictureNumber"_s, 0U);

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

void SceneRenderer::setSky(const std::array<QImage, 6>& faces)
{
    const int side = faces[0].width();
    const auto fits = [side](const QImage& face) { return face.size() == QSize(side, side); };
    if (side == 0 || !std::ranges::all_of(faces, fits)) {
        m_newFaces.clear();
        m_showsSky = false;
        return;
    }
    m_showsSky = m_showsSky && m_skyTexture->width() == side;
    m_skyTexture->setSize(side, side);
    m_newFaces.assign(faces.begin(), faces.end());
}

bool SceneRenderer::prepare()
{
    if (m_layers.size() < layerStyles().size()) {
        m_layers.push_back(new ShapeLayer(layerStyles()[m_layers.size()], m_engine->rootEntity().get(), m_frameGraph));
        return true;
    }
    if (m_newFaces.empty())
        return false;
    QTextureDataUpdate update = updateFrom(m_newFaces.back());
    m_newFaces.pop_back();
    update.setFace(QAbstractTexture::CubeMapFace(QAbstractTexture::CubeMapPositiveX + m_newFaces.size()));
    m_skyTexture->updateData(update);
    m_showsSky = m_showsSky || m_newFaces.empty();
    return true;
}

bool SceneRenderer::draw(const Picture& picture, const QFont& font)
{
    const bool isWhole = !prepare();
    const qreal ratio = m_window.devicePixelRatio();
    if (!m_sheet || m_sheet->image().devicePixelRatio() != ratio)
        m_sheet.emplace(font, ratio);
    if (m_sheet->paint(picture.labels)) {
        m_labelTexture->setSize(m_sheet->image().width(), m_sheet->image().height());
        m_labelTexture->updateData(updateFrom(m_sheet->image()));
    }
    const Vec2 sizePx = picture.camera.sizePx() * ratio;
    m_viewSize->setValue(QVector2D(float(sizePx.x), float(sizePx.y)));
    m_pixelRatio->setValue(float(ratio));
    m_viewAxes->setValue(axesOf(picture.camera));
    // Every spin in the shaders comes round in this time, and a float keeps it fine.
    m_seconds->setValue(float(std::fmod(picture.seconds, 100 * fullTurnRadians)));
    // Qt3D draws only after a change, but an uncovered window needs its picture again.
    m_pictureNumber->setValue(m_pictureNumber->value().toUInt() + 1);

    const std::vector<Instance> sky(m_showsSky ? 1 : 0);
    const std::vector<Instance> labels = m_sheet->instances(picture.labels);
    const std::array instances{&sky,           &picture.glows, &picture.bodies, &picture.bands, &picture.orbits,
                               &picture.belts, &picture.marks, &labels};
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer)
        m_layers[layer]->setInstances(*instances[layer]);
    m_engine->processFrame();
    return isWhole;
}

} // namespace starwright
