#pragma once

#include <cstdint>
#include <string>

// Each function shuffles a numbered list of all its names, shortest first. So different numbers always give different
// names, and no star has to look at another's.

namespace starwright {

/// Where a seeded shuffle of 0 to `count` - 1 puts `index`.
std::uint64_t shuffled(std::uint64_t index, std::uint64_t count, std::uint64_t seed);

/// A code such as `TX-82`. It has two letters, since spreadsheets read some three-letter codes as dates.
std::string catalogueName(std::uint64_t seed, std::uint32_t number);

/// A name such as `Velaris`.
std::string properName(std::uint64_t seed, std::uint32_t number);

/// Whether a generated star gets a proper name and not a code: bright ones do, and those with a station.
constexpr bool deservesProperName(int stations, double magnitude)
{
    return stations > 0 || magnitude < 0.5;
}

} // namespace starwright
