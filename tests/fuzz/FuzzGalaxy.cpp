#include "fuzz/FuzzGalaxy.h"

#include "fuzz/Trial.h"
#include "generate/Systems.h"
#include "ops/Draft.h"
#include "ops/systems/StoredSystems.h"
#include "support/DesignedGalaxy.h"

namespace starwright {
namespace {

Chart fullChart(Chart chart)
{
    chart.grid.sectorNames[{1, 2}] = "The Reach";
    chart.marker = StarId{1};
    chart.labelledStars = {StarId{2}};
    chart.bookmarks = {{"Home", {}}};
    chart.savedFilters.push_back({"near", "within(400, id:1) and not filter(unsafe)"});
    chart.drives = {{"Courier", Drive::Kind::Jump, 900}};
    chart.routes = {{.name = "Chain", .stops = {StarId{1}, StarId{3}}, .drive = {.kind = Drive::Kind::Lanes}},
                    {.name = "Long",
                     .stops = {StarId{4}, StarId{2}, StarId{6}},
                     .drive = chart.drives[0],
                     .avoid = "filter(near)",
                     .refuelAt = "station",
                     .refuelEvery = 3}};
    chart.rules = {{.name = "Few ports", .query = "station", .min = 1, .max = 3},
                   {.name = "Linked",
                    .kind = DesignRule::Kind::Route,
                    .journey = {.stops = {StarId{1}, StarId{3}}, .drive = chart.drives[0]}},
                   {.name = "Fuel",
                    .kind = DesignRule::Kind::Near,
                    .query = "x > 0",
                    .journey = {.drive = chart.drives[0]},
                    .targets = "station",
                    .jumps = 2}};
    chart.exportPresets = {{.name = "Game",
                            .format = "json",
                            .path = "game.json",
                            .where = "x > 0",
                            .fields = {"name", "giver"},
                            .axes = "godot",
                            .unit = "pc"}};
    chart.sourceFiles = {{"endless-sky",
                          "data/map.txt",
                          "system Sol\n\tpos 1 2\n\tlink Ash\n\tobject Home\n\t\tdistance 90\nsystem Ash\n\tpos 3 4\n",
                          {StarId{1}, StarId{2}, StarId{1}}},
                         {"stellaris",
                          "map/setup_scenarios/map.txt",
                          "static_galaxy_scenario={system={id=1 position={x=1 y=2}}}",
                          {StarId{3}}}};
    return chart;
}

Galaxy makeGalaxy()
{
    const Galaxy designed = designedGalaxy(7);
    Galaxy::Header header = designed.header();
    header.identity = QUuid::fromString(u"3fa9c2e1-7b04-4000-8000-000000000001");
    header.recipe = {{"shape", "spiral"}, {"seed", "1"}, {"stars", "7"}};
    header.retiredIds = {StarId{20}};

    Draft draft(Galaxy(header, designed.table()));
    for (Row row = 0; const char* name : {"Sol", "Ash", "Elm"})
        draft.set(Field::Name, StarSet::of(row++), std::string(name));
    draft.setLanes({Lane::between(StarId{1}, StarId{2}),
                    Lane::between(StarId{2}, StarId{3}, true),
                    {StarId{4}, StarId{6}, Lane::Kind::Wormhole}});
    StarSystem system = markedSystemOf(draft.galaxy(), 0);
    system.bodies.push_back({.id = BodyId{500},
                             .parent = primaryStar,
                             .kind = BodyKind::Station,
                             .name = "港",
                             .orbit = {.semiMajorAxisAu = 0.3, .periodDays = 3},
                             .station = {"yard", "帝国", {"fuel"}}});
    storeSystem(draft, 0, system);
    draft.setChart(fullChart(draft.galaxy().chart()));
    return draft.galaxy();
}

} // namespace

const Galaxy& fuzzGalaxy()
{
    static const Galaxy galaxy = makeGalaxy();
    return galaxy;
}

QByteArray fuzzExport(const ExportPreset& preset, const QStringList& files)
{
    Trial trial({}, Trial::Effort::OneStep);
    const QString path = required(trial.exported(fuzzGalaxy(), preset), "a seed can be exported");
    QByteArrayList contents;
    for (const QString& file : files)
        contents.append(contentOf(path + u'/' + file));
    return files.isEmpty() ? contentOf(path) : contents.join('\f');
}

} // namespace starwright
