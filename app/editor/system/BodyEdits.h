#pragma once

#include "ops/systems/Bodies.h"

#include <QObject>

namespace starwright {

class SystemVisit;

/// What the System menu can add.
enum class Addition { Planet, Moon, Belt, Ring, Station, Star };

/// Runs the operations on bodies for the visited system, each as one undo step. A refusal is reported to the workspace.
class BodyEdits : public QObject {
    Q_OBJECT

public:
    explicit BodyEdits(SystemVisit& visit);

    /// What an addition would go round: the selected body, or its nearest ancestor that suits. None if nothing does.
    std::optional<BodyId> hostFor(Addition addition) const;
    /// Adds a body round its `hostFor`, and selects it.
    void add(Addition addition);
    /// Copies the selected body, and selects the copy.
    void duplicate();
    /// Deletes the selected body.
    void remove();
    void reroll();
    void unlock();

    /// Sets one property. Its refusal is not reported but returned, for the form to show in place.
    Result<Done> change(BodyId body, const BodySetting& setting);
    void rename(BodyId body, const QString& name);
    void reparent(BodyId body, BodyId parent);
    void resizeOrbit(BodyId body, double semiMajorAxisAu);

private:
    const Galaxy& galaxy() const;
    Row star() const;
    void performAndSelect(Result<Outcome> addition);
    void changeOrReport(BodyId body, const BodySetting& setting);

    SystemVisit& m_visit;
};

} // namespace starwright
