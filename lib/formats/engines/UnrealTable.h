#pragma once

#include "formats/Formats.h"

namespace starwright {

/// The CSV from which Unreal makes a DataTable: a row for each star, named by its id, with its lanes as arrays.
ExportFormat unrealTableFormat();

} // namespace starwright
