#pragma once

#include "model/Galaxy.h"
#include "query/WrittenTerm.h"

// The stars that the text of a query names, in `within` or as the value of a star field. Those of the saved filters
// that it uses do not count. A reference that means no single star is left as it is.

namespace starwright {

/// `query` with each reference to a star, as `findStar` takes it, replaced by what `respell` gives for it.
std::string withStarsRespelled(std::string_view query, const FieldTable& fields,
                               const std::function<std::string(const std::string&)>& respell);

/// The star that each reference in `query` means.
std::map<std::string, Row> starsByReference(std::string_view query, const Galaxy& galaxy);
StarSet starsMentioned(std::string_view query, const Galaxy& galaxy);

/// `id:N`
std::string idReference(StarId id);
/// The star's name, if that means it and no other, and else its id.
std::string plainestReference(const Galaxy& galaxy, Row star);

/// `query` for storing: its stars go by id, so that no renaming can change its meaning.
std::string withStarIds(std::string_view query, const Galaxy& galaxy);
/// `query` for showing: its stars go by their `plainestReference`.
std::string withStarNames(std::string_view query, const Galaxy& galaxy);

/// What `query` should say once `stars` are deleted: `within` measures from where such a star was, and no star field
/// holds it.
std::string withoutStars(std::string_view query, const Galaxy& galaxy, const StarSet& stars);

/// Makes a call of `within` measure from a point.
void centerOnPoint(WrittenTerm& within, const Vec3& point);

} // namespace starwright
