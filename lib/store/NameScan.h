#pragma once

#include "core/Result.h"
#include "model/StarId.h"

#include <optional>
#include <span>
#include <string>

namespace starwright {

/// The narrowest range that holds every star of the file at `path` with one of `names`, in any letter case; none if
/// there is no such star. It reads only the names, and keeps none, so it costs a fraction of a load.
Result<std::optional<IdRange>> findIdsOfNames(const QString& path, std::span<const std::string> names);

} // namespace starwright
