#include "cli/GalaxyArguments.h"

#include "core/Text.h"
#include "store/NameScan.h"

#include <algorithm>

namespace starwright::cli {
namespace {

/// Holds all that `query` needs of `FILE`.
IdRange idsOfMatches(const Arguments& arguments, const Query& query)
{
    const std::vector<std::string> names = query.boundingNames();
    if (names.empty())
        return query.idBounds();
    return query.idBounds(findIdsOfNames(arguments.path("FILE"), names)->value_or(IdRange()));
}

} // namespace

Option fileOption()
{
    return Option::operand("FILE", Tr::tr("The .galaxy file."));
}

Option importedTooOption()
{
    return Option::flag("--imported-too", Tr::tr("Thin the stars that the galaxy was imported with, too."));
}

Chart readFileChart(const Arguments& arguments)
{
    return readSummary(arguments.path("FILE"))->chart;
}

LoadedGalaxy loadFile(const Arguments& arguments, Console& console, IdRange ids)
{
    return loadGalaxy(arguments.path("FILE"), console.progress(), ids).value();
}

LoadedGalaxy loadPart(const Arguments& arguments, Console& console, const std::function<IdRange(const Chart&)>& choose)
{
    const GalaxySummary summary = readSummary(arguments.path("FILE")).value();
    const IdRange ids = choose(summary.chart);
    LoadedGalaxy loaded = loadFile(arguments, console, ids);
    return ids == IdRange() || loaded.file.revision == summary.revision ? loaded : loadFile(arguments, console);
}

IdRange withNamesakes(const Arguments& arguments, IdRange ids, std::span<const std::string> names)
{
    if (names.empty() || ids == IdRange())
        return ids;
    const IdRange named = findIdsOfNames(arguments.path("FILE"), names)->value_or(ids);
    return {std::min(ids.first, named.first), std::max(ids.last, named.last)};
}

LoadedScope loadMatches(const Arguments& arguments, Console& console, const char* option,
                        const NeedsEveryStar& needsEveryStar, std::span<const std::string> names)
{
    LoadedGalaxy loaded = loadPart(arguments, console, [&](const Chart& chart) {
        const Query query = Query::parse(arguments.text(option), chart).value();
        if (needsEveryStar && needsEveryStar(chart))
            return IdRange();
        return withNamesakes(arguments, idsOfMatches(arguments, query), names);
    });
    Scope scope = scopeOf(loaded.galaxy, arguments.text(option)).value();
    return {std::move(loaded), std::move(scope)};
}

Option whereOption()
{
    return {"--where", "EXPR", Tr::tr("Which stars, as a query. Required."), Option::Takes::One, true};
}

LoadedScope loadWhere(const Arguments& arguments, Console& console, const NeedsEveryStar& needsEveryStar,
                      std::span<const std::string> names)
{
    if (arguments.has("--where") && toQString(arguments.text("--where")).trimmed().isEmpty())
        throw UsageError{Tr::tr("--where is blank. To mean every star, write --where \"id > 0\".")};
    return loadMatches(arguments, console, "--where", needsEveryStar, names);
}

bool hasLinkedStars(const Arguments& arguments, const Chart& chart)
{
    return std::ranges::count(chart.customFields, FieldType::Star, &CustomField::type) > 0
           || readSummary(arguments.path("FILE"))->lanes > 0;
}

} // namespace starwright::cli
