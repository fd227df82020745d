#include "view/overlays/SetMarks.h"

#include "view/overlays/MapColors.h"
#include "view/stars/DetailPlan.h"
#include "view/tools/ToolMarks.h"

#include <algorithm>

namespace starwright {
namespace {

struct SeenStar {
    Row row;
    ScreenPoint point;
};

/// The marked stars on screen or, of very many, a sample. Zooming in brings them all.
std::vector<SeenStar> starsInView(const OverlayFrame& frame, const MarkedStars& marked)
{
    const Galaxy& galaxy = frame.scene.galaxy();
    std::vector<SeenStar> seen;
    const auto note = [&](Row row, std::optional<ScreenPoint> point) {
        if (point && frame.camera.isOnScreen(*point) && galaxy.stars().contains(row))
            seen.push_back({row, *point});
    };
    for (const Row row : marked.sample())
        note(row, frame.camera.project(galaxy.position(row)));
    if (marked.sample().size() == marked.count())
        return seen;
    for (const MapScene::Share& share : frame.scene.shares()) {
        for (const CellPlan& plan : planDetail(share.cloud, frame.camera, 25'000)) {
            CellProjector(plan, galaxy, frame.camera).forEach([&](std::uint32_t index, ProjectedStar star) {
                const Row row = plan.cell->stars[index].row;
                if (marked.stars().contains(row) && (!share.rows || share.rows->contains(row)))
                    note(row, ScreenPoint(star.x, star.y));
            });
        }
    }
    return seen;
}

/// One star for each patch of the screen. The patches grow from `patchPx` until there are at most `limit`. The lowest
/// row takes a patch, so that the marks mostly stay on their stars as the camera moves.
std::vector<SeenStar> scattered(std::vector<SeenStar> stars, Vec2 sizePx, double patchPx, std::size_t limit)
{
    do {
        const auto columns = std::size_t(sizePx.x / patchPx) + 1;
        std::vector<const SeenStar*> holders(columns * (std::size_t(sizePx.y / patchPx) + 1));
        for (const SeenStar& star : stars) {
            const SeenStar*& holder =
                holders[std::size_t(star.point.y / patchPx) * columns + std::size_t(star.point.x / patchPx)];
            holder = holder && holder->row < star.row ? holder : &star;
        }
        std::vector<SeenStar> kept;
        for (const SeenStar* holder : holders) {
            if (holder)
                kept.push_back(*holder);
        }
        stars = std::move(kept);
        patchPx *= 1.4;
    } while (stars.size() > limit);
    return stars;
}

/// The stars that have at most two others in their own patch of the screen and the eight round it.
std::vector<SeenStar> uncrowded(std::vector<SeenStar> stars, Vec2 sizePx, double patchPx)
{
    // A border of empty patches gives every star all eight.
    const auto columns = std::size_t(sizePx.x / patchPx) + 3;
    const auto patchOf = [&](const SeenStar& star) {
        return (std::size_t(star.point.y / patchPx) + 1) * columns + std::size_t(star.point.x / patchPx) + 1;
    };
    // A star may have been seen twice, in the sample and in its cell.
    std::ranges::sort(stars, {}, &SeenStar::row);
    stars.erase(std::ranges::unique(stars, {}, &SeenStar::row).begin(), stars.end());
    std::vector<int> counts(columns * (std::size_t(sizePx.y / patchPx) + 3));
    for (const SeenStar& star : stars)
        ++counts[patchOf(star)];
    std::erase_if(stars, [&](const SeenStar& star) {
        const std::size_t patch = patchOf(star);
        int count = 0;
        for (const std::size_t middle : {patch - columns, patch, patch + columns})
            count += counts[middle - 1] + counts[middle] + counts[middle + 1];
        return count > 3;
    });
    return stars;
}

std::vector<Vec3> positionsOf(const Galaxy& galaxy, std::span<const SeenStar> stars)
{
    std::vector<Vec3> positions(stars.size());
    std::ranges::transform(stars, positions.begin(), [&](const SeenStar& star) { return galaxy.position(star.row); });
    return positions;
}

/// The stars that are to show a pin, or a padlock.
std::vector<Row> badgedStars(const OverlayFrame& frame, const MarkedStars& marked, std::span<const Row> named)
{
    std::vector<Row> rows;
    std::ranges::copy_if(named, std::back_inserter(rows), [&](Row row) { return marked.stars().contains(row); });
    if (marked.count() == 0 || 2 * marked.count() > frame.scene.galaxy().starCount())
        return rows;
    constexpr double badgePx = 14;
    const Vec2 sizePx = frame.camera.sizePx();
    for (const SeenStar& star :
         scattered(uncrowded(starsInView(frame, marked), sizePx, badgePx), sizePx, badgePx, 150)) {
        if (std::ranges::count(named, star.row) == 0)
            rows.push_back(star.row);
    }
    return rows;
}

/// Adds a figure up and left of a star. `corners` are those of a line, in pixels.
void addBadge(Overlay& lines, const Vec3& position, std::span<const Vec2> corners, QRgb color)
{
    for (std::size_t end = 1; end < corners.size(); ++end)
        lines.points.insert(lines.points.end(),
                            {{{position, corners[end - 1]}, color}, {{position, corners[end]}, color}});
}

} // namespace

void addSelectedStars(OverlayFrame& frame)
{
    const MarkedStars& selection = frame.scene.parts().selection;
    if (selection.count() < 2)
        return;
    // They are drawn again whenever the cursor moves, so their number must not grow with the selection.
    constexpr std::size_t maxRings = 40;
    constexpr std::size_t maxDots = 1500;
    std::vector<SeenStar> stars = starsInView(frame, selection);
    // In a crowd the dots keep their distance, so that the stars and the handles still show.
    const bool isCrowd = stars.size() > 300;
    stars = scattered(std::move(stars), frame.camera.sizePx(), isCrowd ? 9 : 3, maxDots);
    const std::vector<Vec3> positions = positionsOf(frame.scene.galaxy(), stars);
    if (stars.size() > maxRings) {
        frame.below.push_back(dotsAt(positions, isCrowd ? 2.5 : 3.5, mapColors::selection));
        return;
    }
    for (const Vec3& position : positions)
        frame.below.push_back(Overlay::ring({position}, 6, faded(mapColors::space, 0.6), 4));
    for (const Vec3& position : positions)
        frame.below.push_back(Overlay::ring({position}, 6, mapColors::selection, 1.6));
}

void addPinsAndLocks(OverlayFrame& frame, std::span<const Row> named)
{
    static constexpr std::array<Vec2, 7> pin{
        {{-3, -3}, {-7, -7}, {-7, -10}, {-10, -10}, {-10, -7}, {-7, -7}, {-10, -10}}};
    static constexpr std::array<Vec2, 9> padlock{{{-7, -10},
                                                  {-7.5, -13.5},
                                                  {-10.5, -13.5},
                                                  {-11, -10},
                                                  {-12.5, -10},
                                                  {-12.5, -5},
                                                  {-5.5, -5},
                                                  {-5.5, -10},
                                                  {-11, -10}}};
    const MapScene::Parts& parts = frame.scene.parts();
    Overlay lines{.widthPx = 1.3};
    for (const Row row : badgedStars(frame, parts.pinned, named)) {
        if (!parts.locked.stars().contains(row))
            addBadge(lines, parts.galaxy.position(row), pin, faded(mapColors::text, 0.7));
    }
    for (const Row row : badgedStars(frame, parts.locked, named))
        addBadge(lines, parts.galaxy.position(row), padlock, faded(mapColors::marker, 0.85));
    if (!lines.points.empty())
        frame.below.push_back(std::move(lines));
}

} // namespace starwright
