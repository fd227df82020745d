#pragma once

#include "model/CustomField.h"

namespace starwright {

/// A field's range or choices, default and privacy on one line, such as `0 to 1; default 0.5; private`.
QString describeField(const CustomField& field);

} // namespace starwright
