#include "view/tools/RegionTools.h"

#include "core/Digits.h"
#include "model/ShownUnit.h"
#include "query/QueryText.h"
#include "view/Picking.h"
#include "view/overlays/MapColors.h"
#include "view/tools/ToolMarks.h"
#include "view/wording/Wording.h"

namespace starwright {
namespace {

/// A lasso gets a corner no oftener than this, which keeps its query short.
constexpr double lassoSidePx = 6;

SelectMode modeOf(Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ControlModifier))
        return SelectMode::Subtract;
    return modifiers.testFlag(Qt::ShiftModifier) ? SelectMode::Add : SelectMode::Replace;
}

} // namespace

OutlineTool::OutlineTool(Shape shape, RegionHandler onChosen)
    : m_shape(shape)
    , m_onChosen(std::move(onChosen))
{
}

QString OutlineTool::hint() const
{
    return m_shape == Shape::Box ? Tr::tr("Drag a box over stars. Shift adds, and Ctrl subtracts.")
                                 : Tr::tr("Draw a line round stars. Shift adds, and Ctrl subtracts.");
}

bool OutlineTool::press(const Pointer& pointer)
{
    m_path = {pointer.point};
    return true;
}

void OutlineTool::drag(const Pointer& pointer)
{
    if (m_shape == Shape::Box)
        m_path = {m_path.front(), pointer.point};
    else if (glm::distance(pointer.point, m_path.back()) >= lassoSidePx)
        m_path.push_back(pointer.point);
}

bool OutlineTool::release(const Pointer& pointer)
{
    const Camera& camera = pointer.camera;
    std::vector<Vec3> outline;
    for (const ScreenPoint& corner : corners())
        outline.push_back(camera.unproject(corner));
    m_path.clear();
    if (outline.size() < 3)
        return false;
    m_onChosen(
        {sightQuery(camera.target(), camera.forward(), camera.depthPerLy(), outline), modeOf(pointer.modifiers)});
    return true;
}

bool OutlineTool::cancel()
{
    return !std::exchange(m_path, {}).empty();
}

void OutlineTool::addOverlays(ToolFrame& frame) const
{
    std::vector<Anchor> line;
    for (const ScreenPoint& corner : corners())
        line.push_back(Anchor::onScreen(corner));
    if (line.size() < 2)
        return;
    line.push_back(line.front());
    addEdged(frame, lineThrough(line, mapColors::selection, 1.5));
}

std::vector<ScreenPoint> OutlineTool::corners() const
{
    if (m_shape == Shape::Lasso || m_path.size() < 2)
        return m_path;
    return {m_path[0], {m_path[1].x, m_path[0].y}, m_path[1], {m_path[0].x, m_path[1].y}};
}

SphereTool::SphereTool(RegionHandler onChosen, std::function<void(double)> onRadiusDragged)
    : m_onChosen(std::move(onChosen))
    , m_onRadiusDragged(std::move(onRadiusDragged))
{
}

void SphereTool::setRadiusLy(double radiusLy)
{
    if (std::exchange(m_radiusLy, radiusLy) != radiusLy && m_center && !m_drag)
        m_onChosen({sphereQuery(*m_center, m_radiusLy), m_mode, true});
}

QString SphereTool::hint() const
{
    return Tr::tr("Drag out from a star or a point, or click it. Shift adds, and Ctrl subtracts.");
}

bool SphereTool::press(const Pointer& pointer)
{
    m_center = pointer.star ? pointer.galaxy.position(*pointer.star) : placeAt(pointer.camera, pointer.point);
    return true;
}

void SphereTool::drag(const Pointer& pointer)
{
    const std::optional<ScreenPoint> center = m_center ? pointer.camera.project(*m_center) : std::nullopt;
    if (!center || !m_center)
        return;
    const double radiusPx = std::max(glm::distance(pointer.point, *center), 1.0);
    const double radiusLy = radiusPx * pointer.camera.depth(*m_center) / pointer.camera.pxPerLy();
    m_drag = {pointer.point, withDigits(radiusLy / lyPerShownUnit(), 3) * lyPerShownUnit()};
}

bool SphereTool::release(const Pointer& pointer)
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt)) {
        m_radiusLy = drag->radiusLy;
        m_onRadiusDragged(m_radiusLy);
    }
    m_mode = modeOf(pointer.modifiers);
    if (m_center)
        m_onChosen({sphereQuery(*m_center, m_radiusLy), m_mode});
    return true;
}

bool SphereTool::cancel()
{
    m_drag.reset();
    return std::exchange(m_center, std::nullopt).has_value();
}

void SphereTool::addOverlays(ToolFrame& frame) const
{
    if (!m_center)
        return;
    const double radiusLy = m_drag ? m_drag->radiusLy : m_radiusLy;
    frame.overlays.push_back(circleRound(*m_center, radiusLy, faded(mapColors::selection, 0.6), 1));
    addEdged(frame,
             circleRound(*m_center, radiusLy, mapColors::selection, 1.5, frame.camera.right(), frame.camera.up()));
    addEdged(frame, Overlay::ring({m_center}, 2.5, mapColors::selection, 1.5));
    if (m_drag)
        addTag(frame, m_drag->cursor, {displayDistance(radiusLy)});
}

} // namespace starwright
