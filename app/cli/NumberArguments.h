#pragma once

#include "cli/Arguments.h"

namespace starwright::cli {

/// None if the option was not given. Anything but a number from `min` to `max` is a UsageError.
std::optional<double> numberArgument(const Arguments& arguments, const char* option, double min, double max);

/// `--seed S`, if it was given.
std::optional<std::uint64_t> seedArgument(const Arguments& arguments);

} // namespace starwright::cli
