#include "formats/endlesssky/MapReader.h"

#include "core/Random.h"
#include "core/ShortList.h"
#include "core/Text.h"
#include "formats/endlesssky/MapFiles.h"
#include "formats/endlesssky/MapFlaws.h"
#include "formats/endlesssky/NameBook.h"
#include "formats/endlesssky/SourceBodies.h"
#include "model/Factions.h"
#include "model/SpectralType.h"
#include "model/StoredSystem.h"
#include "model/SystemSeed.h"

#include <QDir>

#include <algorithm>
#include <array>
#include <set>

namespace starwright::endlesssky {
namespace {

StarId idAt(std::size_t place)
{
    return StarId(place + 1);
}

/// Those of `sources` that a plugin needs, that define a part of the map, or that a rename would have to reach.
std::vector<SourceFile> filesOfMap(std::vector<SourceFile> sources)
{
    const SourceMap all(sources);
    std::set<const DataFile*> naming;
    for (const auto& [name, mentions] : all.mentions.systems) {
        for (const Mention& mention :
             all.placeOfSystem.contains(name) ? std::span(mentions) : std::span<const Mention>())
            naming.insert(mention.node->file);
    }
    for (const auto& [name, mentions] : all.mentions.planets) {
        for (const Mention& mention : all.planets.contains(name) ? std::span(mentions) : std::span<const Mention>())
            naming.insert(mention.node->file);
    }
    const auto isOfMap = [](const DataNode& node) {
        return std::ranges::count(std::array{"system", "galaxy", "wormhole", "government"}, node.key()) > 0;
    };
    std::vector<SourceFile> kept;
    for (std::size_t index = 0; const DataFile& file : all.files) {
        SourceFile& source = sources[index++];
        if (naming.contains(&file) || std::ranges::any_of(file.nodes(), isOfMap) || source.path == "plugin.txt")
            kept.push_back(std::move(source));
    }
    return kept;
}

std::vector<Faction> factionsOf(const SourceMap& map)
{
    std::vector<Faction> factions;
    for (const SourceSystem& system : map.systems) {
        const SourceGovernment& government = map.governments.at(system.government);
        if (government.faction.empty() || std::ranges::count(factions, government.faction, &Faction::name) > 0)
            continue;
        if (const Result<Value> name = FieldTable::builtIn()[Field::Name].check(government.faction); !name)
            throw Error(Tr::tr("%1: %2").arg(system.governmentHolder->place(), name.error().message()));
        if (factions.size() == maxFactions)
            throw Error(Tr::tr("The map has more governments than the %1 factions of a galaxy.").arg(maxFactions));
        const std::string usualColor = government.faction == noGovernment ? "#666666" : freshFactionColor(factions);
        factions.push_back({government.faction, government.color ? colorOf(*government.color) : usualColor});
    }
    return factions;
}

void appendStar(StarTable& stars, const SourceMap& map, const SourceSystem& source)
{
    const SourceBodies bodies(map, source);
    checkSystem(bodies.system).value();
    const SystemCounts counts = countsOf(bodies.system);
    const SystemSeed seed{.randomBits = std::uint32_t(Random(stars.size()).bits()),
                          .massSolar = bodies.system.bodies.front().massSolar,
                          .magnitude = SpectralType::parse(bodies.spectral).typicalMagnitude()};
    const std::vector<std::pair<Field, Value>> values{
        {Field::Id, std::int64_t(idAt(stars.size()))},
        {Field::Name, std::string(withoutApartMark(source.name))},
        {Field::X, source.position.x + 0},
        {Field::Y, 0 - source.position.y},
        {Field::Spectral, bodies.spectral},
        {Field::Mass, seed.massSolar},
        {Field::Magnitude, seed.magnitude},
        {Field::Planets, std::int64_t(counts.planets)},
        {Field::Habitable, std::int64_t(counts.habitable)},
        {Field::Stations, std::int64_t(counts.stations)},
        {Field::Faction, map.governments.at(source.government).faction},
        {Field::SystemSeed, seed.pack()},
        // A planet's name is a key of its own in the game, so it does not follow the star's.
        {Field::System, storedText(bodies.system, starNameMark)},
    };
    for (const auto& [field, value] : values)
        appendValue(stars.column(field), stars.fields()[field].check(value).value());
}

Lanes lanesOf(const SourceMap& map)
{
    std::map<std::int64_t, Lane> byPair;
    for (std::size_t from = 0; from < map.systems.size(); ++from) {
        for (const DataNode* link : map.systems[from].links.inForce) {
            const auto to = map.placeOfSystem.find(link->value());
            if (to == map.placeOfSystem.end() || to->second == from)
                continue;
            Lane lane = Lane::between(idAt(from), idAt(to->second), true);
            lane.isHandMade = true;
            if (Lane& known = byPair.emplace(lane.pair(), lane).first->second; known.way != lane.way)
                known.way = Lane::Way::Both;
        }
    }
    std::vector<Lane> lanes;
    lanes.reserve(byPair.size());
    for (const auto& entry : byPair)
        lanes.push_back(entry.second);
    return Lanes(lanes);
}

} // namespace

Result<ImportedMap> readMap(const QStringList& paths, const ImportOptions& options, Progress& progress)
{
    return attempt([&] {
        Chart chart;
        chart.sourceFiles = filesOfMap(readMapFiles(paths, progress));
        const SourceMap map(chart.sourceFiles);
        for (std::size_t index = 0; index < map.files.size(); ++index) {
            QList<StarId>& ids = chart.sourceFiles[index].stars;
            std::ranges::transform(map.systemsOf(map.files[index]), std::back_inserter(ids), idAt);
            ids.append(idAt(0));
        }
        chart.factions = factionsOf(map);

        progress.begin(Tr::tr("Reading systems"), std::ssize(map.systems));
        StarTable stars(FieldTable::of(chart));
        Box bounds;
        for (const SourceSystem& system : map.systems) {
            const Result<Done> added = attempt([&] {
                appendStar(stars, map, system);
                return Done();
            });
            if (!added)
                throw Error(Tr::tr("%1: %2 Nothing was imported.").arg(system.node->place(), added.error().message()));
            bounds.include({system.position.x, -system.position.y, 0});
            progress.advance();
        }
        stars.fillDefaults();
        chart.grid = Grid::enclosing(bounds);

        QStringList warnings = flawsOf(map);
        if (options.scale != 1 || options.lyPerUnit || options.frame || !options.encoding.isEmpty())
            warnings.append(Tr::tr("A scale, unit, frame or encoding does not apply to an Endless Sky map."));
        QStringList names;
        for (const QString& path : paths)
            names.append(QDir(QFileInfo(path).absoluteFilePath()).dirName());
        return ImportedMap{Galaxy({.chart = chart, .lanes = lanesOf(map)}, stars),
                           Tr::tr("%1 (Endless Sky map)").arg(shortList(names)), warnings};
    });
}

} // namespace starwright::endlesssky
