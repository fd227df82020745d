#include "formats/Formats.h"

#include "core/Text.h"
#include "formats/endlesssky/EndlessSky.h"
#include "formats/engines/CelestiaWriter.h"
#include "formats/engines/GameDatabase.h"
#include "formats/engines/GltfWriter.h"
#include "formats/engines/UnrealTable.h"
#include "formats/exoplanets/ExoplanetReader.h"
#include "formats/json/GalaxyJson.h"
#include "formats/json/JsonImport.h"
#include "formats/stellaris/StellarisMod.h"
#include "formats/stellaris/StellarisReader.h"
#include "formats/table/CsvTables.h"
#include "formats/table/TableReader.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

ImportFormat tableFormat(std::string_view id, const QString& label, const TableLayout* layout)
{
    return {{std::string(id), label, {u"csv"_s, u"tsv"_s, u"txt"_s, u"csv.gz"_s, u"tsv.gz"_s, u"txt.gz"_s}},
            [layout](const QString& path, const ImportOptions& options, Progress& progress) {
                return readStarTable(path, layout, options, progress);
            }};
}

template <class Format>
QString idList(std::span<const Format> formats)
{
    QStringList ids;
    for (const Format& format : formats)
        ids.append(toQString(format.id));
    return ids.join(u", ");
}

template <class Format>
Result<const Format*> findById(std::span<const Format> formats, std::string_view id)
{
    const auto found = std::ranges::find(formats, foldCase(id), &Format::id);
    if (found == formats.end())
        return Error(Tr::tr("There is no format \"%1\". The formats are: %2.").arg(toQString(id), idList(formats)));
    return &*found;
}

} // namespace

QString FileFormat::fileFilter() const
{
    return u"%1 (%2)"_s.arg(label, namePatterns().join(u' '));
}

QStringList FileFormat::namePatterns() const
{
    QStringList patterns;
    for (const QString& extension : extensions)
        patterns.append(u"*."_s + extension);
    return patterns;
}

FieldInfo ExportSetting::asField() const
{
    FieldInfo info{.field = Field::FirstCustom,
                   .name = key,
                   .label = label,
                   .help = help,
                   .type = type,
                   .min = min,
                   .max = max,
                   .decimals = 3,
                   .choices = choices};
    info.defaultValue = info.parse(defaultValue).value();
    return info;
}

std::span<const ImportFormat> importFormats()
{
    static const std::vector<ImportFormat> formats = [] {
        std::vector<ImportFormat> all{tableFormat("csv", Tr::tr("Any table"), nullptr)};
        for (const TableLayout& layout : tableLayouts())
            all.push_back(tableFormat(layout.id, layout.label, &layout));
        all.push_back({{"oec", Tr::tr("Open Exoplanet Catalogue XML"), {u"xml"_s}}, readExoplanets});
        all.push_back(endlesssky::importFormat());
        all.push_back({{"stellaris", Tr::tr("Stellaris scenario or mod"), {u"txt"_s, u"mod"_s}},
                       {},
                       readStellarisMap,
                       isStellarisMap});
        all.push_back({{"json", Tr::tr("Starwright JSON"), {u"json"_s}}, {}, readGalaxyJson, isGalaxyJson});
        return all;
    }();
    return formats;
}

std::span<const ExportFormat> exportFormats()
{
    static const std::vector<ExportFormat> formats{
        {{"json", Tr::tr("JSON with stars, systems and stations"), {u"json"_s}},
         {.splitsBySector = true, .settings = galaxyJsonSettings()},
         writeGalaxyJson,
         [](const QByteArray& opening) { return opening.contains(R"("format":"starwright-galaxy")"); }},
        starSheetFormat(),
        csvTablesFormat(),
        unrealTableFormat(),
        endlesssky::exportFormat(),
        stellarisModFormat(),
        {{"sqlite", Tr::tr("SQLite database for a game"), {u"sqlite"_s, u"db"_s, u"sqlite3"_s}},
         {.splitsBySector = true},
         writeGameDatabase,
         isGameDatabaseOpening},
        {{"gltf", Tr::tr("glTF scene of points and lines"), {u"glb"_s}},
         {.axes = "godot", .hasFixedAxes = true, .splitsBySector = true},
         writeGltf,
         isGltfOpening},
        {{"celestia", Tr::tr("Celestia add-on"), {}},
         {.hasFixedAxes = true, .hasFixedUnit = true, .hasFixedFields = true, .writesFolder = true},
         writeCelestia,
         {},
         celestiaTroubles},
    };
    return formats;
}

Result<const ImportFormat*> findImportFormat(std::string_view id)
{
    return id.empty() ? &importFormats().front() : findById(importFormats(), id);
}

const ImportFormat& importFormatOf(const QString& path)
{
    for (const ImportFormat& format : importFormats()) {
        if (format.recognises && format.recognises(path))
            return format;
    }
    const QFileInfo info(path);
    const QStringList names = info.isDir() ? QDir(path).entryList(QDir::Files) : QStringList(info.fileName());
    return *std::ranges::max_element(importFormats(), {}, [&](const ImportFormat& format) {
        return std::ranges::count_if(names, [&](const QString& name) {
            return std::ranges::any_of(format.extensions, [&](const QString& extension) {
                return name.endsWith(u'.' + extension, Qt::CaseInsensitive);
            });
        });
    });
}

QString importFileFilter()
{
    FileFormat any{{}, Tr::tr("Tables, catalogues and maps"), {}};
    for (const ImportFormat& format : importFormats())
        any.extensions += format.extensions;
    any.extensions.removeDuplicates();
    return any.fileFilter();
}

Result<const ExportFormat*> findExportFormat(std::string_view id, const QString& path)
{
    if (!id.empty())
        return findById(exportFormats(), id);
    for (const ExportFormat& format : exportFormats()) {
        if (format.extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return &format;
    }
    return Error(Tr::tr("The extension of %1 names no format. Change it, or choose a format (--format) from: %2.")
                     .arg(path, idList(exportFormats())));
}

} // namespace starwright
