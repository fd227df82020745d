#pragma once

#include "core/Result.h"
#include "systemview/LabelSheet.h"

#include <QSurfaceFormat>

#include <memory>

class QWindow;

namespace Qt3DCore {
class QAspectEngine;
}
namespace Qt3DRender {
class QAbstractTexture;
class QParameter;
} // namespace Qt3DRender

namespace starwright {

class ShapeLayer;

/// The Qt3D engine and scene that draw pictures into a window.
///
/// The engine runs only inside `draw`. Left to run by itself, it would wake 60 times a second to look for changes.
class SceneRenderer {
public:
    /// The format that the window must have.
    static QSurfaceFormat surfaceFormat();
    /// Fails if Qt3D would not start. Qt3D itself aborts the program then, so ask before making a renderer.
    static Result<Done> checkSupport();

    explicit SceneRenderer(QWindow& window);
    ~SceneRenderer();
    Q_DISABLE_COPY_MOVE(SceneRenderer)

    /// Takes the backdrop's cube faces. Unless all six are squares of one size, there is none.
    void setSky(const std::array<QImage, 6>& faces);
    /// `font` is the one in which the picture's labels were measured, and is always the same.
    void draw(const Picture& picture, const QFont& font);

private:
    QWindow& m_window;
    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    std::optional<LabelSheet> m_sheet;
    Qt3DRender::QAbstractTexture* m_skyTexture;
    Qt3DRender::QAbstractTexture* m_labelTexture;
    Qt3DRender::QParameter* m_viewSize;
    Qt3DRender::QParameter* m_pixelRatio;
    Qt3DRender::QParameter* m_viewAxes;
    Qt3DRender::QParameter* m_seconds;
    Qt3DRender::QParameter* m_pictureNumber;
    ShapeLayer* m_sky;
    ShapeLayer* m_glow;
    ShapeLayer* m_bodies;
    ShapeLayer* m_bands;
    ShapeLayer* m_orbits;
    ShapeLayer* m_belts;
    ShapeLayer* m_marks;
    ShapeLayer* m_labels;
};

} // namespace starwright
