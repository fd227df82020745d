#include "cli/SetArgument.h"

#include "cli/GalaxyArguments.h"
#include "ops/StoredQueries.h"

#include <algorithm>

namespace starwright::cli {

Option setOption()
{
    return {"--set", "FIELD=VALUE", Tr::tr("The fields to set. Required."), Option::Takes::Several, true};
}

std::vector<Assignment> parseAssignments(const Arguments& arguments, const Galaxy& galaxy)
{
    std::vector<Assignment> assignments;
    for (const auto& [field, value] : arguments.pairs("--set"))
        assignments.push_back(parseAssignment(galaxy, std::string(field).append("=").append(value)).value());
    return assignments;
}

std::vector<std::string> namesInSet(const Arguments& arguments)
{
    const FieldTable fields = FieldTable::of({});
    std::vector<std::string> names;
    for (const auto& [key, text] : arguments.pairs("--set")) {
        const Result<Field> field = fields.find(key);
        if (!field || field.value() != Field::Name)
            continue;
        if (const Result<Value> name = fields[Field::Name].parse(text))
            names.push_back(std::get<std::string>(name.value()));
    }
    return names;
}

bool setNeedsEveryStar(const Arguments& arguments, const Chart& chart)
{
    const FieldTable fields = FieldTable::of(chart);
    return std::ranges::any_of(arguments.pairs("--set"), [&](const auto& pair) {
        const Result<Field> field = fields.find(pair.first);
        return field
               && ((field.value() == Field::Name && queriesUseStarNames(chart))
                   || fields[field.value()].type == FieldType::Star
                   || (field.value() == Field::Pinned && hasLinkedStars(arguments, chart)));
    });
}

} // namespace starwright::cli
