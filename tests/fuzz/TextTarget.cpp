#include "core/Text.h"
#include "formats/table/SheetNumbers.h"
#include "fuzz/FuzzGalaxy.h"
#include "fuzz/FuzzTargets.h"
#include "fuzz/GalaxyUse.h"
#include "generate/Recipe.h"
#include "model/SpectralType.h"
#include "ops/chart/SavedFilters.h"
#include "ops/names/NamePattern.h"
#include "ops/names/Rename.h"
#include "ops/stars/Edit.h"
#include "ops/systems/Bodies.h"
#include "query/Address.h"
#include "query/Completion.h"
#include "query/FilterForm.h"
#include "query/Mention.h"
#include "query/Names.h"
#include "query/Query.h"
#include "query/QueryText.h"
#include "query/Region.h"

#include <cmath>
#include <tuple>

namespace starwright {
namespace {

void requireMatches(const std::string& query, const StarSet& stars, const char* promise)
{
    require(required(scopeOf(fuzzGalaxy(), query), promise).stars == stars, promise, toQString(query));
}

void tryQuery(Trial& trial)
{
    const Galaxy& galaxy = fuzzGalaxy();
    const std::string_view text = trial.text();
    const auto length = std::size_t(toQString(text).toUcs4().size());
    for (const std::size_t cursor : {length / 2, length})
        std::ignore = completeQuery(galaxy, text, cursor);
    const std::optional<FaultyPart> fault = findFault(galaxy, text, true);
    const std::string ofForm = FilterForm::of(text, galaxy.chart()).query();
    const std::string renamed = Mention::ofField("tier").renamedIn(text, "TIER");
    std::ignore = Mention::ofValue("faction", "Outer League").erasedFrom(text);

    const Result<Scope> scope = scopeOf(galaxy, text);
    require(bool(scope) != fault.has_value(), "a query either runs or has a fault");
    if (!scope)
        return;
    requireMatches(ofForm, scope->stars, "the Filters panel keeps a query's meaning");
    requireMatches(renamed, scope->stars, "renaming a field keeps a query's meaning");
    if (const Result<Scope> opposite = scopeOf(galaxy, oppositeOf(text))) // It may nest too deeply.
        require(opposite->stars == galaxy.stars() - scope->stars, "the opposite query matches the other stars");
    if (const Result<Region> region = Region::of(galaxy, text))
        requireMatches(region->text(), scope->stars, "a region in plain coordinates holds the same stars");
    useOutcome(trial, saveFilter(galaxy, {"typed", std::string(text)}));
}

void tryValues(std::string_view text)
{
    const Galaxy& galaxy = fuzzGalaxy();
    std::ignore = Address::parse(text, galaxy.grid());
    std::ignore = searchNames(galaxy, text, 3);
    std::ignore = parseSexagesimal(text);
    std::ignore = isSheetNumber(text);

    const SpectralType type = SpectralType::parse(text);
    require(type.starClass == classOf(text), "both readings of a spectral type agree");
    require(SpectralType::parse(type.text()).starClass == type.starClass, "a spectral type keeps its class");
    require(std::isfinite(type.temperatureK() + type.typicalMassSolar() + type.typicalMagnitude()),
            "a spectral type has typical values");
    require(classOf(withClass(text, StarClass::K)) == StarClass::K, "a star can be given a class");
}

void tryAssignment(Trial& trial)
{
    const Galaxy& galaxy = fuzzGalaxy();
    const std::string_view text = trial.text();
    if (const Result<Assignment> assignment = parseAssignment(galaxy, text))
        useOutcome(trial, editStars(galaxy, {StarSet::firstRows(2), {assignment.value()}}));

    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        return;
    const std::string key(text.substr(0, equals));
    const std::string value(text.substr(equals + 1));
    if (Recipe recipe; recipe.set(key, value))
        required(recipe.check(), "a recipe that takes a setting is sound");
    if (findBodyProperty(key)) {
        const auto change = [&](BodyId body) {
            return [&, body] { useOutcome(trial, changeBody(galaxy, {0, body, {{key, value}}})); };
        };
        trial.take({change(primaryStar), change(BodyId{1}), change(BodyId{500})});
    }
}

void tryNamePattern(Trial& trial)
{
    const Galaxy& galaxy = fuzzGalaxy();
    std::ignore = withStyleRenamed(withFieldRenamed(trial.text(), "tier", "rank"), "old", "new");
    if (!trial.input().contains('{') || !NamePattern::parse(trial.text(), galaxy.chart()))
        return;
    const RenameStars request{{galaxy.stars(), ""}, PatternNames{std::string(trial.text())}, 1, true};
    useOutcome(trial, renameStars(galaxy, request, trial.progress()));
}

void run(Trial& trial)
{
    tryQuery(trial);
    tryValues(trial.text());
    tryAssignment(trial);
    tryNamePattern(trial);
}

QByteArrayList seeds()
{
    return {"station and class in (G, K) and habitable > 0",
            R"(name ~ "TX-?*\*" or faction = 'Outer League' || !visited)",
            "within(400, Sol) and planets ≥ 3 and security < 0.3",
            "filter(near) and tags = \"port, 港\" and not (pinned or tier not in (1, 2))",
            "quadrant = 2-3 and sector in (1-0, “The Reach”, \"#2-3 (1-0)\")",
            "route(Long) or giver = id:1 or banner = #ff0000 or id <= 3",
            "along(40, 0, 0, 500, 1e2) or inside(0, 0, 900, 0, 0, 900) or within(300, 0, 0, 0)",
            "seen(900, 0, 0, 0, 0, 0, -1, 0, 0, 0, 500, 0, 0, 0, 500, 0)",
            "#2-3 (1-0) TX-82",
            "{sector_name} {nth}-{n:03} {mass:.1} {giver}",
            "{style:old} {style:bayer} {name}",
            "spectral=G8/K0III/IV",
            "tags+=Pirate den, port",
            "x=-1.5e3",
            "giver=Ash",
            "stations=2",
            "name=Émile",
            "eccentricity=0.2",
            "arms=4",
            "dM5.5  e",
            "-6h 45m 8.9s",
            "−1.234,5"};
}

} // namespace

FuzzTarget textTarget()
{
    return {QStringLiteral("text"), run, seeds};
}

} // namespace starwright
