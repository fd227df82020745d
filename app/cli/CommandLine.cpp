#include "cli/CommandLine.h"

#include "core/Text.h"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace starwright::cli {
namespace {

void declare(CLI::App& parser, const Option& option)
{
    const std::string help = option.help.toStdString();
    if (option.takes == Option::Takes::Nothing) {
        // The command that removes stars is `delete`, so that word is taken for the option too.
        const std::string names = option.name == "--remove" ? "--remove,--delete" : option.name;
        parser.add_flag(names)->description(help)->disable_flag_override();
        return;
    }
    CLI::Option* declared = parser.add_option(option.name)->description(help)->required(option.isRequired);
    if (option.takes != Option::Takes::One)
        declared->take_all();
    if (option.takes == Option::Takes::Several)
        declared->expected(1, -1)->allow_extra_args();
    // The help shows this in place of the type and the count, unless it is empty.
    declared->type_name(option.valueName);
    declared->option_text(option.valueName + (option.takes == Option::Takes::Several ? "..." : " "));
}

void declare(CLI::App& program, const Command& command)
{
    CLI::App* parser = program.add_subcommand(command.name, command.summary.toStdString());
    parser->group(Tr::tr("Commands").toStdString())->footer(command.details.toStdString());
    for (const Option& option : command.options)
        declare(*parser, option);
}

void describe(CLI::App& program)
{
    program.description(programSummary().toStdString());
    program.footer(programDetails().toStdString());
    program.set_help_flag("-h,--help", Tr::tr("Print this help.").toStdString());
    program.set_version_flag("--version", "starwright-cli " STARWRIGHT_VERSION,
                             Tr::tr("Print the version.").toStdString());
    program.require_subcommand(0, 1);
    program.get_formatter()->column_width(26);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.get_formatter()->label("Positionals", Tr::tr("Arguments").toStdString());
}

} // namespace

QString programSummary()
{
    return Tr::tr("Makes, reads and changes Starwright's .galaxy files.");
}

QString programDetails()
{
    return Tr::tr("For a command's options: starwright-cli COMMAND --help\n"
                  "Exit codes: 0 done; 1 failed, with nothing changed; 2 wrong usage; 3 the answer is no.");
}

std::optional<Invocation> parseCommandLine(const QStringList& arguments, const std::vector<Command>& commands,
                                           Console& console)
{
    CLI::App program({}, "starwright-cli");
    describe(program);
    for (const Command& command : commands)
        declare(program, command);
    const auto isChosen = [&](const Command& command) { return program.got_subcommand(command.name); };

    std::vector<std::string> lastFirst; // The order in which CLI11 takes them.
    for (qsizetype index = arguments.size() - 1; index > 0; --index)
        lastFirst.push_back(arguments[index].toStdString());
    try {
        program.parse(std::move(lastFirst));
    } catch (const CLI::CallForVersion&) {
        console.print(program.version() + '\n');
        return std::nullopt;
    } catch (const CLI::CallForHelp&) {
        console.print(program.help());
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        const auto chosen = std::ranges::find_if(commands, isChosen);
        const std::string help = chosen == commands.end() ? "--help" : chosen->name + " --help";
        throw UsageError{Tr::tr("%1. See \"starwright-cli %2\".").arg(toQString(error.what()), toQString(help))};
    }

    const auto chosen = std::ranges::find_if(commands, isChosen);
    if (chosen == commands.end())
        throw UsageError{Tr::tr("Name a command.\n\n%1").arg(toQString(trimmed(program.help())))};
    Arguments::Values values;
    for (const Option& option : chosen->options)
        values[option.name] = program.get_subcommand(chosen->name)->get_option(option.name)->results();
    return Invocation{*chosen, Arguments(std::move(values))};
}

} // namespace starwright::cli
