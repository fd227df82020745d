#pragma once

#include "query/Selecting.h"
#include "view/tools/Tool.h"

// Tools that select the stars in a region of space. Shift adds to the selection and Ctrl subtracts from it.

namespace starwright {

/// What a gesture asks to have selected.
struct RegionChoice {
    std::string query;
    SelectMode mode = SelectMode::Replace;
    bool revisesLast = false; ///< It takes the place of the choice before, as when a radius is typed.
};

using RegionHandler = std::function<void(const RegionChoice&)>;

/// Chooses all that is seen through an outline on the screen, however far away.
class OutlineTool : public Tool {
public:
    enum class Shape { Box, Lasso };

    OutlineTool(Shape shape, RegionHandler onChosen);

    QString hint() const override;
    bool pointsAtStars() const override { return m_path.size() < 2; }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    bool cancel() override;
    void addOverlays(ToolFrame& frame) const override;

private:
    std::vector<ScreenPoint> corners() const;

    Shape m_shape;
    RegionHandler m_onChosen;
    std::vector<ScreenPoint> m_path;
};

/// Chooses all within a radius of a star or a point. A drag sets the radius, and a click keeps the last one.
class SphereTool : public Tool {
public:
    SphereTool(RegionHandler onChosen, std::function<void(double radiusLy)> onRadiusDragged);

    double radiusLy() const { return m_radiusLy; }
    /// If the last sphere is still shown, it is chosen again at this radius.
    void setRadiusLy(double radiusLy);

    QString hint() const override;
    bool pointsAtStars() const override { return !m_drag; }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    bool cancel() override;
    void addOverlays(ToolFrame& frame) const override;

private:
    struct Drag {
        ScreenPoint cursor;
        double radiusLy;
    };

    RegionHandler m_onChosen;
    std::function<void(double)> m_onRadiusDragged;
    std::optional<Vec3> m_center;
    double m_radiusLy = 100;
    SelectMode m_mode = SelectMode::Replace;
    std::optional<Drag> m_drag;
};

} // namespace starwright
