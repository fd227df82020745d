#include "view/TravelPictures.h"

#include "core/Digits.h"
#include "view/Sampling.h"
#include "view/stars/RowShades.h"
#include "view/tools/ToolMarks.h"
#include "view/wording/Wording.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr QRgb outOfReachColor = 0xff3d4556;
constexpr QRgb gapColor = 0xffff7b6b;
/// From near to far, in steps of lightness, so that the order is plain with any colour blindness.
constexpr std::array<QRgb, 6> bandColors{0xfffde725, 0xff9bd93c, 0xff35b779, 0xff219c9c, 0xff3f7fd0, 0xff8a5fe0};

/// Every star has the shade 0, for out of reach.
Coloring greyColoring(const Galaxy& galaxy, const QString& title)
{
    return {title, {}, QList<std::uint8_t>(galaxy.table().size()), {Light::of(outOfReachColor)}};
}

void addShade(Coloring& coloring, const QString& text, QRgb color, double share)
{
    coloring.legend.push_back({text, color});
    coloring.shades.push_back(emphasised(color, share) * 2);
}

/// The most jumps in each band. The bands end at 1, 3, 6, 10 and so on, or grow by a steady factor if that would not
/// get to `farthest`.
std::vector<int> bandEnds(int farthest)
{
    std::vector<int> ends;
    for (int band = 0; ends.empty() || ends.back() < farthest; ++band) {
        const auto steady = int(std::lround(std::pow(farthest, band / double(bandColors.size() - 1))));
        ends.push_back(std::min(std::max((band + 1) * (band + 2) / 2, steady), farthest));
    }
    return ends;
}

} // namespace

Coloring colorByJumps(const Galaxy& galaxy, Row start, const Reach& reach)
{
    Coloring coloring = greyColoring(galaxy, Tr::tr("Jumps from %1").arg(displayName(galaxy, start)));
    const std::vector<int> ends = bandEnds(int(reach.counts.size()) - 1);
    const int bands = int(ends.size());
    std::vector<std::uint8_t> shadeOfJumps;
    const double share = double(reach.stars.count()) / double(galaxy.starCount());
    for (int band = 0; band < bands; ++band) {
        const int first = band == 0 ? 0 : ends[band - 1] + 1;
        const int last = ends[band];
        shadeOfJumps.resize(last + 1, std::uint8_t(band + 1));
        addShade(coloring, first == last ? Tr::tr("%L1").arg(first) : Tr::tr("%L1 to %L2").arg(first).arg(last),
                 bandColors[band * (bandColors.size() - 1) / std::max(bands - 1, 1)], share);
    }
    coloring.legend.push_back({Tr::tr("Out of reach"), outOfReachColor});
    reach.stars.forEach(
        [&, shades = coloring.shadeOfRow.data()](Row star) { shades[star] = shadeOfJumps[reach.jumps[star]]; });
    return coloring;
}

Coloring colorByReached(const Galaxy& galaxy, const Route& route)
{
    Coloring coloring = greyColoring(galaxy, Tr::tr("No route"));
    addShade(coloring, Tr::tr("In reach"), bandColors[2], double(route.reached.count()) / double(galaxy.starCount()));
    coloring.legend.push_back({Tr::tr("Out of reach"), outOfReachColor});
    route.reached.forEach([shades = coloring.shadeOfRow.data()](Row star) { shades[star] = 1; });
    return coloring;
}

void addGapMarks(ToolFrame& frame, const RouteGap& gap)
{
    const Vec3 from = frame.galaxy.position(gap.from);
    const Vec3 to = frame.galaxy.position(gap.to);
    const std::array ends{Anchor{from}, Anchor{to}};
    Overlay line = lineThrough(ends, gapColor, 2.2);
    line.shader = Overlay::Shader::Dashed;
    frame.overlays.push_back(std::move(line));
    for (const Anchor& end : ends)
        addEdged(frame, Overlay::ring(end, 6, gapColor, 1.8));
    if (const std::optional<ScreenPoint> middle = frame.camera.project((from + to) / 2.0);
        middle && frame.camera.isOnScreen(*middle)) {
        addTag(frame, *middle,
               {Tr::tr("Gap of %1").arg(displayDistance(glm::distance(from, to))),
                Tr::tr("%1 to %2").arg(displayName(frame.galaxy, gap.from), displayName(frame.galaxy, gap.to))});
    }
}

double sensibleRangeLy(const Galaxy& galaxy)
{
    constexpr double fallbackLy = 10;
    const std::vector<Vec3> sample = samplePositions(galaxy, galaxy.stars(), 30'000);
    if (sample.size() < 2)
        return fallbackLy;
    const double spacingLy = quantile(sampleRows(galaxy.stars(), 100), 0.9, [&](Row star) {
        double least = std::numeric_limits<double>::infinity();
        for (const Vec3 place = galaxy.position(star); const Vec3& other : sample) {
            if (const double squared = glm::dot(other - place, other - place); squared > 0)
                least = std::min(least, squared);
        }
        return std::sqrt(least);
    });
    // The sample is sparser than the galaxy. At twice the spacing a star has enough neighbours for a way through.
    const double rangeLy = 2 * spacingLy * std::cbrt(double(sample.size()) / double(galaxy.starCount()));
    return std::isfinite(rangeLy) ? withDigits(rangeLy, 2) : fallbackLy;
}

} // namespace starwright
