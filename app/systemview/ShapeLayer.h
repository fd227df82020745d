#pragma once

#include "systemview/Picture.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QGeometryRenderer>

#include <span>

namespace Qt3DCore {
class QBuffer;
}
namespace Qt3DRender {
class QFrameGraphNode;
}

namespace starwright {

/// One entity that draws every shape of one kind, such as all the orbits, as instances.
///
/// A layer outlives the systems that it shows, so showing another one makes no Qt3D node and compiles no shader.
class ShapeLayer : public Qt3DCore::QEntity {
public:
    enum class Depth { Ignore, Test, TestAndWrite };

    struct Style {
        QString shaderName; ///< Of a .vert and a .frag file, which give premultiplied colour.
        Depth depth = Depth::Ignore;
        int vertexCount = 4;
        Qt3DRender::QGeometryRenderer::PrimitiveType primitive = Qt3DRender::QGeometryRenderer::TriangleStrip;
    };

    /// Adds the layer to `scene`, and a branch to `frameGraph` that draws it over the layers made before it.
    ShapeLayer(const Style& style, Qt3DCore::QEntity* scene, Qt3DRender::QFrameGraphNode* frameGraph);

    void setInstances(std::span<const Instance> instances);

private:
    Qt3DCore::QBuffer* m_buffer;
    Qt3DRender::QGeometryRenderer* m_mesh;
};

} // namespace starwright
