#pragma once

#include "core/Progress.h"
#include "ops/Outcome.h"
#include "ops/shaping/Stroke.h"
#include "ops/stars/Assignment.h"

namespace starwright {

enum class Brush { Scatter, Thin, Erase, Paint };

/// How many stars one click of the scattering brush adds at full strength.
inline constexpr double fullScatter = 1000;

/// The strength with which a brush starts.
constexpr double usualStrength(Brush brush)
{
    return brush == Brush::Scatter ? 0.2 : brush == Brush::Thin ? 0.3 : 1;
}

struct BrushStars {
    Brush brush;
    Stroke stroke;
    /// Above 0 and up to 1: the share of the stars that are thinned or painted, or of `fullScatter`. Erasing takes all.
    double strength = usualStrength(brush);
    std::optional<StarSet> mask{};   ///< The only stars that may be thinned, erased or painted.
    bool erasesPinned = false;       ///< Locked stars are spared even so.
    bool thinsImported = false;      ///< As for `Thinning::takesImported`.
    std::vector<Assignment> paint{}; ///< What painting sets.
    std::uint64_t seed = 1;
};

/// Makes one stroke.
/// - Scattered stars are pinned, and have generated names, systems and stations and the chart's passes.
/// - Thinning chooses as regenerating does.
/// - Erasing without a mask leaves a clearing.
/// - Painted values count as set by hand, and pin nothing.
Result<Outcome> brushStars(const Galaxy& galaxy, const BrushStars& request, Progress& progress);

/// What a stroke would touch, to be shown while it is being drawn.
struct BrushPreview {
    std::int64_t count = 0;
    std::vector<Vec3> samples{}; ///< The places of some thousands of those stars at most.
};

Result<BrushPreview> previewBrush(const Galaxy& galaxy, const BrushStars& request);

} // namespace starwright
