#include "render/CubeMap.h"

#include "core/Parallel.h"

#include <numbers>
#include <vector>

namespace starwright {
namespace {

/// Blends two colours, two channels at a time. `share` is out of 256.
QRgb blend(QRgb from, QRgb to, unsigned share)
{
    const auto pair = [&](int shift) {
        constexpr unsigned mask = 0x00ff00ff;
        return (((from >> shift & mask) * (256 - share) + (to >> shift & mask) * share + 0x00800080) >> 8 & mask)
               << shift;
    };
    return pair(0) | pair(8);
}

/// The colour of a face toward `ray`, which is in its own frame.
QRgb sample(const QImage& face, const Vec3& ray)
{
    const int side = face.width();
    const Vec2 place = glm::clamp((Vec2(ray) / ray.z + 1.0) * (side / 2.0) - 0.5, 0.0, side - 1.001);
    const glm::ivec2 pixel(place);
    const glm::uvec2 past((place - Vec2(pixel)) * 256.0);
    const QRgb* upper = reinterpret_cast<const QRgb*>(face.constScanLine(pixel.y)) + pixel.x;
    return blend(blend(upper[0], upper[1], past.x), blend(upper[side], upper[side + 1], past.x), past.y);
}

} // namespace

glm::dmat3 cubeFace(std::size_t face)
{
    constexpr Vec3 x(1, 0, 0);
    constexpr Vec3 y(0, 1, 0);
    constexpr Vec3 z(0, 0, 1);
    static const std::array<glm::dmat3, 6> faces{
        {{-z, -y, x}, {z, -y, -x}, {x, z, y}, {x, -z, -y}, {x, -y, z}, {-x, -y, -z}}};
    return faces[face];
}

QImage panoramaOf(const CubeMap& cube)
{
    const int width = 4 * cube[0].width();
    QImage panorama(width, width / 2, QImage::Format_RGB32);
    if (panorama.isNull())
        throw std::bad_alloc();
    const double radiansPerPx = 2 * std::numbers::pi / width;
    std::vector<Vec3> equator(width);
    for (int x = 0; x < width; ++x) {
        const double longitude = std::numbers::pi - (x + 0.5) * radiansPerPx;
        equator[x] = {std::cos(longitude), 0, std::sin(longitude)};
    }
    auto* pixels = reinterpret_cast<QRgb*>(panorama.bits());
    parallelFor(panorama.height(), [&](std::size_t y) {
        const Vec3 rise(0, 1 / std::tan((double(y) + 0.5) * radiansPerPx), 0);
        for (int x = 0; x < width; ++x) {
            const Vec3 ray = equator[x] + rise;
            const Vec3 size = glm::abs(ray);
            const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
            const int face = 2 * axis + (ray[axis] < 0 ? 1 : 0);
            pixels[y * width + x] = sample(cube[face], ray * cubeFace(face));
        }
    });
    return panorama;
}

} // namespace starwright
