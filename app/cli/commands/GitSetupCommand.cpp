#include "cli/commands/Commands.h"
#include "ops/GitRepository.h"

#include <QCoreApplication>

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    const QString folder = arguments.has("FOLDER") ? arguments.path("FOLDER") : QStringLiteral(".");
    console.tell(setUpGitRepository(folder, QCoreApplication::applicationFilePath()).value());
    return ExitCode::Done;
}

} // namespace

Command gitSetupCommand()
{
    return {"git-setup",
            Tr::tr("Make git compare and merge the galaxies of a repository."),
            {{"FOLDER", {}, Tr::tr("Any folder of the repository. The default is the current one.")}},
            run,
            Tr::tr("It adds a line to .gitattributes, and two drivers to the repository's own configuration.")};
}

} // namespace starwright::cli
