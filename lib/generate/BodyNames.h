#pragma once

#include "core/Random.h"
#include "model/StarSystem.h"

#include <string>
#include <string_view>

// The names of generated bodies. They are a galaxy's data, and so the same in every language. Indexes count from 0.

namespace starwright {

/// `TX-82 B` or `TX-82 C`.
std::string companionName(std::string_view star, int index);

/// `TX-82 AB` for the first two stars, or `TX-82 ABC` for three.
std::string barycenterName(std::string_view star, int starCount);

/// `TX-82 b` to `TX-82 z`, then `TX-82 aa`.
std::string planetName(std::string_view star, int index);

/// `TX-82 b II`, for one of a planet's first eight moons.
std::string moonName(std::string_view planet, int index);

/// `TX-82 b Ring`.
std::string ringName(std::string_view planet);

/// `TX-82 Inner Belt` or `TX-82 Outer Belt`.
std::string beltName(std::string_view star, bool isOuter);

/// Such as `TX-82 Meridian Dock`. Any 256 consecutive numbers give different names.
std::string stationName(std::string_view star, unsigned number);

/// The kind that goes with the name of this number, the services of that kind and perhaps one more, and an owner.
StationDetails drawStationDetails(unsigned number, Random& random);

} // namespace starwright
