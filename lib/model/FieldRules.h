#pragma once

#include "model/CustomField.h"

// What makes a definition of a custom field valid, for the operations that define one and for the file that holds it.

namespace starwright {

/// A type that a custom field can have.
struct CustomFieldType {
    FieldType type;
    std::string_view name; ///< As written on the command line and in files.
    QString label;
};

const std::vector<CustomFieldType>& customFieldTypes();
/// `type` must be among `customFieldTypes`.
const CustomFieldType& describeFieldType(FieldType type);
/// The type of this name, or of a common other name for it, in any case.
Result<FieldType> parseFieldType(std::string_view name);

/// `fields` with each default as its field holds it, or else an error that names the first faulty field.
Result<std::vector<CustomField>> checkedCustomFields(std::vector<CustomField> fields);

/// Whether `after` can hold every value that `before` can, as it is.
bool holdsEveryValueOf(const FieldInfo& after, const FieldInfo& before);

} // namespace starwright
