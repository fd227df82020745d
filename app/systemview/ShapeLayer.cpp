#include "systemview/ShapeLayer.h"

#include <QUrl>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QSeamlessCubemap>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

// A Qt3D node that has no parent is adopted by the first node that it is given to.

namespace starwright {
namespace {

using namespace Qt::StringLiterals;
using namespace Qt3DRender;

QByteArray shaderSource(const QString& fileName)
{
    const auto load = [](const QString& name) {
        return QShaderProgram::loadSource(QUrl(u"qrc:/systemview/shaders/"_s + name));
    };
    return load(u"common.glsl"_s) + load(fileName);
}

QRenderPass* makePass(const ShapeLayer::Style& style)
{
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderSource(style.shaderName + u".vert"_s));
    program->setFragmentShaderCode(shaderSource(style.shaderName + u".frag"_s));

    // This blend keeps the window's alpha at 1, so the desktop never shows through.
    auto* blend = new QBlendEquationArguments;
    blend->setSourceRgba(QBlendEquationArguments::One);
    blend->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
    auto* culling = new QCullFace;
    culling->setMode(QCullFace::NoCulling);
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(style.depth == ShapeLayer::Depth::Ignore ? QDepthTest::Always
                                                                         : QDepthTest::LessOrEqual);

    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addRenderState(blend);
    pass->addRenderState(new QBlendEquation);
    pass->addRenderState(new QSeamlessCubemap);
    pass->addRenderState(culling);
    pass->addRenderState(depthTest);
    if (style.depth != ShapeLayer::Depth::TestAndWrite)
        pass->addRenderState(new QNoDepthMask);
    return pass;
}

QMaterial* makeMaterial(const ShapeLayer::Style& style)
{
    auto* technique = new QTechnique;
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(QGraphicsApiFilter::OpenGL);
    api->setProfile(QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(3);
    technique->addRenderPass(makePass(style));

    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* material = new QMaterial;
    material->setEffect(effect);
    return material;
}

Qt3DCore::QGeometry* makeGeometry(Qt3DCore::QBuffer* buffer, int vertexCount)
{
    auto* geometry = new Qt3DCore::QGeometry;
    for (uint index = 0; index < std::tuple_size_v<Instance>; ++index) {
        auto* attribute = new Qt3DCore::QAttribute(buffer, u"instance%1"_s.arg(index), Qt3DCore::QAttribute::Float, 4,
                                                   0, index * uint(sizeof(QVector4D)), sizeof(Instance));
        attribute->setDivisor(1);
        geometry->addAttribute(attribute);
    }

    // No shader reads these positions. Without them, Qt3D takes its bounds from the instances, and reads past their
    // end.
    auto* positions = new Qt3DCore::QBuffer(geometry);
    positions->setData(QByteArray(vertexCount * qsizetype(sizeof(QVector3D)), 0));
    geometry->addAttribute(new Qt3DCore::QAttribute(positions, Qt3DCore::QAttribute::defaultPositionAttributeName(),
                                                    Qt3DCore::QAttribute::Float, 3, uint(vertexCount)));
    return geometry;
}

} // namespace

ShapeLayer::ShapeLayer(const Style& style, Qt3DCore::QEntity* scene, QFrameGraphNode* frameGraph)
    : QEntity(scene)
    , m_buffer(new Qt3DCore::QBuffer(this))
    , m_mesh(new QGeometryRenderer(this))
{
    m_buffer->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    m_mesh->setGeometry(makeGeometry(m_buffer, style.vertexCount));
    m_mesh->setPrimitiveType(style.primitive);
    m_mesh->setVertexCount(style.vertexCount);
    addComponent(m_mesh);
    addComponent(makeMaterial(style));

    auto* tag = new QLayer(this);
    addComponent(tag);
    (new QLayerFilter(frameGraph))->addLayer(tag);
}

void ShapeLayer::setInstances(std::span<const Instance> instances)
{
    m_buffer->setData(QByteArrayView(std::as_bytes(instances)).toByteArray());
    m_mesh->setInstanceCount(int(instances.size()));
    setEnabled(!instances.empty());
}

} // namespace starwright
