#include "editor/problems/EvidenceMarks.h"

#include "view/TravelPictures.h"
#include "view/tools/ToolMarks.h"
#include "view/wording/Wording.h"

#include <ranges>

namespace starwright {
namespace {

constexpr QRgb faultColor = 0xffff5c7a;
constexpr QRgb soundColor = 0xff6fdc9c;

std::optional<ScreenPoint> pointOnScreen(const ToolFrame& frame, Row star)
{
    const std::optional<ScreenPoint> point = frame.camera.project(frame.galaxy.position(star));
    return point && frame.camera.isOnScreen(*point) && frame.galaxy.stars().contains(star) ? point : std::nullopt;
}

void addRoute(ToolFrame& frame, const Finding& finding)
{
    const bool isSound = finding.standing == Finding::Standing::HeldRule;
    const QRgb color = isSound ? soundColor : faultColor;
    std::vector<Anchor> stops;
    stops.reserve(finding.route.size());
    for (const Row star : finding.route)
        stops.push_back({frame.galaxy.position(star)});
    addEdged(frame, lineThrough(stops, color, 2.4));
    const auto addEnd = [&](Row star, const QString& note) {
        addEdged(frame, Overlay::ring({frame.galaxy.position(star)}, 8, color, 2));
        if (const std::optional<ScreenPoint> point = pointOnScreen(frame, star))
            addTag(frame, *point, {displayName(frame.galaxy, star), note});
    };
    addEnd(finding.route.front(), Tr::tr("Start"));
    addEnd(finding.route.back(), isSound ? Tr::tr("Reached, as it must be") : Tr::tr("Must not be reached"));
}

void addLanes(ToolFrame& frame, std::span<const Lane> lanes)
{
    constexpr int mostLanes = 500;
    Overlay lines{.widthPx = 2};
    for (const Lane& lane : lanes | std::views::take(mostLanes)) {
        const std::optional<Row> first = frame.galaxy.rowOf(lane.first);
        const std::optional<Row> second = frame.galaxy.rowOf(lane.second);
        if (first && second) {
            lines.points.push_back({{frame.galaxy.position(*first)}, faultColor});
            lines.points.push_back({{frame.galaxy.position(*second)}, faultColor});
        }
    }
    addEdged(frame, std::move(lines));
}

void addStars(ToolFrame& frame, const MarkedStars& stars, QRgb color)
{
    constexpr std::size_t mostRings = 40;
    std::vector<Vec3> positions;
    for (const Row star : stars.sample()) {
        if (pointOnScreen(frame, star))
            positions.push_back(frame.galaxy.position(star));
    }
    if (positions.size() > mostRings) {
        frame.overlays.push_back(dotsAt(positions, positions.size() > 300 ? 2 : 3.5, color));
        return;
    }
    for (const Vec3& position : positions)
        addEdged(frame, Overlay::ring({position}, 9, color, 1.6));
}

} // namespace

void addEvidenceMarks(ToolFrame& frame, const Finding& finding)
{
    if (!finding.route.empty()) {
        addRoute(frame, finding);
        return;
    }
    if (finding.problem && !finding.problem->lanes.empty())
        addLanes(frame, finding.problem->lanes);
    // The stars of a missing route are those that can be reached, which are not at fault.
    const bool areReached = finding.rule && finding.rule->kind == DesignRule::Kind::Route;
    addStars(frame, finding.stars, areReached ? soundColor : faultColor);
    if (finding.gap)
        addGapMarks(frame, *finding.gap);
}

} // namespace starwright
