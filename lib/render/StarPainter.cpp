#include "render/StarPainter.h"

#include "render/StarDisc.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr float selectedEnergy = 10;
constexpr float dimmedShare = 0.09F;

} // namespace

/// The rows of the buffer that one thread may write.
class StarPainter::Band {
public:
    Band(LightBuffer& buffer, int top, int bottom)
        : m_texels(buffer.texels.data())
        , m_width(buffer.width)
        , m_top(top)
        , m_bottom(bottom)
    {
    }

    /// Whether a star at (x, y) with this radius can light the band.
    bool isReached(float x, float y, float radiusPx) const
    {
        return y + radiusPx > float(m_top) && y - radiusPx < float(m_bottom) && x + radiusPx > 0
               && x - radiusPx < float(m_width);
    }

    /// The star must reach the band with a radius of half a pixel.
    void addPoint(float x, float y, const Light& light) const
    {
        // Measured from the centre of the pixel before the first, so that it is never negative.
        const glm::vec2 place(x + 0.5F, y + 0.5F);
        const int right = int(place.x);
        const int lower = int(place.y);
        const float rightShare = place.x - float(right);
        const float lowerShare = place.y - float(lower);
        const Light rightLight = light * rightShare;
        const Light leftLight = light * (1 - rightShare);
        const auto addToRow = [&](int row, float share) {
            Light* texel = m_texels + std::ptrdiff_t{row} * m_width + right;
            if (right > 0)
                texel[-1] += leftLight * share;
            if (right < m_width)
                texel[0] += rightLight * share;
        };
        if (lower > m_top)
            addToRow(lower - 1, 1 - lowerShare);
        if (lower < m_bottom)
            addToRow(lower, lowerShare);
    }

    void addDisc(float x, float y, const StarDisc& disc, const Light& color) const
    {
        const Light peak = color * disc.peak;
        const int lastRow = std::min(int(y + disc.radiusPx), m_bottom - 1);
        for (int row = std::max(int(y - disc.radiusPx), m_top); row <= lastRow; ++row) {
            const float down = float(row) + 0.5F - y;
            const float halfChord = std::sqrt(std::max(disc.radiusPx * disc.radiusPx - down * down, 0.0F));
            const int lastColumn = std::min(int(x + halfChord), m_width - 1);
            Light* texels = m_texels + std::ptrdiff_t{row} * m_width;
            for (int column = std::max(int(x - halfChord), 0); column <= lastColumn; ++column) {
                const float across = float(column) + 0.5F - x;
                texels[column] += peak * disc.shareAt(across * across + down * down);
            }
        }
    }

private:
    Light* m_texels;
    int m_width;
    int m_top;
    int m_bottom;
};

StarPainter::StarPainter(const MapScene& scene, const Canvas& canvas, Exposure exposure, std::size_t budget)
    : m_scene(scene)
    , m_canvas(canvas)
    , m_energyPerFlux(float(exposure.gain * (1.4 - 0.48 * exposure.graininess * (1 + exposure.glowShare)) * canvas.scale
                            * canvas.scale))
{
    const auto shareOfScreen = [&](double share, std::int64_t stars, double mostEnergy) {
        const double energy =
            std::min(share * canvas.camera.sizePx().x * canvas.camera.sizePx().y / double(stars + 1), mostEnergy);
        return float(energy * std::exp2(scene.style().exposureStops) * canvas.scale * canvas.scale);
    };
    m_leastEnergy = shareOfScreen(0.003, scene.galaxy().starCount(), 10);
    m_leastLitEnergy =
        scene.matches() || scene.isColoredByData() ? shareOfScreen(0.022, scene.litCount(), 16) : m_leastEnergy;
    for (const MapScene::Share& share : scene.shares()) {
        for (const CellPlan& plan : planDetail(share.cloud, canvas.camera, share.mayBeThinned ? budget : SIZE_MAX)) {
            const double brightest = plan.cell->stars[0].look.flux() * m_energyPerFlux / std::pow(plan.nearestDepth, 2);
            const float energy = float(std::min(brightest, 1e30)) + m_leastLitEnergy
                                 + (share.mayBeThinned ? 0 : selectedEnergy * float(canvas.scale * canvas.scale));
            const double radiusPx = energy > StarDisc::leastEnergy ? StarDisc(energy, float(canvas.scale)).radiusPx : 1;
            const Vec2 topLeft = plan.topLeft * canvas.scale - radiusPx;
            const Vec2 bottomRight = plan.bottomRight * canvas.scale + radiusPx;
            const QRectF reach(QPointF(topLeft.x, topLeft.y), QPointF(bottomRight.x, bottomRight.y));
            if (reach.intersects(canvas.tile))
                m_jobs.push_back({plan, share.rows, !share.mayBeThinned, reach.translated(-canvas.tile.topLeft())});
        }
    }
}

