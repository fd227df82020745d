#pragma once

#include "cli/Command.h"
#include "ops/stars/Assignment.h"

namespace starwright::cli {

/// `--set FIELD=VALUE...`
Option setOption();
std::vector<Assignment> parseAssignments(const Arguments& arguments, const Galaxy& galaxy);
/// The names that `--set` gives. The stars that have them must be loaded, for the warning that a name is in use.
std::vector<std::string> namesInSet(const Arguments& arguments);
/// Whether `--set` concerns references to or from any other star.
bool setNeedsEveryStar(const Arguments& arguments, const Chart& chart);

} // namespace starwright::cli
