#include "formats/table/JoinedColumnPlan.h"

#include "core/Text.h"
#include "formats/table/ColumnChooser.h"

#include <algorithm>

namespace starwright {
namespace {

bool isColumnNumber(std::string_view reference)
{
    return parseNumber(reference).has_value();
}

/// What the user maps for a table of lanes or stations. A bare `name` or `kind` may be meant for another table, so it
/// counts only by a heading that this one has, unless the table `isAlone`.
ColumnMappings joinedMappings(std::span<const Heading> headings, TableKind kind, const ImportOptions& options,
                              bool isAlone)
{
    ColumnMappings mappings;
    for (const std::string_view target : joinedTargets(kind)) {
        for (const auto& [given, reference] : options.columns) {
            if (foldsTo(given, qualifiedTarget(kind, target)))
                mappings[std::string(target)] = reference;
            else if (foldsTo(given, target)
                     && (isAlone || (!isColumnNumber(reference) && findColumn(headings, reference))))
                mappings.emplace(target, reference);
        }
    }
    return mappings;
}

} // namespace

std::optional<ColumnPlan> planJoinedColumns(const std::vector<Heading>& headings, const TableLayout& layout,
                                            const ImportOptions& options, bool isAlone)
{
    if (layout.kind == TableKind::Stars || !hasSignature(headings, layout))
        return std::nullopt;
    std::vector<std::string> leftOut = options.leftOut;
    if (!isAlone)
        std::erase_if(leftOut, isColumnNumber);
    ColumnPlan plan = ColumnPlan::empty(layout, headings, leftOut);
    const ColumnMappings mappings = joinedMappings(headings, layout.kind, options, isAlone);
    ColumnChooser chooser(plan, mappings);
    const std::vector<std::string_view> targets = joinedTargets(layout.kind);
    for (const std::string_view target : targets) {
        if (const std::optional<SourceColumn> column = chooser.choose(target))
            plan.joined.emplace(target, *column);
        else if (target == targets[0] || target == targets[1])
            return std::nullopt;
    }
    if (!chooser.problem().isEmpty())
        throw Error(chooser.problem());
    plan.mayLackHeader = std::ranges::all_of(std::span(targets).first(2), [&](std::string_view target) {
        return chooser.isMapped(target) && isColumnNumber(mappings.at(std::string(target)));
    });
    return plan;
}

} // namespace starwright
