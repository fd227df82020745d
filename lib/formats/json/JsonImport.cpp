#include "formats/json/JsonImport.h"

#include "core/FreeMemory.h"
#include "core/Text.h"
#include "formats/ExactInverse.h"
#include "formats/TextFile.h"
#include "formats/json/ChartJson.h"
#include "formats/json/GalaxyJson.h"
#include "formats/json/JsonLanes.h"
#include "formats/json/JsonStars.h"
#include "formats/json/JsonStream.h"
#include "formats/json/TravelJson.h"
#include "model/Factions.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

constexpr QStringView indexName = u"index.json";

/// Runs `work`, and adds the name of the file to any fault that it finds.
template <class Work>
auto inFile(const QString& path, Work work)
{
    try {
        return work();
    } catch (const JsonFault& fault) {
        throw Error(atLine(path, fault.line(), fault.message()));
    }
}

/// Empties the star fields that name none of `stars`, as those of one sector's file may.
void clearLostReferences(StarTable& table, const Galaxy& stars, QStringList& warnings)
{
    for (const FieldInfo& info : stars.fields()) {
        if (info.type != FieldType::Star)
            continue;
        Column<std::int32_t>& ids = table.typed<std::int32_t>(info.field);
        std::vector<Row> lost;
        for (Row row = 0; row < ids.size(); ++row) {
            if (ids[row] != noStar && !stars.rowOf(StarId{ids[row]}))
                lost.push_back(row);
        }
        if (lost.empty())
            continue;
        ids.assign(lost, Column<std::int32_t>(Row(lost.size()), noStar));
        warnings.append(Tr::tr("The \"%1\" of %Ln star(s) is not among the imported stars, and is left empty.", nullptr,
                               int(lost.size()))
                            .arg(info.label));
    }
}

Chart chartWith(std::vector<CustomField> fields)
{
    Chart chart;
    chart.customFields = std::move(fields);
    return chart;
}

void checkFormat(const JsonNode& root)
{
    const JsonNode* format = root.find("format");
    if (!format || (format->content != galaxyJsonFormat && format->content != sectorIndexFormat)) {
        throw JsonFault(format ? format->line : root.line,
                        Tr::tr("This is not a Starwright export, whose \"format\" is \"%1\". Bring other stars in as a "
                               "CSV table.")
                            .arg(toQString(galaxyJsonFormat)));
    }
    if (const JsonNode* version = root.find("version"); version && version->integer(1, INT32_MAX) > galaxyJsonVersion)
        version->fail(Tr::tr("A later Starwright made this file. Upgrade to import it."));
}

/// Reads the files of one export in turn, and then joins them.
class ExportReader {
public:
    explicit ExportReader(Progress& progress)
        : m_progress(progress)
    {
    }

    void read(const QString& path, bool mayBeIndex = true)
    {
        if (!m_seenPaths.insert(QFileInfo(path).absoluteFilePath()).second)
            return;
        m_progress.begin(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), QFileInfo(path).size());
        for (const QString& part : inFile(path, [&] { return readFile(path, mayBeIndex); }))
            read(part, false);
    }

    ImportedMap finish()
    {
        if (!m_stars)
            return {};
        Chart chart = chartWith(m_fields.value_or(std::vector<CustomField>()));
        StarTable table = placedStars();
        const std::vector<Row> order = rowsInIdOrder();
        if (!std::ranges::is_sorted(order))
            table = table.gather(order);
        const Galaxy stars({.chart = chart}, table);
        QStringList warnings = starWarnings();
        clearLostReferences(table, stars, warnings);

        std::optional<Grid> grid;
        for (const Part& part : m_parts) {
            inFile(part.path, [&] {
                grid = grid ? grid : readGrid(part.root);
                addFactions(chart, readFactions(part.root, stars));
                readTravel(part.root, stars, chart, warnings);
            });
        }
        chart.grid = grid ? *grid : Grid::enclosing(stars.bounds());
        for (const auto& [faction, row] : m_stars->factions()) {
            if (std::ranges::count(chart.factions, faction, &Faction::name) == 0)
                failAtStar(row, Tr::tr("There is no \"%1\" among the factions.").arg(toQString(faction)));
        }
        Galaxy galaxy({.chart = chart, .lanes = m_lanes.take(stars)}, table);
        for (const Part& part : m_parts)
            inFile(part.path, [&] { checkTravel(part.root, galaxy); });
        return {.galaxy = std::move(galaxy), .warnings = warnings};
    }

