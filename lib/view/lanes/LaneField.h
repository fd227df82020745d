#pragma once

#include "view/lanes/LaneCloud.h"

#include <memory>

namespace starwright {

/// Every lane of a galaxy as it is now, ready to be drawn.
struct LaneDrawing {
    std::shared_ptr<const LaneCloud> packed{}; ///< May be null.
    std::shared_ptr<const LaneCloud> fresh{};  ///< Replaces the stale lanes of `packed`. May be null.
    StarSet changedRows{};
    StarSet movedRows{};

    bool isStale(CloudLane lane) const { return changedRows.contains(lane.first) || movedRows.contains(lane.second); }
};

/// A whole galaxy's lanes packed for drawing, and the stars whose lanes have changed since. Copying it is cheap.
class LaneField {
public:
    /// Fails only when cancelled or out of memory.
    static Result<LaneField> pack(const Galaxy& galaxy, Progress& progress);

    /// Must be told of every change to the galaxy.
    void note(const GalaxyChange& change);
    bool needsPacking(const Galaxy& galaxy) const;

    /// Null if `galaxy` has no lanes. After a very large change, those that it touched are missing until the next pack.
    std::shared_ptr<const LaneDrawing> drawingOf(const Galaxy& galaxy) const;

private:
    Lanes staleLanesNow(const Galaxy& galaxy) const;

    LaneDrawing m_drawing;
};

/// Whether a change can alter how any lane is drawn.
bool touchesLanes(const GalaxyChange& change);

} // namespace starwright
