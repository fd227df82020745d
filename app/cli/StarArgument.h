#pragma once

#include "cli/Command.h"
#include "store/GalaxyFile.h"

namespace starwright::cli {

/// `STAR`
Option starOption();

/// A galaxy, and the one star of it that a command is to work on.
struct LoadedStar : LoadedGalaxy {
    Row star = 0;
};

/// Finds `STAR` in `FILE`. No other star is loaded.
LoadedStar loadStar(const Arguments& arguments, Console& console);

} // namespace starwright::cli
