#pragma once

#include "formats/ImportOptions.h"
#include "model/Chart.h"
#include "ops/Outcome.h"

namespace starwright {

/// Gives the fields that the other columns of `files` have added to `chart` the types that their values in `stars`
/// call for, drops those that have no value at all, and reports them.
void typeNewFields(StarTable& stars, Chart& chart, std::span<const ImportedStars> files, const ImportOptions& options,
                   Report& report);

} // namespace starwright
