#include "cli/commands/ReferenceCommand.h"

#include "cli/ManPage.h"
#include "cli/ShellCompletion.h"

namespace starwright::cli {
namespace {

QString reference(const std::vector<Command>& commands, const std::string& format)
{
    if (format == "man")
        return manPage(commands);
    if (format == "bash")
        return bashCompletion(commands);
    if (format == "zsh")
        return zshCompletion(commands);
    throw UsageError{Tr::tr("FORMAT must be man, bash or zsh.")};
}

} // namespace

std::vector<Command> withReferenceCommand(std::vector<Command> commands)
{
    commands.push_back({"reference",
                        Tr::tr("Print these commands as a man page, or as a shell's completion."),
                        {Option::operand("FORMAT", Tr::tr("man, bash or zsh."))},
                        {}});
    commands.back().run = [commands](const Arguments& arguments, Console& console) {
        console.print(reference(commands, arguments.text("FORMAT")).toStdString());
        return ExitCode::Done;
    };
    return commands;
}

} // namespace starwright::cli
