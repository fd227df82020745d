#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"
#include "ops/Outcome.h"

// Defines, changes and removes custom fields. A definition holds for every star, locked ones too.

namespace starwright {

/// The custom field of this name, in any case.
Result<CustomField> findCustomField(const Chart& chart, std::string_view name);

/// The default that `text` gives `field`; none if it is blank. Defining the field holds it to the range.
Result<std::optional<Value>> parseDefault(const CustomField& field, std::string_view text);

/// Adds a field, in which every star has the default. It reads no star.
Result<Outcome> defineField(const Galaxy& galaxy, const CustomField& field);

struct ChangeField {
    std::string name;
    CustomField definition;
    std::map<std::string, std::string> renamedChoices{}; ///< From old to new. The definition lists the new.
};

/// Gives a field a new definition. Stars keep their values, which reach another type through their text, and stored
/// queries follow new names. Fails, naming a star, if a value does not fit, or if a saved filter would stop working.
Result<Outcome> changeField(const Galaxy& galaxy, const ChangeField& request, Progress& progress);

/// Removes a field with all its values. Fails if a saved filter uses it.
Result<Outcome> removeField(const Galaxy& galaxy, std::string_view name);

} // namespace starwright
