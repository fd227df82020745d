#pragma once

#include "model/StarSystem.h"
#include "ops/Draft.h"
#include "ops/systems/BodyProperties.h"

namespace starwright {

/// A private copy of one star's system, which an operation reshapes and then turns into its outcome. Its names carry
/// `starNameMark` for the star's. Every function throws on failure.
class SystemDraft {
public:
    /// The star must not be locked.
    SystemDraft(const Galaxy& galaxy, Row star);

    StarSystem& system() { return m_system; }
    /// As the designer sees it.
    QString nameOf(BodyId id);

    /// Sets properties of a body, and updates all that follows from them and from the changes before.
    void set(BodyId id, const std::vector<BodySetting>& settings);
    /// Stores the system if it has changed, pins the star, and warns of new oddities.
    Outcome finish(const QString& title, const QString& summary);

private:
    std::string starName() const { return std::string(m_draft.galaxy().name(m_star)); }
    void settle();
    void rename(BodyId id, const std::string& name);
    void warnOfOddities(const StarSystem& shown);

    Draft m_draft;
    Row m_star;
    StarSystem m_original;
    StarSystem m_settled; ///< As it was when its periods were last brought up to date.
    StarSystem m_system;
    Report m_report;
};

/// Throws unless `row` holds a star that is not locked.
Row editableStar(const Galaxy& galaxy, Row row);

} // namespace starwright
