#pragma once

#include "document/Worker.h"
#include "ops/shaping/Brushes.h"
#include "view/tools/Tool.h"

namespace starwright {

/// Draws one brush's strokes on the level plane through the camera's target. While the button is down, a worker finds
/// the stars that the stroke would touch, and they are marked. Nothing changes until it is released.
class BrushTool : public Tool {
public:
    struct Host {
        std::function<Stroke()> tip;                 ///< The radius, symmetry and reach as they are set now.
        std::function<Result<BrushStars>()> request; ///< The rest of the settings. It is asked once for each stroke.
        std::function<void(const Result<BrushStars>&)> finish;
        std::function<void()> repaint;
    };

    BrushTool(Brush brush, Host host);

    QString hint() const override;
    void hover(const Pointer& pointer) override;
    void leave() override { m_cursor.reset(); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    bool cancel() override;
    void addOverlays(ToolFrame& frame) const override;

private:
    void startPreview(const Galaxy& galaxy);
    void addPreview(ToolFrame& frame) const;

    Brush m_brush;
    Host m_host;
    std::optional<Vec3> m_cursor;
    bool m_missesPlane = false;
    std::optional<BrushStars> m_request; ///< Of the stroke that is being drawn.
    std::optional<BrushPreview> m_preview;
    bool m_isPreviewStale = false;
    Worker m_worker;
};

} // namespace starwright
