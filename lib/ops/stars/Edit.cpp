#include "ops/stars/Edit.h"

#include "core/Random.h"
#include "core/Text.h"
#include "model/NewIds.h"
#include "model/SpectralType.h"
#include "model/SystemSeed.h"
#include "ops/References.h"
#include "ops/systems/StoredSystems.h"
#include "query/Names.h"

#include <algorithm>

namespace starwright {
namespace {

void warnOfSharedName(Report& report, std::string_view name, std::int64_t holders)
{
    if (holders > 1 && !name.empty())
        report.warnings.append(Tr::tr("%1 stars are now named \"%2\".").arg(displayCount(holders), toQString(name)));
}

void warnOfUnreadableType(Report& report, std::string_view spectral)
{
    if (!spectral.empty() && classOf(spectral) == StarClass::Unknown) {
        report.warnings.append(Tr::tr("No class can be read from the spectral type \"%1\". A type begins with its "
                                      "class, as in G2V.")
                                   .arg(toQString(spectral)));
    }
}

/// How many of `rows` are in the grid, and would be moved out of it by `assignments`.
std::int64_t countLeavingTheGrid(const Galaxy& galaxy, std::span<const Row> rows,
                                 std::span<const Assignment> assignments)
{
    const auto assigned = [&](Field field) {
        const auto found = std::ranges::find(assignments, field, &Assignment::field);
        return found == assignments.end() ? std::nullopt : std::optional(std::get<double>(found->value));
    };
    const std::optional<double> x = assigned(Field::X);
    const std::optional<double> y = assigned(Field::Y);
    if (!x && !y)
        return 0;
    return std::ranges::count_if(rows, [&](Row row) {
        const Vec3 old = galaxy.position(row);
        return leavesTheGrid(galaxy.grid(), old, {x.value_or(old.x), y.value_or(old.y), old.z});
    });
}

/// Hands stars back to the generator, with all that was done to them. Those that something refers to stay pinned.
StarSet unpin(Draft& draft, const StarSet& stars, Report& report)
{
    const StarSet pinned = stars & flaggedStars(draft.galaxy(), Field::Pinned);
    const StarSet referred = pinned & referredStars(draft.galaxy());
    if (!referred.isEmpty()) {
        report.warnings.append(
            Tr::tr("Something refers to %Ln star(s), which must stay pinned.", nullptr, int(referred.count())));
        report.warnings += describeDependents(draft.galaxy(), referred);
    }
    draft.mark(pinned - referred, HandEdit::Any, false);
    draft.mark(pinned - referred, HandEdit::AsImported, false);
    return draft.set(Field::Pinned, pinned - referred, false);
}

QString editTitle(const FieldTable& fields, const std::vector<Field>& edits, int stars)
{
    const auto onlyEdits = [&](const FieldMask& mask) {
        return std::ranges::all_of(edits, [&](Field field) { return mask.contains(field); });
    };
    if (onlyEdits({Field::Name}))
        return Tr::tr("Rename Star(s)", nullptr, stars);
    if (onlyEdits({Field::X, Field::Y, Field::Z}))
        return Tr::tr("Move Star(s)", nullptr, stars);
    return edits.size() == 1 ? Tr::tr("Change %1").arg(fields[edits[0]].label) : Tr::tr("Edit Star(s)", nullptr, stars);
}

} // namespace

bool leavesTheGrid(const Grid& grid, const Vec3& from, const Vec3& to)
{
    return !grid.cellAt(to) && grid.cellAt(from);
}

void warnOfStarsOffTheGrid(Report& report, std::int64_t count)
{
    if (count > 0) {
        report.warnings.append(Tr::tr("This puts %Ln star(s) outside the grid, with no sector. Chart > Grid Settings "
                                      "can fit the grid to the stars (chart --fit-grid).",
                                      nullptr, int(count)));
    }
}

StarSet setByHand(Draft& draft, Field field, std::span<const Row> rows, const AnyColumn& values)
{
    const StarSet changed = draft.set(field, rows, values);
    draft.mark(changed, handEditOf(field));
    return changed;
}

Result<Outcome> editStars(const Galaxy& galaxy, const EditStars& request)
{
    return attempt([&] {
        Report report;
        std::vector<Assignment> assignments = checkedAssignments(galaxy, request.assignments);
        const auto takeFlag = [&](Field flag) {
            const auto found = std::ranges::find(assignments, flag, &Assignment::field);
            const auto value = found == assignments.end() ? std::nullopt : std::optional(std::get<bool>(found->value));
            std::erase_if(assignments, [&](const Assignment& assignment) { return assignment.field == flag; });
            return value;
        };
        const std::optional<bool> pinned = takeFlag(Field::Pinned);
        const std::optional<bool> locked = takeFlag(Field::Locked);
        const bool heedsLocks = locked != false && (!assignments.empty() || pinned);
        const StarSet stars =
            heedsLocks ? withoutLocked(galaxy, request.stars, report) : request.stars & galaxy.stars();
        const std::vector<Row> rows = stars.rows();
        warnOfStarsOffTheGrid(report, countLeavingTheGrid(galaxy, rows, assignments));

        Draft draft(galaxy);
        StarSet changed;
        std::vector<Field> changedFields;
        const auto note = [&](Field field, const StarSet& more) {
            changed |= more;
            if (!more.isEmpty())
                changedFields.push_back(field);
            return !more.isEmpty();
        };
        for (const Assignment& assignment : assignments) {
            const Field field = storedField(assignment.field);
            const StarSet differing =
                setByHand(draft, field, rows, assignedValues(draft.galaxy().table(), rows, assignment));
            // A star that had the value already must not lose it to generated work either.
            if (rows.size() > 1 && handEditOf(field) != HandEdit::Other)
                draft.mark(stars - differing, handEditOf(field));
            if (!note(field, differing))
                continue;
            if (field == Field::Name) {
                const auto& name = std::get<std::string>(assignment.value);
                warnOfSharedName(report, name, starsNamed(draft.galaxy(), name).count());
            }
            if (assignment.field == Field::Spectral)
                warnOfUnreadableType(report, std::get<std::string>(assignment.value));
        }
        warnOfLostStations(draft, report);
        if (request.stars.count() == 1)
            draft.pin(changed);
        if (pinned)
            note(Field::Pinned, *pinned ? draft.set(Field::Pinned, stars, true) : unpin(draft, stars, report));
        if (locked)
            note(Field::Locked, draft.set(Field::Locked, stars, *locked));

        const int count = int(changed.count());
        report.summary = Tr::tr("Changed %Ln star(s).", nullptr, count);
        return Outcome{draft.changes(editTitle(galaxy.fields(), changedFields, count)), report};
    });
}

Result<Outcome> addStar(const Galaxy& galaxy, const AddStar& request)
{
    return attempt([&] {
        Report report;
        StarTable star(galaxy.fields());
        star.column(Field::Id) = consecutiveIds(findNewIds(galaxy, 1).value(), 1);
        star.typed<std::string_view>(Field::Spectral).append("G2V");
        star.fillDefaults();

        const auto assign = [&](const Assignment& assignment) {
            constexpr std::array<Row, 1> onlyRow{0};
            star.column(storedField(assignment.field)) = assignedValues(star, onlyRow, assignment);
        };
        FieldMask given;
        for (const Assignment& assignment : checkedAssignments(galaxy, request.assignments)) {
            assign(assignment);
            given.insert(assignment.field);
        }
        const SpectralType type = SpectralType::parse(star.text(Field::Spectral, 0));
        if (!given.contains(Field::Mass))
            assign({Field::Mass, type.typicalMassSolar()});
        if (!given.contains(Field::Magnitude))
            assign({Field::Magnitude, type.typicalMagnitude()});
        const SystemSeed seed{std::uint32_t(Random(std::uint64_t(star.id(0))).bits()), star.number(Field::Mass, 0),
                              star.number(Field::Magnitude, 0)};
        assign({Field::SystemSeed, seed.pack()});

        const std::string_view name = star.text(Field::Name, 0);
        if (!name.empty())
            warnOfSharedName(report, name, starsNamed(galaxy, name).count() + 1);
        warnOfUnreadableType(report, star.text(Field::Spectral, 0));
        if (!galaxy.grid().cellAt({star.number(Field::X, 0), star.number(Field::Y, 0), 0}))
            warnOfStarsOffTheGrid(report, 1);
        report.summary = Tr::tr("Added %Ln star(s).", nullptr, 1);
        Draft draft(galaxy);
        markAsHandMade(star);
        draft.apply({.added = star});
        return Outcome{draft.changes(Tr::tr("Add Star")), report};
    });
}

} // namespace starwright
