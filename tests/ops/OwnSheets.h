#pragma once

#include "ops/importing/ImportPreview.h"
#include "ops/stars/Edit.h"

// Exports a galaxy as a sheet, edits that, and imports it again.

namespace starwright {

Galaxy threeStars();
Result<Outcome> importText(const Galaxy& galaxy, const std::string& text, const ImportOptions& options = {});
/// Imports a sheet of the galaxy's own. `rest` is all that follows the heading of its id column.
Result<Outcome> importOwn(const Galaxy& galaxy, const std::string& rest, const ImportOptions& options = {});
std::string exported(const Galaxy& galaxy, const std::string& where = {});
/// The sheet as a German spreadsheet saves it, with numbers rounded as `format` and `digits` say.
std::string resaved(const std::string& sheet, char format, int digits);
std::string replaced(const std::string& sheet, const char* before, const char* after);
Galaxy withValues(const Galaxy& galaxy, Row star, const std::vector<Assignment>& values);
bool warnsOf(const Outcome& outcome, const char* part);

} // namespace starwright
