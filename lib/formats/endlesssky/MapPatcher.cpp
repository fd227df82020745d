#include "formats/endlesssky/MapPatcher.h"

#include "core/Text.h"
#include "formats/LeftOutSystems.h"
#include "formats/SourcePath.h"
#include "formats/StarBatch.h"
#include "formats/endlesssky/BodyPatcher.h"
#include "model/Factions.h"

#include <algorithm>

namespace starwright::endlesssky {
namespace {

/// The files of one import, with the stars that their systems are now.
struct ImportedFiles {
    ImportedFiles(const ExportJob& job, const std::vector<SourceFile>& sources)
        : map(sources)
        , rows(map.systems.size())
    {
        for (std::size_t index = 0; index < sources.size(); ++index) {
            const std::vector<std::size_t> places = map.systemsOf(map.files[index]);
            const QList<StarId>& ids = sources[index].stars;
            if (ids.size() != std::ssize(places) + 1) {
                throw Error(Tr::tr("The galaxy's copy of %1 does not match its stars. Import the map again.")
                                .arg(map.files[index].path()));
            }
            warnOfLeftOutSystems(job, map.files[index].path(), std::span(ids).first(places.size()));
            for (qsizetype count = 0; const std::size_t place : places) {
                if (const std::optional<Row> row = job.galaxy.rowOf(ids[count++]); row && job.stars.contains(*row))
                    rows[place] = row;
            }
        }
    }

