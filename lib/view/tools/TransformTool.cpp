#include "view/tools/TransformTool.h"

#include "core/Digits.h"
#include "model/HandWork.h"
#include "model/ShownUnit.h"
#include "view/Sampling.h"
#include "view/overlays/MapColors.h"
#include "view/tools/ToolMarks.h"
#include "view/wording/Wording.h"

namespace starwright {
namespace {

/// Enough to show the shape of a selection.
constexpr std::size_t ghostCount = 600;

/// The nearest multiple of `step`, without the stray last digits that 3 times 0.1 has.
double snapped(double value, double step)
{
    return withDigits(std::round(value / step) * step, 14) + 0.0;
}

} // namespace

TransformTool::TransformTool(HandleKind kind, Handler onDragged)
    : m_kind(kind)
    , m_onDragged(std::move(onDragged))
{
}

void TransformTool::setStars(const Galaxy& galaxy, const StarSet& stars, std::optional<Vec3> pivot)
{
    m_gesture.reset();
    m_lit.reset();
    m_pivot.reset();
    m_ghosts.clear();
    if (stars.isEmpty())
        return;
    m_pivot = pivot ? *pivot : centerOf(galaxy, stars);
    for (const Row row : sampleRows(stars - flaggedStars(galaxy, Field::Locked), ghostCount))
        m_ghosts.push_back(galaxy.position(row));
}

void TransformTool::setSnapping(bool isOn, double step)
{
    m_isSnapping = isOn;
    m_step = step;
}

QString TransformTool::hint() const
{
    if (!m_pivot)
        return Tr::tr("Select stars first: click one, or use the box, the lasso or the sphere.");
    if (m_ghosts.empty())
        return Tr::tr("What is selected is locked, and cannot be moved.");
    if (m_gesture)
        return m_isSnapping ? Tr::tr("Ctrl moves freely. Esc cancels.") : Tr::tr("Ctrl snaps. Esc cancels.");
    if (m_kind == HandleKind::Move)
        return Tr::tr("Drag the ring to move in the plane, or an arrow. Z is height.");
    if (m_ghosts.size() == 1 && m_ghosts.front() == *m_pivot)
        return Tr::tr("Select more stars, or choose another pivot.");
    return m_kind == HandleKind::Rotate ? Tr::tr("Drag a ring. Z turns in the plane.")
                                        : Tr::tr("Drag the ring, or one of the arms.");
}

void TransformTool::hover(const Pointer& pointer)
{
    m_lit =
        m_pivot && !m_ghosts.empty() ? Handles(m_kind, *m_pivot, pointer.camera).gripAt(pointer.point) : std::nullopt;
}

bool TransformTool::press(const Pointer& pointer)
{
    hover(pointer);
    if (!m_lit || !m_pivot)
        return false;
    if (const std::optional<Vec3> reading = Handles(m_kind, *m_pivot, pointer.camera).read(*m_lit, pointer.point))
        m_gesture = {*m_lit, *reading, {.pivot = m_pivot}};
    return true;
}

void TransformTool::drag(const Pointer& pointer)
{
    if (!m_gesture || !m_pivot)
        return;
    m_gesture->cursor = pointer.point;
    const Handles handles(m_kind, *m_pivot, pointer.camera);
    const std::optional<Vec3> reading = handles.read(m_gesture->grip, pointer.point);
    if (!reading)
        return;
    // Without snapping, amounts are as round as they can be without the hand feeling it.
    const bool snaps = m_isSnapping != pointer.modifiers.testFlag(Qt::ControlModifier);
    const Vec3 change = *reading - m_gesture->firstReading;
    Transform& transform = m_gesture->transform;
    if (m_kind == HandleKind::Move) {
        const double step = snaps ? m_step : std::pow(10, std::floor(std::log10(handles.lyPerPx())));
        transform.byLy = {snapped(change.x, step), snapped(change.y, step), snapped(change.z, step)};
    } else if (m_kind == HandleKind::Rotate) {
        transform.axis = Axis(m_gesture->grip);
        transform.rotateDeg = snapped(std::remainder(change.x, 360), snaps ? m_step : 0.1);
    } else {
        constexpr double finest = 0.01;
        const double factor = snapped(reading->x / m_gesture->firstReading.x, snaps ? m_step : finest);
        const Vec3 factors(std::max(factor, snaps ? std::min(m_step, 1.0) : finest));
        transform.scale = glm::mix(Vec3(1), factors, glm::bvec3(axesOf(m_gesture->grip)));
    }
}

bool TransformTool::release(const Pointer& /*pointer*/)
{
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && !gesture->transform.changesNothing())
        m_onDragged(gesture->transform);
    return true;
}

bool TransformTool::cancel()
{
    return std::exchange(m_gesture, std::nullopt).has_value();
}

void TransformTool::addOverlays(ToolFrame& frame) const
{
    if (!m_pivot || m_ghosts.empty())
        return;
    if (!m_gesture || !m_gesture->cursor) {
        Handles(m_kind, *m_pivot, frame.camera).draw(frame, m_lit);
        return;
    }
    addPreview(frame, m_gesture->transform);
    Handles(m_kind, *m_pivot + m_gesture->transform.byLy, frame.camera).draw(frame, m_gesture->grip);
    addTag(frame, *m_gesture->cursor, describe(*m_gesture));
}

void TransformTool::addPreview(ToolFrame& frame, const Transform& transform) const
{
    std::vector<Vec3> places(m_ghosts.size());
    std::ranges::transform(m_ghosts, places.begin(), Transformer(transform));
    frame.overlays.push_back(dotsAt(places, places.size() > 50 ? 2.5 : 4.5, mapColors::marker));
    const Vec3 pivot = transform.pivot.value_or(Vec3(0));
    Overlay trail = lineThrough(std::array{Anchor{pivot}, Anchor{pivot + transform.byLy}}, mapColors::text, 1.2);
    trail.shader = Overlay::Shader::Dashed;
    if (transform.byLy != Vec3(0))
        addEdged(frame, std::move(trail));
}

QStringList TransformTool::describe(const Gesture& gesture) const
{
    const Transform& transform = gesture.transform;
    if (m_kind == HandleKind::Rotate)
        return {Tr::tr("%1°").arg(displayNumber(transform.rotateDeg))};
    if (m_kind == HandleKind::Scale)
        return {Tr::tr("× %1").arg(displayNumber(transform.scale[gesture.grip < Grip::Plane ? int(gesture.grip) : 0]))};
    const auto along = [&](int axis) { return displayNumber(snapped(transform.byLy[axis] / lyPerShownUnit(), 1e-6)); };
    return {displayDistance(glm::length(transform.byLy)),
            Tr::tr("x %1 · y %2 · z %3").arg(along(0), along(1), along(2))};
}

} // namespace starwright
