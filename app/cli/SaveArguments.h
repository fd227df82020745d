#pragma once

#include "cli/Command.h"
#include "ops/Outcome.h"
#include "store/GalaxyFile.h"

// How a command saves its work, with the options that it must list for that.

namespace starwright {
struct PreparedStep;
}

namespace starwright::cli {

/// `--dry-run`
Option dryRunOption();
/// Tells the report and, if this is a dry run, that nothing was saved.
void tellOutcome(const Report& report, const Arguments& arguments, Console& console);
/// Once `step` has been `saved`: keeps the earlier version, and runs the agreed presets that export on every save.
void followSave(const LoadedGalaxy& loaded, const PreparedStep& step, const GalaxyFile& saved, Console& console);
/// Applies `outcome`, saves the file and prints `result`, unless this is a dry run; then tells the report, and calls
/// `followSave`.
void saveOutcome(const LoadedGalaxy& loaded, Outcome outcome, const Arguments& arguments, Console& console,
                 std::string_view result = {});

/// `--force`
Option forceOption();
/// Throws if there is a file at `path` and no `--force`. Call it before the work whose result is to go there.
void checkMayCreate(const QString& path, const Arguments& arguments);
/// Saves a new galaxy at `path`, heeding `--force` and `--dry-run`; then tells the report.
void saveNewGalaxy(const Galaxy& galaxy, const QString& path, const Report& report, const Arguments& arguments,
                   Console& console);

} // namespace starwright::cli
