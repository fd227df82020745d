#pragma once

#include <array>
#include <string_view>

// How files and the command line write the kinds of drives, routes and rules, each in the order of its enumeration.

namespace starwright {

inline constexpr auto driveKindWords = std::to_array<std::string_view>({"jump", "gravity", "lanes"});
inline constexpr auto objectiveWords = std::to_array<std::string_view>({"jumps", "distance"});
inline constexpr auto ruleKindWords = std::to_array<std::string_view>({"count", "route", "no-route", "near"});

} // namespace starwright
