#pragma once

#include "core/Progress.h"
#include "store/HeaderTables.h"

// The `lanes` table. It is settled when each row joins two stars that exist, the lower id first. We keep it so, and the
// record has its total only for as long as no other program can have unsettled it.

namespace starwright {

/// The lanes whose `first` is among `stars`, which are those with the ids `loaded`, as if the table were settled.
Lanes readLanes(const Database& database, const GalaxyRecord& record, const StarTable& stars, IdRange loaded,
                Progress& progress);

/// How many pairs of stars are joined. It reads every lane.
std::int64_t countLanes(const Database& database);

/// Settles the table, and returns its number of rows.
std::int64_t settleLanes(const Database& database);

/// Fills the empty table of a new file.
void writeAllLanes(const Database& database, const Lanes& lanes, Progress& progress);

/// Makes the lanes that start at the stars in `rows` what they are in `galaxy`, and cuts those that end at a removed
/// one. The table must be settled. It returns by how much the total changes.
std::int64_t writeChangedLanes(const Database& database, const Galaxy& galaxy, std::span<const Row> rows);

} // namespace starwright
