#pragma once

#include "cli/Command.h"

namespace starwright::cli {

/// A command and what was typed for it.
struct Invocation {
    Command command;
    Arguments arguments;
};

/// The first line of the program's help.
QString programSummary();
/// The end of the program's help.
QString programDetails();

/// What the command line asks for; none if that was the help or the version, which are then printed. The first of
/// `arguments` is the program. Throws a UsageError if the rest fit none of `commands`.
std::optional<Invocation> parseCommandLine(const QStringList& arguments, const std::vector<Command>& commands,
                                           Console& console);

} // namespace starwright::cli
