#include "cli/NumberArguments.h"

#include "model/FieldTable.h"

namespace starwright::cli {

std::optional<double> numberArgument(const Arguments& arguments, const char* option, double min, double max)
{
    if (!arguments.has(option))
        return std::nullopt;
    const FieldInfo range{.field = {}, .name = {}, .type = FieldType::Number, .min = min, .max = max};
    return std::get<double>(optionValue(option, range.parse(arguments.text(option))));
}

std::optional<std::uint64_t> seedArgument(const Arguments& arguments)
{
    return arguments.integer("--seed", 0, INT64_MAX);
}

} // namespace starwright::cli
