#include "RandomWork.h"

#include "generate/Systems.h"
#include "model/FieldValues.h"
#include "ops/ProblemFixes.h"
#include "ops/chart/ChartEdits.h"
#include "ops/chart/DesignRules.h"
#include "ops/chart/Factions.h"
#include "ops/chart/SavedFilters.h"
#include "ops/chart/Territories.h"
#include "ops/lanes/LaneNetwork.h"
#include "ops/lanes/Lanes.h"
#include "ops/names/LearnedStyles.h"
#include "ops/names/Rename.h"
#include "ops/shaping/Brushes.h"
#include "ops/shaping/Regenerate.h"
#include "ops/stars/Delete.h"
#include "ops/stars/Edit.h"
#include "ops/stars/Fields.h"
#include "ops/stars/Paste.h"
#include "ops/stars/PasteCells.h"
#include "ops/stars/Transform.h"
#include "ops/systems/Bodies.h"
#include "ops/systems/GenerateSystems.h"
#include "ops/systems/Stations.h"
#include "query/Query.h"
#include "query/QueryText.h"

namespace starwright {
namespace {

template <class T>
T anyOf(Random& random, std::initializer_list<T> items)
{
    return items.begin()[random.below(std::uint32_t(items.size()))];
}

/// From so few that they are often in use.
std::string anyName(Random& random)
{
    return anyOf(random, {"alpha", "beta", "gamma", "дельта"});
}

Row anyStar(const Galaxy& galaxy, Random& random)
{
    return galaxy.stars().rows()[random.below(std::uint32_t(galaxy.starCount()))];
}

Vec2 anyPoint(Random& random)
{
    return {random.uniform(-700, 700), random.uniform(-700, 700)};
}

Scope smallRegion(const Galaxy& galaxy, Random& random)
{
    const Vec3 center = galaxy.position(anyStar(galaxy, random));
    return scopeOf(galaxy, sphereQuery(center, random.uniform(10, 90))).value();
}

Scope anyScope(const Galaxy& galaxy, Random& random)
{
    if (random.chance(0.3))
        return {StarSet::of(anyStar(galaxy, random))};
    if (random.chance(0.5))
        return smallRegion(galaxy, random);
    return scopeOf(galaxy, anyOf(random, {"", "x > 200", "class = G", "station", "tags = a"})).value();
}

std::string anyAssignment(const Galaxy& galaxy, Random& random)
{
    const std::string field = anyName(random);
    const std::string id = std::to_string(int(galaxy.id(anyStar(galaxy, random))));
    return anyOf<std::string>(random,
                              {"name=Haven", "class=K", "z=5", "station=true", "stations=0", "tags+=a, b", "tags-=a",
                               "faction=" + field, "pinned=false", "locked=false", "notes=two\nlines", field + "=1",
                               field + '=' + id, field + "=#fa0", field + "=red"});
}

CustomField anyField(Random& random)
{
    using enum FieldType;
    CustomField field{anyName(random), anyOf(random, {Text, Integer, Number, Boolean, Choice, Color, Star, Star})};
    if (field.type == Choice)
        field.choices = {"red", "1"};
    if (field.type == Integer && random.chance(0.5))
        field.defaultValue = std::int64_t{7};
    return field;
}

Faction anyFaction(const Galaxy& galaxy, Random& random)
{
    return {.name = anyName(random),
            .color = "#336699",
            .capital = galaxy.id(anyStar(galaxy, random)),
            .weight = random.uniform(0.5, 2),
            .reachLy = random.uniform(100, 900)};
}

Naming anyNaming(Random& random)
{
    return anyOf<Naming>(random, {StyledNames{"catalogue"}, StyledNames{anyName(random)},
                                  PatternNames{"{sector}-{n:03}"}, ReplacedNames{"a", "o"}});
}

std::vector<RandomWork> starWork()
{
    using G = const Galaxy&;
    return {
        {"edit",
         [](G galaxy, Random& random, Progress&) {
             return editStars(galaxy, {anyScope(galaxy, random).stars,
                                       {parseAssignment(galaxy, anyAssignment(galaxy, random)).value()}});
         }},
        {"lock",
         [](G galaxy, Random& random, Progress&) {
             return editStars(galaxy, {smallRegion(galaxy, random).stars, {{Field::Locked, true}}});
         }},
        {"add",
         [](G galaxy, Random& random, Progress&) {
             return addStar(galaxy, {{parseAssignment(galaxy, anyAssignment(galaxy, random)).value()}});
         }},
        {"delete",
         [](G galaxy, Random& random, Progress&) { return deleteStars(galaxy, smallRegion(galaxy, random)); }},
        {"delete pinned",
         [](G galaxy, Random&, Progress&) { return deleteStars(galaxy, scopeOf(galaxy, "pinned and x < 0").value()); }},
        {"move",
         [](G galaxy, Random& random, Progress& progress) {
             return transformStars(galaxy, {anyScope(galaxy, random).stars, {.byLy = {anyPoint(random) / 20.0, 1}}},
                                   progress);
         }},
        {"paste",
         [](G galaxy, Random& random, Progress& progress) {
             return pasteStars(galaxy, {{galaxy, smallRegion(galaxy, random).stars}, {anyPoint(random) / 5.0, 0}},
                               progress);
         }},
        {"paste cells",
         [](G galaxy, Random& random, Progress& progress) {
             return pasteCells(galaxy, {"Pasted\t2.5\n", {anyStar(galaxy, random)}, {Field::Name, Field::Mass}},
                               progress);
         }},
        {"brush",
         [](G galaxy, Random& random, Progress& progress) {
             using enum Brush;
             const Stroke stroke{{anyPoint(random)}, 60, 1 + int(random.below(3))};
             return brushStars(galaxy,
                               {.brush = anyOf(random, {Scatter, Thin, Erase, Paint}),
                                .stroke = stroke,
                                .strength = 0.03 + 0.03 * random.uniform(),
                                .paint = {{Field::Notes, std::string("painted")}}},
                               progress);
         }},
        {"rename",
         [](G galaxy, Random& random, Progress& progress) {
             return renameStars(galaxy, {anyScope(galaxy, random), anyNaming(random), random.bits()}, progress);
         }},
        {"rename duplicates", [](G galaxy, Random&, Progress& progress) { return renameDuplicates(galaxy, progress); }},
        {"stations",
         [](G galaxy, Random& random, Progress& progress) {
             return placeStations(
                 galaxy,
                 {.scope = anyScope(galaxy, random), .share = 0.2, .spacingLy = 20, .replace = random.chance(0.5)},
                 progress);
         }},
        {"systems",
         [](G galaxy, Random& random, Progress&) { return generateSystems(galaxy, {galaxy.stars(), random.bits()}); }},
        {"regenerate",
         [](G galaxy, Random& random, Progress& progress) {
             const double density = galaxy.starCount() < 600 ? 1.5 : 0.8;
             return regenerate(
                 galaxy, {.scope = anyScope(galaxy, random), .seed = random.below(99), .density = density}, progress);
         }},
    };
}

std::vector<RandomWork> laneWork()
{
    using G = const Galaxy&;
    return {
        {"draw lane",
         [](G galaxy, Random& random, Progress&) {
             return drawLane(
                 galaxy, {anyStar(galaxy, random), anyStar(galaxy, random), random.chance(0.5), random.chance(0.5)});
         }},
        {"cut lanes",
         [](G galaxy, Random& random, Progress&) {
             return cutLanes(galaxy, galaxy.lanes().startingAt(galaxy.id(anyStar(galaxy, random))));
         }},
        {"generate lanes",
         [](G galaxy, Random& random, Progress& progress) {
             return generateLanes(
                 galaxy, {anyScope(galaxy, random), {random.uniform(), 90, random.chance(0.5), random.chance(0.5)}},
                 progress);
         }},
        {"clear lanes",
         [](G galaxy, Random& random, Progress&) { return clearLanes(galaxy, anyScope(galaxy, random)); }},
        {"join islands",
         [](G galaxy, Random& random, Progress& progress) {
             return joinIslands(galaxy, {anyScope(galaxy, random).stars, random.chance(0.5)}, progress);
         }},
    };
}

/// Of so few stars that their systems grow intricate.
BodyRef anyBody(const Galaxy& galaxy, Random& random, std::optional<Row> star = {})
{
    const Row row = star.value_or(galaxy.stars().rows()[random.below(8)]);
    const StarSystem system = systemOf(galaxy, row);
    return {row, system.bodies[random.below(std::uint32_t(system.bodies.size()))].id};
}

BodySetting anySetting(Random& random)
{
    return anyOf<BodySetting>(random, {{"name", anyName(random)},
                                       {"mass_solar", random.uniform(0.001, 2)},
                                       {"semi_major_axis_au", random.uniform(0.01, 50)},
                                       {"eccentricity", random.uniform(0, 0.9)},
                                       {"inclination_deg", random.uniform(0, 90)},
                                       {"habitable", true}});
}

std::vector<RandomWork> chartWork()
{
    using G = const Galaxy&;
    return {
        {"marker",
         [](G galaxy, Random& random, Progress&) { return editChart(galaxy, {.marker = anyStar(galaxy, random)}); }},
        {"define field", [](G galaxy, Random& random, Progress&) { return defineField(galaxy, anyField(random)); }},
        {"change field",
         [](G galaxy, Random& random, Progress& progress) {
             return changeField(galaxy, {anyName(random), anyField(random)}, progress);
         }},
        {"remove field", [](G galaxy, Random& random, Progress&) { return removeField(galaxy, anyName(random)); }},
        {"add faction",
         [](G galaxy, Random& random, Progress&) { return addFaction(galaxy, anyFaction(galaxy, random)); }},
        {"change faction",
         [](G galaxy, Random& random, Progress&) {
             return changeFaction(galaxy, anyName(random), anyFaction(galaxy, random));
         }},
        {"remove faction", [](G galaxy, Random& random, Progress&) { return removeFaction(galaxy, anyName(random)); }},
        {"territories",
         [](G galaxy, Random& random, Progress& progress) {
             return growTerritories(galaxy, {anyScope(galaxy, random)}, progress);
         }},
        {"learn style",
         [](G galaxy, Random& random, Progress&) {
             return learnStyle(galaxy, {{anyName(random), {"Avalon", "Camelot", "Tintagel", "Lyonesse"}}});
         }},
        {"remove style", [](G galaxy, Random& random, Progress&) { return removeStyle(galaxy, anyName(random)); }},
        {"save filter",
         [](G galaxy, Random& random, Progress&) {
             const std::string other = anyName(random);
             const std::string id = std::to_string(int(galaxy.id(anyStar(galaxy, random))));
             return saveFilter(galaxy,
                               {anyName(random), anyOf<std::string>(random, {"faction = " + other, other + " = 1",
                                                                             "filter(" + other + ") or station",
                                                                             "within(90, id:" + id + ')'})});
         }},
        {"rename filter",
         [](G galaxy, Random& random, Progress&) { return renameFilter(galaxy, {anyName(random), anyName(random)}); }},
        {"delete filter", [](G galaxy, Random& random, Progress&) { return deleteFilter(galaxy, anyName(random)); }},
    };
}

DesignRule anyRule(const Galaxy& galaxy, Random& random)
{
    const StarId star = galaxy.id(anyStar(galaxy, random));
    const auto anyQuery = [&] {
        return anyOf<std::string>(random,
                                  {"station", "class = K", "name ~ \"*a*\"", "faction = " + anyName(random),
                                   anyName(random) + " = 1", "within(90, id:" + std::to_string(int(star)) + ')'});
    };
    return {.name = anyName(random),
            .kind = DesignRule::Kind(random.below(4)),
            .query = anyQuery(),
            .max = 20,
            .journey = {.stops = {star, galaxy.id(anyStar(galaxy, random))},
                        .drive = {.kind = Drive::Kind(random.below(3)), .rangeLy = 150},
                        .avoid = random.chance(0.5) ? anyQuery() : ""},
            .targets = anyQuery(),
            .jumps = 2};
}

std::vector<RandomWork> reviewWork()
{
    using G = const Galaxy&;
    return {
        {"save rule", [](G galaxy, Random& random, Progress&) { return saveRule(galaxy, anyRule(galaxy, random)); }},
        {"rename rule",
         [](G galaxy, Random& random, Progress&) { return renameRule(galaxy, anyName(random), anyName(random)); }},
        {"remove rule", [](G galaxy, Random& random, Progress&) { return removeRule(galaxy, anyName(random)); }},
        {"fix problems",
         [](G galaxy, Random&, Progress& progress) { return fixProblems(galaxy, problemKinds, progress); }},
    };
}

} // namespace

std::span<const RandomWork> randomBodyWork()
{
    using G = const Galaxy&;
    static const std::vector<RandomWork> work{
        {"add body",
         [](G galaxy, Random& random, Progress&) {
             using enum BodyKind;
             const auto [star, parent] = anyBody(galaxy, random);
             return addBody(galaxy, {star, anyOf(random, {Star, Planet, Moon, Belt, Station}), parent});
         }},
        {"change body",
         [](G galaxy, Random& random, Progress&) {
             const auto [star, body] = anyBody(galaxy, random);
             return changeBody(galaxy, {star, body, {anySetting(random), anySetting(random)}});
         }},
        {"remove body",
         [](G galaxy, Random& random, Progress&) { return removeBody(galaxy, anyBody(galaxy, random)); }},
        {"duplicate body",
         [](G galaxy, Random& random, Progress&) {
             const auto [star, body] = anyBody(galaxy, random);
             return duplicateBody(galaxy, {star, body});
         }},
        {"reparent body",
         [](G galaxy, Random& random, Progress&) {
             const auto [star, body] = anyBody(galaxy, random);
             return reparentBody(galaxy, {star, body, anyBody(galaxy, random, star).body});
         }},
        {"reroll", [](G galaxy, Random& random,
                      Progress&) { return rerollSystem(galaxy, {anyBody(galaxy, random).star, random.bits()}); }},
    };
    return work;
}

std::span<const RandomWork> allRandomWork()
{
    static const std::vector<RandomWork> all = [] {
        std::vector<RandomWork> work = starWork();
        std::ranges::move(chartWork(), std::back_inserter(work));
        std::ranges::move(laneWork(), std::back_inserter(work));
        std::ranges::move(reviewWork(), std::back_inserter(work));
        std::ranges::copy(randomBodyWork(), std::back_inserter(work));
        return work;
    }();
    return all;
}

} // namespace starwright
