#include "formats/table/ColumnPlan.h"

#include "core/Text.h"
#include "formats/table/BodyColumns.h"
#include "formats/table/ColumnChooser.h"
#include "formats/table/RecordColumn.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

bool namesDerivedField(const Heading& heading)
{
    return std::ranges::any_of(FieldTable::builtIn(), [&](const FieldInfo& info) {
        return !info.isEditable && info.visibility == FieldVisibility::Public && heading.key == headingKeyOf(info.name);
    });
}

/// The columns that give nothing although the user did not leave them out, and whose heading `isWanted`.
template <class Predicate>
std::vector<std::size_t> idleColumns(const ColumnPlan& plan, Predicate isWanted)
{
    const std::vector<std::string> read = plan.targets();
    std::vector<std::size_t> idle;
    for (std::size_t index = 0; index < plan.headings.size(); ++index) {
        if (read[index].empty() && !plan.leftOut.contains(index) && isWanted(plan.headings[index]))
            idle.push_back(index);
    }
    return idle;
}

} // namespace

ColumnPlan ColumnPlan::empty(const TableLayout& layout, std::vector<Heading> headings,
                             std::span<const std::string> leftOut)
{
    ColumnPlan plan{&layout, std::move(headings), FieldTable::builtIn()};
    plan.fields.resize(plan.fieldTable.size());
    for (const std::string& reference : leftOut) {
        if (const std::optional<std::size_t> index = findColumn(plan.headings, reference))
            plan.leftOut.insert(*index);
    }
    for (std::size_t index = 0; index < plan.headings.size(); ++index) {
        if (RecordColumn::isHeading(plan.headings[index].text))
            plan.leftOut.insert(index);
    }
    return plan;
}

std::optional<SourceColumn> ColumnPlan::joinedColumn(std::string_view target) const
{
    const auto found = joined.find(target);
    return found == joined.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::size_t> ColumnPlan::requiredColumns() const
{
    if (!isOfStars()) {
        const std::vector<std::string_view> targets = joinedTargets(layout->kind);
        return {joined.at(targets[0]).index, joined.at(targets[1]).index};
    }
    if (isFlat())
        return {column(Field::X)->index, column(Field::Y)->index};
    if (isCartesian())
        return {column(Field::X)->index, column(Field::Y)->index, column(Field::Z)->index};
    return {ra->index, dec->index, (distance ? distance : parallax)->index};
}

std::vector<std::string> ColumnPlan::targets() const
{
    std::vector<std::string> targets(headings.size());
    const auto note = [&](const std::optional<SourceColumn>& source, std::string_view target) {
        if (source && targets[source->index].empty())
            targets[source->index] = target;
    };
    for (const SkyTarget& target : skyTargets)
        note(this->*target.column, target.name);
    for (const FieldInfo& info : fieldTable)
        note(column(info.field), info.name);
    for (const auto& [target, source] : joined)
        note(source, qualifiedTarget(layout->kind, target));
    return targets;
}

std::vector<std::size_t> ColumnPlan::unreadColumns() const
{
    const bool hasHeadings = !std::ranges::all_of(headings, &std::string::empty, &Heading::text);
    return idleColumns(*this, [&](const Heading& heading) {
        return !(hasHeadings && heading.text.empty()) && !namesDerivedField(heading)
               && std::ranges::count(layout->repeatingColumns, heading.key) == 0;
    });
}

std::vector<std::size_t> ColumnPlan::derivedColumns() const
{
    return idleColumns(*this, [](const Heading& heading) { return heading.key != "id" && namesDerivedField(heading); });
}

QString ColumnPlan::columnName(std::size_t index) const
{
    const std::string& text = headings[index].text;
    return text.empty() ? QString::number(index + 1) : u'"' + toQString(text) + u'"';
}

std::vector<std::string_view> joinedTargets(TableKind kind)
{
    if (kind == TableKind::Lanes)
        return {"from", "to", "one_way", "kind", "wormhole"};
    if (kind == TableKind::Bodies)
        return bodyHeadings();
    return {"star", "name", "kind", "owner", "services"};
}

std::string qualifiedTarget(TableKind kind, std::string_view target)
{
    if (target == "from" || target == "to" || target == "star")
        return std::string(target);
    if (kind == TableKind::Bodies)
        return "body." + std::string(target);
    return (kind == TableKind::Lanes ? "lane." : "station.") + std::string(target);
}

bool hasSignature(std::span<const Heading> headings, const TableLayout& layout)
{
    const auto isPresent = [&](std::string_view key) {
        return std::ranges::any_of(headings, [&](const Heading& heading) { return heading.matches(key); });
    };
    return std::ranges::all_of(layout.signature, isPresent);
}

std::optional<std::size_t> findColumn(std::span<const Heading> headings, std::string_view reference)
{
    const std::optional<double> number = parseNumber(reference);
    if (number && *number >= 1 && *number <= double(headings.size()) && *number == std::floor(*number))
        return std::size_t(*number) - 1;
    auto found = std::ranges::find(headings, reference, &Heading::text);
    if (found == headings.end()) {
        const std::string key = Heading::parse(reference).key;
        found = std::ranges::find_if(headings, [&](const Heading& heading) { return heading.matches(key); });
    }
    return found == headings.end() ? std::nullopt : std::optional<std::size_t>(found - headings.begin());
}

} // namespace starwright
