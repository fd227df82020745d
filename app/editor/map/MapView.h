#pragma once

#include "editor/map/Approach.h"
#include "editor/map/MapCanvas.h"
#include "editor/map/MapPicker.h"
#include "editor/map/ZoomAim.h"
#include "view/overlays/MapOverlays.h"

namespace starwright {

class Tool;
class Workspace;
struct Pointer;
struct ToolFrame;

/// The galaxy map in the middle of the window: it shares the mouse and the keys among the overlays that can be clicked,
/// the tool, the selection and the camera.
class MapView : public MapCanvas {
    Q_OBJECT

public:
    explicit MapView(Workspace& workspace, QWidget* parent = nullptr);

    std::optional<Row> hoveredStar() const { return m_hovered; }
    /// The place that a command should act on: where the open context menu was asked for, else under the cursor.
    /// None if the cursor is elsewhere.
    std::optional<Vec3> pointedPlace() const;
    /// What a right click offers: on a star, which it selects unless it is selected, and anywhere.
    void setContextActions(QList<QAction*> forStar, QList<QAction*> forPlace);

    /// `annotate` adds overlays to every frame, under those of the tool.
    void addAnnotator(std::function<void(ToolFrame&)> annotate) { m_annotators.push_back(std::move(annotate)); }

    /// Null while the left button only selects and orbits.
    Tool* tool() const { return m_tool; }
    void setTool(Tool* tool);
    /// Drops what the tool has under way. False if there was nothing.
    bool cancelGesture();

Q_SIGNALS:
    /// The tool has been told something, so its hint may have changed.
    void toolUsed();
    void hoverChanged();
    /// The selected star has been double-clicked, or zoomed into.
    void starEntered();

protected:
    std::shared_ptr<const MapScene> scene() const override;
    Viewpoint viewpoint() const override;
    std::vector<Overlay> overlays(const MapScene& scene, const Camera& camera, bool isNewView) override;

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// What the mouse has done since a button went down.
    struct Press {
        Qt::MouseButton button;
        ScreenPoint last;
        bool isDrag = false;
        bool isForTool = false;
        std::optional<HitRegion> region{};
    };

    bool isInGesture() const { return m_press && m_press->isForTool; }
    Pointer pointer() const;
    /// Brings the hovered star and the tool up to date with the cursor, the modifier keys and the camera.
    void followCursor();
    void followModifiers(const QKeyEvent& event);
    /// Enters `star` if a zoom from a view `spanBeforeLy` high has reached it.
    void followZoom(double spanBeforeLy, std::optional<Row> star);
    void click(const QMouseEvent& event);
    void showContextMenu(ScreenPoint point);

    Workspace& m_workspace;
    MapOverlays m_composer;
    std::vector<Overlay> m_overlays;
    MapPicker m_picker{m_workspace, m_overlays};
    ZoomAim m_aim{m_workspace, m_picker, m_overlays};
    Approach m_approach{m_workspace};
    std::vector<std::function<void(ToolFrame&)>> m_annotators;
    Tool* m_tool = nullptr;
    QList<QAction*> m_starActions;
    QList<QAction*> m_placeActions;
    std::optional<ScreenPoint> m_cursor;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<Row> m_hovered;
    std::optional<Press> m_press;
    std::optional<Vec3> m_menuPlace;
    QTimer m_glideTimer;
};

} // namespace starwright
