#include "view/tools/LaneTool.h"

#include "view/overlays/MapColors.h"
#include "view/tools/ToolMarks.h"

#include <QLineF>

#include <algorithm>

namespace starwright {
namespace {

constexpr double reachPx = 7;
constexpr QRgb cutColor = 0xffff6b6b;

double distancePx(const SeenLane& lane, ScreenPoint point)
{
    const Vec2 along = lane.toPx - lane.fromPx;
    const Vec2 offset = point - Vec2(lane.fromPx);
    return glm::length(offset
                       - along * std::clamp(glm::dot(offset, along) / (glm::dot(along, along) + 1e-9), 0.0, 1.0));
}

bool crosses(const SeenLane& lane, ScreenPoint start, ScreenPoint end)
{
    const QLineF line(lane.fromPx.x, lane.fromPx.y, lane.toPx.x, lane.toPx.y);
    return line.intersects({start.x, start.y, end.x, end.y}) == QLineF::BoundedIntersection;
}

} // namespace

LaneTool::LaneTool(Host host)
    : m_host(std::move(host))
{
}

QString LaneTool::hint() const
{
    if (m_bladeStart)
        return Tr::tr("Release to cut the lanes that the line crosses. Esc keeps them.");
    if (m_from)
        return Tr::tr("Choose the star that the lane leads to. Esc stops.");
    return Tr::tr("Drag or click from star to star to draw. To cut, drag across lanes or Ctrl-click one.");
}

void LaneTool::hover(const Pointer& pointer)
{
    m_cursor = pointer.point;
    m_pointed = pointer.star;
    m_aimsToCut = pointer.modifiers.testFlag(Qt::ControlModifier);
    if (m_from && !pointer.galaxy.stars().contains(*m_from))
        m_from.reset();
    aimAtNearest(pointer);
}

void LaneTool::leave()
{
    m_cursor.reset();
    m_doomed.clear();
    m_aimsToCut = false;
}

bool LaneTool::press(const Pointer& pointer)
{
    hover(pointer);
    m_isFirstPress = !m_from;
    if (m_aimsToCut || !pointer.star) {
        m_from.reset();
        m_bladeStart = pointer.point;
    } else if (!m_from) {
        m_from = pointer.star;
    }
    m_pressed = pointer.star;
    return true;
}

void LaneTool::drag(const Pointer& pointer)
{
    m_cursor = pointer.point;
    m_pointed = pointer.star;
    if (!m_bladeStart) {
        // An unsteady click on the next star of a chain is still a click.
        if (pointer.star != m_pressed)
            m_from = m_pressed;
        return;
    }
    m_doomed.clear();
    std::ranges::copy_if(lanesSeenBy(pointer.camera), std::back_inserter(m_doomed),
                         [&](const SeenLane& lane) { return crosses(lane, *m_bladeStart, pointer.point); });
}

bool LaneTool::release(const Pointer& pointer)
{
    if (std::exchange(m_bladeStart, std::nullopt)) {
        if (!m_doomed.empty())
            m_host.cut(std::exchange(m_doomed, {}));
        return true;
    }
    const std::optional<Row> from = std::exchange(m_from, std::nullopt);
    if (!from || !pointer.star)
        return true;
    if (*from != *pointer.star)
        m_host.draw(*from, *pointer.star);
    // A click goes on from its star, unless that was the last of the chain already.
    if (pointer.star == m_pressed && (m_isFirstPress || from != pointer.star))
        m_from = pointer.star;
    return true;
}

bool LaneTool::cancel()
{
    const bool hadWork = m_from || m_bladeStart;
    m_from.reset();
    m_bladeStart.reset();
    m_doomed.clear();
    return hadWork;
}

void LaneTool::addOverlays(ToolFrame& frame) const
{
    Overlay doomed{.widthPx = 2};
    for (const SeenLane& lane : m_doomed) {
        for (const Row end : {lane.from, lane.to})
            doomed.points.push_back({{frame.galaxy.position(end)}, cutColor});
    }
    frame.overlays.push_back(std::move(doomed));

    if (m_bladeStart && m_cursor) {
        Overlay blade =
            lineThrough(std::array{Anchor::onScreen(*m_bladeStart), Anchor::onScreen(*m_cursor)}, mapColors::text, 1.5);
        blade.shader = Overlay::Shader::Dashed;
        frame.overlays.push_back(std::move(blade));
        if (!m_doomed.empty())
            addTag(frame, *m_cursor, {Tr::tr("Cut %Ln lane(s)", nullptr, int(m_doomed.size()))});
    }
    if (!m_from)
        return;
    const Vec3 start = frame.galaxy.position(*m_from);
    addEdged(frame, Overlay::ring({start}, 6, mapColors::hover, 1.5));
    if (m_cursor) {
        const Anchor end = m_pointed ? Anchor{frame.galaxy.position(*m_pointed)} : Anchor::onScreen(*m_cursor);
        addEdged(frame, lineThrough(std::array{Anchor{start}, end}, mapColors::hover, 1.8));
    }
}

std::span<const SeenLane> LaneTool::lanesSeenBy(const Camera& camera)
{
    const std::shared_ptr<const MapScene> scene = m_host.scene();
    if (m_seenScene.lock() != scene || m_seenCamera != camera) {
        m_seen = SeenLanes::of(*scene, camera).lanes;
        m_seenScene = scene;
        m_seenCamera = camera;
    }
    return m_seen;
}

void LaneTool::aimAtNearest(const Pointer& pointer)
{
    m_doomed.clear();
    if (!m_aimsToCut)
        return;
    const std::span<const SeenLane> lanes = lanesSeenBy(pointer.camera);
    const auto distance = [&](const SeenLane& lane) { return distancePx(lane, pointer.point); };
    const auto nearest = std::ranges::min_element(lanes, {}, distance);
    if (nearest != lanes.end() && distance(*nearest) <= reachPx)
        m_doomed.push_back(*nearest);
}

} // namespace starwright
