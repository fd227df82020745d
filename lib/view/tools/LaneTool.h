#pragma once

#include "view/lanes/SeenLanes.h"
#include "view/tools/Tool.h"

namespace starwright {

/// Draws and cuts lanes.
///
/// A drag from one star to another draws one, and clicks draw from each star to the next. A drag that begins in empty
/// space, or with Ctrl, cuts the lanes that it crosses, and a click with Ctrl cuts the nearest.
class LaneTool : public Tool {
public:
    struct Host {
        std::function<std::shared_ptr<const MapScene>()> scene; ///< Only the lanes that it shows can be cut.
        std::function<void(Row from, Row to)> draw;
        std::function<void(const std::vector<SeenLane>&)> cut;
    };

    explicit LaneTool(Host host);

    QString hint() const override;
    bool pointsAtStars() const override { return !m_bladeStart && !m_aimsToCut; }
    void hover(const Pointer& pointer) override;
    void leave() override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    bool cancel() override;
    void addOverlays(ToolFrame& frame) const override;

private:
    std::span<const SeenLane> lanesSeenBy(const Camera& camera);
    void aimAtNearest(const Pointer& pointer);

    Host m_host;
    std::optional<ScreenPoint> m_cursor;
    std::optional<Row> m_pointed;
    std::optional<Row> m_pressed;
    std::optional<Row> m_from; ///< Where the next lane begins.
    std::optional<ScreenPoint> m_bladeStart;
    std::vector<SeenLane> m_doomed; ///< What would be cut now.
    bool m_aimsToCut = false;
    bool m_isFirstPress = false;

    std::vector<SeenLane> m_seen; ///< Of the following scene and camera.
    std::weak_ptr<const MapScene> m_seenScene;
    std::optional<Camera> m_seenCamera;
};

} // namespace starwright
