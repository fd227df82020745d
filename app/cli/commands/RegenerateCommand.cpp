#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "ops/shaping/Clearings.h"
#include "ops/shaping/Regenerate.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    Regenerate request{.seed = arguments.seed(),
                       .density = arguments.number("--density", 0, Regenerate::maxDensity),
                       .forgetsClearings = arguments.has("--forget-erased"),
                       .releasesEdited = arguments.has("--edited-too"),
                       .thinsImported = arguments.has("--imported-too")};
    if (arguments.has("--layers"))
        request.layers = optionValue("--layers", RegenerationLayers::parse(arguments.text("--layers")));
    const bool onlyForgets = request.forgetsClearings && !request.seed && !request.density && !arguments.has("--layers")
                             && !arguments.has("--where");

    const LoadedScope loaded = loadWhere(arguments, console);
    request.scope = loaded.scope;
    Outcome outcome =
        onlyForgets ? forgetClearings(loaded.galaxy) : regenerate(loaded.galaxy, request, console.progress()).value();
    saveOutcome(loaded, std::move(outcome), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command regenerateCommand()
{
    return {"regenerate",
            Tr::tr("Draw stars afresh, or change their density, and keep hand work."),
            {fileOption(),
             {"--where", "EXPR", Tr::tr("Which stars; by default, all. New stars need a region of space.")},
             {"--seed", "S", Tr::tr("The new seed. Without this and --density, one is chosen and told.")},
             {"--layers", "a,b",
              Tr::tr("Any of stars, names, systems and stations. By default, stars, which includes the rest.")},
             {"--density", "FACTOR", Tr::tr("0.7 leaves 70% of the stars. Without --seed, nothing else changes.")},
             Option::flag("--edited-too", Tr::tr("Treat stars with bulk-edited values as untouched.")),
             importedTooOption(),
             Option::flag("--forget-erased", Tr::tr("Let stars be generated in erased regions again. Alone, it does "
                                                    "nothing else.")),
             dryRunOption()},
            run,
            Tr::tr("Pinned and locked stars never change, and values that were set by hand are kept.\n"
                   "Example: starwright-cli regenerate my.galaxy --where \"x > 0 and y > 0\" --density 0.7")};
}

} // namespace starwright::cli
