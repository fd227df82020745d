#pragma once

#include "view/tools/Handles.h"

namespace starwright {

/// Moves, rotates or scales stars by dragging handles. Until the button is released, only ghosts move.
class TransformTool : public Tool {
public:
    using Handler = std::function<void(const Transform&)>;

    /// `onDragged` is called once for each drag that would change something.
    TransformTool(HandleKind kind, Handler onDragged);

    /// Puts the handles at `pivot`, or else at the centre of `stars`. With no stars there are none.
    void setStars(const Galaxy& galaxy, const StarSet& stars, std::optional<Vec3> pivot = {});
    /// The step is in light years, in degrees, or a share of the size. Ctrl turns snapping the other way.
    void setSnapping(bool isOn, double step);

    QString hint() const override;
    bool pointsAtStars() const override { return !m_lit; }
    void hover(const Pointer& pointer) override;
    void leave() override { m_lit.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    bool cancel() override;
    void addOverlays(ToolFrame& frame) const override;

private:
    struct Gesture {
        Grip grip;
        Vec3 firstReading;
        Transform transform;
        std::optional<ScreenPoint> cursor{}; ///< None until it is dragged.
    };

    void addPreview(ToolFrame& frame, const Transform& transform) const;
    QStringList describe(const Gesture& gesture) const;

    HandleKind m_kind;
    Handler m_onDragged;
    std::optional<Vec3> m_pivot;
    std::vector<Vec3> m_ghosts;
    bool m_isSnapping = false;
    double m_step = 1;
    std::optional<Grip> m_lit;
    std::optional<Gesture> m_gesture;
};

} // namespace starwright
