#pragma once

#include "model/Chart.h"
#include "query/Condition.h"

namespace starwright {

/// The condition that `text` states, with the saved filters that it uses worked in; none if it is blank.
/// Throws a QueryFault for the first fault.
std::optional<Condition> interpret(std::string_view text, const Chart& chart);

/// The saved filter of this name, in any case.
Result<const SavedFilter*> findSavedFilter(const Chart& chart, std::string_view name);

} // namespace starwright
