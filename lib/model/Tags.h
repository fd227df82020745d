#pragma once

#include <string>
#include <string_view>
#include <vector>

// A star's tags are one text, such as `mining, Pirate den`: sorted and without repeats, whatever their case.

namespace starwright {

/// The tags between the commas of `text`, trimmed. Empty ones are left out.
std::vector<std::string_view> splitTags(std::string_view text);

/// The tags of `text` and of `more`, in the form in which they are stored. The first spelling of each is kept.
std::string withTags(std::string_view text, std::string_view more = {});

/// The tags of `text` that are not among `unwanted`.
std::string withoutTags(std::string_view text, std::string_view unwanted);

} // namespace starwright
