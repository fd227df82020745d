#pragma once

#include "model/Galaxy.h"
#include "query/NameSet.h"

#include <vector>

namespace starwright {

/// The places in `names` whose name, in any case, stands at an earlier place too. Empty names do not count.
std::vector<Row> repeatedNames(const TextColumn& names);

/// The names of `stars`, in a set with room for `spareRoom` more.
NameSet namesOf(const Galaxy& galaxy, const StarSet& stars, std::size_t spareRoom);

/// The rows of `among` whose name is in `names`, ascending.
std::vector<Row> rowsNamedIn(const Galaxy& galaxy, const StarSet& among, const NameSet& names);

/// The groups of stars that share a name in any case, in the order of their names. Each is in order of id.
std::vector<std::vector<Row>> starsSharingNames(const Galaxy& galaxy);

} // namespace starwright
