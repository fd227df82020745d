#pragma once

#include "systemview/CameraRig.h"
#include "systemview/OrbitHandle.h"
#include "systemview/Shapes.h"

#include <QFont>
#include <QObject>

namespace starwright {

/// What a system view shows: a scene on some day, at some scale and from some place, with a body selected and another
/// under the cursor. It needs no window.
class SystemStage : public QObject {
    Q_OBJECT

public:
    explicit SystemStage(QObject* parent = nullptr);

    const SystemScene& scene() const { return m_scene; }
    /// Keeps the camera, and the selected and the followed body if they are still there. Ends any drag.
    void setScene(SystemScene scene);
    SystemScale scale() const { return m_orrery.scale(); }
    /// Frames the followed body, or the whole system, anew.
    void setScale(SystemScale scale);
    double day() const { return m_day; }
    void setDay(double day);

    std::optional<BodyId> selected() const { return m_selected; }
    void setSelected(std::optional<BodyId> body);
    /// Tells whether that is a change.
    bool setHovered(std::optional<BodyId> body);
    void setEditable(bool isEditable);

    const CameraRig& rig() const { return m_rig; }
    /// The rig, to be moved at once. Asks for a picture.
    CameraRig& moveRig();
    /// Goes close to a body and follows it, or with none shows the whole system.
    void focusOn(std::optional<BodyId> body, CameraRig::Pace pace);

    Staging staging() const { return {m_orrery, m_rig.camera()}; }
    std::optional<std::size_t> indexOf(std::optional<BodyId> body) const;
    /// The body that is drawn at `point`, or that the last picture names there.
    std::optional<BodyId> bodyAt(ScreenPoint point) const;

    /// That of the selected body's orbit, if it can be dragged.
    std::optional<OrbitHandle> handle() const;
    const std::optional<OrbitHandle>& drag() const { return m_drag; }
    /// Shows an orbit at the size of a handle that is being dragged, or with none at its own again.
    void setDrag(std::optional<OrbitHandle> drag);

    /// Lets a glide go on for `seconds`, and gives what is then to be drawn.
    Picture nextPicture(double seconds, const QFont& font);

Q_SIGNALS:
    /// The last picture is out of date.
    void changed();

private:
    void layOut(SystemScale scale);

    SystemScene m_scene;
    Orrery m_orrery;
    CameraRig m_rig{m_orrery};
    double m_day = 0;
    std::optional<BodyId> m_selected;
    std::optional<BodyId> m_hovered;
    bool m_isEditable = false;
    std::optional<OrbitHandle> m_drag;
    std::vector<Label> m_labels;
};

} // namespace starwright
