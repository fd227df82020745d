#include "editor/compare/ChangeOverlays.h"

#include "core/Tr.h"
#include "view/overlays/MapColors.h"
#include "view/overlays/OverlayFrame.h"
#include "view/tools/ToolMarks.h"

namespace starwright {
namespace {

using Kind = ChangeMark::Kind;

constexpr QRgb newColor = 0xff5ee6a0;
constexpr QRgb goneColor = 0xffff7a6b;
constexpr QRgb movedColor = 0xff6fd3ff;
constexpr QRgb renamedColor = 0xffe3a2ff;
constexpr QRgb editedColor = 0xffffd166;

struct MarkLook {
    QString name;
    QRgb color;
    std::vector<std::vector<Vec2>> strokes{}; ///< In pixels from the star, or from the middle of the lane.
};

MarkLook lookOf(Kind kind)
{
    const std::vector<Vec2> square{{-4, -4}, {4, -4}, {4, 4}, {-4, 4}, {-4, -4}};
    switch (kind) {
    case Kind::Added:
        return {Tr::tr("Added"), newColor, {{{-7, 0}, {7, 0}}, {{0, -7}, {0, 7}}}};
    case Kind::Removed:
        return {Tr::tr("Deleted"), goneColor, {{{-5, -5}, {5, 5}}, {{-5, 5}, {5, -5}}}};
    case Kind::Moved:
        return {Tr::tr("Moved, along the line"), movedColor, {{{-6, 0}, {0, -6}, {6, 0}, {0, 6}, {-6, 0}}}};
    case Kind::Renamed:
        return {Tr::tr("Renamed"), renamedColor, {{{0, -7}, {6.5, 4.5}, {-6.5, 4.5}, {0, -7}}}};
    case Kind::Edited:
        return {Tr::tr("Edited"), editedColor, {square}};
    case Kind::LaneAdded:
        return {Tr::tr("Lane added"), newColor};
    case Kind::LaneCut:
        return {Tr::tr("Lane cut"), goneColor};
    case Kind::LaneChanged:
        break;
    }
    return {Tr::tr("Lane changed"), editedColor, {square}};
}

/// Draws marks of one kind.
class MarkPen {
public:
    explicit MarkPen(Kind kind)
        : m_kind(kind)
        , m_look(lookOf(kind))
    {
    }

    void draw(const ChangeMark& mark)
    {
        if (mark.from)
            drawLine({mark.from}, {mark.position});
        drawShape({isLane() ? (mark.position + mark.from.value_or(mark.position)) / 2.0 : mark.position});
    }

    void drawKey(ScreenPoint center)
    {
        if (isLane() || m_kind == Kind::Moved)
            drawLine(Anchor::onScreen(center - Vec2(13, 0)), Anchor::onScreen(center + Vec2(isLane() ? 11 : 0, 0)));
        drawShape(Anchor::onScreen(center));
    }

    void finish(ToolFrame& frame)
    {
        m_lines.shader = m_kind == Kind::LaneCut ? Overlay::Shader::Dashed : Overlay::Shader::Solid;
        m_lines.widthPx = isLane() ? 2.2 : 1;
        for (Overlay* overlay : {&m_lines, &m_shapes}) {
            if (!overlay->points.empty())
                addEdged(frame, std::move(*overlay));
        }
    }

private:
    bool isLane() const { return m_kind >= Kind::LaneAdded; }

    void drawLine(const Anchor& from, const Anchor& to)
    {
        m_lines.points.insert(m_lines.points.end(), {{from, m_look.color}, {to, m_look.color}});
    }

    void drawShape(const Anchor& center)
    {
        for (const std::vector<Vec2>& stroke : m_look.strokes) {
            for (std::size_t end = 1; end < stroke.size(); ++end) {
                for (const Vec2& corner : {stroke[end - 1], stroke[end]})
                    m_shapes.points.push_back({{center.position, center.offsetPx + corner}, m_look.color});
            }
        }
    }

    Kind m_kind;
    MarkLook m_look;
    Overlay m_lines;
    Overlay m_shapes{.widthPx = 1.7};
};

void addChangeLegend(ToolFrame& frame, const ChangeMarks& marks)
{
    constexpr double linePx = 19;
    constexpr double indentPx = 36;
    constexpr double paddingPx = 5;
    std::vector<Stamp> stamps;
    double widthPx = 0;
    const auto addLine = [&](const QString& text, double indent, QRgb color) {
        Stamp stamp = frame.lettering.stamp(text, TextStyle::Small, color);
        stamp.anchor.offsetPx = {indent, paddingPx + linePx * double(stamps.size()) + (linePx - stamp.sizePx.y) / 2};
        widthPx = std::max(widthPx, indent + stamp.sizePx.x + paddingPx);
        stamps.push_back(std::move(stamp));
    };
    addLine(Tr::tr("Changes"), paddingPx, mapColors::text);
    for (const Kind kind : marks.kinds)
        addLine(lookOf(kind).name, indentPx, mapColors::quietText);
    if (marks.isThinned)
        addLine(Tr::tr("Zoom in to see them all"), paddingPx, mapColors::quietText);

    const ScreenPoint corner(frame.camera.sizePx().x - edgeMarginPx - widthPx, edgeMarginPx);
    Overlay plate =
        Overlay::plate(rectAt(corner, {widthPx, linePx * double(stamps.size()) + 2 * paddingPx}), mapColors::plate);
    for (Stamp& stamp : stamps)
        stamp.anchor.offsetPx = glm::floor(stamp.anchor.offsetPx + corner);
    plate.stamps = std::move(stamps);
    frame.overlays.push_back(std::move(plate));
    ScreenPoint key = corner + Vec2(indentPx / 2 + 2, paddingPx + linePx / 2);
    for (const Kind kind : marks.kinds) {
        key.y += linePx;
        MarkPen pen(kind);
        pen.drawKey(key);
        pen.finish(frame);
    }
}

} // namespace

void addChangeOverlays(ToolFrame& frame, const ChangeMarks& marks)
{
    if (marks.kinds.empty())
        return;
    // Last first, so that lanes lie under stars.
    for (auto kind = marks.kinds.rbegin(); kind != marks.kinds.rend(); ++kind) {
        MarkPen pen(*kind);
        for (const ChangeMark& mark : marks.marks) {
            if (mark.kind == *kind)
                pen.draw(mark);
        }
        pen.finish(frame);
    }
    addChangeLegend(frame, marks);
}

} // namespace starwright
