#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "ops/Sample.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    const QString path = arguments.path("OUT");
    checkMayCreate(path, arguments);
    const Galaxy galaxy = makeSample(console.progress()).value();
    const Report report{Tr::tr("Made the sample galaxy.")};
    saveNewGalaxy(galaxy, path, report, arguments, console);
    return ExitCode::Done;
}

} // namespace

Command sampleCommand()
{
    return {"sample",
            Tr::tr("Make a finished galaxy to learn from."),
            {Option::operand("OUT", Tr::tr("The .galaxy file to write.")), forceOption(), dryRunOption()},
            run};
}

} // namespace starwright::cli
