#pragma once

#include "view/tools/Tool.h"

namespace starwright {

/// Measures from one star or point to the next, over any number of legs.
///
/// A drag measures one leg. Clicks add one point after another, until the last is clicked again.
class RulerTool : public Tool {
public:
    /// The points that have been set, and then the cursor's while more may follow.
    std::vector<Vec3> points() const;
    /// The whole length, and then the last leg with its parts in the plane and in height. Empty without a leg.
    QStringList readings() const;

    QString hint() const override;
    bool pointsAtStars() const override { return true; }
    void hover(const Pointer& pointer) override;
    void leave() override { m_next.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    bool cancel() override;
    void addOverlays(ToolFrame& frame) const override;

private:
    Vec3 placeOf(const Pointer& pointer) const;

    std::vector<Vec3> m_points;
    std::optional<Vec3> m_next;
    bool m_isOpen = false;
    bool m_isFirstPress = false;
};

} // namespace starwright
