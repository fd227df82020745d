#pragma once

#include "model/Galaxy.h"
#include "view/overlays/Lettering.h"

namespace starwright {

/// The mouse over the map, at one moment.
struct Pointer {
    const Galaxy& galaxy;
    Camera camera;
    ScreenPoint point;
    Qt::KeyboardModifiers modifiers{};
    std::optional<Row> star{}; ///< The one under the cursor, for a tool that `pointsAtStars`.
};

/// A tool's overlays in the making. They lie over everything else.
struct ToolFrame {
    const Galaxy& galaxy;
    const Camera& camera;
    Lettering& lettering;
    std::vector<Overlay> overlays{};
};

/// One use of the left mouse button on the map. The other buttons, the wheel and Alt always move the camera.
///
/// A gesture is a `press`, any number of `drag`s, and then a `release` or a `cancel`. A tool knows no widget and no
/// document: it hands what a finished gesture asks for to a function that it was given. The map is drawn again and the
/// hint read again after every call.
class Tool {
public:
    Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)
    virtual ~Tool() = default;

    /// One line that says what the mouse and the modifier keys do now.
    virtual QString hint() const = 0;
    /// Whether the star under the cursor is found, ringed and named now.
    virtual bool pointsAtStars() const { return false; }

    /// The cursor or the camera has moved, and no gesture is under way.
    virtual void hover(const Pointer& /*pointer*/) {}
    /// The cursor has left the map, or is busy with the camera.
    virtual void leave() {}

    /// Begins a gesture. False leaves it to the map, where a click selects and a drag orbits.
    virtual bool press(const Pointer& pointer) = 0;
    /// The cursor, the camera or a modifier has changed. It is not called until the cursor has left the place of the
    /// press by a few pixels, so an unsteady click is no drag.
    virtual void drag(const Pointer& /*pointer*/) {}
    /// Ends the gesture. False, after no drag, makes it an ordinary click, which selects.
    virtual bool release(const Pointer& pointer) = 0;
    /// Drops the gesture or other unfinished work, with no effect. False if there was none. Called for Escape, when
    /// another tool or galaxy comes, and when the galaxy or the selection changes during a gesture.
    virtual bool cancel() = 0;

    /// Called for every frame, so it must be cheap.
    virtual void addOverlays(ToolFrame& frame) const = 0;
};

} // namespace starwright
