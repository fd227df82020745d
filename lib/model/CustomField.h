#pragma once

#include "model/FieldTable.h"

namespace starwright {

/// A field that the designer has defined for one galaxy. Its name is its identity.
struct CustomField {
    /// The file is read through an SQL function, which takes at most 127 columns.
    static constexpr std::size_t maxCount = 100;

    std::string name;
    FieldType type = FieldType::Text;
    std::optional<double> min{}; ///< Of an integer or a number.
    std::optional<double> max{};
    std::vector<std::string> choices{};  ///< Of a choice, which may also be left empty.
    std::optional<Value> defaultValue{}; ///< Without one: empty, false, or the number in range that is nearest to 0.
    bool isPrivate = false;
    std::string help{};

    /// Its row of a field table.
    FieldInfo infoAt(Field place) const;

    bool operator==(const CustomField&) const = default;
};

} // namespace starwright
