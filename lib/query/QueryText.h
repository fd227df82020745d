#pragma once

#include "core/Vector.h"

#include <span>
#include <string>
#include <vector>

// Writes queries. Blank text is every star. Places are rounded to a thousandth of a radius or a ten thousandth of an
// outline's size, or finer, so that the text is short.

namespace starwright {

/// A query that no star matches, and no place.
inline constexpr std::string_view nowhereQuery = "x in ()";

std::string sphereQuery(const Vec3& center, double radiusLy);
/// Near a path in the plane, at any height. A path of one point gives a column.
std::string strokeQuery(std::span<const Vec2> path, double radiusLy);
/// Inside a polygon in the plane, at any height. Fewer than three corners enclose nothing.
std::string outlineQuery(std::span<const Vec2> corners);
/// What a camera sees through an outline on its screen. The arguments are its `target()`, `forward()` and
/// `depthPerLy()`, and the `unproject`ed corners.
std::string sightQuery(const Vec3& target, const Vec3& direction, double depthPerLy, std::span<const Vec3> corners);

/// These add brackets only where they are needed, so a chain of either one does not nest.
std::string bothOf(std::string_view first, std::string_view second);
std::string eitherOf(std::string_view first, std::string_view second);
std::string oppositeOf(std::string_view query);

/// `query` in a form that can stand for a single term of another.
std::string asTerm(std::string_view query);
/// `query` without a pair of brackets that goes round the whole of it.
std::string withoutBrackets(std::string_view query);
/// The parts of `query` that `or` joins outside all brackets; the whole of it if there is no such `or`.
std::vector<std::string> alternativesOf(std::string_view query);
/// The same for `and`.
std::vector<std::string> requirementsOf(std::string_view query);

} // namespace starwright
