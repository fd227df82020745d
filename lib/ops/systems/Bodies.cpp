#include "ops/systems/Bodies.h"

#include "core/Text.h"
#include "generate/NewBodies.h"
#include "model/FieldValues.h"
#include "model/StoredSystem.h"
#include "model/SystemPhysics.h"
#include "ops/systems/GenerateSystems.h"
#include "ops/systems/Orbits.h"
#include "ops/systems/SystemDraft.h"

#include <QRandomGenerator>

#include <algorithm>
#include <map>

namespace starwright {
namespace {

/// Such as "Sol c goes round Sol."
QString whereabouts(SystemDraft& draft, BodyId id)
{
    const Body& body = bodyOf(draft.system(), id);
    if (const Body* partner = partnerOf(draft.system(), body))
        return Tr::tr("%1 makes a pair with %2.").arg(draft.nameOf(id), draft.nameOf(partner->id));
    return Tr::tr("%1 goes round %2.").arg(draft.nameOf(id), draft.nameOf(body.parent.value()));
}

/// Copies of `head` and of all that goes round it, with ids and names that `system` does not have.
StarSystem copyOfFamily(const StarSystem& system, const Body& head, const Body& parent)
{
    const std::string headName = head.name.starts_with(starNameMark)
                                     ? newBodyName(system, head.kind, parent, starNameMark)
                                     : unusedBodyName(system, head.name);
    StarSystem all = system;
    std::map<BodyId, BodyId> copyIds;
    for (Body body : system.bodies) {
        if (body.id != head.id && !(body.parent && copyIds.contains(*body.parent)))
            continue;
        if (body.id != head.id)
            body.parent = copyIds.at(*body.parent);
        body.id = copyIds[body.id] = nextBodyId(all);
        body.name = unusedBodyName(all, withNameReplaced(body.name, head.name, headName));
        all.bodies.push_back(std::move(body));
    }
    return {{all.bodies.begin() + std::ssize(system.bodies), all.bodies.end()}};
}

/// Those of `settings` from which the rest of a new body follows. `body` is one of its kind, to try them on.
BodyWishes wishesOf(Body body, const std::vector<BodySetting>& settings)
{
    const std::set<std::string> given = applySettings(body, settings);
    BodyWishes wishes{.isHabitable = body.isHabitable};
    if (given.contains("mass_solar") || given.contains("mass_earths"))
        wishes.massSolar = body.massSolar;
    if (given.contains("semi_major_axis_au"))
        wishes.axisAu = body.orbit.semiMajorAxisAu;
    if (given.contains("surface"))
        wishes.surface = body.surface;
    return wishes;
}

QString changeTitle(const std::vector<BodySetting>& settings)
{
    if (settings.size() != 1)
        return Tr::tr("Edit Body");
    const FieldInfo& info = findBodyProperty(settings.front().property).value()->info;
    return info.name == "name" ? Tr::tr("Rename Body") : Tr::tr("Change %1").arg(info.label);
}

} // namespace

Result<Outcome> addBody(const Galaxy& galaxy, const AddBody& request)
{
    return attempt([&] {
        if (request.kind == BodyKind::Barycenter)
            throw Error(Tr::tr("A barycentre comes with a pair of stars. Add a star to a star."));
        SystemDraft draft(galaxy, request.star);
        StarSystem& system = draft.system();
        const BodyId parent = bodyOf(system, request.parent).id;
        const BodyWishes wishes = wishesOf(newBody(system, request.kind, parent, starNameMark), request.settings);
        const Body body = newBody(system, request.kind, parent, starNameMark, wishes);
        if (isStellar(body)) {
            attachFamily(system, {{body}}, parent);
        } else {
            system.bodies.push_back(body);
            sortAsTree(system);
        }
        draft.set(body.id, request.settings);
        return draft.finish(Tr::tr("Add Body"), Tr::tr("Added a body. %1").arg(whereabouts(draft, body.id)));
    });
}

Result<Outcome> changeBody(const Galaxy& galaxy, const ChangeBody& request)
{
    return attempt([&] {
        SystemDraft draft(galaxy, request.star);
        draft.set(request.body, request.settings);
        return draft.finish(changeTitle(request.settings), Tr::tr("Changed %1.").arg(draft.nameOf(request.body)));
    });
}

Result<Outcome> removeBody(const Galaxy& galaxy, const BodyRef& request)
{
    return attempt([&] {
        SystemDraft draft(galaxy, request.star);
        const QString name = draft.nameOf(request.body);
        if (familyOf(draft.system(), request.body).contains(primaryStar)) {
            throw Error(Tr::tr("A system cannot lose its primary star, %1. Delete the star from the galaxy instead.")
                            .arg(draft.nameOf(primaryStar)));
        }
        const int others = int(detachFamily(draft.system(), request.body).bodies.size()) - 1;
        const QString summary =
            others == 0 ? Tr::tr("Deleted %1.") : Tr::tr("Deleted %1 with its %Ln satellite(s).", nullptr, others);
        return draft.finish(Tr::tr("Delete Body"), summary.arg(name));
    });
}

Result<Outcome> duplicateBody(const Galaxy& galaxy, const DuplicateBody& request)
{
    return attempt([&] {
        SystemDraft draft(galaxy, request.star);
        StarSystem& system = draft.system();
        const Body& original = bodyOf(system, request.body);
        const Body& parent = bodyOf(system, original.parent.value_or(original.id));
        const BodyId copy = nextBodyId(system);
        attachFamily(system, copyOfFamily(system, original, parent), parent.id);
        draft.set(copy, request.settings);
        return draft.finish(Tr::tr("Duplicate Body"),
                            Tr::tr("Copied %1. %2").arg(draft.nameOf(request.body), whereabouts(draft, copy)));
    });
}

Result<Outcome> reparentBody(const Galaxy& galaxy, const ReparentBody& request)
{
    return attempt([&] {
        SystemDraft draft(galaxy, request.star);
        StarSystem& system = draft.system();
        const QString name = draft.nameOf(request.body);
        const QString parentName = draft.nameOf(request.parent);
        if (request.parent == request.body)
            throw Error(Tr::tr("%1 cannot orbit itself.").arg(name));
        if (familyOf(system, request.body).contains(request.parent))
            throw Error(Tr::tr("%1 cannot orbit %2, which goes round it.").arg(name, parentName));
        const Body& body = bodyOf(system, request.body);
        const Body* partner = partnerOf(system, body);
        if (body.parent != request.parent && (partner == nullptr || partner->id != request.parent))
            attachFamily(system, detachFamily(system, request.body), request.parent);
        draft.set(request.body, request.settings);
        return draft.finish(Tr::tr("Move Body"), whereabouts(draft, request.body));
    });
}

Result<Outcome> rerollSystem(const Galaxy& galaxy, const RerollSystem& request)
{
    return attempt([&] {
        const StarSet star = StarSet::of(editableStar(galaxy, request.star));
        const std::uint64_t seed = request.seed.value_or(QRandomGenerator::global()->bounded(1'000'000U));
        Draft draft(galaxy);
        giveSystems(draft, star, seed);
        draft.pin(star);
        draft.mark(star, HandEdit::Other);
        Report report{Tr::tr("Gave %1 a new system, from seed %2.")
                          .arg(displayName(galaxy, request.star), QString::number(seed))};
        if (!galaxy.table().text(Field::System, request.star).empty())
            report.warnings.append(Tr::tr("The system that was replaced had been edited or imported."));
        return Outcome{draft.changes(Tr::tr("Re-roll System")), report};
    });
}

Result<BodyId> findBody(const StarSystem& system, std::string_view reference)
{
    const auto idOf = [](const Body& body) { return "id:" + std::to_string(int(body.id)); };
    const std::string folded = foldCase(reference);
    for (const Body& body : system.bodies) {
        if (idOf(body) == folded)
            return body.id;
    }
    const bool isExact = std::ranges::count(system.bodies, reference, &Body::name) > 0;
    QStringList matches;
    BodyId found{};
    for (const Body& body : system.bodies) {
        if (isExact ? body.name == reference : foldsTo(body.name, folded)) {
            matches.append(toQString(idOf(body)));
            found = body.id;
        }
    }
    if (matches.isEmpty())
        return Error(
            Tr::tr(R"(This system has no body "%1". The command "system" lists them.)").arg(toQString(reference)));
    if (matches.size() > 1)
        return Error(
            Tr::tr("Several bodies are named \"%1\". Give one of %2.").arg(toQString(reference), matches.join(u", ")));
    return found;
}

} // namespace starwright
