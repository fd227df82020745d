#pragma once

#include "systemview/SystemStage.h"
#include "view/CameraStep.h"

class QKeyEvent;
class QMouseEvent;

namespace starwright {

/// Turns the mouse and the keys into moves of a stage's camera, selections and drags, as on the galaxy map.
class StageControls : public QObject {
    Q_OBJECT

public:
    explicit StageControls(SystemStage& stage, QObject* parent = nullptr);

    /// Acts on an event of the mouse or the trackpad, and ignores any other.
    void handle(const QEvent& event);
    bool usesKey(const QKeyEvent& event) const;
    /// Takes a key that `usesKey`.
    void pressKey(const QKeyEvent& event);
    Qt::CursorShape cursor() const { return m_cursor; }

Q_SIGNALS:
    void pressed();
    // These are as SystemView's.
    void bodyClicked(std::optional<starwright::BodyId> body);
    void bodyHovered(std::optional<starwright::BodyId> body);
    void contextMenuWanted(std::optional<starwright::BodyId> body, QPoint globalPosition);
    void orbitDragged(starwright::BodyId body, double semiMajorAxisAu);
    void zoomedOut();

private:
    struct Press {
        Qt::MouseButton button;
        ScreenPoint start;
        ScreenPoint last;
        std::optional<BodyId> body;
        bool isOnHandle = false;
        bool isDrag = false;
    };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    /// A zoom is toward `point`, if there is one.
    void steer(const CameraStep& step, std::optional<ScreenPoint> point = {});
    void hover(std::optional<BodyId> body);
    bool isOnHandle(ScreenPoint point) const;
    /// Zooms toward `point`, or with none toward the middle.
    void zoom(double factor, std::optional<ScreenPoint> point, CameraRig::Pace pace);

    SystemStage& m_stage;
    std::optional<Press> m_press;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
    double m_overshoot = 1; ///< How much farther out the view was asked to go than it can.
};

} // namespace starwright
