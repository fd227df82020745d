#include "view/tools/Handles.h"

#include "core/Units.h"
#include "view/overlays/MapColors.h"
#include "view/tools/ToolMarks.h"

#include <cmath>

namespace starwright {
namespace {

constexpr double hubPx = 15;
constexpr double armPx = 78;
constexpr double outerRingPx = 108;
constexpr double reachPx = 8;
/// An axis or a ring that is foreshortened to less than this would turn a twitch of the hand into a leap.
constexpr double leastShown = 0.25;
/// Two arms are at least 25 degrees apart.
constexpr double leastApartCosine = 0.9;

/// Red, green and blue for x, y and z, as in every 3D editor. Each is also lettered.
constexpr std::array<QRgb, 5> gripColors{0xffff7b72, 0xff8ddb6a, 0xff9da2ff, 0xffffc94d, 0xffc9d2e3};

double cross(Vec2 first, Vec2 second)
{
    return first.x * second.y - first.y * second.x;
}

double distanceToLine(ScreenPoint point, std::span<const ScreenPoint> line)
{
    double distance = std::numeric_limits<double>::infinity();
    for (std::size_t end = 1; end < line.size(); ++end) {
        const Vec2 along = line[end] - line[end - 1];
        const double share = std::clamp(glm::dot(point - line[end - 1], along) / glm::dot(along, along), 0.0, 1.0);
        distance = std::min(distance, glm::distance(point, line[end - 1] + along * share));
    }
    return distance;
}

/// An arrowhead, or else a square, beyond the end of an arm.
Overlay tipOf(ScreenPoint end, Vec2 along, bool isArrow, QRgb color)
{
    const Vec2 side = Vec2(-along.y, along.x) * 5.0;
    const Vec2 farSide = isArrow ? Vec2(0) : side;
    const ScreenPoint far = end + along * (isArrow ? 7.0 : 4.0);
    Overlay tip{.mode = Overlay::Mode::Triangles, .indices = {0, 1, 2, 0, 2, 3}};
    for (const ScreenPoint& corner : {end - along * 6.0 - side, end - along * 6.0 + side, far + farSide, far - farSide})
        tip.points.push_back({Anchor::onScreen(corner), color});
    return tip;
}

} // namespace

Vec3 axesOf(Grip grip)
{
    return grip == Grip::All ? Vec3(1) : grip == Grip::Plane ? Vec3(1, 1, 0) : directionOf(Axis(grip));
}

Handles::Handles(HandleKind kind, const Vec3& pivot, const Camera& camera)
    : m_kind(kind)
    , m_pivot(pivot)
    , m_camera(camera)
{
    const std::optional<ScreenPoint> center = camera.project(pivot);
    if (!center)
        return;
    m_center = *center;
    m_lyPerPx = camera.depth(pivot) / camera.pxPerLy();
    const Vec2 slant = (m_center - camera.sizePx() / 2.0) / camera.pxPerLy() * camera.depthPerLy();
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z})
        m_axes[std::size_t(axis)] = camera.across(directionOf(axis)) - slant * camera.forward()[int(axis)];

    for (const Grip grip : {Grip::Z, Grip::X, Grip::Y}) {
        const Vec2 first = m_axes[(std::size_t(grip) + 1) % 3];
        const Vec2 second = m_axes[(std::size_t(grip) + 2) % 3];
        const double radiusPx = grip == Grip::Z ? outerRingPx : armPx;
        if (kind != HandleKind::Rotate)
            addArm(grip);
        else if (std::abs(cross(first, second)) >= leastShown)
            addLoop(grip, first * radiusPx, second * radiusPx);
    }
    if (kind == HandleKind::Move)
        addLoop(Grip::Plane, {hubPx, 0}, {0, hubPx});
    if (kind == HandleKind::Scale) {
        if (std::abs(cross(m_axes[0], m_axes[1])) >= leastShown)
            addArm(Grip::Plane);
        addLoop(Grip::All, {outerRingPx, 0}, {0, outerRingPx});
    }
}

std::optional<Grip> Handles::gripAt(ScreenPoint point) const
{
    if (m_handles.empty())
        return std::nullopt;
    if (m_kind == HandleKind::Move && glm::distance(point, m_center) <= hubPx + 3)
        return Grip::Plane;
    const auto distance = [&](const Handle& handle) { return distanceToLine(point, handle.line); };
    const Handle& nearest = *std::ranges::min_element(m_handles, {}, distance);
    return distance(nearest) <= reachPx ? std::optional(nearest.grip) : std::nullopt;
}

std::optional<ScreenPoint> Handles::pointOf(Grip grip) const
{
    const auto handle = std::ranges::find(m_handles, grip, &Handle::grip);
    if (handle == m_handles.end())
        return std::nullopt;
    return handle->isArm ? handle->line.back() : handle->line[handle->line.size() / 8];
}