    SourceMap map;
    std::vector<std::optional<Row>> rows;     ///< By system. None for a star that is deleted or not exported.
    std::set<std::string_view> lostElsewhere; ///< The systems that it names, and that only other imports had.
};

void findLostElsewhere(std::deque<ImportedFiles>& imports)
{
    std::map<std::string_view, bool> isExported;
    for (const ImportedFiles& one : imports) {
        for (std::size_t place = 0; const std::optional<Row>& row : one.rows)
            isExported[one.map.systems[place++].name] |= row.has_value();
    }
    for (ImportedFiles& one : imports) {
        for (const auto& [name, isKept] : isExported) {
            if (!isKept && one.map.mentions.systems.contains(name) && !one.map.placeOfSystem.contains(name))
                one.lostElsewhere.insert(name);
        }
    }
}

/// Each import is read by itself, since a link from one to another was never a lane.
/// The files of one import share their last id, which follows those of their systems: that of its first star.
std::deque<ImportedFiles> importsOf(const ExportJob& job)
{
    std::vector<std::vector<SourceFile>> groups;
    for (const SourceFile& file : job.galaxy.chart().sourceFiles) {
        if (file.format != formatId || file.stars.isEmpty())
            continue;
        const auto group =
            std::ranges::find(groups, file.stars.back(), [](const auto& files) { return files.front().stars.back(); });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(file);
    }
    std::deque<ImportedFiles> imports;
    for (const std::vector<SourceFile>& files : groups)
        imports.emplace_back(job, files);
    findLostElsewhere(imports);
    return imports;
}

/// The stars that still have the names that they were imported with. They keep them whatever others are called.
std::unordered_map<Row, std::string> keptNames(const Galaxy& galaxy, const std::deque<ImportedFiles>& imports)
{
    std::unordered_map<Row, std::string> names;
    std::set<std::string_view> taken;
    for (const ImportedFiles& one : imports) {
        for (std::size_t place = 0; const std::optional<Row>& row : one.rows) {
            const std::string_view name = one.map.systems[place++].name;
            if (row && galaxy.name(*row) == withoutApartMark(name) && taken.insert(name).second)
                names.emplace(*row, name);
        }
    }
    return names;
}

void patchGovernment(PatchedMap& map, const SourceSystem& system, Row row)
{
    const std::string_view faction = map.job.galaxy.table().text(Field::Faction, row);
    const std::string& imported = map.source.governments.at(system.government).faction;
    if (map.maker.writesFactions() && faction != imported) {
        map.patch.setChild(system.governmentHolder ? *system.governmentHolder : *system.node,
                           {"government", map.maker.governmentOf(faction)});
    }
}

void patchLinks(PatchedMap& map, const ImportedFiles& from, const SourceSystem& system, Row row)
{
    const std::span<const Row> targets = map.maker.linksFrom(row);
    std::set<std::string_view> linked;
    for (const DataNode* link : system.links.inForce) {
        const auto place = from.map.placeOfSystem.find(link->value());
        const bool isOwn = place != from.map.placeOfSystem.end();
        const std::optional<Row> target = isOwn ? from.rows[place->second] : std::nullopt;
        if (!isOwn && !from.lostElsewhere.contains(link->value())) {
            linked.insert(link->value());
        } else if (target && (target == row || std::ranges::count(targets, *target) > 0)) {
            linked.insert(map.maker.systemName(*target));
        } else {
            map.patch.remove(*link);
            // Those of an earlier node could come into force again.
            for (const DataNode* overruled : system.links.overruled)
                map.patch.remove(*overruled);
        }
    }
    for (const Row target : targets) {
        const std::string& name = map.maker.systemName(target);
        if (linked.contains(name))
            continue;
        if (const DataNode* last = system.links.last)
            map.patch.insertAfter(*last, {last->verb().empty() ? "link" : "add link", name});
        else
            map.patch.addChild(*system.node, {"link", name});
    }
}

void patchSystem(PatchedMap& map, const ImportedFiles& from, const SourceSystem& system, Row row)
{
    if (const std::string& name = map.maker.systemName(row); name != system.name)
        map.things.renameSystem(system.name, name);
    const DataNode& line = *system.node->child("pos");
    const Vec2 position = mapPosition(map.job, row);
    map.patch.setNumber(line, line.values()[0], position.x);
    map.patch.setNumber(line, line.values()[1], position.y);
    patchGovernment(map, system, row);
    patchLinks(map, from, system, row);
    patchBodies(map, system, row);
}

/// The name under which each imported system is exported. Of two imports that place one name, the first counts.
std::map<std::string_view, std::string_view> exportedNames(const std::deque<ImportedFiles>& imports, NodeMaker& maker)
{
    std::map<std::string_view, std::string_view> names;
    for (const ImportedFiles& one : imports) {
        for (std::size_t place = 0; const std::optional<Row>& row : one.rows) {
            const std::string_view name = one.map.systems[place++].name;
            names.emplace(name, row ? std::string_view(maker.systemName(*row)) : name);
        }
    }
    return names;
}

/// Carries the renames in other imports to this one, as from the game's map to a plugin that links to it.
void followOtherImports(PatchedMap& map, const std::map<std::string_view, std::string_view>& names)
{
    for (const auto& [name, newName] : names) {
        if (name != newName && map.source.mentions.systems.contains(name) && !map.source.placeOfSystem.contains(name))
            map.things.renameSystem(name, newName);
    }
}

/// Only where one government gave the faction its colour: the one that its first system has.
void patchColors(PatchedMap& map)
{
    std::set<std::string_view> seen;
    const Chart& chart = map.job.galaxy.chart();
    for (const SourceSystem& system : map.source.systems) {
        const SourceGovernment& government = map.source.governments.at(system.government);
        if (!seen.insert(government.faction).second || government.color == nullptr)
            continue;
        const Result<std::size_t> place = findFaction(chart, government.faction);
        if (!place || chart.factions[place.value()].color == colorOf(*government.color))
            continue;
        const Vec3 color = colorNumbers(chart.factions[place.value()].color);
        for (int channel = 0; channel < 3; ++channel)
            map.patch.setNumber(*government.color, government.color->values()[channel], color[channel]);
    }
}

/// The file with the most nodes of this key, or else with the most systems.
const DataFile& homeOf(const std::deque<ImportedFiles>& imports, std::string_view key)
{
    std::vector<const DataFile*> files;
    for (const ImportedFiles& one : imports) {
        for (const DataFile& file : one.map.files)
            files.push_back(&file);
    }
    return **std::ranges::max_element(files, {}, [&](const DataFile* file) {
        return std::pair(std::ranges::count(file->nodes(), key, &DataNode::key),
                         std::ranges::count(file->nodes(), "system", &DataNode::key));
    });
}

bool isPlugin(const ImportedFiles& imported)
{
    return std::ranges::any_of(imported.map.files,
                               [](const DataFile& file) { return file.path().startsWith(u"data/"); });
}

/// Whether it was exported with its names apart from the game's, as its new ones should then be.
bool keepsNamesApart(const ImportedFiles& imported)
{
    return std::ranges::all_of(imported.map.systems,
                               [](const SourceSystem& system) { return system.name.ends_with(apartMark); });
}

void appendAll(DataPatch& patch, const DataFile& file, const std::vector<NewNode>& nodes)
{
    for (const NewNode& node : nodes)
        patch.append(file, node);
}

} // namespace

bool exportsImportedMap(const ExportJob& job)
{
    const auto isExported = [&](StarId id) {
        const std::optional<Row> row = job.galaxy.rowOf(id);
        return row && job.stars.contains(*row);
    };
    return std::ranges::any_of(job.galaxy.chart().sourceFiles, [&](const SourceFile& file) {
        return file.format == formatId && !file.stars.isEmpty()
               && (std::ssize(job.rows) == job.galaxy.starCount() || std::ranges::any_of(file.stars, isExported));
    });
}

void writeImportedMap(const ExportJob& job)
{
    job.progress.begin(Tr::tr("Writing stars"), std::ssize(job.rows));
    const std::deque<ImportedFiles> imports = importsOf(job);
    NodeMaker maker(job, keptNames(job.galaxy, imports), std::ranges::all_of(imports, keepsNamesApart));
    for (const ImportedFiles& one : imports)
        maker.reserveNamesOf(one.map);

    DataPatch patch;
    StarSet added = job.stars;
    const std::map<std::string_view, std::string_view> names = exportedNames(imports, maker);
    for (const ImportedFiles& one : imports) {
        PatchedMap map{job, one.map, patch, maker};
        // Removals come first, to free the names of their planets.
        for (std::size_t place = 0; place < one.rows.size(); ++place) {
            if (!one.rows[place])
                map.things.removeSystem(one.map.systems[place]);
        }
        for (const std::string_view name : one.lostElsewhere)
            map.things.removeSystem({.name = name});
        for (std::size_t place = 0; place < one.rows.size(); ++place) {
            if (const std::optional<Row> row = one.rows[place]) {
                patchSystem(map, one, one.map.systems[place], *row);
                added.erase(*row);
                job.progress.advance();
            }
        }
        followOtherImports(map, names);
        if (maker.writesFactions())
            patchColors(map);
    }
    const DataFile& systemsFile = homeOf(imports, "system");
    for (const Row row : job.galaxy.inIdOrder(added)) {
        patch.append(systemsFile, maker.system(row, mapPosition(job, row)));
        job.progress.advance();
    }
    appendAll(patch, homeOf(imports, "planet"), maker.takePlanets());
    appendAll(patch, homeOf(imports, "government"), maker.takeGovernments());

    const bool hasPlugin = std::ranges::any_of(imports, isPlugin);
    for (const ImportedFiles& one : imports) {
        // The game reads only what is under a plugin's `data`, so loose files that were added to one go there.
        const QString folder = hasPlugin && !isPlugin(one) ? QStringLiteral("data/more/") : QString();
        for (const DataFile& file : one.map.files) {
            const QByteArray bytes = patch.appliedTo(file);
            job.files.write(folder + checkedSourcePath(file.path()),
                            [&](QIODevice& out) { writeBytes(out, {bytes.constData(), std::size_t(bytes.size())}); });
        }
    }
    job.warnings += maker.remarks().sentences();
}

} // namespace starwright::endlesssky
