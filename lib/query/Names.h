#pragma once

#include "model/Galaxy.h"

namespace starwright {

/// The stars whose name is `name`, in any case.
StarSet starsNamed(const Galaxy& galaxy, std::string_view name);

/// The star that `reference` means: a name, or `id:N`. A name that several stars share is an error that lists them.
Result<Row> findStar(const Galaxy& galaxy, std::string_view reference);

/// `FieldInfo::parse` that also takes a star's name, or `id:N`, for a star field. Bare digits there are an id.
Result<Value> parseValue(const Galaxy& galaxy, const FieldInfo& field, std::string_view text);

/// The id in a reference of the form `id:N`; none for a name.
std::optional<StarId> referencedId(std::string_view reference);

/// Up to `limit` stars whose name holds `text`, in any case: exact names first, then those that begin with it, then
/// the rest, and within each kind the brightest first. An empty text finds none.
std::vector<Row> searchNames(const Galaxy& galaxy, std::string_view text, std::size_t limit);

} // namespace starwright
