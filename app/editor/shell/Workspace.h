#pragma once

#include "editor/map/LiveScene.h"
#include "editor/map/Navigator.h"
#include "ops/Outcome.h"
#include "spatial/StarIndex.h"
#include "view/Places.h"

namespace starwright {

/// All that one window works on: the document, what follows from it, and the camera. It has no widgets. Each panel,
/// dialog and group of actions is given the workspace, and none knows of another.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Document& document() { return m_document; }
    const Galaxy& galaxy() const { return m_document.galaxy(); }
    Filter& filter() { return m_filter; }
    const StarIndex& index() const { return m_index.current(); }
    LiveScene& scene() { return m_scene; }
    Navigator& navigator() { return m_navigator; }

    /// Applies an operation's changes as one undo step, and passes on its warnings or its error. False if it failed.
    bool perform(Result<Outcome> outcome);
    /// Reports why something was not done, unless it is that the user cancelled.
    void warn(const Error& error);

    /// Glides to the selected star, which becomes the centre of rotation.
    void centerOnSelection();
    /// Glides close to a place, and selects it if it is a star.
    void goTo(const Place& place);
    /// Does nothing if the star has been deleted.
    void goToStar(Row star);
    /// Goes to a single star, and frames several.
    void goToStars(const StarSet& stars);
    /// Glides until `stars` are in view, and then `room` times as much.
    void frame(const StarSet& stars, double room = 1);
    void goToMarker();
    void copyAddress(Row star);

Q_SIGNALS:
    /// Whoever holds text that has been typed and not yet entered should enter it now.
    void aboutToAct();
    void reported(const starwright::Report& report);

private:
    void goCloseTo(const Vec3& position);

    Document m_document;
    Filter m_filter{m_document};
    Follower<StarIndex> m_index{m_document};
    LiveScene m_scene{m_document, m_filter};
    Navigator m_navigator;
};

} // namespace starwright
