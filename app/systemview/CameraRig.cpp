#include "systemview/CameraRig.h"

#include "core/Units.h"
#include "view/Moves.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// How far past the whole system the view can be zoomed out.
constexpr double widestShare = 1.6;
/// From any steeper, the galaxy's band lies at the edge of the sky that is in view, or beyond it.
constexpr double arrivalPitchDeg = 26;

} // namespace

CameraRig::CameraRig(const Orrery& orrery)
    : m_orrery(orrery)
{
}

Camera CameraRig::camera() const
{
    Viewpoint view = isGliding() ? between(m_from, m_to, m_easing.valueForProgress(m_glideShare)) : m_to;
    view.target += origin();
    return {view, m_sizePx};
}

void CameraRig::advance(double seconds)
{
    if (!isGliding())
        return;
    m_glideShare += seconds / m_glideSeconds;
    if (m_glideShare >= 1)
        m_glideSeconds = 0;
}

void CameraRig::resize(Vec2 sizePx)
{
    m_sizePx = glm::max(sizePx, Vec2(1));
    refit(m_followed);
}

void CameraRig::refit(std::optional<std::size_t> followed)
{
    m_followed = followed;
    if (m_showsAll) {
        const double span = spanToFit(0);
        m_from.spanLy *= span / m_to.spanLy;
        m_to.spanLy = span;
    }
}

void CameraRig::focusOn(std::optional<std::size_t> index, Pace pace)
{
    Viewpoint view = m_to;
    view.target = Vec3(0);
    view.spanLy = index ? spanToFocus(*index) : spanToFit(0);
    goTo(view, pace);

    m_from.target += origin();
    const bool isBelt = index && m_orrery.figures()[*index].kind == BodyKind::Belt;
    m_followed = isBelt ? m_orrery.figures()[*index].parent : index;
    m_from.target -= origin();
    m_showsAll = !index;
}

void CameraRig::flyIn(Pace pace)
{
    const double pitchDeg = m_to.pitchDeg;
    m_to.pitchDeg = std::clamp(pitchDeg, -arrivalPitchDeg, arrivalPitchDeg);
    focusOn({}, pace);
    m_from = m_to;
    m_from.pitchDeg = pitchDeg;
    m_from.spanLy *= 30;
}

void CameraRig::setDirection(double yawDeg, double pitchDeg)
{
    m_from.yawDeg = m_to.yawDeg = yawDeg;
    m_from.pitchDeg = m_to.pitchDeg = std::clamp(pitchDeg, -90.0, 90.0);
    refit(m_followed);
}

void CameraRig::orbit(Vec2 dragPx, Pace pace)
{
    goTo(orbited(m_to, dragPx), pace);
}

void CameraRig::pan(Vec2 dragPx, Pace pace)
{
    goTo(panned({m_to, m_sizePx}, dragPx), pace);
    m_showsAll = false;
}

bool CameraRig::zoom(double factor, const Vec3& anchor, double radius, Pace pace)
{
    const double whole = spanToFit(0);
    const double widest = std::max(whole * widestShare, m_to.spanLy);
    if (factor > 1 && m_to.spanLy >= widest * 0.999)
        return false;
    const double least = m_orrery.scale() == SystemScale::True ? 0.01 : 0.3;
    const double closest = std::min(std::max(1.5 * radius, least), m_to.spanLy);
    const double span = std::clamp(m_to.spanLy * factor, closest, widest);
    Viewpoint view = zoomed(m_to, anchor - origin(), span / m_to.spanLy);
    // On the last of the way out, the system comes back to the middle.
    if (factor > 1 && span > whole / 2)
        view.target = glm::mix(view.target, -origin(), (span - m_to.spanLy) / (widest - m_to.spanLy));
    goTo(view, pace);
    m_showsAll = false;
    return true;
}

Vec3 CameraRig::origin() const
{
    return m_followed ? m_orrery.figures()[*m_followed].position : Vec3(0);
}

double CameraRig::spanToFit(std::size_t index) const
{
    double span = m_orrery.scale() == SystemScale::True ? 0.05 : 0.5;
    if (m_orrery.figures().empty())
        return span;
    // A body on its own should not fill the view.
    span = std::max(span, m_orrery.figures()[index].radius * (index == 0 ? 7 : 3.2));
    // Each side of the view is a plane, and the family's extent toward it gives the span at which the two touch.
    constexpr double filledShare = 0.95;
    const Camera camera(m_to, m_sizePx);
    const Vec3 nearer = -camera.forward() * std::tan(m_to.lensDeg * radiansPerDegree / 2);
    const Vec3 sideways = camera.right() * m_sizePx.y / m_sizePx.x;
    for (const Vec3& side : {camera.up(), -camera.up(), sideways, -sideways})
        span = std::max(span, 2 * m_orrery.extent(index, side / filledShare + nearer));
    return std::min(span, maxSpanLy);
}

double CameraRig::spanToFocus(std::size_t index) const
{
    const Figure& figure = m_orrery.figures()[index];
    const double narrowness = std::max(m_sizePx.y / m_sizePx.x, 1.0);
    const double axis = figure.orbit.semiMajorAxisAu;
    const bool isTrue = m_orrery.scale() == SystemScale::True;
    if (figure.kind == BodyKind::Belt)
        return std::max(2.3 * (axis + figure.radius) * narrowness, minSpanLy);
    if (figure.kind == BodyKind::Station)
        return std::max(isTrue || !m_orrery.figures()[figure.parent].isStellar() ? 3 * axis : 8, minSpanLy);
    // At true scale a planet among its moons would be a dot.
    const bool isCloseUp = figure.kind == BodyKind::Star ? index == 0 : isTrue && !figure.isStellar();
    return isCloseUp && figure.radius > 0 ? 5 * figure.radius * narrowness : spanToFit(index);
}

void CameraRig::goTo(const Viewpoint& viewpoint, Pace pace)
{
    m_from = camera().viewpoint();
    m_from.target -= origin();
    m_to = viewpoint;
    m_glideShare = 0;
    m_glideSeconds = pace == Pace::AtOnce ? 0 : pace == Pace::Nudge ? 0.14 : pace == Pace::Travel ? 0.6 : 0.9;
    m_easing = pace == Pace::Travel ? QEasingCurve::InOutCubic : QEasingCurve::OutCubic;
}

} // namespace starwright
