#pragma once

#include "model/Galaxy.h"
#include "model/StarSystem.h"

// A system that was edited or imported is kept as JSON in `Field::System`, which is empty for a generated one.

namespace starwright {

/// What queries know of a system.
struct SystemCounts {
    static constexpr int max = 255;

    int planets = 0;
    int habitable = 0; ///< Planets and moons alike.
    int stations = 0;

    bool operator==(const SystemCounts&) const = default;
};

SystemCounts countsOf(const StarSystem& system);

/// Fails, with the reason, if a value of `body` is impossible. A star needs a mass, and all but the root an orbit.
Result<Done> checkBody(const Body& body);

/// Fails, with the body and the reason, unless `system` can be stored: its values are possible, it is a tree in which
/// parents come first, each barycentre has a pair, and it is within the limits of StarSystem and SystemCounts.
Result<Done> checkSystem(const StarSystem& system);

/// Stands for the star's name at the start of a stored name, so that the name follows when the star is renamed.
inline constexpr std::string_view starNameMark = "{star}";

/// `name` with `to` in place of `from`, if its first whole words are `from`; otherwise `name` as it is.
std::string withNameReplaced(std::string_view name, std::string_view from, std::string_view to);
/// The same for the name of every body.
StarSystem withNamesReplaced(StarSystem system, std::string_view from, std::string_view to);

/// The exact text for a system that passes `checkSystem`. Names that begin with `starName` will follow the star's.
std::string storedText(const StarSystem& system, std::string_view starName);

/// Reads and checks a stored text, for a star of this name.
Result<StarSystem> parseStoredSystem(std::string_view text, std::string_view starName);

/// The stars whose system is stored.
StarSet starsWithStoredSystem(const Galaxy& galaxy);

} // namespace starwright
