#pragma once

#include <optional>

// What a program must ask of its standard streams, and neither Qt nor the standard library answers.

namespace starwright::cli {

/// The descriptor of standard output, set to pass bytes on as they are. There is none if it is closed.
std::optional<int> binaryOutputDescriptor();

bool isStandardErrorTerminal();

} // namespace starwright::cli
