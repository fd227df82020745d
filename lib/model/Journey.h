#pragma once

#include "model/StarId.h"

#include <string>
#include <vector>

namespace starwright {

/// How a ship gets from one star to the next.
struct Drive {
    enum class Kind {
        Jump,    ///< Any hop up to the range.
        Gravity, ///< A hop up to the range times the mean of the roots of the two stars' masses, in suns.
        Lanes,   ///< Along lanes only. It has no range.
    };

    std::string name{}; ///< Empty unless it is one of the chart's.
    Kind kind = Kind::Jump;
    double rangeLy = 0;
    bool usesWormholes = true;

    bool operator==(const Drive&) const = default;
};

/// What a route is asked to do. The way itself is always found afresh, so it is never out of date.
struct Journey {
    enum class Objective { Jumps, Distance };

    std::string name{};          ///< Empty unless it is one of the chart's.
    std::vector<StarId> stops{}; ///< The start, any waypoints, and the end.
    Drive drive{};               ///< If it has a name, it is kept equal to the chart's drive of that name.
    Objective objective = Objective::Jumps;
    std::string avoid{};    ///< A query; blank for none.
    std::string refuelAt{}; ///< A query, one of whose matches must be reached at least every `refuelEvery` jumps.
    int refuelEvery = 0;    ///< Zero for never.

    bool operator==(const Journey&) const = default;
};

} // namespace starwright
