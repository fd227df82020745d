#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

/// Stores a query under a name, in place of any of that name. The stars that it names are pinned, and stored by id.
/// It fails if the query is blank or faulty, or if it would make another saved filter so.
Result<Outcome> saveFilter(const Galaxy& galaxy, const SavedFilter& filter);

struct RenameFilter {
    std::string name;
    std::string newName;
};

/// The stored queries that use the filter follow it.
Result<Outcome> renameFilter(const Galaxy& galaxy, const RenameFilter& request);

/// It fails if another saved filter uses this one. A pass that does takes its query instead.
Result<Outcome> deleteFilter(const Galaxy& galaxy, std::string_view name);

} // namespace starwright