private:
    struct Part {
        QString path;
        JsonNode root;
        Placement placement;
        Row endRow; ///< Past its last star.
    };

    /// Returns the files that it lists, if it is an index.
    QStringList readFile(const QString& path, bool mayBeIndex)
    {
        const JsonStream stream{.longLists = {"stars", "lanes"},
                                .verbatimKey = bodiesKey,
                                .beginList = [this](const JsonNode& root) { prepareFor(root); },
                                .takeItem = [this](const JsonNode& item) { take(item); }};
        m_lanes.beginFile(path);
        JsonNode root = stream.read(path, m_progress);
        checkFormat(root);
        const bool isIndex = root["format"].content == sectorIndexFormat;
        if (isIndex && !mayBeIndex)
            root["format"].fail(Tr::tr("An index cannot list another index."));
        const std::vector<CustomField> fields = readFieldDefinitions(root);
        if (!isIndex && !m_fields) {
            m_fields = fields;
            if (!m_stars || m_stars->table().fields().size() != std::size_t(Field::FirstCustom) + fields.size()) {
                // The definitions came after the stars, which can only now be understood.
                m_stars.emplace(FieldTable::of(chartWith(fields)));
                m_lanes.restartFile();
                stream.read(path, m_progress);
            }
        } else if (!isIndex && fields != m_fields) {
            throw JsonFault(root.line, Tr::tr("This file has other fields than the one before it. Import one after "
                                              "the other."));
        }
        for (const std::string_view list : stream.longLists) {
            if (const JsonNode* node = root.find(list); node && !isIndex)
                node->items();
        }
        QStringList listed = isIndex ? filesOfIndex(root, QFileInfo(path).dir()) : QStringList();
        const Placement placement = readPlacement(root);
        m_parts.push_back({path, std::move(root), placement, m_stars ? m_stars->table().size() : 0});
        return listed;
    }

    static QStringList filesOfIndex(const JsonNode& root, const QDir& folder)
    {
        QStringList paths;
        for (const JsonNode& sector : root["sectors"].items()) {
            const JsonNode& file = sector["file"];
            const QString name = QDir::cleanPath(toQString(file.text()));
            if (QDir::isAbsolutePath(name) || name.startsWith(u"../") || !QFileInfo(folder.filePath(name)).isFile())
                file.fail(Tr::tr("There is no file %1 in the index's folder.").arg(name));
            if (!name.endsWith(u".json"))
                file.fail(Tr::tr("This index lists files of another format. Import the folder, or %1.").arg(name));
            paths.append(folder.filePath(name));
        }
        return paths;
    }

    void prepareFor(const JsonNode& root)
    {
        if (root.find("format"))
            checkFormat(root);
        if (!m_stars || (!m_fields && m_stars->table().size() == 0))
            m_stars.emplace(FieldTable::of(chartWith(readFieldDefinitions(root))));
    }

    void take(const JsonNode& item)
    {
        if (item.key != "stars") {
            m_lanes.add(item);
            return;
        }
        m_stars->add(item);
        if (const StarTable& table = m_stars->table(); table.size() % blockRows == 0) {
            const std::size_t bytes = std::max(m_tableBytes, table.byteSize());
            m_memory.take(bytes - std::exchange(m_tableBytes, bytes));
        }
    }

    [[noreturn]] void failAtStar(Row row, const QString& cause) const
    {
        const auto part = std::ranges::upper_bound(m_parts, row, {}, &Part::endRow);
        throw Error(atLine(part->path, m_stars->lineOf(row), cause));
    }

    StarTable placedStars() const
    {
        StarTable table = m_stars->table();
        std::array<Column<double>, 3> columns;
        const auto fieldOf = [](int axis) { return Field(int(Field::X) + axis); };
        for (Row row = 0; const Part& part : m_parts) {
            for (const bool isTrue = part.placement.isIdentity(); row < part.endRow; ++row) {
                const Vec3 position = isTrue ? table.position(row) : exactInverse(part.placement, table.position(row));
                for (int axis = 0; axis < 3; ++axis) {
                    if (const Result<Value> checked = table.fields()[fieldOf(axis)].check(position[axis]); !checked)
                        failAtStar(row, Tr::tr("The star is too far away. %1").arg(checked.error().message()));
                    columns.at(axis).append(position[axis]);
                }
            }
        }
        for (int axis = 0; axis < 3; ++axis)
            table.column(fieldOf(axis)) = columns.at(axis);
        return table;
    }

    std::vector<Row> rowsInIdOrder() const
    {
        const auto idOf = [&ids = m_stars->table().typed<std::int32_t>(Field::Id)](Row row) { return ids[row]; };
        std::vector<Row> rows(m_stars->table().size());
        std::iota(rows.begin(), rows.end(), 0);
        if (!std::ranges::is_sorted(rows, {}, idOf))
            std::ranges::stable_sort(rows, {}, idOf);
        if (const auto twin = std::ranges::adjacent_find(rows, {}, idOf); twin != rows.end())
            failAtStar(twin[1], Tr::tr("An earlier star has the id %1 too. Give each its own.").arg(idOf(*twin)));
        return rows;
    }

    /// Every sector's file lists the factions, and perhaps only one of them has the capital.
    static void addFactions(Chart& chart, const std::vector<Faction>& factions)
    {
        for (const Faction& faction : factions) {
            if (const Result<std::size_t> place = findFaction(chart, faction.name); !place)
                chart.factions.push_back(faction);
            else if (faction.capital)
                chart.factions[place.value()].capital = faction.capital;
        }
        if (chart.factions.size() > maxFactions)
            throw Error(Tr::tr("The factions would be more than the %1 that a galaxy can have.").arg(maxFactions));
    }

    QStringList starWarnings() const
    {
        QStringList warnings;
        QStringList keys;
        std::ranges::transform(m_stars->unknownKeys(), std::back_inserter(keys), toQString);
        if (!keys.isEmpty()) {
            warnings.append(Tr::tr("These keys of the stars are left out, since \"fields\" does not define them: %1.")
                                .arg(keys.join(u", ")));
        }
        if (const int lost = m_stars->lostSystems(); lost > 0) {
            warnings.append(Tr::tr("The planets of %Ln star(s) are not in the file. To keep them, export with bodies.",
                                   nullptr, lost));
        }
        return warnings;
    }

    Progress& m_progress;
    std::set<QString> m_seenPaths;
    std::vector<Part> m_parts;
    std::optional<std::vector<CustomField>> m_fields; ///< Known once a file of stars has been read to its end.
    std::optional<JsonStars> m_stars;
    JsonLanes m_lanes;
    MemoryWatch m_memory{0.6}; ///< `finish` takes about half as much again.
    std::size_t m_tableBytes = 0;
};

