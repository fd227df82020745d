#pragma once

#include "cli/Command.h"

namespace starwright::cli {

/// `commands`, followed by the command that prints them all as a man page or as a shell's completion.
std::vector<Command> withReferenceCommand(std::vector<Command> commands);

} // namespace starwright::cli
