#include "systemview/Labels.h"

#include "core/Text.h"
#include "systemview/ShortName.h"
#include "view/overlays/MapColors.h"

#include <QtMath>

#include <algorithm>
#include <array>

namespace starwright {
namespace {

/// Leaves room for the dark outline that the shader adds.
constexpr int paddingPx = 2;

struct NameStyle {
    BodyKind kind;
    QRgb color;
    bool mayCoverBodies = false;
    double leastOrbitPx = 0; ///< A body whose orbit looks smaller goes without its name.
};

/// In the order in which names get their room.
constexpr auto styles = std::to_array<NameStyle>({
    {.kind = BodyKind::Star, .color = 0xfff2f4f8, .mayCoverBodies = true},
    {.kind = BodyKind::Station, .color = systemColors::station, .mayCoverBodies = true},
    {.kind = BodyKind::Planet, .color = 0xffc9d2e3},
    {.kind = BodyKind::Moon, .color = 0xff8d99b0, .leastOrbitPx = 60},
    {.kind = BodyKind::Belt, .color = 0xff8d99b0, .leastOrbitPx = 170},
});

QString shortName(const Body& body, const Body& parent, const Body* star)
{
    if (body.kind == BodyKind::Star || !star)
        return toQString(body.name);
    const std::string_view name = withoutLeadingName(body.name, parent.name);
    return toQString(name.size() < body.name.size() ? name : withoutLeadingName(body.name, star->name));
}

/// The box round a body on the screen, with its rings.
QRectF outlineOf(std::size_t index, const Staging& staging)
{
    const std::vector<Figure>& figures = staging.orrery().figures();
    const Camera& camera = staging.camera();
    const Staging::Spot& spot = staging.spots()[index];
    const double pxPerUnit = camera.pxPerLy() / camera.depth(figures[index].position);
    Vec2 half(spot.radiusPx);
    for (const std::size_t child : figures[index].children) {
        if (const Figure& ring = figures[child]; ring.isRing) {
            const Vec2 extent(ring.ellipse.extent(camera.right()), ring.ellipse.extent(camera.up()));
            half = glm::max(half, (extent + ring.radius) * pxPerUnit);
        }
    }
    return {spot.center.x - half.x, spot.center.y - half.y, 2 * half.x, 2 * half.y};
}

/// The places for a name of `size` round `box`, best first. A wide name above or below slides to stay in the view.
std::array<QRectF, 6> placesAround(const QRectF& box, QSizeF size, qreal viewWidth)
{
    const qreal centered = std::max(0.0, std::min(box.center().x() - size.width() / 2, viewWidth - size.width()));
    const qreal level = box.center().y() - size.height() / 2;
    const qreal above = box.top() - size.height() - 0.5;
    const qreal below = box.bottom() + 0.5;
    return {QRectF({centered, below}, size),
            QRectF({centered, above}, size),
            QRectF({box.right() + 1, level}, size),
            QRectF({box.left() - size.width() - 1, level}, size),
            QRectF({centered, below + size.height() / 2}, size),
            QRectF({centered, above - size.height() / 2}, size)};
}

} // namespace

Labels::Labels(Picture& picture, const Staging& staging, const QFont& font)
    : m_placed(picture.labels)
    , m_staging(staging)
    , m_metrics(font)
    , m_heightPx(heightPx(font))
{
    for (std::size_t index = 0; index < staging.spots().size(); ++index) {
        const Staging::Spot& spot = staging.spots()[index];
        const BodyKind kind = staging.orrery().figures()[index].kind;
        // A name may cover a moon that is a mere speck.
        if (spot.isShown && kind != BodyKind::Belt && kind != BodyKind::Barycenter && spot.radiusPx > 2.3)
            m_bodies.push_back(spot.box());
    }
}

int Labels::heightPx(const QFont& font)
{
    return qCeil(QFontMetricsF(font).height()) + paddingPx;
}

void Labels::fit(Label& label) const
{
    label.text =
        m_metrics.elidedText(label.text.left(200).simplified(), Qt::ElideRight, maxWidthPx - 2 * paddingPx - 1);
    label.box.setSize(QSizeF(std::ceil(m_metrics.horizontalAdvance(label.text)) + 2 * paddingPx, m_heightPx));
}

void Labels::addAt(QPointF corner, const QString& text, QRgb color)
{
    fit(m_placed.emplace_back(Label{text, color, QRectF(corner, QSizeF())}));
}

void Labels::addBeside(const QRectF& box, Label label, bool mayCoverBodies)
{
    const QRectF view(0, 0, m_staging.camera().sizePx().x, m_staging.camera().sizePx().y);
    const auto coveredArea = [&](const QRectF& place) {
        const auto isCovered = [&place](const Label& other) { return other.box.intersects(place); };
        if (!view.contains(place) || std::ranges::any_of(m_placed, isCovered))
            return qInf();
        qreal area = 0;
        for (const QRectF& body : m_bodies)
            area += (body & place).width() * (body & place).height();
        return area;
    };
    fit(label);
    label.box = std::ranges::min(placesAround(box, label.box.size(), view.width()), {}, coveredArea);
    if (const qreal area = coveredArea(label.box); area == 0 || (mayCoverBodies && qIsFinite(area)))
        m_placed.push_back(std::move(label));
}

void Labels::addNames(const StarSystem& system, const Emphasis& emphasis)
{
    const std::vector<Figure>& figures = m_staging.orrery().figures();
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Staging::Spot& spot = m_staging.spots()[index];
        if (emphasis.includes(index) && spot.radiusPx > 0) {
            const QRgb color = index == emphasis.selected ? mapColors::selection : mapColors::hover;
            addBeside(outlineOf(index, m_staging) | Staging::Spot{spot.center, spot.ringRadiusPx() + 2}.box(),
                      {toQString(system.bodies[index].name), color, {}, index}, true);
        }
    }

    const Body* star = system.find(primaryStar);
    std::size_t tries = 0;
    for (const NameStyle& style : styles) {
        for (std::size_t index = 0; index < figures.size() && tries < maxNames; ++index) {
            const Body& body = system.bodies[index];
            const Staging::Spot& spot = m_staging.spots()[index];
            if (body.kind != style.kind || !spot.isShown || spot.orbitPx < style.leastOrbitPx || figures[index].isRing
                || emphasis.includes(index))
                continue;
            ++tries;
            const QString name = shortName(body, system.bodies[figures[index].parent], star);
            addBeside(outlineOf(index, m_staging),
                      {name, body.isHabitable ? systemColors::habitable : style.color, {}, index},
                      style.mayCoverBodies);
        }
    }
}

} // namespace starwright
