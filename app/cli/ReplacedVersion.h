#pragma once

#include "cli/Console.h"
#include "document/Document.h"

namespace starwright::cli {

/// Keeps `loaded`, which `step` has changed into the file `saved`, as an earlier version, or warns that it cannot.
///
/// It keeps nothing if STARWRIGHT_VERSIONS is `off`, or for a few stars of a galaxy that is only partly loaded: a
/// version needs the stars that those refer to, and loading them all would take far longer than the command. A deletion
/// is worth that.
void keepReplacedVersion(const LoadedGalaxy& loaded, const PreparedStep& step, const GalaxyFile& saved,
                         Console& console);

} // namespace starwright::cli
