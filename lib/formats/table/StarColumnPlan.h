#pragma once

#include "formats/table/ColumnPlan.h"

namespace starwright {

/// How to read a table of stars with these headings; none if they give no position. Without a `layout`, they decide it.
/// Throws an Error if they lack a column that the options name, or have two that would give the same value.
std::optional<ColumnPlan> planStarColumns(const std::vector<Heading>& headings, const TableLayout* layout,
                                          const ImportOptions& options);

} // namespace starwright
