#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

/// Stores a rule under its name, in place of any of that name, and pins its stars. It need not hold. What its kind does
/// not use is dropped, and a drive with a name stands for that saved drive. It fails as `checkRuleParts` does.
///
/// With `oldName` it takes the place of that rule instead, and its name must not be another rule's.
Result<Outcome> saveRule(const Galaxy& galaxy, const DesignRule& rule, std::string_view oldName = {});

Result<Outcome> renameRule(const Galaxy& galaxy, std::string_view name, std::string_view newName);

Result<Outcome> removeRule(const Galaxy& galaxy, std::string_view name);

/// Warns of each rule whose queries or drive were sound in `before`, and are not in `after`, which has the same rules.
void warnOfFaultyRules(const Chart& before, const Chart& after, Report& report);

} // namespace starwright
