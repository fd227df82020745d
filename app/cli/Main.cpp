#include "cli/CommandLine.h"
#include "cli/Interruption.h"
#include "cli/commands/Commands.h"
#include "cli/commands/ReferenceCommand.h"
#include "core/Translations.h"

#include <QLocale>

#include <cstdio>

namespace starwright::cli {
namespace {

ExitCode runCommandLine(int& argc, char** argv, std::unique_ptr<QCoreApplication>& application, Console& console)
{
    QLocale::setDefault(QLocale::c()); // Scripts read the numbers, so only the words follow the user's language.
    application = std::make_unique<QCoreApplication>(argc, argv);
    installTranslations();
    const std::optional<Invocation> invocation =
        parseCommandLine(QCoreApplication::arguments(), withReferenceCommand(allCommands()), console);
    if (!invocation)
        return ExitCode::Done;
    if (invocation->command.makeApplication) {
        application.reset();
        application = invocation->command.makeApplication(argc, argv);
        installTranslations();
    }
    return invocation->command.run(invocation->arguments, console);
}

ExitCode runProgram(int& argc, char** argv)
{
    std::unique_ptr<QCoreApplication> application; // It outlives the console, whose thread translates text.
    Console console;
    const Interruption interruption(console.progress());
    try {
        const Result<ExitCode> result = attempt([&] { return runCommandLine(argc, argv, application, console); });
        if (result)
            return result.value();
        console.tell(result.error().message());
        Interruption::passOn();
        return ExitCode::Failed;
    } catch (const UsageError& error) {
        console.tell(error.message);
        return ExitCode::Usage;
    }
}

} // namespace
} // namespace starwright::cli

int main(int argc, char** argv)
{
    using namespace starwright::cli;
    try {
        return int(runProgram(argc, argv));
    } catch (const std::exception& unforeseen) {
        // Catching it unwinds the stack, which rolls back a save and removes its half-written file.
        std::fprintf(stderr, "%s\n", unforeseen.what());
        return int(ExitCode::Failed);
    }
}
