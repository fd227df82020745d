#include "ops/stars/Fields.h"

#include "core/Text.h"
#include "model/FieldRules.h"
#include "model/FieldValues.h"
#include "ops/Draft.h"
#include "ops/StoredQueries.h"
#include "ops/chart/DesignRules.h"
#include "ops/exporting/ExportPresets.h"
#include "ops/names/NamePattern.h"
#include "ops/names/Rename.h"
#include "query/Journeys.h"
#include "query/Names.h"
#include "query/Query.h"

#include <algorithm>
#include <unordered_map>

namespace starwright {
namespace {

std::size_t placeOf(const Chart& chart, std::string_view name)
{
    const Field field = FieldTable::of(chart).find(name).value();
    if (field < Field::FirstCustom)
        throw Error(Tr::tr("The field \"%1\" is built in, so it cannot be changed or removed.").arg(toQString(name)));
    return std::size_t(field) - std::size_t(Field::FirstCustom);
}

/// Takes values from a field's old definition to its new one.
struct Conversion {
    const Galaxy& galaxy;
    const FieldInfo& from;
    const FieldInfo& to;
    const std::map<std::string, std::string>& renamedChoices;

    std::string textOf(const Value& value) const
    {
        if (from.type == FieldType::Star) {
            const std::optional<Row> star = galaxy.rowOf(StarId(std::get<std::int64_t>(value)));
            return !star ? "" : to.isNumeric() ? formatValue(value) : displayName(galaxy, *star).toStdString();
        }
        if (from.type == FieldType::Boolean && to.isNumeric())
            return std::get<bool>(value) ? "1" : "0";
        const std::string text = formatValue(value);
        const auto renamed = renamedChoices.find(text);
        return renamed == renamedChoices.end() ? text : renamed->second;
    }

    Result<Value> convert(const Value& value) const
    {
        const std::string text = textOf(value);
        const bool canBeEmpty = !to.isNumeric() && to.type != FieldType::Boolean;
        return text.empty() && !canBeEmpty ? to.defaultValue : parseValue(galaxy, to, text);
    }

    AnyColumn convertAll(std::span<const Row> rows, Progress& progress) const
    {
        if (renamedChoices.empty() && holdsEveryValueOf(to, from))
            return gather(galaxy.table().column(from.field), rows);
        constexpr std::size_t maxRemembered = 10'000;
        progress.begin(Tr::tr("Converting values"), std::ssize(rows));
        std::unordered_map<Value, Value> remembered;
        AnyColumn values = to.storage.value();
        for (const Row row : rows) {
            if (remembered.size() > maxRemembered)
                remembered.clear();
            const auto [entry, isNew] = remembered.try_emplace(fieldValue(galaxy, row, from.field));
            if (isNew) {
                const Result<Value> value = convert(entry->first);
                entry->second = value ? value.value() : throw misfit(row, value.error());
            }
            appendValue(values, entry->second);
            progress.advance();
        }
        return values;
    }

