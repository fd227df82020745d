#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"
#include "model/Scope.h"
#include "ops/Outcome.h"

namespace starwright {

/// What regenerating draws afresh. A new star always comes with a name, a system and its chance of a station, and the
/// stars that it does not replace stay whole, so the last three matter only without `stars`.
struct RegenerationLayers {
    bool stars = true;
    bool names = true;
    bool systems = true;
    bool stations = true;

    /// Reads a list such as `names,systems`.
    static Result<RegenerationLayers> parse(std::string_view text);
};

struct Regenerate {
    static constexpr double maxDensity = 100;

    Scope scope{};
    RegenerationLayers layers{};
    std::optional<std::uint64_t> seed{};
    std::optional<double> density{}; ///< The factor by which the number of stars in the scope changes.
    bool forgetsClearings = false;
    bool releasesEdited = false; ///< Treats stars with bulk-edited values as untouched. Pins hold even so.
    bool thinsImported = false;  ///< As for `Thinning::takesImported`.
};

/// Draws the layers of the scope afresh from a seed, and lays the chart's passes over the result. A density with no
/// seed only adds or removes stars; with neither, a seed is chosen. The summary counts all that changes and stays.
///
/// Pinned and locked stars, and those that something refers to, do not change. A star with a value set by hand
/// survives the stars layer whole, and keeps that value through the other layers. New stars need a scope that is a
/// region of space, and never land in a clearing. The same request gives the same stars, but for their ids.
Result<Outcome> regenerate(const Galaxy& galaxy, const Regenerate& request, Progress& progress);

} // namespace starwright
