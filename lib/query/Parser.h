#pragma once

#include "query/Condition.h"
#include "query/WrittenTerm.h"

namespace starwright {

/// Gives a term its meaning. `depth` is the number of brackets and `not`s round it.
using TermReader = std::function<Condition(const WrittenTerm& term, int depth)>;

/// The terms of `text`, joined as it says; none if it is blank. Throws a QueryFault for the first fault.
/// `depth` is that at which `text` stands within another query.
std::optional<Condition> parseCondition(std::string_view text, const TermReader& readTerm, int depth = 0);

} // namespace starwright
