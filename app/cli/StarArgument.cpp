#include "cli/StarArgument.h"

#include "cli/GalaxyArguments.h"
#include "query/Names.h"

namespace starwright::cli {

Option starOption()
{
    return Option::operand("STAR", Tr::tr("The star's name, or id:N."));
}

LoadedStar loadStar(const Arguments& arguments, Console& console)
{
    const std::string reference = arguments.text("STAR");
    const std::optional<StarId> id = referencedId(reference);
    LoadedGalaxy loaded = loadFile(arguments, console, id ? IdRange{*id, *id} : IdRange());
    const Row star = findStar(loaded.galaxy, reference).value();
    return {std::move(loaded), star};
}

} // namespace starwright::cli
