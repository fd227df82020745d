#pragma once

#include "core/Random.h"

namespace starwright {

/// What a stream of random numbers decides. Each has its own, so a change to one leaves the others as they were.
enum class Purpose : std::uint8_t {
    Place,
    Kind,
    System,
    Station,
    Name,
    Structure,
    Successor,
    Companion,
    Thinning,
    Brush
};

inline Random randomFor(std::uint64_t seed, std::uint64_t item, Purpose purpose)
{
    return Random(seed, item, std::uint64_t(purpose));
}

} // namespace starwright
