#pragma once

#include "navigation/HopGraph.h"

namespace starwright {

/// A distance that no route to one goal can beat: that of a ship with endless range, which uses wormholes too.
class GoalDistance {
public:
    GoalDistance(const HopGraph& graph, Site goal);

    /// In light years. It changes by no more than the length of a hop, as A* needs.
    double from(const Vec3& point) const;

private:
    struct Shortcut {
        Vec3 entrance;
        double onwardLy;
    };

    Vec3 m_goal;
    std::vector<Shortcut> m_shortcuts;                            ///< The nearest to the goal first.
    double m_ceilingLy = std::numeric_limits<double>::infinity(); ///< No unlisted wormhole leads nearer than this.
};

} // namespace starwright
