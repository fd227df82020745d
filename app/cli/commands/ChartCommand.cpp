#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/chart/ChartEdits.h"
#include "query/Address.h"
#include "query/Names.h"
#include "view/Moves.h"
#include "view/stars/StarField.h"

namespace starwright::cli {
namespace {

void readGrid(EditChart& request, Grid grid, const Arguments& arguments)
{
    if (arguments.has("--quadrants") || arguments.has("--sectors") || arguments.has("--fit-grid")) {
        grid.quadrantsPerSide =
            int(arguments.integer("--quadrants", 1, Grid::maxQuadrantsPerSide).value_or(grid.quadrantsPerSide));
        grid.sectorsPerSide =
            int(arguments.integer("--sectors", 1, Grid::maxSectorsPerSide).value_or(grid.sectorsPerSide));
        request.grid = {grid.quadrantsPerSide, grid.sectorsPerSide, arguments.has("--fit-grid")};
    }
    for (const auto& [text, name] : arguments.pairs("--name-sector")) {
        const std::optional<Address> address = Address::parse(text, grid);
        if (!address || address->cellsPerSide != 1 || !address->name.empty())
            throw Error(
                Tr::tr("\"%1\" is not a sector of the grid. Write it like \"#2-3 (1-0)\".").arg(toQString(text)));
        request.sectorNames[address->firstCell] = name;
    }
}

ExitCode run(const Arguments& arguments, Console& console)
{
    if (arguments.has("--marker") && arguments.has("--no-marker"))
        throw UsageError{Tr::tr("Give either --marker or --no-marker.")};
    const LoadedGalaxy loaded = loadFile(arguments, console);
    const Galaxy& galaxy = loaded.galaxy;
    EditChart request{.removeMarker = arguments.has("--no-marker"),
                      .removedBookmarks = arguments.texts("--no-bookmark")};
    readGrid(request, galaxy.grid(), arguments);
    if (arguments.has("--marker"))
        request.marker = findStar(galaxy, arguments.text("--marker")).value();
    for (const std::string& star : arguments.texts("--label"))
        request.forcedLabels[findStar(galaxy, star).value()] = true;
    for (const std::string& star : arguments.texts("--no-label"))
        request.forcedLabels[findStar(galaxy, star).value()] = false;
    if (arguments.has("--bookmark")) {
        const Viewpoint whole = overview(galaxy, {1280, 720});
        const StarField field = StarField::pack(galaxy, console.progress()).value();
        for (const auto& [name, star] : arguments.pairs("--bookmark")) {
            const Vec3 position = galaxy.position(findStar(galaxy, star).value());
            request.bookmarks.push_back({name, closeUp(whole, position, field.cloud().spacingNear(position))});
        }
    }
    Outcome outcome = editChart(galaxy, request).value();
    saveOutcome(loaded, std::move(outcome), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command chartCommand()
{
    constexpr auto repeated = Option::Takes::OneEachTime;
    return {"chart",
            Tr::tr("Change the grid, sector names, the marker, forced labels and bookmarks."),
            {fileOption(),
             {"--quadrants", "N", Tr::tr("Quadrants along a side of the grid.")},
             {"--sectors", "N", Tr::tr("Sectors along a side of a quadrant.")},
             Option::flag("--fit-grid", Tr::tr("Move and size the grid to enclose the stars. Addresses change.")),
             {"--name-sector", "ADDRESS=NAME", Tr::tr("Name a sector. An empty name removes it."), repeated},
             {"--marker", "STAR", Tr::tr("Put the \"you are here\" marker on a star.")},
             Option::flag("--no-marker", Tr::tr("Remove the marker.")),
             {"--label", "STAR", Tr::tr("Always show this star's name."), repeated},
             {"--no-label", "STAR", Tr::tr("Leave this star's label to the map again."), repeated},
             {"--bookmark", "NAME=STAR", Tr::tr("Bookmark a close view of a star."), repeated},
             {"--no-bookmark", "NAME", Tr::tr("Remove a bookmark."), repeated},
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli chart my.galaxy --marker Haven --name-sector \"#2-3 (1-0)=The Reach\"")};
}

} // namespace starwright::cli