    Error misfit(Row row, const Error& cause) const
    {
        return Error(
            Tr::tr("The \"%1\" of %2 (id %3) does not fit. %4 Change such stars first.")
                .arg(from.label, displayName(galaxy, row), QString::number(int(galaxy.id(row))), cause.message()));
    }
};

/// Rewrites the stored queries for the choices and the name that `old` is about to lose.
void followNewNames(Chart& chart, const CustomField& old, const ChangeField& request)
{
    const CustomField& fresh = request.definition;
    if (fresh.type == FieldType::Choice) {
        const FieldInfo info = fresh.infoAt(Field::FirstCustom);
        for (const std::string& choice : old.choices) {
            if (!request.renamedChoices.contains(choice) && !info.check(choice))
                followChoiceRemoval(chart, old.name, choice);
        }
    }
    // In two steps, by way of names that no choice can have, so that choices can swap theirs.
    for (const auto& [from, to] : request.renamedChoices)
        followChoiceRename(chart, old.name, from, "?\n" + to);
    for (const auto& [from, to] : request.renamedChoices)
        followChoiceRename(chart, old.name, "?\n" + to, to);
    if (fresh.name != old.name) {
        followFieldRename(chart, old.name, fresh.name);
        followFieldRenameInPatterns(chart, old.name, fresh.name);
    }
}

/// Throws if `chart` breaks a saved filter, route or preset that worked `before`, and forgets the passes that it
/// breaks.
void settleBrokenQueries(Chart& chart, const Chart& before, Report& report)
{
    warnOfFaultyRules(before, chart, report);
    for (std::size_t index = 0; index < chart.savedFilters.size(); ++index) {
        const SavedFilter& filter = chart.savedFilters[index];
        if (!Query::parse(filter.query, chart) && Query::parse(before.savedFilters[index].query, before)) {
            throw Error(Tr::tr("The saved filter \"%1\" needs the field as it is. Change or remove the filter first.")
                            .arg(toQString(filter.name)));
        }
    }
    for (const Journey& route : chart.routes) {
        if (const std::string use = routeTerm(route.name); !Query::parse(use, chart) && Query::parse(use, before)) {
            throw Error(Tr::tr("The route \"%1\" needs the field as it is. Change or remove the route first.")
                            .arg(toQString(route.name)));
        }
    }
    for (const auto& preset : chart.exportPresets) {
        const ExportPreset& old = *findExportPreset(before, preset.name).value();
        if (!Query::parse(preset.where, chart) && Query::parse(old.where, before)) {
            throw Error(Tr::tr("The export preset \"%1\" needs the field as it is. Change or remove the preset first.")
                            .arg(toQString(preset.name)));
        }
    }
    const Chart fresh = chart;
    std::erase_if(chart.passes, [&](const Pass& pass) {
        const auto pattern = pass.settings.find("pattern");
        const bool isBroken = !Query::parse(pass.where, fresh)
                              || (pattern != pass.settings.end() && !NamePattern::parse(pattern->second, fresh));
        if (isBroken) {
            report.warnings.append(Tr::tr("The %1 made for \"%2\" will no longer be laid over regenerated stars.")
                                       .arg(toQString(pass.kind), toQString(pass.where)));
        }
        return isBroken;
    });
}

} // namespace

Result<CustomField> findCustomField(const Chart& chart, std::string_view name)
{
    return attempt([&] { return chart.customFields[placeOf(chart, name)]; });
}

Result<std::optional<Value>> parseDefault(const CustomField& field, std::string_view text)
{
    if (trimmed(text).empty())
        return std::optional<Value>();
    // Which choices there are, and whether the type takes a default, are for the check of the whole definition.
    const FieldType type = field.type == FieldType::Star ? FieldType::Text : field.type;
    const CustomField unbounded{.name = {}, .type = type, .choices = {std::string(trimmed(text))}};
    const Result<Value> value = unbounded.infoAt(Field::FirstCustom).parse(text);
    if (!value)
        return Error(Tr::tr("The default does not fit. %1").arg(value.error().message()));
    return std::optional(value.value());
}

Result<Outcome> defineField(const Galaxy& galaxy, const CustomField& field)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        chart.customFields.push_back(field);
        chart.customFields = checkedCustomFields(chart.customFields).value();
        return Outcome{{.title = Tr::tr("Add Field"), .chart = std::move(chart)},
                       {Tr::tr("Added the field \"%1\".").arg(toQString(field.name))}};
    });
}

Result<Outcome> changeField(const Galaxy& galaxy, const ChangeField& request, Progress& progress)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const std::size_t place = placeOf(chart, request.name);
        const CustomField old = std::exchange(chart.customFields[place], request.definition);
        chart.customFields = checkedCustomFields(chart.customFields).value();
        Report report{Tr::tr("Changed the field \"%1\".").arg(toQString(request.definition.name))};
        followNewNames(chart, old, request);
        settleBrokenQueries(chart, galaxy.chart(), report);

        const auto field = Field(std::size_t(Field::FirstCustom) + place);
        const FieldInfo fresh = chart.customFields[place].infoAt(field);
        const std::vector<Row> rows = galaxy.stars().rows();
        const AnyColumn values =
            Conversion{galaxy, galaxy.fields()[field], fresh, request.renamedChoices}.convertAll(rows, progress);
        Draft draft(galaxy);
        draft.setChart(std::move(chart));
        draft.set(field, rows, values);
        return Outcome{draft.changes(Tr::tr("Change Field")), report};
    });
}

Result<Outcome> removeField(const Galaxy& galaxy, std::string_view name)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const auto field = chart.customFields.begin() + std::ptrdiff_t(placeOf(chart, name));
        Report report{Tr::tr("Removed the field \"%1\".").arg(toQString(field->name))};
        followFieldRemoval(chart, field->name);
        chart.customFields.erase(field);
        settleBrokenQueries(chart, galaxy.chart(), report);
        return Outcome{{.title = Tr::tr("Remove Field"), .chart = std::move(chart)}, report};
    });
}

} // namespace starwright
