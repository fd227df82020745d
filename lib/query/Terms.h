#pragma once

#include "model/Grid.h"
#include "query/Condition.h"
#include "query/WrittenTerm.h"

// What the terms of a query mean for each type of field. A term that makes no sense throws a QueryFault.

namespace starwright {

double readNumber(const Token& value);

/// The star, as `findStar` takes it, that a value of a star field means; none for no star. Bare digits are an id.
std::optional<std::string> starInField(const Token& value);

/// Whether a query can call a sector `text`. A place in a quadrant, such as `1-0`, always means just that.
bool isSectorName(std::string_view text);

/// Any term about `field`.
Condition comparison(const FieldInfo& field, const Grid& grid, const WrittenTerm& term);

/// All of `parts`. Those that only rule out values of the same field become a single look-up.
Condition conjunction(std::vector<Condition> parts);
/// Any of `parts`.
Condition disjunction(std::vector<Condition> parts);

} // namespace starwright
