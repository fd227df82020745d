#pragma once

#include "model/Transform.h"
#include "view/tools/Tool.h"

namespace starwright {

enum class HandleKind { Move, Rotate, Scale };

/// What one handle works on: an axis, the level plane, or all three axes. The first three equal those of Axis.
enum class Grip { X, Y, Z, Plane, All };

/// 1 for each axis that `grip` works on, and 0 for the others.
Vec3 axesOf(Grip grip);

/// The handles of one kind round a pivot, as one camera sees them. Their size on screen is always the same.
///
/// An axis that points at the viewer, as z does from above, has its arm drawn on the diagonal, and is dragged along
/// that. An arm that would lie on that of z points the other way. A ring that is seen edge on is left out.
class Handles {
public:
    Handles(HandleKind kind, const Vec3& pivot, const Camera& camera);

    std::optional<Grip> gripAt(ScreenPoint point) const;
    /// A point at which `grip` can be taken; none if it is not shown.
    std::optional<ScreenPoint> pointOf(Grip grip) const;
    double lyPerPx() const { return m_lyPerPx; }

    /// Where a cursor stands on the gauge of `grip`: light years from the pivot to move, degrees (in x) to rotate, and
    /// pixels (in x) to scale. None where that has no answer, as above the horizon.
    std::optional<Vec3> read(Grip grip, ScreenPoint cursor) const;

    void draw(ToolFrame& frame, std::optional<Grip> lit) const;

private:
    struct Handle {
        Grip grip;
        std::vector<ScreenPoint> line;
        bool isArm = false;
        bool isReversed = false;
    };

    void addArm(Grip grip);
    void addLoop(Grip grip, Vec2 firstPx, Vec2 secondPx);
    /// How a step along the grip's axis shows on screen: 1 long if it is square to the line of sight.
    Vec2 armOf(Grip grip) const;
    std::optional<Vec3> readShift(Grip grip, ScreenPoint cursor) const;

    HandleKind m_kind;
    Vec3 m_pivot;
    Camera m_camera;
    ScreenPoint m_center{0};
    double m_lyPerPx = 0;
    std::array<Vec2, 3> m_axes{};
    std::vector<Handle> m_handles;
};

} // namespace starwright
