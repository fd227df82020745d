#pragma once

#include "model/Chart.h"
#include "store/Database.h"

namespace starwright {

/// The file's chart, without any marker, label, capital or route whose star another program has deleted.
Chart readChart(const Database& database);

/// Turns the file's chart, which is `before` unless the file is new, into `chart`. A row that stays keeps its values in
/// any columns that others have added. Throws if the chart holds a value that `readChart` would refuse.
void writeChart(const Database& database, const Chart& chart, const Chart* before = nullptr);

} // namespace starwright
