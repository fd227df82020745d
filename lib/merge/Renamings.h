#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

// A file knows fields, factions and the like only by name, so a renaming has to be recognised by what it leaves behind.
namespace starwright::merging {

struct Renaming {
    enum class Kind { OfField, OfChoice, OfStyle, OfFaction, OfFilter, OfDrive, OfRoute, OfRule };
    /// Each is found by the names of those before it, as a choice is by its field and a route by its drive.
    static constexpr std::array kinds{Kind::OfField,  Kind::OfChoice, Kind::OfStyle, Kind::OfFaction,
                                      Kind::OfFilter, Kind::OfDrive,  Kind::OfRoute, Kind::OfRule};

    Kind kind;
    std::string from;
    std::string to;
    std::string field{}; ///< Of a choice.

    /// What was renamed, such as `faction`.
    std::string noun() const;
};

/// A name that has gone and a new one are a renaming if most of the stars' values went from one to the other or, where
/// no star has such a value, if the two are defined alike.
std::vector<Renaming> findRenamings(const Galaxy& before, const Galaxy& after, Renaming::Kind kind);

/// The names that `chart` has for things of the renaming's kind.
std::vector<std::string> namesLike(const Chart& chart, const Renaming& renaming);

/// Renames the thing, if `galaxy` has it, in the chart, its queries and the stars. Rows stay as they are.
void applyRenaming(Galaxy& galaxy, const Renaming& renaming, Progress& progress);

} // namespace starwright::merging
