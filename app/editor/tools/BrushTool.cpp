#include "editor/tools/BrushTool.h"

#include "editor/preferences/KeyHints.h"
#include "view/overlays/MapColors.h"
#include "view/tools/ToolMarks.h"

namespace starwright {
namespace {

QRgb colorOf(Brush brush)
{
    constexpr QRgb removal = 0xffff7a59;
    return brush == Brush::Scatter ? mapColors::selection : brush == Brush::Paint ? mapColors::hover : removal;
}

QString describe(Brush brush, int count)
{
    if (brush == Brush::Scatter)
        return Tr::tr("Add %Ln star(s)", nullptr, count);
    return brush == Brush::Paint ? Tr::tr("Paint %Ln star(s)", nullptr, count)
                                 : Tr::tr("Remove %Ln star(s)", nullptr, count);
}

/// The last point follows the cursor, and is left behind once it is a part of the radius from the one before.
void extend(Stroke& stroke, Vec2 point)
{
    std::vector<Vec2>& path = stroke.path;
    if (path.size() > 1 && glm::distance(path.back(), path[path.size() - 2]) < stroke.radiusLy / 3)
        path.pop_back();
    if (path.size() == Stroke::maxPoints)
        std::erase_if(path, [isOdd = true](const Vec2&) mutable { return isOdd = !isOdd; });
    if (point != path.back())
        path.push_back(point);
}

} // namespace

BrushTool::BrushTool(Brush brush, Host host)
    : m_brush(brush)
    , m_host(std::move(host))
{
}

QString BrushTool::hint() const
{
    if (m_missesPlane)
        return Tr::tr("Brushes work on the galaxy's plane. Look at it from above.");
    return m_request
               ? Tr::tr("Escape drops the stroke.")
               : Tr::tr("Click or drag. %1 and %2 change the size.").arg(keyOf("smaller-brush"), keyOf("larger-brush"));
}

void BrushTool::hover(const Pointer& pointer)
{
    m_cursor =
        pointer.camera.pointAtHeight(pointer.point, m_request ? m_request->stroke.heightLy : pointer.camera.target().z);
    m_missesPlane = !m_cursor;
}

bool BrushTool::press(const Pointer& pointer)
{
    hover(pointer);
    if (!m_cursor)
        return false;
    Result<BrushStars> request = m_host.request();
    if (!request) {
        m_host.finish(request);
        return true;
    }
    m_request = std::move(request).value();
    m_request->stroke.path = {*m_cursor};
    m_request->stroke.heightLy = m_cursor->z;
    startPreview(pointer.galaxy);
    return true;
}

void BrushTool::drag(const Pointer& pointer)
{
    hover(pointer);
    if (m_request && m_cursor) {
        extend(m_request->stroke, *m_cursor);
        startPreview(pointer.galaxy);
    }
}

bool BrushTool::release(const Pointer& /*pointer*/)
{
    const std::optional<BrushStars> request = m_request;
    cancel();
    if (request)
        m_host.finish(*request);
    return true;
}

bool BrushTool::cancel()
{
    m_worker.abandon();
    m_preview.reset();
    return std::exchange(m_request, std::nullopt).has_value();
}

/// A preview that is under way is left to finish, so that marks keep coming while the cursor moves.
void BrushTool::startPreview(const Galaxy& galaxy)
{
    m_isPreviewStale = m_worker.isBusy();
    if (m_isPreviewStale || !m_request)
        return;
    m_worker.start([this, galaxy, request = *m_request](Progress&) {
        return [this, galaxy, preview = previewBrush(galaxy, request)] {
            m_preview = preview ? std::optional(preview.value()) : std::nullopt;
            m_host.repaint();
            if (m_isPreviewStale)
                startPreview(galaxy);
        };
    });
}

void BrushTool::addOverlays(ToolFrame& frame) const
{
    addPreview(frame);
    if (!m_cursor)
        return;
    const Stroke stroke = m_request ? m_request->stroke : m_host.tip();
    const auto placed = [&](Vec2 point, int copy) {
        return Vec3(stroke.turned(frame.galaxy, point, copy), m_cursor->z);
    };
    for (int copy = 0; copy < stroke.symmetry; ++copy) {
        Overlay ring = circleRound(placed(*m_cursor, copy), stroke.radiusLy, colorOf(m_brush), copy == 0 ? 1.5 : 1);
        if (copy == 0) {
            addEdged(frame, std::move(ring));
        } else {
            ring.shader = Overlay::Shader::Dashed;
            frame.overlays.push_back(std::move(ring));
        }
        std::vector<Anchor> trail;
        trail.reserve(stroke.path.size());
        for (const Vec2& point : stroke.path)
            trail.push_back({placed(point, copy)});
        if (trail.size() > 1)
            frame.overlays.push_back(lineThrough(trail, faded(colorOf(m_brush), 0.5), 1));
    }
    const std::optional<ScreenPoint> point = frame.camera.project(*m_cursor + frame.camera.right() * stroke.radiusLy);
    if (m_preview && point)
        addTag(frame, *point, {describe(m_brush, int(m_preview->count))});
}

void BrushTool::addPreview(ToolFrame& frame) const
{
    if (!m_preview)
        return;
    const double sidePx = m_preview->count < 300 ? 4 : 2;
    Overlay dots{.widthPx = sidePx};
    for (const Vec3& position : m_preview->samples) {
        dots.points.push_back({{position, {-sidePx / 2, 0}}, colorOf(m_brush)});
        dots.points.push_back({{position, {sidePx / 2, 0}}, colorOf(m_brush)});
    }
    frame.overlays.push_back(std::move(dots));
}

} // namespace starwright
