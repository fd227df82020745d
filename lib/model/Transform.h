#pragma once

#include "model/Galaxy.h"

#include <glm/mat3x3.hpp>

namespace starwright {

/// The values are the indices of a Vec3.
enum class Axis { X, Y, Z };

Vec3 directionOf(Axis axis);

/// A change of place: a scaling about a pivot, then a turn about it, then a shift.
struct Transform {
    Vec3 byLy{0};
    double rotateDeg = 0; ///< Anticlockwise, seen from the positive end of `axis`.
    Axis axis = Axis::Z;
    Vec3 scale{1};
    std::optional<Vec3> pivot{}; ///< None for the `centerOf` the stars.

    bool changesNothing() const { return byLy == Vec3(0) && rotateDeg == 0 && scale == Vec3(1); }
};

/// Says where a Transform takes each position.
///
/// Results are rounded to 0.001 ly, so that 0.1 and 0.2 make 0.3. They keep more decimals if the position or the shift
/// has more, or a small scale needs them. A coordinate that the transform does not concern stays exactly as it is.
class Transformer {
public:
    /// A missing pivot is taken to be the origin.
    explicit Transformer(const Transform& transform);

    Vec3 operator()(const Vec3& position) const;

private:
    Vec3 m_byLy;
    Vec3 m_pivot;
    glm::dmat3 m_change{}; ///< From an offset from the pivot to the step that it takes.
    int m_shiftDecimals;
    int m_shrinkDecimals;
};

/// The mean position of `stars`, which turning or scaling about it leaves in place. The origin if there are none.
Vec3 centerOf(const Galaxy& galaxy, const StarSet& stars);

} // namespace starwright
