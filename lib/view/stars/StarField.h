#pragma once

#include "view/stars/Gas.h"

#include <memory>

namespace starwright {

/// A whole galaxy packed for drawing, and the stars that have changed since. Copying it is cheap.
class StarField {
public:
    /// Draws nothing.
    StarField();
    /// Fails only when cancelled or out of memory.
    static Result<StarField> pack(const Galaxy& galaxy, Progress& progress);

    /// Must be told of every change to the galaxy.
    void note(const GalaxyChange& change);
    /// Whether so many stars have changed that the glow and the dust should follow.
    bool needsPacking(const Galaxy& galaxy) const;

    const StarCloud& cloud() const { return *m_cloud; }
    const Gas& gas() const { return *m_gas; }
    /// Stars that the cloud lacks, or has out of date.
    const StarSet& changedRows() const { return m_changedRows; }

private:
    std::shared_ptr<const StarCloud> m_cloud;
    std::shared_ptr<const Gas> m_gas;
    StarSet m_changedRows;
};

} // namespace starwright
