#pragma once

#include "formats/table/ColumnPlan.h"

namespace starwright {

/// How to read a table that is joined to stars, if it has this layout. It `isAlone` if no table of stars comes with it.
/// Throws an Error if the headings lack a column that the options name, or have two that would give the same value.
std::optional<ColumnPlan> planJoinedColumns(const std::vector<Heading>& headings, const TableLayout& layout,
                                            const ImportOptions& options, bool isAlone);

} // namespace starwright
