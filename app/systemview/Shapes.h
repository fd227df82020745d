#pragma once

#include "systemview/Picture.h"
#include "systemview/Staging.h"

namespace starwright {

/// The figures that stand out, by their indexes.
struct Emphasis {
    std::optional<std::size_t> selected{};
    std::optional<std::size_t> hovered{};

    bool includes(std::size_t index) const { return index == selected || index == hovered; }
};

/// Adds the stars with their glow, the planets and moons in the stars' light, and the rings and belts.
void addBodies(Picture& picture, const SystemScene& scene, const Staging& staging);

/// Adds the orbits, the habitable zones and the frost lines.
void addOrbits(Picture& picture, const SystemScene& scene, const Staging& staging, const Emphasis& emphasis);

/// An offset as `toClip` in common.glsl takes it: pixels right and down at the target's depth, and depth.
inline Vec3 onStage(const Camera& camera, const Vec3& offset)
{
    return {camera.across(offset) * camera.pxPerLy(), glm::dot(offset, camera.forward()) * camera.depthPerLy()};
}

/// The same for a point.
inline Vec3 pointOnStage(const Camera& camera, const Vec3& point)
{
    return onStage(camera, point - camera.target()) + Vec3(0, 0, 1);
}

} // namespace starwright
