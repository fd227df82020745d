#pragma once

#include "model/StarId.h"
#include "systemview/SystemScene.h"

#include <QObject>

#include <map>

namespace starwright {

class Workspace;

/// Whether the window is inside a star's system, what that system holds now, and which body is selected. It has no
/// widgets.
///
/// The system is always that of the selected star. The visit ends when no single star is selected, or when the map's
/// camera is sent somewhere else than to that star.
class SystemVisit : public QObject {
    Q_OBJECT

public:
    explicit SystemVisit(Workspace& workspace, QObject* parent = nullptr);

    Workspace& workspace() const { return m_workspace; }
    /// None while the galaxy is shown.
    std::optional<Row> star() const { return m_star; }
    bool isInside() const { return m_star.has_value(); }
    /// Whether the star refuses every edit.
    bool isLocked() const;
    const SystemScene& scene() const { return m_scene; }
    const StarSystem& system() const { return m_scene.system; }
    /// What is unphysical about a body, a line for each reason; empty if nothing is.
    QString oddity(BodyId body) const;

    /// Enters the system of the selected star, if there is one, and stops the map's camera where it is.
    void enter();
    void leave();

    /// Null if none is selected. While a selected body is gone its parent stands in, so undo brings the selection back.
    const Body* selectedBody() const { return m_selected ? system().find(*m_selected) : nullptr; }
    std::optional<BodyId> selectedId() const { return m_selected; }
    void select(std::optional<BodyId> body);

Q_SIGNALS:
    /// It comes before the other signals of the same change.
    void insideChanged(bool isInside);
    /// Another star's system has come, or none.
    void starChanged();
    void systemChanged();
    /// Another body is selected, or the selected one may have changed.
    void bodyChanged();

private:
    void show(std::optional<Row> star);
    void reload();
    void followCamera();

    Workspace& m_workspace;
    std::optional<Row> m_star;
    SystemScene m_scene;
    std::map<BodyId, QStringList> m_oddities;
    std::vector<BodyId> m_lineage; ///< The body that was selected, then its ancestors.
    std::optional<BodyId> m_selected;
};

} // namespace starwright
