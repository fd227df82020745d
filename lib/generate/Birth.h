#pragma once

#include "generate/Population.h"
#include "model/Galaxy.h"

// The values that a new star is given, whether it comes with a new galaxy or later.

namespace starwright {

/// Where a new star is, and what it is.
struct Birth {
    Vec3 position;
    StarKind kind;
};

/// To a thousandth of a light year, which keeps exports short and typed positions tidy. Never a negative zero.
Vec3 tidied(const Vec3& position);

/// Appends a position, a spectral type, a mass and a magnitude.
void appendBirth(StarTable& stars, const Birth& birth);
/// Appends a system's seed, and its counts of planets and habitable worlds.
void appendSystem(StarTable& stars, double massSolar, double magnitude, Random random);
/// Appends a count of stations, which is above zero for `share` of all stars.
void appendStations(StarTable& stars, double share, Random random);

/// A number that stands for a star in keyed random numbers. An id would not do, since those of added stars differ from
/// run to run, and so do their rows once saved.
std::uint64_t starKey(const Vec3& position, double magnitude);
std::uint64_t starKey(const StarTable& stars, Row row);

/// A table with only the columns of `appendSystem`, for the stars in `rows`.
StarTable drawSystems(const StarTable& stars, std::span<const Row> rows, std::uint64_t seed);
/// Counts of stations for the stars in `rows`.
AnyColumn drawStations(const StarTable& stars, std::span<const Row> rows, double share, std::uint64_t seed);

/// A table of new stars with their systems and stations, and without ids or names.
StarTable starsBornAs(std::span<const Birth> births, double stationShare, std::uint64_t seed);

/// The share of stars with a station: that of the galaxy's recipe, or else that of its stars.
double usualStationShare(const Galaxy& galaxy);

} // namespace starwright
