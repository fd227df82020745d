#pragma once

#include "formats/Formats.h"

namespace starwright {

/// One CSV table of stars, by default made for a spreadsheet and for the way back from it.
ExportFormat starSheetFormat();

/// A folder with CSV tables of the stars, lanes, bodies and stations, which are joined by the stars' ids.
ExportFormat csvTablesFormat();

/// Every system that such a table brings has to be stored, so a larger one is imported only if it is asked for by name.
inline constexpr qint64 mostBodyMegabytes = 32;

/// Whether the file is the table of bodies of such a folder, and larger than that.
bool isLargeBodyTable(const QString& path);

} // namespace starwright
