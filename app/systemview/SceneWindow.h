#pragma once

#include "systemview/SceneRenderer.h"

#include <QElapsedTimer>
#include <QWindow>

namespace starwright {

class StageControls;
class SystemStage;

/// The native window in which a stage is drawn, and which passes the mouse on to its controls.
///
/// Changes only ask for a picture, so many of them in a row cost one.
class SceneWindow : public QWindow {
    Q_OBJECT

public:
    /// `SceneRenderer::checkSupport` must have succeeded.
    SceneWindow(SystemStage& stage, StageControls& controls, const QFont& labelFont);

    void setSky(const std::array<QImage, 6>& faces);

Q_SIGNALS:
    void pictureDrawn();

protected:
    bool event(QEvent* event) override;

private:
    void draw();

    SystemStage& m_stage;
    StageControls& m_controls;
    QFont m_labelFont;
    std::optional<std::array<QImage, 6>> m_newSky;
    QElapsedTimer m_glideClock;              ///< Runs from a glide's first picture, however long that took.
    std::optional<SceneRenderer> m_renderer; ///< None until the window is first seen.
};

} // namespace starwright
