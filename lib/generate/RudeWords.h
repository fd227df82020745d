#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace starwright {

/// Numbers that read as a joke or a slogan, ascending.
inline constexpr auto unwantedNumbers =
    std::to_array<std::uint64_t>({69, 88, 420, 666, 911, 1488, 6969, 8008, 8814, 58008, 69420, 80085});

/// Whether `name` holds, in any case, a piece of a word that is rude or hateful in English, or an unwanted number.
/// It is for names that a program has made up, and so errs on the side of refusing.
bool isRude(std::string_view name);

} // namespace starwright
