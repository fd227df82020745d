#include "ops/stars/Assignment.h"

#include "core/Text.h"
#include "model/SpectralType.h"
#include "model/Tags.h"
#include "query/Names.h"

namespace starwright {
namespace {

Error fieldError(const FieldInfo& info, const Error& cause)
{
    return Error(Tr::tr("Field \"%1\": %2").arg(toQString(info.name), cause.message()));
}

Result<Value> checkValue(const Galaxy& galaxy, const FieldInfo& info, const Assignment& assignment)
{
    if (assignment.mode != Assignment::Mode::Set && info.type != FieldType::Tags)
        return Error(Tr::tr("Only tags can be added or taken away. Use = to set it."));
    Result<Value> value = info.check(assignment.value);
    if (value && info.type == FieldType::Star) {
        const std::int64_t id = std::get<std::int64_t>(value.value());
        if (id != noStar && !galaxy.rowOf(StarId(id)))
            return Error(Tr::tr("There is no star with id %1.").arg(id));
    }
    return value;
}

TextColumn changedTags(const StarTable& table, std::span<const Row> rows, const Assignment& assignment)
{
    const auto change = assignment.mode == Assignment::Mode::Add ? withTags : withoutTags;
    std::map<std::string_view, std::string> known;
    TextColumn tags;
    for (const Row row : rows) {
        const auto [entry, isNew] = known.try_emplace(table.text(assignment.field, row));
        if (isNew) {
            const Value changed = change(entry->first, std::get<std::string>(assignment.value));
            entry->second = std::get<std::string>(table.fields()[assignment.field].check(changed).value());
        }
        tags.append(entry->second);
    }
    return tags;
}

} // namespace

Result<Assignment> parseAssignment(const Galaxy& galaxy, std::string_view text)
{
    return attempt([&] {
        const std::size_t equals = text.find('=');
        if (equals == std::string_view::npos)
            throw Error(Tr::tr("\"%1\" is not of the form FIELD=VALUE.").arg(toQString(text)));
        std::string_view name = text.substr(0, equals);
        using enum Assignment::Mode;
        const Assignment::Mode mode = name.ends_with('+') ? Add : name.ends_with('-') ? Remove : Set;
        name.remove_suffix(mode == Set ? 0 : 1);
        const FieldInfo& info = galaxy.fields()[galaxy.fields().find(name).value()];
        const Result<Value> value = parseValue(galaxy, info, text.substr(equals + 1));
        return Assignment{info.field, value ? value.value() : throw fieldError(info, value.error()), mode};
    });
}

Field storedField(Field field)
{
    return field == Field::Class ? Field::Spectral : field == Field::Station ? Field::Stations : field;
}

std::vector<Assignment> checkedAssignments(const Galaxy& galaxy, std::vector<Assignment> assignments)
{
    const FieldTable& fields = galaxy.fields();
    std::map<Field, Field> writers;
    for (Assignment& assignment : assignments) {
        const FieldInfo& info = fields[assignment.field];
        if (!info.isEditable)
            throw Error(Tr::tr("The field \"%1\" cannot be set. %2").arg(toQString(info.name), info.help));
        if (const auto [other, isFirst] = writers.emplace(storedField(info.field), info.field);
            !isFirst && assignment.mode == Assignment::Mode::Set) {
            throw Error(Tr::tr(R"("%1" and "%2" set the same value. Give only one of them.)")
                            .arg(toQString(fields[other->second].name), toQString(info.name)));
        }
        const Result<Value> value = checkValue(galaxy, info, assignment);
        assignment.value = value ? value.value() : throw fieldError(info, value.error());
    }
    return assignments;
}

AnyColumn assignedValues(const StarTable& table, std::span<const Row> rows, const Assignment& assignment)
{
    if (assignment.mode != Assignment::Mode::Set)
        return changedTags(table, rows, assignment);
    if (assignment.field == Field::Class) {
        const StarClass starClass = classOf(std::get<std::string>(assignment.value));
        TextColumn types;
        for (const Row row : rows)
            types.append(withClass(table.text(Field::Spectral, row), starClass));
        return types;
    }
    if (assignment.field == Field::Station) {
        const Column<std::uint8_t>& oldCounts = table.typed<std::uint8_t>(Field::Stations);
        Column<std::uint8_t> counts;
        for (const Row row : rows)
            counts.append(std::get<bool>(assignment.value) ? std::max<std::uint8_t>(oldCounts[row], 1) : 0);
        return counts;
    }
    return repeatValue(table.column(assignment.field), assignment.value, Row(rows.size()));
}

} // namespace starwright
