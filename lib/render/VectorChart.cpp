#include "render/VectorChart.h"

#include "view/PoliticalMap.h"
#include "view/lanes/SeenLanes.h"
#include "view/overlays/MapColors.h"
#include "view/overlays/MapOverlays.h"
#include "view/stars/DetailPlan.h"

#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>
#include <map>

namespace starwright {
namespace {

struct Dot {
    bool isLit;
    float flux;
    QPointF point;
    QRgb color;
};

QPointF toPoint(ScreenPoint point)
{
    return {point.x, point.y};
}

/// Brightest first.
std::vector<Dot> brightestDots(const MapScene& scene, const Camera& camera, Progress& progress)
{
    std::vector<Dot> dots;
    const auto keepBest = [&] {
        const auto end = dots.begin() + std::ptrdiff_t(std::min(maxChartStars, dots.size()));
        std::ranges::partial_sort(dots, end, std::greater(),
                                  [](const Dot& dot) { return std::pair(dot.isLit, dot.flux); });
        dots.erase(end, dots.end());
    };
    for (const MapScene::Share& share : scene.shares()) {
        for (const CellPlan& plan : planDetail(share.cloud, camera, SIZE_MAX)) {
            CellProjector(plan, scene.galaxy(), camera).forEach([&](std::uint32_t index, ProjectedStar seen) {
                const CloudStar& star = plan.cell->stars[index];
                if (camera.isOnScreen({seen.x, seen.y}) && (!share.rows || share.rows->contains(star.row))) {
                    dots.push_back({!scene.isDimmed(star.row), star.look.flux() * seen.nearness * seen.nearness,
                                    QPointF(seen.x, seen.y), scene.coloring().colorOf(star.row, star.look).toRgb()});
                }
            });
            progress.advance(0);
            if (dots.size() > 20 * maxChartStars)
                keepBest();
        }
    }
    keepBest();
    return dots;
}

void drawDots(QPainter& painter, std::vector<Dot> dots, const Camera& camera)
{
    if (dots.empty())
        return;
    const double typicalFlux = dots[dots.size() / 2].flux;
    const double roomPx = std::sqrt(camera.sizePx().x * camera.sizePx().y / double(dots.size()));
    const double typicalRadiusPx = std::clamp(roomPx / 14, 0.45, 1.8);
    // Dots of one colour together share one group in the file.
    std::ranges::stable_sort(dots, {}, [](const Dot& dot) { return std::pair(dot.isLit, dot.color); });
    painter.setPen(Qt::NoPen);
    for (const Dot& dot : dots) {
        const double radiusPx = typicalRadiusPx * std::clamp(std::cbrt(dot.flux / typicalFlux), 0.6, 3.5);
        painter.setBrush(QColor::fromRgba(faded(dot.color, dot.isLit ? 0.9 : 0.22)));
        painter.drawEllipse(dot.point, radiusPx, radiusPx);
    }
}

/// Draws each territory as one shape, which a drawing program can pick up and restyle.
void drawTerritories(QPainter& painter, const PoliticalMap& map, const Camera& camera)
{
    const double sheet = map.visibilityFrom(camera).sheet;
    if (sheet == 0)
        return;
    for (const PoliticalMap::Territory& territory : map.territories) {
        QPainterPath shape;
        for (const std::vector<Vec3>& border : territory.borders) {
            QPolygonF outline;
            for (const Vec3& place : border) {
                // What lies behind the eye is pulled along the sheet to just in front of it, far off the page.
                const Vec3 ahead(Vec2(camera.forward()), 0);
                const double behind = 2 * Camera::minDepth - camera.depth(place);
                const double depthPerStep = camera.depthPerLy() * glm::dot(ahead, ahead);
                const Vec3 seen = behind > 0 && depthPerStep > 0 ? place + ahead * (behind / depthPerStep) : place;
                if (const std::optional<ScreenPoint> point = camera.project(seen))
                    outline.append(toPoint(*point));
            }
            shape.addPolygon(outline);
            shape.closeSubpath();
        }
        painter.setPen(QPen(QColor::fromRgba(faded(territory.color, 0.9 * sheet)), 1.3, Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        painter.setBrush(QColor::fromRgba(faded(territory.color, 0.17 * sheet)));
        painter.drawPath(shape);
    }
}

void drawLanes(QPainter& painter, const MapScene& scene, const Camera& camera)
{
    // Some tens of thousands of lines, which a drawing program can still handle.
    constexpr std::size_t budget = 600'000;
    constexpr float opacitySteps = 4;
    // Lines that look alike together share one group in the file.
    std::map<std::pair<QRgb, Qt::PenStyle>, QList<QLineF>> groups;
    for (const LaneLine& line : linesOf(SeenLanes::of(scene, camera, budget).lanes)) {
        const QRgb color =
            faded(line.isWormhole ? wormholeColor : laneColor, std::ceil(line.strength * opacitySteps) / opacitySteps);
        groups[{color, line.isDashed ? Qt::DashLine : Qt::SolidLine}].append(
            {toPoint(line.fromPx), toPoint(line.toPx)});
    }
    for (const auto& [look, lines] : groups) {
        painter.setPen(QPen(QColor::fromRgba(look.first), 0.8, look.second, Qt::FlatCap));
        painter.drawLines(lines);
    }
}

void drawOverlay(QPainter& painter, const Overlay& overlay, const Camera& camera)
{
    const std::vector<ScreenVertex> vertices = projectOverlay(overlay, camera);
    const std::size_t corners = overlay.mode == Overlay::Mode::Triangles ? 3 : 2;
    for (std::size_t first = 0; first < vertices.size(); first += corners) {
        const QColor color = QColor::fromRgba(vertices[first].color);
        QPolygonF points;
        for (const ScreenVertex& vertex : std::span(vertices).subspan(first, corners))
            points.append(toPoint(vertex.point));
        if (corners == 3) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(color);
            painter.drawPolygon(points);
        } else {
            const Qt::PenStyle style = overlay.shader == Overlay::Shader::Dashed ? Qt::DashLine : Qt::SolidLine;
            painter.setPen(QPen(color, overlay.widthPx, style, Qt::FlatCap));
            painter.drawPolyline(points);
        }
    }
    for (const Stamp& stamp : overlay.stamps) {
        const std::optional<ScreenPoint> corner = stamp.anchor.project(camera);
        if (corner && !stamp.image.isNull()) {
            painter.drawImage(rectAt(*corner, stamp.sizePx), stamp.image);
        } else if (corner) {
            if (stamp.anchor.position) // Among the stars, whose dots would eat its letters.
                painter.fillRect(rectAt(*corner + 2.0, stamp.sizePx - 4.0),
                                 QColor::fromRgba(faded(mapColors::space, 0.75)));
            painter.setPen(QColor::fromRgba(stamp.color));
            painter.setFont(stamp.font);
            painter.drawText(rectAt(*corner, stamp.sizePx), Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
                             stamp.text);
        }
    }
}

void drawChart(QPaintDevice& device, const MapScene& scene, const Camera& camera, Progress& progress)
{
    QPainter painter(&device);
    painter.fillRect(rectAt({0, 0}, camera.sizePx()), QColor(mapColors::space));
    if (scene.parts().politics)
        drawTerritories(painter, *scene.parts().politics, camera);
    drawLanes(painter, scene, camera);
    drawDots(painter, brightestDots(scene, camera, progress), camera);
    for (const Overlay& overlay : MapOverlays().compose(scene, camera))
        drawOverlay(painter, overlay, camera);
}

} // namespace

void writeChart(const MapScene& scene, const Camera& camera, ChartFormat format, QIODevice& out, Progress& progress)
{
    const QRectF page = rectAt({0, 0}, camera.sizePx());
    constexpr int pointsPerInch = 72;
    if (format == ChartFormat::Pdf) {
        QPdfWriter pdf(&out);
        pdf.setResolution(pointsPerInch);
        pdf.setPageLayout(
            {QPageSize(page.size(), QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        drawChart(pdf, scene, camera, progress);
    } else {
        QSvgGenerator svg;
        svg.setOutputDevice(&out);
        svg.setResolution(pointsPerInch);
        svg.setSize(page.size().toSize());
        svg.setViewBox(page);
        svg.setTitle(Tr::tr("Star chart"));
        drawChart(svg, scene, camera, progress);
    }
}

} // namespace starwright
