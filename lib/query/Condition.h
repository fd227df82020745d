#pragma once

#include "core/Vector.h"
#include "model/FieldTable.h"
#include "query/Pattern.h"
#include "query/Volume.h"

// A parsed query. Booleans and choices are the numbers that `numberBlock` gives, and texts are folded.

namespace starwright {

struct Condition;

struct NumberAtMost {
    Field field;
    double bound;
};

struct NumberAmong {
    Field field;
    std::vector<double> values; ///< Ascending.
};

/// Before `bound` in the order of code points.
struct TextBefore {
    Field field;
    std::string bound;
    bool includesBound;
};

/// The text is a number from `min` to `max`, both included.
struct TextInRange {
    Field field;
    double min;
    double max;
};

struct TextAmong {
    Field field;
    std::vector<std::string> values; ///< Ascending.
};

struct TextLike {
    Field field;
    Pattern pattern;
};

/// Any one of a star's tags is among `values`.
struct TagAmong {
    Field field;
    std::vector<std::string> values; ///< Ascending.
};

/// Any one of a star's tags fits `pattern`.
struct TagLike {
    Field field;
    Pattern pattern;
};

/// A star as `findStar` takes it, and where the query names it.
struct StarReference {
    std::string text;
    std::size_t column;
};

/// A star field refers to one of `stars`.
struct StarAmong {
    Field field;
    std::vector<StarReference> stars;
};

struct Within {
    double radiusLy;
    std::variant<Vec3, StarReference> center;
};

struct InVolume {
    std::shared_ptr<const Volume> volume;
};

/// The stars on the way of a saved route, and where the query names it.
struct OnRoute {
    std::string name;
    std::size_t column;
};

struct AllOf {
    std::vector<Condition> parts;
};

/// A test, or its opposite. "A or B" is held as "not (not A and not B)".
struct Condition {
    std::variant<NumberAtMost, NumberAmong, TextBefore, TextInRange, TextAmong, TextLike, TagAmong, TagLike, StarAmong,
                 Within, InVolume, OnRoute, AllOf>
        test;
    bool isNegated = false;
};

inline Condition negated(Condition condition)
{
    condition.isNegated = !condition.isNegated;
    return condition;
}

} // namespace starwright
