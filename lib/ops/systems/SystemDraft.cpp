#include "ops/systems/SystemDraft.h"

#include "core/Text.h"
#include "generate/Systems.h"
#include "model/StoredSystem.h"
#include "model/SystemPhysics.h"
#include "model/SystemTree.h"
#include "ops/stars/Edit.h"
#include "ops/systems/Orbits.h"
#include "ops/systems/StoredSystems.h"

#include <algorithm>

namespace starwright {

Row editableStar(const Galaxy& galaxy, Row row)
{
    if (!galaxy.stars().contains(row))
        throw Error(Tr::tr("This star has been deleted."));
    checkUnlocked(galaxy, row);
    return row;
}

SystemDraft::SystemDraft(const Galaxy& galaxy, Row star)
    : m_draft(galaxy)
    , m_star(editableStar(galaxy, star))
    , m_original(markedSystemOf(galaxy, star))
    , m_settled(m_original)
    , m_system(m_original)
{
}

QString SystemDraft::nameOf(BodyId id)
{
    const std::string name = withNameReplaced(bodyOf(m_system, id).name, starNameMark, starName());
    return name.empty() ? QStringLiteral("id:%1").arg(int(id)) : toQString(name);
}

void SystemDraft::set(BodyId id, const std::vector<BodySetting>& settings)
{
    settle();
    Body& body = bodyOf(m_system, id);
    Body wanted = body;
    const std::string shownName = wanted.name = withNameReplaced(body.name, starNameMark, starName());
    const std::set<std::string> given = applySettings(wanted, settings);
    const std::string name = std::exchange(wanted.name, body.name);
    if (name != shownName)
        rename(id, name);
    wanted.name = body.name;

    // A new mass alone keeps the distance between a pair, and a given axis or period overrules what would follow.
    body.massSolar = wanted.massSolar;
    settle();
    const double periodDays = wanted.orbit.periodDays;
    wanted.orbit.periodDays = body.orbit.periodDays;
    if (!given.contains("semi_major_axis_au"))
        wanted.orbit.semiMajorAxisAu = body.orbit.semiMajorAxisAu;
    if (std::exchange(body, wanted).orbit != wanted.orbit)
        mirrorOntoPartner(m_system, id);
    settle();
    if (given.contains("period_days") && std::exchange(body.orbit.periodDays, periodDays) != periodDays)
        mirrorOntoPartner(m_system, id);
}

Outcome SystemDraft::finish(const QString& title, const QString& summary)
{
    settle();
    if (m_system != m_original) {
        const StarSystem shown = withNamesReplaced(m_system, starNameMark, starName());
        checkSystem(shown).value();
        checkSystem(m_system).value();
        storeSystem(m_draft, m_star, m_system);
        const StarSet star = StarSet::of(m_star);
        m_draft.pin(star);
        m_draft.mark(star, HandEdit::Other);
        if (countsOf(m_system).stations > 0 || countsOf(m_original).stations > 0)
            m_draft.mark(star, HandEdit::Stations);
        warnOfOddities(shown);
    }
    ChangeSet changes = m_draft.changes(title);
    m_report.summary = changes.isEmpty() ? Tr::tr("Nothing changed, because it is so already.") : summary;
    return {std::move(changes), m_report};
}

void SystemDraft::settle()
{
    settleOrbits(m_system, m_settled);
    m_settled = m_system;
}

void SystemDraft::rename(BodyId id, const std::string& name)
{
    if (trimmed(name).empty())
        throw Error(Tr::tr("A body needs a name."));
    const std::string oldName = bodyOf(m_system, id).name;
    if (oldName == starNameMark && id == primaryStar) {
        Outcome renamed = editStars(m_draft.galaxy(), {StarSet::of(m_star), {{Field::Name, name}}}).value();
        m_draft.apply(std::move(renamed.changes));
        m_report.warnings += renamed.report.warnings;
        return;
    }
    const std::string newName = withNameReplaced(name, starName(), starNameMark);
    if (std::ranges::count(m_system.bodies, newName, &Body::name) > 0)
        m_report.warnings.append(Tr::tr("Another body of this system is named \"%1\" too.").arg(toQString(name)));
    const std::set<BodyId> family = familyOf(m_system, id);
    for (Body& body : m_system.bodies) {
        if (family.contains(body.id))
            body.name = withNameReplaced(body.name, oldName, newName);
    }
}

void SystemDraft::warnOfOddities(const StarSystem& shown)
{
    // An oddity's text may name other bodies, and a new name does not make it a new oddity.
    StarSystem before = withNamesReplaced(m_original, starNameMark, starName());
    for (Body& body : before.bodies) {
        if (const Body* now = shown.find(body.id))
            body.name = now->name;
    }
    std::set<std::pair<BodyId, QString>> known;
    for (const Oddity& oddity : oddities(before))
        known.emplace(oddity.body, oddity.text);

    constexpr int mostTold = 5;
    int count = 0;
    for (const Oddity& oddity : oddities(shown)) {
        if (!known.contains({oddity.body, oddity.text}) && ++count <= mostTold)
            m_report.warnings.append(Tr::tr("%1: %2").arg(nameOf(oddity.body), oddity.text));
    }
    if (count > mostTold)
        m_report.warnings.append(Tr::tr("The system has %Ln more new warning(s).", nullptr, count - mostTold));
}

} // namespace starwright
