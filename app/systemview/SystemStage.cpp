#include "systemview/SystemStage.h"

#include "systemview/Annotations.h"

#include <algorithm>

namespace starwright {

SystemStage::SystemStage(QObject* parent)
    : QObject(parent)
{
}

void SystemStage::setScene(SystemScene scene)
{
    const std::optional<std::size_t> index = m_rig.followed();
    const std::optional<BodyId> followed = index ? std::optional(m_scene.system.bodies[*index].id) : std::nullopt;
    if (followed && !scene.system.find(*followed))
        m_rig.focusOn({}, CameraRig::Pace::AtOnce);
    m_scene = std::move(scene);
    m_labels.clear();
    if (!indexOf(m_selected))
        m_selected.reset();
    layOut(scale());
    m_rig.refit(indexOf(followed));
}

void SystemStage::setScale(SystemScale scale)
{
    if (scale == m_orrery.scale())
        return;
    layOut(scale);
    m_rig.focusOn(m_rig.followed(), CameraRig::Pace::AtOnce);
}

void SystemStage::layOut(SystemScale scale)
{
    m_drag.reset();
    m_orrery = Orrery(m_scene.system, scale);
    setDay(m_day);
}

void SystemStage::setDay(double day)
{
    m_day = day;
    m_orrery.setDay(day);
    Q_EMIT changed();
}

void SystemStage::setSelected(std::optional<BodyId> body)
{
    if (std::exchange(m_selected, body) == body)
        return;
    setDrag({});
    Q_EMIT changed();
}

bool SystemStage::setHovered(std::optional<BodyId> body)
{
    if (std::exchange(m_hovered, body) == body)
        return false;
    Q_EMIT changed();
    return true;
}

void SystemStage::setEditable(bool isEditable)
{
    if (std::exchange(m_isEditable, isEditable) == isEditable)
        return;
    setDrag({});
    Q_EMIT changed();
}

CameraRig& SystemStage::moveRig()
{
    Q_EMIT changed();
    return m_rig;
}

void SystemStage::focusOn(std::optional<BodyId> body, CameraRig::Pace pace)
{
    moveRig().focusOn(indexOf(body), pace);
}

std::optional<std::size_t> SystemStage::indexOf(std::optional<BodyId> body) const
{
    const Body* found = body ? m_scene.system.find(*body) : nullptr;
    return found ? std::optional(std::size_t(found - m_scene.system.bodies.data())) : std::nullopt;
}

std::optional<BodyId> SystemStage::bodyAt(ScreenPoint point) const
{
    std::optional<std::size_t> index = staging().figureAt(point);
    if (!index || m_orrery.figures()[*index].kind == BodyKind::Belt) {
        for (const Label& label : m_labels) {
            if (label.figure && label.box.contains(point.x, point.y))
                index = label.figure;
        }
    }
    return index ? std::optional(m_scene.system.bodies[*index].id) : std::nullopt;
}

std::optional<OrbitHandle> SystemStage::handle() const
{
    const std::optional<std::size_t> index = indexOf(m_selected);
    if (m_drag || !m_isEditable || !index)
        return m_drag;
    return OrbitHandle::on(staging(), *index, m_scene.system.bodies[*index].orbit.semiMajorAxisAu);
}

void SystemStage::setDrag(std::optional<OrbitHandle> drag)
{
    if (!drag && !m_drag)
        return;
    const Vec3 target = m_rig.camera().target();
    if (drag) {
        m_orrery.setAxis(drag->figure(), drag->axis());
        m_drag = std::move(drag);
        setDay(m_day);
    } else {
        layOut(scale());
    }
    // A followed body moves with its orbit, and would pull the view out from under the cursor.
    m_rig.shift(target - m_rig.camera().target());
}

Picture SystemStage::nextPicture(double seconds, const QFont& font)
{
    m_rig.advance(seconds);
    const Staging seen = staging();
    const Emphasis emphasis{indexOf(m_selected), indexOf(m_hovered)};
    Picture picture{seen.camera(), m_day / daysPerSecond(m_scene.system)};
    addBodies(picture, m_scene, seen);
    addOrbits(picture, m_scene, seen, emphasis);
    addAnnotations(picture, m_scene, seen, emphasis, handle(), font);
    m_labels = picture.labels;
    return picture;
}

} // namespace starwright
