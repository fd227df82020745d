#include "cli/StarArgument.h"

#include "cli/GalaxyArguments.h"
#include "query/Names.h"
#include "store/NameScan.h"

namespace starwright::cli {

Option starOption()
{
    return Option::operand("STAR", Tr::tr("The star's name, or id:N."));
}

LoadedStar loadStar(const Arguments& arguments, Console& console)
{
    const std::string reference = arguments.text("STAR");
    LoadedGalaxy loaded = loadPart(arguments, console, [&](const Chart&) {
        if (const std::optional<StarId> id = referencedId(reference))
            return IdRange{*id, *id};
        // For an unknown name, all the others are needed to suggest one.
        return findIdsOfNames(arguments.path("FILE"), {&reference, 1})->value_or(IdRange());
    });
    const Row star = findStar(loaded.galaxy, reference).value();
    return {std::move(loaded), star};
}

} // namespace starwright::cli
