#include "render/WashPainter.h"

#include <glm/vec4.hpp>

#include <algorithm>

namespace starwright {
namespace {

/// The light that is added toward a border.
constexpr float rimLight = 0.075F;
/// The share of the galaxy's own glow that takes the faction's colour. Added light alone would vanish in bright arms.
constexpr float dyedShare = 0.5F;

/// Where the line of sight through `point` meets the sheet: the cell times a factor, that factor, and the depth times
/// the factor. All four are linear in `point`.
glm::dvec4 sightOnSheet(const Sheet& sheet, const Camera& camera, ScreenPoint point)
{
    const Vec3 start = camera.unproject(point);
    const Vec3 sight = camera.forward() + (start - camera.target()) * camera.depthPerLy();
    const double dropLy = sheet.origin.z - start.z;
    return {sheet.cellOf(start) * sight.z + Vec2(sight) * (dropLy / sheet.cellLy), sight.z,
            sight.z + camera.depthPerLy() * dropLy};
}

} // namespace

void paintWash(LightBuffer& haze, ScreenPoint firstPx, double pxPerTexel, const PoliticalMap& map, const Camera& camera,
               double strength)
{
    const auto lastCell = float(map.sheet.side - 1);
    const auto share = float(strength);
    for (int y = 0; y < haze.height; ++y) {
        const ScreenPoint leftPx = firstPx + Vec2(0, y * pxPerTexel);
        const glm::dvec4 left = sightOnSheet(map.sheet, camera, leftPx);
        const glm::vec2 step = sightOnSheet(map.sheet, camera, leftPx + Vec2(pxPerTexel, 0)) - left;
        // The camera never rolls, so the factor and the depth are the same along a row.
        if (!(left.w / left.z >= Camera::minDepth))
            continue;
        const glm::vec2 firstCell = Vec2(left) / left.z;
        const glm::vec2 cellStep = step / float(left.z);
        Light* texels = haze.row(y);
        for (int x = 0; x < haze.width; ++x) {
            const glm::vec2 place = firstCell + cellStep * float(x);
            if (!(place.x >= 0 && place.y >= 0 && place.x < lastCell && place.y < lastCell))
                continue;
            const glm::ivec2 cell(place);
            const glm::vec2 past = place - glm::vec2(cell);
            const Light* near = &map.wash.at(cell.x, cell.y);
            const Light* far = near + map.wash.width;
            const Light wash = (near[0] * (1 - past.x) + near[1] * past.x) * (1 - past.y)
                               + (far[0] * (1 - past.x) + far[1] * past.x) * past.y;
            const float cover = std::max({wash.red, wash.green, wash.blue});
            Light& texel = texels[x];
            const float dust = texel.dust;
            const float added = washLight + rimLight * wash.dust * wash.dust + 1.3F * dyedShare * texel.mean();
            texel = texel * (1 - dyedShare * cover * share) + wash * (added * share);
            texel.dust = dust;
        }
    }
}

} // namespace starwright
