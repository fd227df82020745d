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
class QTechniqueFilter;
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
    /// Returns whether the picture is whole. Shaders are compiled and the sky is taken in a piece a call, so that no
    /// call is long. `font` is the one in which the picture's labels were measured, and is always the same.
    bool draw(const Picture& picture, const QFont& font);

private:
    /// Does the next piece of the work that a whole picture needs, and returns whether there was one.
    bool prepare();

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
    Qt3DRender::QTechniqueFilter* m_frameGraph;
    std::vector<ShapeLayer*> m_layers; ///< Those that have been made so far.
    std::vector<QImage> m_newFaces;    ///< The first faces of the sky, which its texture still lacks.
    bool m_showsSky = false;
};

} // namespace starwright
