#include "ops/importing/ImportedMap.h"

#include "core/ShortList.h"
#include "formats/Formats.h"
#include "model/Factions.h"
#include "ops/Draft.h"
#include "ops/importing/ImportSummary.h"
#include "ops/stars/Paste.h"
#include "query/StarMentions.h"

#include <algorithm>

namespace starwright {
namespace {

Report reportOn(const ImportedMap& map, bool isTrial)
{
    ImportCounts counts{int(map.galaxy.starCount()), int(map.galaxy.lanes().size())};
    const auto& stations = map.galaxy.table().typed<std::uint8_t>(Field::Stations);
    map.galaxy.stars().forEach([&](Row row) { counts.stations += stations[row]; });
    return {importSummary(counts, map.reading, isTrial), map.warnings};
}

void requireStars(const ImportedMap& map)
{
    if (map.galaxy.starCount() == 0)
        throw Error((QStringList{Tr::tr("There are no stars to import.")} + map.warnings).join(u'\n'));
}

/// The element of `list` that has the name of `entry`, in any case, or null.
template <class Entry>
const Entry* namesake(const std::vector<Entry>& list, const Entry& entry)
{
    const auto found = std::ranges::find_if(
        list, [folded = foldCase(entry.name)](const Entry& other) { return foldsTo(other.name, folded); });
    return found == list.end() ? nullptr : &*found;
}

/// The file's path, numbered if one of `others` has it in any case. `map_2.txt` sorts after the `map.txt` it amends.
std::string freePath(const SourceFile& file, std::span<const SourceFile> others)
{
    const std::size_t dot = file.path.find_last_of("./");
    const std::size_t stemEnd = dot != std::string::npos && file.path[dot] == '.' ? dot : file.path.size();
    std::string path = file.path;
    const auto holdsPath = [&](const SourceFile& other) {
        return other.format == file.format && foldsTo(other.path, foldCase(path));
    };
    for (int number = 2; std::ranges::any_of(others, holdsPath); ++number)
        path = std::string(file.path).insert(stemEnd, '_' + std::to_string(number));
    return path;
}

/// Brings into a chart what a map's has beyond what pasting its stars has brought.
class ChartMerger {
public:
    /// `copies` are the map's stars, in the order of their rows, under their new ids.
    ChartMerger(const Galaxy& map, const StarTable& copies, Chart chart)
        : m_map(map)
        , m_rows(map.stars().rows())
        , m_copies(copies)
        , m_chart(std::move(chart))
    {
    }

    Chart merged(Report& report)
    {
        bringFactions();
        bringFilters();
        bringRoutes();
        bringSourceFiles(report);
        if (!m_passedOver.isEmpty()) {
            report.warnings.append(Tr::tr("The galaxy keeps its own drives, routes or filters of these names, in place "
                                          "of the imported ones: %1.")
                                       .arg(shortList(m_passedOver)));
        }
        return m_chart;
    }

private:
    /// No star's id if the map has no such star.
    StarId copyOf(StarId original) const
    {
        const std::optional<Row> row = m_map.rowOf(original);
        return row ? m_copies.id(Row(std::ranges::lower_bound(m_rows, *row) - m_rows.begin())) : StarId{};
    }

    /// `query`, naming the copies of the stars that it names.
    std::string withCopies(std::string_view query) const
    {
        const std::map<std::string, Row> meant = starsByReference(query, m_map);
        return withStarsRespelled(query, m_map.fields(), [&](const std::string& reference) {
            const auto found = meant.find(reference);
            return found == meant.end() ? reference : idReference(copyOf(m_map.id(found->second)));
        });
    }

    void bringFilters()
    {
        for (SavedFilter filter : m_map.chart().savedFilters) {
            filter.query = withCopies(filter.query);
            if (const SavedFilter* ours = namesake(m_chart.savedFilters, filter); !ours)
                m_chart.savedFilters.push_back(std::move(filter));
            else if (*ours != filter)
                m_passedOver.append(toQString(filter.name));
        }
    }

