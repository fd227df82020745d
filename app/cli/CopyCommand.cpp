#include "cli/Commands.h"
#include "cli/GalaxyArguments.h"
#include "core/Text.h"
#include "ops/Paste.h"

namespace starwright::cli {
namespace {

Vec3 readOffset(const Arguments& arguments)
{
    Vec3 offset(0);
    const QStringList parts = toQString(arguments.text("--offset")).split(u',');
    for (int axis = 0; axis < 3 && arguments.has("--offset"); ++axis) {
        const auto number = parts.size() == 3 ? parseNumber(parts[axis].trimmed().toStdString()) : std::nullopt;
        if (!number)
            throw UsageError{Tr::tr("--offset takes three numbers, such as 100,0,-2.5.")};
        offset[axis] = *number;
    }
    return offset;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const Vec3 offset = readOffset(arguments);
    const LoadedScope source = loadWhere(arguments, console);
    const LoadedGalaxy target = arguments.has("--into")
                                    ? loadGalaxy(arguments.path("--into"), console.progress()).value()
                                    : LoadedGalaxy{source.galaxy, source.file};
    Outcome outcome =
        pasteStars(target.galaxy, {{source.galaxy, source.scope.stars}, offset}, console.progress()).value();
    std::string ids;
    for (Row row = 0; row < outcome.changes.added.size(); ++row)
        ids += std::to_string(int(outcome.changes.added.id(row))) + '\n';
    saveOutcome(target, std::move(outcome), arguments, console, ids);
    return ExitCode::Done;
}

} // namespace

Command copyCommand()
{
    return {"copy",
            Tr::tr("Copy stars, within a galaxy or into another, and print the new ids."),
            {fileOption(),
             whereOption(),
             {"--into", "OTHER.galaxy", Tr::tr("The galaxy that gets the copies, if not FILE itself.")},
             {"--offset", "X,Y,Z", Tr::tr("How far to move the copies, in light years.")},
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli copy canon.galaxy --where \"pinned\" --into my.galaxy --offset 100,0,0")};
}

} // namespace starwright::cli
