#include "render/Tone.h"

#include "view/overlays/MapColors.h"

#include <glm/exponential.hpp>
#include <glm/vec4.hpp>

namespace starwright {
namespace {

using glm::clamp, glm::fract, glm::max, glm::vec2, glm::vec3, glm::vec4;

#include "shaders/tone.glsl"

vec4 texel(const Light& light)
{
    return {light.red, light.green, light.blue, light.dust};
}

} // namespace

void toneRow(std::span<const Light> haze, std::span<const Light> stars, float saturation, QPoint first,
             std::span<QRgb> colors)
{
    const vec3 space = vec3(qRed(mapColors::space), qGreen(mapColors::space), qBlue(mapColors::space)) / 255.0F;
    for (int x = 0; x < std::ssize(colors); ++x) {
        const vec3 shown = tone(texel(haze[x]), texel(stars[x]), saturation, space, vec2(first.x() + x, first.y()));
        const glm::ivec3 bytes(clamp(shown * 255.0F + 0.5F, 0.0F, 255.0F));
        colors[x] = qRgb(bytes.r, bytes.g, bytes.b);
    }
}

} // namespace starwright
