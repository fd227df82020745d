#pragma once

#include "model/StarId.h"

#include <optional>

namespace starwright {

class Workspace;

/// Follows a zoom toward a star, and says when it has gone on so far past the point where the star stands alone that it
/// passes into the star's system. Just before that, it reports a hint.
class Approach {
public:
    explicit Approach(Workspace& workspace);

    /// Takes note of a step inward, toward `star` or toward empty space. True if the step reaches the star.
    bool stepToward(std::optional<Row> star);

private:
    bool standsAlone(Row star) const;

    Workspace& m_workspace;
    std::optional<Row> m_hinted;
    double m_hintSpanLy = 0;
};

} // namespace starwright
