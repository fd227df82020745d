#pragma once

#include "query/Condition.h"
#include "query/WrittenTerm.h"

// The functions of the language that stand for a part of space.

namespace starwright {

bool isPlaceFunction(std::string_view name);

/// A call of `within`, `along`, `inside` or `seen`. Throws a QueryFault for any other, or for wrong values.
Condition placeTerm(const WrittenTerm& call);

} // namespace starwright
