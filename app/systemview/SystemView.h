#pragma once

#include "systemview/SystemScene.h"
#include "view/Camera.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>
#include <QWidget>

#include <array>

class QLabel;
class QStackedLayout;

namespace starwright {

class SceneWindow;
class StageControls;
class SystemStage;

/// Draws a star system in 3D, and is handled like the galaxy map. It changes nothing itself: clicks and drags come out
/// as signals.
///
/// Qt3D starts when the first scene is shown; if it cannot, the view says why. While nothing moves, it does no work.
/// The picture is a native window, so no widget can lie over it, and only a grab of the screen captures it. The
/// keyboard's focus stays with this widget, which takes the arrows, W, A, S, D, +, -, F and Home, and Esc during a
/// drag. All other keys reach the window's shortcuts and the parent widgets.
class SystemView : public QWidget {
    Q_OBJECT

public:
    using Scale = SystemScale;

    explicit SystemView(QWidget* parent = nullptr);
    ~SystemView() override;
    Q_DISABLE_COPY_MOVE(SystemView)

    /// What is shown; null when there is nothing.
    const SystemScene* scene() const;
    /// Shows `scene`, and keeps the day, the camera, and the selected and the followed body if they are still there.
    void setScene(SystemScene scene);
    /// Shows a plain-text message in place of a scene, and pauses.
    void clear(const QString& message);
    /// Goes back to day 0, and at once to the whole system.
    void rewind();
    /// Takes the backdrop, in OpenGL's cube-map order and orientation. Null images give plain darkness.
    void setSky(const std::array<QImage, 6>& faces);

    std::optional<BodyId> selectedBody() const;
    /// Rings a body. Emits nothing.
    void setSelectedBody(std::optional<BodyId> body);
    /// Glides close to a body and follows it, or with none to the whole system.
    void focusOn(std::optional<BodyId> body);
    /// Looks from this direction at once. The angles are those of a Viewpoint.
    void setDirection(double yawDeg, double pitchDeg);
    /// Comes from far off to the whole system, seen from a low angle: in a glide, or else at once.
    void flyIn(bool glides);
    Viewpoint viewpoint() const;

    Scale scale() const;
    void setScale(Scale scale);
    /// Whether the selected body's orbit has a handle that can be dragged. At first it has none.
    void setEditable(bool isEditable);

    double day() const;
    void setDay(double day);
    double speed() const { return m_speed; }
    /// Multiplies the pace of time; a negative factor runs it backward.
    void setSpeed(double factor) { m_speed = factor; }
    bool isPlaying() const { return m_ticker.isActive(); }

public Q_SLOTS:
    /// Starts or stops time, which runs by the clock at the system's `daysPerSecond`. Hiding the view stops it.
    void setPlaying(bool isPlaying);

Q_SIGNALS:
    void dayChanged(double day);
    void playingChanged(bool isPlaying);
    /// A click on a body, which the view has selected, or with none on empty space.
    void bodyClicked(std::optional<starwright::BodyId> body);
    void bodyHovered(std::optional<starwright::BodyId> body);
    /// A right click that did not become a drag.
    void contextMenuWanted(std::optional<starwright::BodyId> body, QPoint globalPosition);
    /// An orbit's handle was let go. The view shows the old orbit again until it is given a scene with the new one.
    void orbitDragged(starwright::BodyId body, double semiMajorAxisAu);
    /// The wheel has gone on past the whole system.
    void zoomedOut();
    /// A picture has gone to the screen.
    void pictureDrawn();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void createWindow();
    void tick();

    SystemStage* m_stage;
    StageControls* m_controls;
    bool m_hasScene = false;
    std::array<QImage, 6> m_sky;
    double m_speed = 1;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    QStackedLayout* m_pages;
    QLabel* m_message;
    SceneWindow* m_window = nullptr;
    QWidget* m_container = nullptr;
};

} // namespace starwright
