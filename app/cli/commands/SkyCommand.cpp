#include "cli/GalaxyArguments.h"
#include "cli/commands/Commands.h"
#include "query/Names.h"
#include "render/Skybox.h"
#include "view/MapStyle.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    const QString folder = arguments.path("OUT_DIR");
    const auto facePx =
        int(arguments.integer("--size", SkyView::minFacePx, SkyView::maxFacePx).value_or(Skybox::defaultFacePx));
    const double exposureStops =
        arguments.number("--exposure", -MapStyle::maxExposureStops, MapStyle::maxExposureStops).value_or(0);
    checkSkyboxFolder(folder).value();

    const Galaxy galaxy = loadFile(arguments, console).galaxy;
    const Row star = findStar(galaxy, arguments.text("STAR")).value();
    writeSkybox(galaxy, {star, facePx, exposureStops, !arguments.has("--no-background")}, folder, console.progress())
        .value();
    console.tell(Tr::tr("Wrote six cube faces and a panorama to %1.").arg(folder));
    return ExitCode::Done;
}

} // namespace

Command skyCommand()
{
    return {"sky",
            Tr::tr("Draw the sky from a star as a game's skybox."),
            {fileOption(),
             Option::operand("STAR", Tr::tr("A name, or id:N.")),
             Option::operand("OUT_DIR", Tr::tr("The folder to write to. An earlier sky in it is replaced.")),
             {"--size", "N",
              Tr::tr("The side of a face in pixels, up to %1. By default, %2.")
                  .arg(SkyView::maxFacePx)
                  .arg(Skybox::defaultFacePx)},
             {"--exposure", "STOPS", Tr::tr("Brighter or darker than the automatic exposure, from -4 to 4.")},
             Option::flag("--no-background", Tr::tr("Leave out the faint specks that stand for far galaxies."))},
            run,
            Tr::tr("Files, with galactic north up (+y):\n  %1\n\nExample: starwright-cli sky my.galaxy Sol skies/sol "
                   "--size 1024")
                .arg(Skybox::fileNames().join(u' '))};
}

} // namespace starwright::cli
