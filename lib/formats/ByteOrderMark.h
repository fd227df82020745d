#pragma once

#include <string_view>

namespace starwright {

/// The bytes with which a file may say that it is UTF-8.
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// How many bytes at the start of `text` are such a mark.
constexpr std::size_t byteOrderMarkSize(std::string_view text)
{
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

} // namespace starwright