QString indexOrFile(const QString& path)
{
    return QFileInfo(path).isDir() ? QDir(path).filePath(indexName.toString()) : path;
}

} // namespace

bool isGalaxyJson(const QString& path)
{
    static const QRegularExpression opening(uR"(^\x{feff}?\s*\{\s*"format"\s*:\s*"starwright-)"_s);
    static const QRegularExpression listedTable(uR"("file"\s*:\s*"[^"]*\.csv")"_s);
    QFile file(indexOrFile(path));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QString text = QString::fromUtf8(file.read(1024));
    return opening.match(text).hasMatch() && !(QFileInfo(path).isDir() && text.contains(listedTable));
}

Result<ImportedMap> readGalaxyJson(const QStringList& paths, const ImportOptions& options, Progress& progress)
{
    return attempt([&] {
        // The stream's second thread needs a stack, and a heap for which the C library sets aside twice 64 MB.
        constexpr std::int64_t workingBytes = 96 << 20;
        requireMemory(workingBytes);
        ExportReader reader(progress);
        QStringList names;
        for (const QString& path : paths) {
            reader.read(indexOrFile(path));
            names.append(QFileInfo(QDir::cleanPath(path)).fileName());
        }
        ImportedMap map = reader.finish();
        map.reading = Tr::tr("%1 (Starwright JSON)").arg(names.join(u", "));
        if (options.lyPerUnit || options.frame || options.scale != 1)
            map.warnings.append(Tr::tr("A JSON export states its own unit, axes and scale, so yours are not used."));
        return map;
    });
}

} // namespace starwright
