#include "view/PoliticalMap.h"

#include "core/Text.h"
#include "view/Sampling.h"
#include "view/overlays/MapColors.h"

#include <QColor>
#include <QRect>

#include <map>
#include <set>

namespace starwright {
namespace {

/// A border runs where its faction leads by this much, so that two neighbours' lines lie side by side.
constexpr float borderLead = 0.16F;
constexpr int rimCells = 6;
/// Shorter borders are specks, round single stars.
constexpr std::size_t minBorderSteps = 14;
constexpr double cloudsAcross = 22;

/// Who is strongest in each cell once the survey has been smoothed, and by how much, from 0 to 1.
struct Standings {
    Raster<Holder> leaders;
    Raster<float> leads;
};

/// `color` as light, with its strongest channel at 1.
Light washOf(QRgb color)
{
    const Light light = Light::of(color) + Light{0.01F, 0.01F, 0.01F};
    return light * (1 / std::max({light.red, light.green, light.blue}));
}

/// The cells within `margin` of those of each holder; empty for one that has none.
std::vector<QRect> extentsOf(const Raster<Holder>& holders, std::size_t count, int margin)
{
    std::vector<QRect> extents(count);
    for (int y = 0; y < holders.height; ++y) {
        for (int x = 0; x < holders.width; ++x)
            extents[holders.at(x, y)] |= QRect(x, y, 1, 1);
    }
    for (QRect& extent : extents) {
        if (!extent.isEmpty())
            extent = extent.adjusted(-margin, -margin, margin, margin) & QRect(0, 0, holders.width, holders.height);
    }
    return extents;
}

/// `valueAt(x, y)` for the cells of `extent`.
template <class ValueAt>
Raster<float> rasterOf(const QRect& extent, ValueAt valueAt)
{
    Raster<float> raster(extent.width(), extent.height());
    for (int y = 0; y < raster.height; ++y) {
        for (int x = 0; x < raster.width; ++x)
            raster.at(x, y) = valueAt(extent.x() + x, extent.y() + y);
    }
    return raster;
}

/// Where factions lie above one another their cells are mixed, and it takes more smoothing to find a line between them.
int smoothingFor(const Raster<Holder>& holders)
{
    double held = 1;
    double specks = 0;
    for (int y = 0; y < holders.height; ++y) {
        for (int x = 2; x < holders.width - 2; ++x) {
            const Holder own = holders.at(x, y);
            held += own != 0 ? 1 : 0;
            specks += own != holders.at(x - 2, y) && own != holders.at(x + 2, y) ? 1 : 0;
        }
    }
    return std::min(3 + int(150 * specks / held), 9);
}

Standings standingsOf(const HolderSurvey& survey, Progress& progress)
{
    const int side = survey.sheet.side;
    const int radius = smoothingFor(survey.holders);
    Standings standings{{side, side}, {side, side}};
    Raster<float> best(side, side);
    const std::vector<QRect> extents = extentsOf(survey.holders, survey.samples.size(), 2 * radius);
    for (std::size_t holder = 0; holder < extents.size(); ++holder) {
        const QRect& extent = extents[holder];
        const Raster<float> shares =
            blurred(rasterOf(extent, [&](int x, int y) { return float(survey.holders.at(x, y) == holder); }), radius);
        for (int y = extent.top(); y <= extent.bottom(); ++y) {
            for (int x = extent.left(); x <= extent.right(); ++x) {
                const float share = shares.at(x - extent.x(), y - extent.y());
                const float margin = share - best.at(x, y);
                standings.leads.at(x, y) = margin > 0 ? margin : std::min(standings.leads.at(x, y), -margin);
                if (margin > 0) {
                    best.at(x, y) = share;
                    standings.leaders.at(x, y) = Holder(holder);
                }
            }
        }
        progress.advance(0);
    }
    return standings;
}

/// Adds the territory of `holder`, whose cells lie within `extent`, and its wash.
void addTerritory(PoliticalMap& map, const Faction& faction, Holder holder, const Standings& standings, QRect extent)
{
    const Raster<float> field = rasterOf(extent, [&](int x, int y) {
        const bool isOwn = standings.leaders.at(x, y) == holder && extent.contains(x, y, true);
        return (isOwn ? standings.leads.at(x, y) : -standings.leads.at(x, y)) - borderLead;
    });
    const Vec2 corner(extent.x(), extent.y());
    PoliticalMap::Territory territory{faction.name, colorOf(faction), {}, {}, 0};
    for (const std::vector<Vec2>& line : zeroLines(field)) {
        if (line.size() < minBorderSteps)
            continue;
        std::ranges::transform(line, std::back_inserter(territory.borders.emplace_back()),
                               [&](Vec2 cell) { return map.sheet.placeOf(corner + cell); });
    }
    if (territory.borders.empty())
        return;

    Raster<float> outside = field;
    std::ranges::transform(field.values, outside.values.begin(), [](float lead) { return float(lead <= 0); });
    const Raster<glm::ivec2> nearest = nearestSeeds(outside);
    const Raster<float> rim = blurred(outside, rimCells);
    const Light color = washOf(territory.color);
    for (int y = 0; y < field.height; ++y) {
        for (int x = 0; x < field.width; ++x) {
            if (field.at(x, y) <= -borderLead)
                continue;
            Light& wash = map.wash.at(extent.x() + x, extent.y() + y);
            wash = color * std::min((field.at(x, y) + borderLead) / (2 * borderLead), 1.0F);
            wash.dust = std::min(2 * rim.at(x, y), 1.0F);
            if (const double roomLy = glm::distance(Vec2(x, y), Vec2(nearest.at(x, y))) * map.sheet.cellLy;
                roomLy > territory.roomLy) {
                territory.roomLy = roomLy;
                territory.heart = map.sheet.placeOf(corner + Vec2(x, y));
            }
        }
    }
    map.territories.push_back(std::move(territory));
}

/// Adds a puff for each box of a coarse lattice in which a faction has stars.
void addClouds(PoliticalMap& map, const HolderSurvey& survey, std::span<const Faction> factions)
{
    const double boxLy = map.sheet.cellLy * map.sheet.side / cloudsAcross;
    std::set<std::pair<double, double>> linesOfSight;
    for (std::size_t holder = 1; holder < survey.samples.size(); ++holder) {
        std::map<std::array<double, 3>, std::pair<Vec3, double>> boxes;
        for (const Vec3& place : survey.samples[holder]) {
            const Vec3 box = glm::round((place - map.sheet.origin) / boxLy);
            auto& [sum, count] = boxes.try_emplace({box.x, box.y, box.z}, Vec3(0), 0).first->second;
            sum += place;
            ++count;
        }
        for (const auto& [box, tally] : boxes) {
            // Stragglers make fainter clouds.
            const double fullness = tally.second * double(boxes.size()) / double(survey.samples[holder].size());
            if (fullness < 0.1)
                continue;
            const auto area = float(boxLy * boxLy * std::min(fullness, 1.5));
            map.clouds.push_back(
                {tally.first / tally.second, 0.6 * boxLy, washOf(colorOf(factions[holder - 1])) * area});
            linesOfSight.emplace(box[0], box[2]);
        }
    }
    for (Puff& puff : map.clouds)
        puff.light = puff.light * (float(linesOfSight.size()) / float(map.clouds.size()));
}

double thicknessOf(const HolderSurvey& survey)
{
    std::vector<Vec3> offsets;
    for (const std::vector<Vec3>& places : survey.samples)
        offsets.insert(offsets.end(), places.begin(), places.end());
    const auto spread = [&](int axis) {
        const auto along = [axis](const Vec3& place) { return place[axis]; };
        return quantile(offsets, 0.9, along) - quantile(offsets, 0.1, along);
    };
    return std::min(spread(2) / std::max({spread(0), spread(1), 1e-9}), 1.0);
}

} // namespace

Result<std::shared_ptr<const PoliticalMap>> PoliticalMap::of(const Galaxy& galaxy, Progress& progress)
{
    return attempt([&]() -> std::shared_ptr<const PoliticalMap> {
        const std::vector<Faction>& factions = galaxy.chart().factions;
        const std::optional<HolderSurvey> survey = factions.empty() ? std::nullopt : HolderSurvey::of(galaxy, progress);
        if (!survey)
            return nullptr;
        auto map = std::make_shared<PoliticalMap>();
        map->sheet = survey->sheet;
        map->wash = {map->sheet.side, map->sheet.side};
        map->thickness = thicknessOf(*survey);
        const Standings standings = standingsOf(*survey, progress);
        const std::vector<QRect> extents = extentsOf(standings.leaders, factions.size() + 1, 2 * rimCells);
        for (std::size_t holder = 1; holder < extents.size(); ++holder) {
            addTerritory(*map, factions[holder - 1], Holder(holder), standings, extents[holder]);
            progress.advance(0);
        }
        std::ranges::stable_sort(map->territories, std::greater(), &Territory::roomLy);
        addClouds(*map, *survey, factions);
        return map->territories.empty() ? nullptr : map;
    });
}

PoliticalMap::Visibility PoliticalMap::visibilityFrom(const Camera& camera) const
{
    const double farness =
        1 - glm::smoothstep(std::log(9.0), std::log(70.0), std::log(sheet.cellLy * camera.pxPerLy()));
    const double leastSine = 0.06 + 0.22 * thickness;
    const double facing = glm::smoothstep(leastSine, leastSine + 0.18, std::abs(camera.forward().z));
    return {farness * facing, farness * (1 - facing)};
}

QRgb colorOf(const Faction& faction)
{
    const QColor color(toQString(faction.color));
    return color.isValid() ? color.rgb() : mapColors::quietText;
}

} // namespace starwright
