#pragma once

#include "model/Galaxy.h"
#include "model/Journey.h"

#include <memory>

namespace starwright {

/// The baseline for routes: A* for the jump drive, with one range query of a packed R-tree for each star that it
/// leaves.
class PlainAStar {
public:
    explicit PlainAStar(const Galaxy& galaxy);

    /// The jumps or the light years of the best route; none if there is no route.
    std::optional<double> cost(Row start, Row goal, double rangeLy, Journey::Objective objective) const;

private:
    struct Tree;

    const Galaxy& m_galaxy;
    std::shared_ptr<const Tree> m_tree;
};

} // namespace starwright
