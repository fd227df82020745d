#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

namespace starwright {

/// What some stars have in common in one field.
struct SharedValue {
    std::optional<Value> value{}; ///< None if the stars differ.
    std::string tagsOfAll{};      ///< In a field of tags, those that every star has.
    std::string tagsOfSome{};     ///< And those that only some have.

    bool operator==(const SharedValue&) const = default;
};

/// One for each field of the field table. It throws if it is cancelled.
std::vector<SharedValue> sharedValues(const Galaxy& galaxy, const StarSet& stars, Progress& progress);

} // namespace starwright
