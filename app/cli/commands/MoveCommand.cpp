#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/stars/Transform.h"

namespace starwright::cli {
namespace {

Axis parseAxis(const std::string& text)
{
    if (text != "x" && text != "y" && text != "z")
        throw UsageError{Tr::tr("--axis takes x, y or z.")};
    return Axis(text[0] - 'x');
}

Transform parseTransform(const Arguments& arguments)
{
    if (!arguments.has("--by") && !arguments.has("--rotate") && !arguments.has("--scale"))
        throw UsageError{Tr::tr("Give --by, --rotate or --scale.")};
    Transform transform;
    if (arguments.has("--by"))
        transform.byLy = optionValue("--by", parseOffset(arguments.text("--by")));
    if (arguments.has("--rotate"))
        transform.rotateDeg = optionValue("--rotate", parseAngle(arguments.text("--rotate")));
    if (arguments.has("--axis"))
        transform.axis = parseAxis(foldCase(arguments.text("--axis")));
    if (arguments.has("--scale"))
        transform.scale = optionValue("--scale", parseScale(arguments.text("--scale")));
    return transform;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    Transform transform = parseTransform(arguments);
    const bool namesAStar = arguments.has("--about") && !parseOffset(arguments.text("--about"));
    const LoadedScope loaded = loadWhere(arguments, console, [&](const Chart&) { return namesAStar; });
    if (arguments.has("--about"))
        transform.pivot = parsePivot(loaded.galaxy, arguments.text("--about")).value();
    Outcome outcome = transformStars(loaded.galaxy, {loaded.scope.stars, transform}, console.progress()).value();
    saveOutcome(loaded, std::move(outcome), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command moveCommand()
{
    return {
        "move",
        Tr::tr("Move, rotate or scale the stars that match a query."),
        {fileOption(),
         whereOption(),
         {"--by", "X,Y,Z", Tr::tr("How far to move them, in light years.")},
         {"--rotate", "DEG", Tr::tr("How far to turn them, anticlockwise as seen from above.")},
         {"--axis", "x|y|z", Tr::tr("The axis to turn them round, in place of z.")},
         {"--scale", "K", Tr::tr("The factor by which to spread them, or X,Y,Z for one on each axis.")},
         {"--about", "X,Y,Z|STAR", Tr::tr("What stays in place as they turn and spread. By default, their centre.")},
         dryRunOption()},
        run,
        Tr::tr("The stars are scaled first, then turned, then moved.\n"
               "Example: starwright-cli move my.galaxy --where \"within(500, id:82)\" --rotate 90 --by 0,0,25")};
}

} // namespace starwright::cli
