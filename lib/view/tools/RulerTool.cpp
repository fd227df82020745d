#include "view/tools/RulerTool.h"

#include "view/Picking.h"
#include "view/overlays/MapColors.h"
#include "view/tools/ToolMarks.h"
#include "view/wording/Wording.h"

namespace starwright {

std::vector<Vec3> RulerTool::points() const
{
    std::vector<Vec3> points = m_points;
    if (m_isOpen && m_next && *m_next != points.back())
        points.push_back(*m_next);
    return points;
}

QStringList RulerTool::readings() const
{
    const std::vector<Vec3> path = points();
    if (path.size() < 2)
        return {};
    double totalLy = 0;
    for (std::size_t end = 1; end < path.size(); ++end)
        totalLy += glm::distance(path[end - 1], path[end]);
    const Vec3 leg = path.back() - path[path.size() - 2];
    const QString plane = displayDistance(glm::length(Vec2(leg)));
    const QString height = displayDistance(std::abs(leg.z));
    const QString parts = leg.z == 0  ? Tr::tr("Level")
                          : leg.z > 0 ? Tr::tr("%1 in the plane, %2 up").arg(plane, height)
                                      : Tr::tr("%1 in the plane, %2 down").arg(plane, height);
    if (path.size() == 2)
        return {displayDistance(totalLy), parts};
    return {Tr::tr("%1 in %Ln leg(s)", nullptr, int(path.size() - 1)).arg(displayDistance(totalLy)),
            Tr::tr("Last leg: %1").arg(displayDistance(glm::length(leg))), parts};
}

QString RulerTool::hint() const
{
    return m_isOpen ? Tr::tr("Click the next point, or double-click the last. Ctrl ignores stars. Esc clears.")
                    : Tr::tr("Drag from one star or point to another, or click for several legs. Ctrl ignores stars.");
}

void RulerTool::hover(const Pointer& pointer)
{
    m_next = placeOf(pointer);
}

bool RulerTool::press(const Pointer& pointer)
{
    m_isFirstPress = !std::exchange(m_isOpen, true);
    if (m_isFirstPress) {
        m_points.clear();
        m_points.push_back(placeOf(pointer));
    }
    hover(pointer);
    return true;
}

void RulerTool::drag(const Pointer& pointer)
{
    hover(pointer);
}

bool RulerTool::release(const Pointer& pointer)
{
    if (!m_next)
        return true;
    const std::optional<ScreenPoint> last = pointer.camera.project(m_points.back());
    const bool isOnLast = *m_next == m_points.back() || (last && glm::distance(*last, pointer.point) <= 4);
    if (!isOnLast)
        m_points.push_back(*m_next);
    m_isOpen = m_isFirstPress == isOnLast;
    return true;
}

bool RulerTool::cancel()
{
    m_isOpen = false;
    m_next.reset();
    return !std::exchange(m_points, {}).empty();
}

void RulerTool::addOverlays(ToolFrame& frame) const
{
    const std::vector<Vec3> path = points();
    std::vector<Anchor> line(path.size());
    std::ranges::transform(path, line.begin(), [](const Vec3& point) { return Anchor{point}; });
    for (const Anchor& point : line)
        addEdged(frame, Overlay::ring(point, 4, mapColors::marker, 1.5));
    if (path.size() < 2)
        return;

    const Vec3 from = path[path.size() - 2];
    const Anchor corner{Vec3(Vec2(path.back()), from.z)};
    Overlay parts = lineThrough(std::array{Anchor{from}, corner, line.back()}, faded(mapColors::marker, 0.6), 1);
    parts.shader = Overlay::Shader::Dashed;
    frame.overlays.push_back(std::move(parts));
    addEdged(frame, lineThrough(line, mapColors::marker, 1.8));
    for (std::size_t end = 1; end < path.size() && path.size() > 2; ++end) {
        Stamp length = frame.lettering.stamp(displayDistance(glm::distance(path[end - 1], path[end])),
                                             TextStyle::Strong, mapColors::text);
        length.anchor = {(path[end - 1] + path[end]) / 2.0, -length.sizePx / 2.0};
        frame.overlays.back().stamps.push_back(std::move(length));
    }
    if (const std::optional<ScreenPoint> end = frame.camera.project(path.back()))
        addTag(frame, *end, readings());
}

/// Away from stars, a leg stays level where the view allows.
Vec3 RulerTool::placeOf(const Pointer& pointer) const
{
    if (pointer.star && !pointer.modifiers.testFlag(Qt::ControlModifier))
        return pointer.galaxy.position(*pointer.star);
    if (m_points.empty())
        return placeAt(pointer.camera, pointer.point);
    const Viewpoint& view = pointer.camera.viewpoint();
    const Vec3 last = m_points.back();
    const Vec3 square = pointer.camera.unproject(pointer.point) - view.target;
    const Vec3 asFarAsLast = view.target + square * pointer.camera.depth(last)
                             + pointer.camera.forward() * glm::dot(last - view.target, pointer.camera.forward());
    return pointer.camera.pointAtHeight(pointer.point, last.z).value_or(asFarAsLast);
}

} // namespace starwright
