#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/SetArgument.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/shaping/Brushes.h"

namespace starwright::cli {
namespace {

Brush chosenBrush(const Arguments& arguments)
{
    const std::map<std::string, Brush> brushes{
        {"scatter", Brush::Scatter}, {"thin", Brush::Thin}, {"erase", Brush::Erase}, {"paint", Brush::Paint}};
    const auto found = brushes.find(foldCase(arguments.text("BRUSH")));
    if (found == brushes.end()) {
        throw UsageError{Tr::tr("There is no brush \"%1\". The brushes are scatter, thin, erase and paint.")
                             .arg(toQString(arguments.text("BRUSH")))};
    }
    const Brush brush = found->second;
    if (brush == Brush::Paint && !arguments.has("--set"))
        throw UsageError{Tr::tr("The paint brush needs --set FIELD=VALUE.")};
    for (const auto& [option, applies] :
         {std::pair("--set", brush == Brush::Paint), std::pair("--pinned-too", brush == Brush::Erase),
          std::pair("--imported-too", brush == Brush::Thin), std::pair("--strength", brush != Brush::Erase),
          std::pair("--where", brush != Brush::Scatter)}) {
        if (arguments.has(option) && !applies)
            throw UsageError{
                Tr::tr("%1 does not apply to the %2 brush.").arg(toQString(option), toQString(found->first))};
    }
    return brush;
}

Stroke chosenStroke(const Arguments& arguments)
{
    const double maxLy = FieldTable::builtIn()[Field::X].max;
    Stroke stroke{.radiusLy = arguments.number("--radius", 0, maxLy).value_or(0),
                  .symmetry = int(arguments.integer("--symmetry", 1, Stroke::maxSymmetry).value_or(1)),
                  .heightLy = arguments.number("--height", -maxLy, maxLy).value_or(0),
                  .reachesAllHeights = !arguments.has("--height")};
    for (const QString& point : toQString(arguments.text("--path")).split(u';', Qt::SkipEmptyParts)) {
        const std::optional<double> x = parseNumber(trimmed(point.section(u',', 0, 0).toStdString()));
        const std::optional<double> y = parseNumber(trimmed(point.section(u',', 1).toStdString()));
        if (!x || !y)
            throw UsageError{Tr::tr("--path: \"%1\" is not a point of the form X,Y.").arg(point)};
        stroke.path.emplace_back(*x, *y);
    }
    return stroke;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    BrushStars request{.brush = chosenBrush(arguments),
                       .stroke = chosenStroke(arguments),
                       .erasesPinned = arguments.has("--pinned-too"),
                       .thinsImported = arguments.has("--imported-too"),
                       .seed = arguments.seed().value_or(1)};
    request.strength = arguments.number("--strength", 0, 1).value_or(request.strength);

    const LoadedScope loaded = loadWhere(arguments, console);
    if (arguments.has("--where"))
        request.mask = loaded.scope.stars;
    request.paint = parseAssignments(arguments, loaded.galaxy);
    saveOutcome(loaded, brushStars(loaded.galaxy, request, console.progress()).value(), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command brushCommand()
{
    return {
        "brush",
        Tr::tr("Scatter, thin, erase or paint stars along a path."),
        {fileOption(),
         Option::operand("BRUSH", Tr::tr("scatter, thin, erase or paint.")),
         {"--path", "X,Y[;X,Y...]", Tr::tr("The stroke's points, in light years. Required."), Option::Takes::One, true},
         {"--radius", "LY", Tr::tr("The brush's radius. Required."), Option::Takes::One, true},
         {"--symmetry", "N", Tr::tr("Make the stroke N times about the galaxy's centre, up to 8.")},
         {"--strength", "S",
          Tr::tr("Up to 1: the share thinned (0.3) or painted (1), or of 1,000 stars a brush width (0.2).")},
         {"--set", "FIELD=VALUE", Tr::tr("What to paint."), Option::Takes::Several},
         {"--where", "EXPR", Tr::tr("Thin, erase or paint only the stars that match.")},
         {"--height", "Z", Tr::tr("Reach only the radius above and below Z, not all heights.")},
         Option::flag("--pinned-too", Tr::tr("Erase pinned stars too.")),
         importedTooOption(),
         {"--seed", "S", Tr::tr("The same seed gives the same stars. By default, 1.")},
         dryRunOption()},
        run,
        Tr::tr("Example: starwright-cli brush my.galaxy erase --path \"0,9000;4000,15000\" --radius 800")};
}

} // namespace starwright::cli
