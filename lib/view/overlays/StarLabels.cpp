#include "view/overlays/StarLabels.h"

#include "model/HandWork.h"
#include "view/overlays/LabelDensity.h"
#include "view/overlays/MapColors.h"
#include "view/stars/DetailPlan.h"
#include "view/wording/Wording.h"

#include <algorithm>

namespace starwright {
namespace {

struct Candidate {
    float rank;
    Row row;
    bool isNamedByHand = false;
};

/// A star's brightness as seen, but less if it is far in front of the camera's target or behind it.
float rankOf(float flux, float nearness)
{
    const float offFocus = 2.5F * (nearness - 1);
    return flux * nearness * nearness / ((1 + offFocus * offFocus) * std::max(nearness, 1.0F));
}

/// The pinned stars at about the distance of the view's centre whose names were typed or imported. None where most
/// stars are pinned, as in a catalogue.
StarSet starsNamedByHand(const MapScene& scene, const Camera& camera)
{
    const Galaxy& galaxy = scene.galaxy();
    const MarkedStars& pinned = scene.parts().pinned;
    StarSet stars;
    if (2 * pinned.count() > galaxy.starCount())
        return stars;
    const Column<std::uint8_t>& marks = galaxy.table().typed<std::uint8_t>(Field::HandEdits);
    for (const Row row : pinned.sample()) {
        if (!galaxy.stars().contains(row) || (marks[row] & unsigned(HandEdit::Name)) == 0 || galaxy.name(row).empty())
            continue;
        const std::optional<ScreenPoint> point = camera.project(galaxy.position(row));
        if (point && camera.isOnScreen(*point) && camera.depth(galaxy.position(row)) < 3)
            stars.insert(row);
    }
    return stars;
}

/// The stars on screen that were named by hand, and then the brightest. Only the front of each distant cell is read.
std::vector<Candidate> findCandidates(const MapScene& scene, const Camera& camera, const std::vector<Row>& shown)
{
    // The best star of each patch of the screen, so that a bright core does not crowd out all the rest.
    constexpr float patchPx = 36;
    const glm::vec2 sizePx(camera.sizePx());
    const auto columns = std::size_t(sizePx.x / patchPx) + 1;
    std::vector<Candidate> best(columns * (std::size_t(sizePx.y / patchPx) + 1), Candidate{0, 0});
    for (const MapScene::Share& share : scene.shares()) {
        for (const CellPlan& plan : planDetail(share.cloud, camera, share.mayBeThinned ? 25'000 : SIZE_MAX)) {
            CellProjector(plan, scene.galaxy(), camera).forEach([&](std::uint32_t index, ProjectedStar seen) {
                if (!(seen.x >= 0 && seen.y >= 0 && seen.x < sizePx.x && seen.y < sizePx.y))
                    return;
                const CloudStar& star = plan.cell->stars[index];
                Candidate& patch = best[std::size_t(seen.y / patchPx) * columns + std::size_t(seen.x / patchPx)];
                const float rank = rankOf(star.look.flux(), seen.nearness);
                if (rank > patch.rank && (!share.rows || share.rows->contains(star.row))
                    && (!scene.matches() || scene.matches()->contains(star.row))
                    && !scene.galaxy().name(star.row).empty())
                    patch = {rank, star.row};
            });
        }
    }
    const StarSet namedByHand = starsNamedByHand(scene, camera);
    const StarSet wereShown = StarSet::of(shown);
    const StarSet sure = namedByHand | wereShown;
    std::erase_if(best, [&](const Candidate& star) { return star.rank == 0 || sure.contains(star.row); });

    const Galaxy& galaxy = scene.galaxy();
    for (const Row row : sure.rows()) {
        if (!galaxy.stars().contains(row) || (scene.matches() && !scene.matches()->contains(row)))
            continue;
        const float headStart = wereShown.contains(row) ? 3 : 1;
        const float flux = StarLook::of(1, galaxy.table().number(Field::Magnitude, row)).flux();
        const auto depth = float(std::max(camera.depth(galaxy.position(row)), Camera::minDepth));
        best.push_back({headStart * rankOf(flux, 1 / depth), row, namedByHand.contains(row)});
    }
    // A name says more than a catalogue's code.
    for (Candidate& star : best)
        star.rank *= galaxy.name(star.row).find_first_of("0123456789") == std::string_view::npos ? 1.0F : 0.2F;
    std::ranges::sort(best, std::greater(),
                      [](const Candidate& star) { return std::pair(star.isNamedByHand, star.rank); });
    return best;
}

} // namespace

double crowdingOf(const OverlayFrame& frame)
{
    const double starsAcross = frame.camera.viewpoint().spanLy / (frame.scene.field().cloud().spacingLy() + 1e-30);
    return frame.scene.litCount() > 1500 ? std::clamp((starsAcross - 8) / 30, 0.0, 1.0) : 0;
}

const std::vector<Row>& StarLabels::add(OverlayFrame& frame, std::span<const Row> named)
{
    const Galaxy& galaxy = frame.scene.galaxy();
    const std::vector<Row> before = std::exchange(m_shown, {});

    // In a crowd, names tell little and hide much, so they are kept far apart.
    const double crowding = crowdingOf(frame);
    const Vec2 sizePx = frame.camera.sizePx();
    const double room = sizePx.x * sizePx.y / 11'000;
    const auto count = std::size_t(labelDensityFactor() * std::min<double>(budget, room * (1 - 0.65 * crowding)));
    const double gapPx = (14 + 34 * crowding) / labelDensityFactor();

    Overlay labels;
    for (const Candidate& star : findCandidates(frame.scene, frame.camera, before)) {
        if (m_shown.size() + named.size() >= count)
            break;
        if (std::ranges::count(named, star.row) > 0)
            continue;
        const bool isShowing = std::ranges::count(before, star.row) > 0;
        Stamp stamp =
            frame.lettering.stamp(displayName(galaxy, star.row), TextStyle::Normal, faded(mapColors::text, 0.92));
        // Where there is room for all, a name may also stand left of its star, or above or below it.
        const int sides = frame.scene.litCount() <= std::int64_t{budget} ? 4 : 1;
        if (placeBeside(frame, stamp, star.row, 8, isShowing || star.isNamedByHand || sides > 1 ? gapPx / 4 : gapPx,
                        sides)) {
            addTick(labels, stamp, 2.5, faded(mapColors::text, 0.4 + 0.3 * crowding));
            labels.stamps.push_back(std::move(stamp));
            m_shown.push_back(star.row);
        }
    }
    frame.below.push_back(std::move(labels));
    return m_shown;
}

void addTick(Overlay& lines, const Stamp& label, double gapPx, QRgb color)
{
    const Anchor& corner = label.anchor;
    const Vec2 nearestPx = glm::clamp(Vec2(0), corner.offsetPx, corner.offsetPx + label.sizePx);
    lines.points.push_back({{corner.position, glm::normalize(nearestPx) * gapPx}, color});
    lines.points.push_back({{corner.position, nearestPx}, color});
}

bool placeBeside(OverlayFrame& frame, Stamp& stamp, Row star, double clearancePx, double gapPx, int sides)
{
    const Vec3 position = frame.scene.galaxy().position(star);
    const std::optional<ScreenPoint> point = frame.camera.project(position);
    stamp.star = star;
    if (!point || !frame.camera.isOnScreen(*point))
        return false;
    const Vec2 size = stamp.sizePx;
    const std::array<Vec2, 4> offsets{{{clearancePx, -size.y / 2},
                                       {-clearancePx - size.x, -size.y / 2},
                                       {-size.x / 2, -clearancePx - size.y},
                                       {-size.x / 2, clearancePx}}};
    for (const Vec2& offset : std::span(offsets).first(sides)) {
        stamp.anchor = {position, offset};
        if (frame.space.claim(rectAt(*point + offset, size), gapPx))
            return true;
    }
    return false;
}

} // namespace starwright
