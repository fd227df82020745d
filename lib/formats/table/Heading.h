#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace starwright {

/// A column's heading, in the forms by which it is recognised. Case, spaces and punctuation do not count.
struct Heading {
    std::string text;                  ///< As written: `Distance (pc)`.
    std::string key{};                 ///< `distancepc`.
    std::string keyWithoutUnit{};      ///< `distance`.
    std::optional<double> lyPerUnit{}; ///< If it ends in a unit of length.
    std::optional<bool> isInHours{};   ///< If it ends in hours or degrees.

    static Heading parse(std::string_view text);

    bool matches(std::string_view otherKey) const
    {
        return !key.empty() && (key == otherKey || keyWithoutUnit == otherKey);
    }
};

} // namespace starwright
