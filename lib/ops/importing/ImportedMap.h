#pragma once

#include "formats/ImportedMap.h"
#include "ops/importing/Import.h"

namespace starwright {

/// The map in the request's files; none if they are tables or catalogues. It throws if they cannot be read, or if a
/// map comes with files of another format.
std::optional<ImportedMap> readRequestedMap(const ImportStars& request, Progress& progress);

/// Makes a new galaxy of the map. Its stars keep their ids, and count as hand work.
ImportedGalaxy galaxyOfMap(const ImportedMap& map, bool isTrial);

/// Adds the map's stars to `galaxy` under new ids, as a paste does, and with them the factions, filters, drives,
/// routes and source files whose names it lacks. The galaxy keeps its grid. It throws if the two do not fit together.
Outcome addMap(const Galaxy& galaxy, const ImportedMap& map, bool isTrial, Progress& progress);

} // namespace starwright
