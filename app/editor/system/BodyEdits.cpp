#include "editor/system/BodyEdits.h"

#include "core/Text.h"
#include "editor/shell/Workspace.h"
#include "editor/system/SystemVisit.h"
#include "model/FieldValues.h"
#include "model/SystemPhysics.h"
#include "ops/stars/Edit.h"

namespace starwright {
namespace {

BodyKind kindOf(Addition addition)
{
    using enum BodyKind;
    constexpr std::array kinds{Planet, Moon, Belt, Belt, Station, Star};
    return kinds[std::size_t(addition)];
}

bool suits(const Body& host, Addition addition)
{
    switch (addition) {
    case Addition::Moon:
        return host.kind == BodyKind::Planet;
    case Addition::Ring:
        return host.kind == BodyKind::Planet || host.kind == BodyKind::Moon;
    case Addition::Station:
        return host.kind != BodyKind::Station && host.kind != BodyKind::Belt;
    default:
        return isStellar(host);
    }
}

} // namespace

BodyEdits::BodyEdits(SystemVisit& visit)
    : m_visit(visit)
{
}

std::optional<BodyId> BodyEdits::hostFor(Addition addition) const
{
    const Body* host = m_visit.system().find(m_visit.selectedId().value_or(primaryStar));
    while (host && !suits(*host, addition))
        host = host->parent ? m_visit.system().find(*host->parent) : nullptr;
    return host ? std::optional(host->id) : std::nullopt;
}

void BodyEdits::add(Addition addition)
{
    if (const std::optional<BodyId> host = hostFor(addition))
        performAndSelect(addBody(galaxy(), {star(), kindOf(addition), *host}));
}

void BodyEdits::duplicate()
{
    if (const std::optional<BodyId> body = m_visit.selectedId())
        performAndSelect(duplicateBody(galaxy(), {star(), *body}));
}

void BodyEdits::remove()
{
    if (const std::optional<BodyId> body = m_visit.selectedId())
        m_visit.workspace().perform(removeBody(galaxy(), {star(), *body}));
}

void BodyEdits::reroll()
{
    if (!m_visit.workspace().perform(rerollSystem(galaxy(), {star()})))
        return;
    m_visit.select(std::nullopt);
    Q_EMIT m_visit.workspace().reported(
        {tr("Gave %1 a new system. Undo brings the old one back.").arg(displayName(galaxy(), star()))});
}

void BodyEdits::unlock()
{
    Result<Outcome> outcome = editStars(galaxy(), {StarSet::of(star()), {{Field::Locked, false}}});
    if (outcome)
        outcome->changes.title = tr("Unlock");
    m_visit.workspace().perform(std::move(outcome));
}

Result<Done> BodyEdits::change(BodyId body, const BodySetting& setting)
{
    if (!m_visit.isInside())
        return Error({}, Error::Kind::Cancelled); // Text that was still being typed when its star went.
    Result<Outcome> outcome = changeBody(galaxy(), {star(), body, {setting}});
    if (!outcome) {
        // The name by which scripts know the property means nothing here.
        const QString prefix = Tr::tr("Property \"%1\": %2").arg(toQString(setting.property), QString());
        return Error(QString(outcome.error().message()).remove(prefix));
    }
    m_visit.workspace().perform(std::move(outcome));
    return Done{};
}

void BodyEdits::rename(BodyId body, const QString& name)
{
    changeOrReport(body, {"name", name.toStdString()});
}

void BodyEdits::reparent(BodyId body, BodyId parent)
{
    m_visit.workspace().perform(reparentBody(galaxy(), {star(), body, parent}));
}

void BodyEdits::resizeOrbit(BodyId body, double semiMajorAxisAu)
{
    changeOrReport(body, {"semi_major_axis_au", semiMajorAxisAu});
}

const Galaxy& BodyEdits::galaxy() const
{
    return m_visit.workspace().galaxy();
}

Row BodyEdits::star() const
{
    return m_visit.star().value();
}

void BodyEdits::performAndSelect(Result<Outcome> addition)
{
    const BodyId added = nextBodyId(m_visit.system());
    if (m_visit.workspace().perform(std::move(addition)))
        m_visit.select(added);
}

void BodyEdits::changeOrReport(BodyId body, const BodySetting& setting)
{
    if (const Result<Done> result = change(body, setting); !result)
        m_visit.workspace().warn(result.error());
}

} // namespace starwright