    void bringFactions()
    {
        for (Faction faction : m_map.chart().factions) {
            if (namesake(m_chart.factions, faction))
                continue;
            if (m_chart.factions.size() >= maxFactions)
                throw Error(Tr::tr("The factions would be more than the %1 that a galaxy can have.").arg(maxFactions));
            if (faction.capital)
                faction.capital = copyOf(*faction.capital);
            m_chart.factions.push_back(std::move(faction));
        }
    }

    void bringRoutes()
    {
        for (const Drive& drive : m_map.chart().drives) {
            if (const Drive* ours = namesake(m_chart.drives, drive); !ours)
                m_chart.drives.push_back(drive);
            else if (*ours != drive)
                m_passedOver.append(toQString(drive.name));
        }
        for (Journey route : m_map.chart().routes) {
            if (namesake(m_chart.routes, route)) {
                m_passedOver.append(toQString(route.name));
                continue;
            }
            for (StarId& stop : route.stops)
                stop = copyOf(stop);
            route.avoid = withCopies(route.avoid);
            route.refuelAt = withCopies(route.refuelAt);
            if (std::ranges::find(m_chart.drives, route.drive) == m_chart.drives.end())
                route.drive.name.clear();
            m_chart.routes.push_back(std::move(route));
        }
    }

    void bringSourceFiles(Report& report)
    {
        QStringList renamed;
        for (SourceFile file : m_map.chart().sourceFiles) {
            if (const std::string path = freePath(file, m_chart.sourceFiles); path != file.path) {
                renamed.append(toQString(path));
                file.path = path;
            }
            for (StarId& star : file.stars)
                star = copyOf(star);
            m_chart.sourceFiles.push_back(std::move(file));
        }
        if (!renamed.isEmpty()) {
            report.warnings.append(
                Tr::tr("The galaxy already has map files of the same names, so the new ones will be exported as: %1.")
                    .arg(shortList(renamed)));
        }
    }

    const Galaxy& m_map;
    std::vector<Row> m_rows;
    const StarTable& m_copies;
    Chart m_chart;
    QStringList m_passedOver;
};

} // namespace

std::optional<ImportedMap> readRequestedMap(const ImportStars& request, Progress& progress)
{
    std::vector<const ImportFormat*> formats;
    for (const QString& path : request.paths)
        formats.push_back(request.format.empty() ? &importFormatOf(path) : findImportFormat(request.format).value());
    const auto map = std::ranges::find_if(formats, [](const ImportFormat* format) { return bool(format->readMap); });
    if (map == formats.end())
        return std::nullopt;
    const auto other = std::ranges::find_if(formats, [&](const ImportFormat* format) { return format != *map; });
    if (other != formats.end()) {
        throw Error(Tr::tr("%1 holds a whole map, and %2 is of another format. Import one after the other.")
                        .arg(request.paths[map - formats.begin()], request.paths[other - formats.begin()]));
    }
    return (*map)->readMap(request.paths, request.options, progress).value();
}

ImportedGalaxy galaxyOfMap(const ImportedMap& map, bool isTrial)
{
    requireStars(map);
    const Galaxy& read = map.galaxy;
    StarTable stars = read.starCount() == read.table().size() ? read.table() : read.table().gather(read.stars().rows());
    markAsHandMade(stars);
    markAsImported(stars);
    return {Galaxy({.chart = read.chart(), .lanes = read.lanes(), .retiredIds = read.retiredIds()}, stars),
            reportOn(map, isTrial)};
}

Outcome addMap(const Galaxy& galaxy, const ImportedMap& map, bool isTrial, Progress& progress)
{
    requireStars(map);
    const Outcome pasted = pasteStars(galaxy, {.clipping = {map.galaxy, map.galaxy.stars()}}, progress).value();
    Report report = reportOn(map, isTrial);
    report.warnings += pasted.report.warnings;
    Draft draft(galaxy);
    draft.apply(pasted.changes);
    draft.setChart(ChartMerger(map.galaxy, pasted.changes.added, draft.galaxy().chart()).merged(report));
    return {draft.changes(Tr::tr("Import Star(s)", nullptr, int(map.galaxy.starCount()))), report};
}

} // namespace starwright
