#include "render/CubeMap.h"

#include "core/Parallel.h"
#include "render/NewImage.h"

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

/// The face that `ray` meets.
std::size_t faceToward(const Vec3& ray)
{
    const Vec3 size = glm::abs(ray);
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    return 2 * axis + (ray[axis] < 0 ? 1 : 0);
}

/// Where `ray`, which is in a face's own frame, meets that face, in 65,536ths of a pixel.
glm::ivec2 placeOn(int side, const Vec3& ray)
{
    return glm::clamp((Vec2(ray) / ray.z + 1.0) * (side / 2.0) - 0.5, 0.0, side - 1.001) * 65536.0;
}

QRgb sample(const QRgb* face, int side, glm::ivec2 place)
{
    const QRgb* upper = face + std::ptrdiff_t{place.y >> 16} * side + (place.x >> 16);
    const glm::uvec2 past(place >> 8 & 255);
    return blend(blend(upper[0], upper[1], past.x), blend(upper[side], upper[side + 1], past.x), past.y);
}

const QRgb* pixelsOf(const QImage& face)
{
    return reinterpret_cast<const QRgb*>(face.constBits());
}

QRgb colorToward(const CubeMap& cube, const Vec3& ray)
{
    const std::size_t face = faceToward(ray);
    const int side = cube[face].width();
    return sample(pixelsOf(cube[face]), side, placeOn(side, ray * cubeFace(face)));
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
    QImage panorama = newImage({width, width / 2});
    const double radiansPerPx = 2 * std::numbers::pi / width;
    std::vector<Vec3> equator(width);
    for (int x = 0; x < width; ++x) {
        const double longitude = std::numbers::pi - (x + 0.5) * radiansPerPx;
        equator[x] = {std::cos(longitude), 0, std::sin(longitude)};
    }
    auto* pixels = reinterpret_cast<QRgb*>(panorama.bits());
    parallelFor(panorama.height(), [&](std::size_t y) {
        const Vec3 rise(0, 1 / std::tan((double(y) + 0.5) * radiansPerPx), 0);
        for (int x = 0; x < width; ++x)
            pixels[y * width + x] = colorToward(cube, equator[x] + rise);
    });
    return panorama;
}

void paintViewOf(const CubeMap& cube, const glm::dmat3& axes, double focalPx, QImage& picture)
{
    // Over a run this short, a straight walk across the face is right to a fraction of a pixel.
    constexpr int runPx = 32;
    const int side = cube[0].width();
    const int width = picture.width();
    const Vec2 corner = 0.5 - Vec2(width, picture.height()) / 2.0;
    auto* pixels = reinterpret_cast<QRgb*>(picture.bits());
    parallelFor(picture.height(), [&](std::size_t y) {
        for (int x = 0; x < width; x += runPx) {
            const Vec3 first = axes * Vec3(corner + Vec2(x, y), focalPx);
            const Vec3 next = first + axes[0] * double(runPx);
            const std::size_t face = faceToward(first);
            const int count = std::min(runPx, width - x);
            QRgb* run = pixels + y * width + x;
            if (faceToward(next) != face) {
                for (int along = 0; along < count; ++along)
                    run[along] = colorToward(cube, first + axes[0] * double(along));
                continue;
            }
            const QRgb* texels = pixelsOf(cube[face]);
            const glm::ivec2 start = placeOn(side, first * cubeFace(face));
            const glm::ivec2 step = (placeOn(side, next * cubeFace(face)) - start) / runPx;
            for (int along = 0; along < count; ++along)
                run[along] = sample(texels, side, start + step * along);
        }
    });
}

} // namespace starwright