std::optional<Vec3> Handles::read(Grip grip, ScreenPoint cursor) const
{
    if (!pointOf(grip))
        return std::nullopt;
    const Vec2 offset = cursor - m_center;
    if (m_kind == HandleKind::Move)
        return readShift(grip, cursor);
    if (m_kind == HandleKind::Scale)
        return Vec3(grip == Grip::All ? glm::length(offset) : glm::dot(offset, glm::normalize(armOf(grip))), 0, 0);
    const Vec2 first = m_axes[(std::size_t(grip) + 1) % 3];
    const Vec2 second = m_axes[(std::size_t(grip) + 2) % 3];
    const double area = cross(first, second);
    return Vec3(std::atan2(cross(first, offset) / area, cross(offset, second) / area) / radiansPerDegree, 0, 0);
}

void Handles::draw(ToolFrame& frame, std::optional<Grip> lit) const
{
    const std::array names{Tr::tr("X"), Tr::tr("Y"), Tr::tr("Z"), Tr::tr("XY"), Tr::tr("All")};
    for (const Handle& handle : m_handles) {
        const QRgb color = handle.grip == lit ? mapColors::text : gripColors[std::size_t(handle.grip)];
        std::vector<Anchor> line(handle.line.size());
        std::ranges::transform(handle.line, line.begin(), Anchor::onScreen);
        addEdged(frame, lineThrough(line, color, handle.grip == lit ? 3 : 2));

        const ScreenPoint end = pointOf(handle.grip).value_or(m_center);
        const Vec2 outward = glm::normalize(end - m_center);
        if (handle.isArm)
            frame.overlays.push_back(tipOf(end, outward, m_kind == HandleKind::Move, color));
        else if (m_kind == HandleKind::Move)
            continue;
        const QString& letters = names[std::size_t(handle.grip)];
        const bool isNegative = handle.isReversed && m_kind == HandleKind::Move;
        Stamp name = frame.lettering.stamp(isNegative ? Tr::tr("−%1").arg(letters) : letters, TextStyle::Strong, color);
        name.anchor = Anchor::onScreen(end + outward * (handle.isArm ? 17.0 : 13.0) - name.sizePx / 2.0);
        frame.overlays.back().stamps.push_back(std::move(name));
    }
}

void Handles::addArm(Grip grip)
{
    const Vec2 heightward = glm::normalize(armOf(Grip::Z));
    const bool isReversed = grip != Grip::Z && glm::dot(glm::normalize(armOf(grip)), heightward) > leastApartCosine;
    const Vec2 along = glm::normalize(armOf(grip)) * (isReversed ? -1.0 : 1.0);
    const double lengthPx = grip == Grip::Plane ? 0.7 * armPx : armPx;
    m_handles.push_back({grip, {m_center + along * (hubPx + 3), m_center + along * lengthPx}, true, isReversed});
}

void Handles::addLoop(Grip grip, Vec2 firstPx, Vec2 secondPx)
{
    constexpr int sides = 64;
    Handle& loop = m_handles.emplace_back(Handle{grip, {}});
    for (int corner = 0; corner <= sides; ++corner) {
        const double angle = fullTurnRadians * corner / sides;
        loop.line.push_back(m_center + firstPx * std::cos(angle) + secondPx * std::sin(angle));
    }
}

Vec2 Handles::armOf(Grip grip) const
{
    if (grip == Grip::Plane)
        return -m_axes[0] - m_axes[1]; // Opposite the other arms, which leaves room for each.
    const Vec2 arm = m_axes[std::size_t(grip)];
    return glm::length(arm) >= leastShown ? arm : glm::normalize(Vec2(-1, -1));
}

std::optional<Vec3> Handles::readShift(Grip grip, ScreenPoint cursor) const
{
    const Vec2 offsetLy = (cursor - m_center) * m_lyPerPx;
    if (grip == Grip::Plane) {
        if (!m_camera.pointAtHeight(m_center, m_pivot.z))
            return m_camera.right() * offsetLy.x; // From the side, only the way across the view can be told.
        const std::optional<Vec3> place = m_camera.pointAtHeight(cursor, m_pivot.z);
        return place ? std::optional(*place - m_pivot) : std::nullopt;
    }
    const Vec2 arm = armOf(grip);
    const double flatLy = glm::dot(offsetLy, arm) / glm::dot(arm, arm);
    // In perspective a pixel stands for more, the further the axis has run from the eye.
    const bool isTrueArm = arm == m_axes[std::size_t(grip)];
    const double recession =
        isTrueArm ? m_camera.depthPerLy() * m_camera.forward()[int(grip)] / m_camera.depth(m_pivot) : 0;
    return axesOf(grip) * flatLy / std::max(1 - recession * flatLy, 0.1);
}

} // namespace starwright
