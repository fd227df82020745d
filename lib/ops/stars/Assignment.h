#pragma once

#include "model/Galaxy.h"

namespace starwright {

/// A new value for one field of some stars.
struct Assignment {
    /// Tags can be added to those that a star has, or taken from them.
    enum class Mode { Set, Add, Remove };

    Field field;
    Value value;
    Mode mode = Mode::Set;
};

/// Reads `FIELD=VALUE`, `tags+=VALUE` or `tags-=VALUE`.
Result<Assignment> parseAssignment(const Galaxy& galaxy, std::string_view text);

/// The assignments with their values as the fields hold them. It throws if any cannot be made, and names the field.
std::vector<Assignment> checkedAssignments(const Galaxy& galaxy, std::vector<Assignment> assignments);

/// The stored field that an assignment to `field` writes.
Field storedField(Field field);

/// The values that a checked assignment gives the stars in `rows`, in the field that stores it.
AnyColumn assignedValues(const StarTable& table, std::span<const Row> rows, const Assignment& assignment);

} // namespace starwright
