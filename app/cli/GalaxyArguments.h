#pragma once

#include "cli/Command.h"
#include "model/Scope.h"
#include "query/Query.h"
#include "store/GalaxyFile.h"

// `FILE` and `--where`, and the loading of as few stars as they call for. A command that calls one of these functions
// must list the options that it mentions.

namespace starwright::cli {

/// `FILE`
Option fileOption();
/// `--imported-too`
Option importedTooOption();
/// The chart of `FILE`, which takes no load of its stars.
Chart readFileChart(const Arguments& arguments);
/// What to load for a change to the chart alone.
inline constexpr IdRange fewestStars{.last = IdRange().first};
/// Loads the stars of `FILE` whose ids are in `ids`.
LoadedGalaxy loadFile(const Arguments& arguments, Console& console, IdRange ids = {});
/// Loads the stars that `choose` finds to be needed in a file with that chart, or all if the file changes meanwhile.
LoadedGalaxy loadPart(const Arguments& arguments, Console& console, const std::function<IdRange(const Chart&)>& choose);
/// `ids`, widened to hold the stars of `FILE` with one of `names` too.
IdRange withNamesakes(const Arguments& arguments, IdRange ids, std::span<const std::string> names);

/// A galaxy, and the stars of it that a command is to work on.
struct LoadedScope : LoadedGalaxy {
    Scope scope;
};

/// Says, for a galaxy with this chart, whether a command needs more than the stars that it works on.
using NeedsEveryStar = std::function<bool(const Chart&)>;
inline constexpr auto everyStar = [](const Chart&) { return true; };

/// Loads `FILE`, or as little of it as will do, and finds the matches of the query in `option`: every star if that is
/// blank or was not given. Stars with one of `names` are loaded too. A faulty query fails before any star is loaded.
LoadedScope loadMatches(const Arguments& arguments, Console& console, const char* option,
                        const NeedsEveryStar& needsEveryStar = {}, std::span<const std::string> names = {});

/// `--where EXPR`, for a command that changes the stars that match.
Option whereOption();
/// `loadMatches` for `--where`. A blank one is refused: it is more often an unset variable than a wish to change every
/// star.
LoadedScope loadWhere(const Arguments& arguments, Console& console, const NeedsEveryStar& needsEveryStar = everyStar,
                      std::span<const std::string> names = {});

/// Whether the stars of `FILE` can refer to each other, by their fields or by lanes.
bool hasLinkedStars(const Arguments& arguments, const Chart& chart);

} // namespace starwright::cli
