#pragma once

#include <QString>

#include <string_view>

namespace starwright::merging {

/// The name of a member or a field in words, where it is only a key for programs; else the name itself.
QString memberWords(std::string_view name);

} // namespace starwright::merging
