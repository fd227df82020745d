#pragma once

#include "formats/table/TableRow.h"

namespace starwright {

/// Adds the lane or the station of `row` to `table`. A bad row throws an Error, and adds nothing.
void addJoinedRow(JoinedTable& table, const TableRow& row);

} // namespace starwright