std::size_t StarPainter::starCount() const
{
    std::size_t count = 0;
    for (const Job& job : m_jobs)
        count += job.plan.count;
    return count;
}

bool StarPainter::hasEveryStar() const
{
    return std::ranges::all_of(m_jobs, &CellPlan::isWhole, &Job::plan);
}

void StarPainter::paintRows(LightBuffer& buffer, int top, int bottom, Progress& progress) const
{
    const Band band(buffer, top, bottom);
    for (const Job& job : m_jobs) {
        if (job.reach.bottom() >= top && job.reach.top() <= bottom) {
            paintCell(job, band);
            if (job.plan.count > 1000)
                progress.advance(0);
        }
    }
}

float StarPainter::shareBehindDust(const CellPlan& plan) const
{
    // From afar the stars are among the dust; from within, the near ones are in front of it. Data is never hidden.
    const double extentLy = m_scene.field().gas().extentLy;
    if (extentLy == 0 || m_scene.matches() || m_scene.isColoredByData())
        return 0;
    const Camera& camera = m_canvas.camera;
    const double eyeLy = 1 / std::max(camera.depthPerLy(), 0.25 / camera.viewpoint().spanLy);
    const double extents = plan.nearestDepth * eyeLy / extentLy;
    return float(0.97 * extents * extents / (extents * extents + 0.25));
}

void StarPainter::paintCell(const Job& job, const Band& band) const
{
    const std::span<const CloudStar> stars = job.plan.cell->stars;
    const float leastFlux = job.plan.isWhole() ? 0 : stars[job.plan.count].priority();
    const bool isFiltered = m_scene.matches().has_value();
    const StarSet& spotlit = m_scene.parts().spotlit;
    const Coloring& coloring = m_scene.coloring();
    const auto scale = float(m_canvas.scale);
    const float behindDust = shareBehindDust(job.plan);
    const Row selected = m_scene.selected().value_or(UINT32_MAX);
    const Vec2 cornerPx(m_canvas.tile.x(), m_canvas.tile.y());

    const CellProjector projector(job.plan, m_scene.galaxy(), m_canvas.camera, m_canvas.scale, cornerPx);
    projector.forEach([&](std::uint32_t index, ProjectedStar seen) {
        const CloudStar& star = stars[index];
        const float flux = star.look.flux();
        float energy = flux * m_energyPerFlux * seen.nearness * seen.nearness;
        if (job.isSpotlight && (star.row == selected || spotlit.contains(star.row)))
            energy += selectedEnergy * scale * scale;
        const bool mayBeDisc = energy + m_leastLitEnergy > StarDisc::leastEnergy;
        if (!band.isReached(seen.x, seen.y, mayBeDisc ? float(maxStarRadiusPx) * scale : 0.5F)
            || (job.rows && !job.rows->contains(star.row)))
            return;

        const bool isDimmed = isFiltered && m_scene.isDimmed(star.row);
        energy += (isDimmed ? m_leastEnergy : m_leastLitEnergy) * std::min(seen.nearness, 1.0F);
        energy *= isDimmed ? dimmedShare : 1;
        Light color = coloring.colorOf(star.row, star.look);
        color.dust = color.green * behindDust;
        if (leastFlux > flux && index >= CloudCell::brightestCount)
            color = color * (leastFlux / flux); // It also carries the light of those that were left out.

        if (energy > StarDisc::leastEnergy)
            band.addDisc(seen.x, seen.y, StarDisc(energy, scale), color);
        else if (!mayBeDisc || band.isReached(seen.x, seen.y, 0.5F))
            band.addPoint(seen.x, seen.y, color * energy);
    });
}

} // namespace starwright
