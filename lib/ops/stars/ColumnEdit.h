#pragma once

#include "ops/Draft.h"

namespace starwright {

/// The cells of one column, pasted or imported, that differ from their stars' values.
struct ColumnEdit {
    Field field;
    std::vector<Row> rows{};
    AnyColumn values{};                      ///< For each of `rows`, if the field is stored and no workflow flag.
    std::map<Value, StarSet> starsByValue{}; ///< For the other fields, which have only a few values.

    static ColumnEdit of(const FieldInfo& info)
    {
        return {.field = info.field, .values = info.storage.value_or(AnyColumn())};
    }
    /// Notes a star's new value, which has been checked. Of a field that cannot be set, only the star is noted.
    void add(const FieldInfo& info, Row star, const Value& value);
};

enum class Pinning { None, Changed };

/// Makes the edits as by hand, and returns the stars that they reach. Locked stars are passed over as `withoutLocked`
/// does, unless an edit unlocks them.
StarSet applyColumnEdits(Draft& draft, std::span<const ColumnEdit> edits, Pinning pinning, Report& report);

} // namespace starwright
