#pragma once

#include "core/Vector.h"

#include <QImage>

#include <glm/mat3x3.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace starwright {

/// Six square pictures in OpenGL's order and orientation: +x, -x, +y, -y, +z, -z. The first row of each is t = 0.
using CubeMap = std::array<QImage, 6>;

/// The directions of a face's right, down and forward, as columns. So `direction * cubeFace(n)` is in the face's own
/// frame, in which it spans -1 to 1 at z = 1.
glm::dmat3 cubeFace(std::size_t face);

/// The equirectangular picture of `cube`, four faces wide and two high. It has +y at the top, +x in the middle and -z
/// to the right of that.
QImage panoramaOf(const CubeMap& cube);

/// Fills `picture`, which is in `Format_RGB32`, with the view from the middle of `cube` along `axes`: right, down and
/// forward, as columns. `focalPx` is the distance from the eye to the picture.
void paintViewOf(const CubeMap& cube, const glm::dmat3& axes, double focalPx, QImage& picture);

/// A rectangle of evenly spaced points on a face, at which light is sampled.
struct FaceSamples {
    /// The widest spot, as the sine of its angular radius. No wider one could cross both the face and its horizon.
    static constexpr float maxReach = 0.3F;

    glm::vec2 first; ///< In the face's frame.
    float step;
    glm::ivec2 count;

    /// Calls `visit(index, sine²)` for the samples that are within an angle of `center`, a unit vector in the face's
    /// frame, and for a few more. `reach` is the sine of that angle. What is painted by angle is round on the sky, and
    /// the same from both sides of an edge.
    template <class Visit>
    void forEachNear(const glm::vec3& center, float reach, Visit visit) const
    {
        if (center.z <= std::max(reach * 1.01F, 0.55F - reach))
            return;
        // The cone cuts the face in an ellipse.
        const glm::vec2 across(center);
        const float depth = center.z * center.z - reach * reach;
        const glm::vec2 half = reach * glm::sqrt(across * across + depth);
        const glm::vec2 middle = across * center.z - first * depth;
        const float perStep = 1 / (depth * step);
        const glm::ivec2 begin(glm::clamp((middle - half) * perStep + 1.0F, glm::vec2(0), glm::vec2(count)));
        const glm::ivec2 end(glm::clamp((middle + half) * perStep + 1.0F, glm::vec2(0), glm::vec2(count)));
        for (int y = begin.y; y < end.y; ++y) {
            for (int x = begin.x; x < end.x; ++x) {
                const glm::vec3 ray(first + glm::vec2(x, y) * step, 1);
                const glm::vec3 aside = glm::cross(ray, center);
                visit(std::size_t(y) * count.x + x, glm::dot(aside, aside) / glm::dot(ray, ray));
            }
        }
    }
};

} // namespace starwright
