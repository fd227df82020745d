#pragma once

#include "model/StarSet.h"

#include <optional>
#include <string>

namespace starwright {

/// The stars that an operation works on, or that are selected.
struct Scope {
    StarSet stars{};
    /// The query that chose them, if one did; blank for the whole galaxy. It says what the designer meant, such as a
    /// region of space, and so which stars would belong if there were others.
    std::optional<std::string> query{};
};

} // namespace starwright
