#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

/// Stores a drive under its name, in place of any of that name. The saved routes and the rules that use it follow.
Result<Outcome> saveDrive(const Galaxy& galaxy, const Drive& drive);

/// The saved routes and the rules that use the drive follow it.
Result<Outcome> renameDrive(const Galaxy& galaxy, std::string_view name, std::string_view newName);

/// The saved routes that use the drive keep its kind and range. The rules that use it are broken.
Result<Outcome> removeDrive(const Galaxy& galaxy, std::string_view name);

} // namespace starwright
