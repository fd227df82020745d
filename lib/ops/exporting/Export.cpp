#include "ops/exporting/Export.h"

#include "core/ShortList.h"
#include "core/Text.h"
#include "formats/ExportJob.h"
#include "formats/Formats.h"
#include "formats/SectorFiles.h"
#include "formats/StagedFiles.h"
#include "query/Query.h"
#include "store/GalaxyFile.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace starwright {
namespace {

/// Whether the report should say that this private field stays out. Most galaxies have no notes at all.
bool isWorthMentioning(const Galaxy& galaxy, std::span<const Row> rows, const FieldInfo& info)
{
    return info.isCustom()
           || std::ranges::any_of(rows, [&](Row row) { return !galaxy.table().text(info.field, row).empty(); });
}

/// Empties a star field where it names a star that is not among `rows`, which a reader could not find.
void cutOutsideReferences(Galaxy& galaxy, std::span<const Row> rows, const FieldInfo& info, Report& report)
{
    const StarSet exported = StarSet::of(rows);
    const Column<std::int32_t>& references = galaxy.table().typed<std::int32_t>(info.field);
    std::vector<StarId> holders;
    for (const Row row : rows) {
        if (references[row] == noStar)
            continue;
        if (const std::optional<Row> target = galaxy.rowOf(StarId{references[row]});
            !target || !exported.contains(*target))
            holders.push_back(galaxy.id(row));
    }
    if (holders.empty())
        return;
    report.warnings.append(
        Tr::tr("The \"%1\" of %Ln star(s) is outside the export, and was left empty.", nullptr, int(holders.size()))
            .arg(info.label));
    ChangeSet changes{.edits = {{info.field, holders, Column<std::int32_t>(Row(holders.size()), noStar)}}};
    galaxy.swap(changes);
}

void mentionPrivateFields(const Galaxy& galaxy, std::span<const Row> rows, Report& report)
{
    QStringList names;
    for (const FieldInfo& info : galaxy.fields()) {
        if (info.visibility == FieldVisibility::Private && isWorthMentioning(galaxy, rows, info))
            names.append(toQString(info.name));
    }
    if (!names.isEmpty()) {
        report.warnings.append(
            Tr::tr("Private fields were left out: %1. To export them, include private fields (--include-private).")
                .arg(shortList(names)));
    }
}

} // namespace

QString exportPath(const ExportPreset& preset, const QString& galaxyPath)
{
    const QString path = toQString(preset.path);
    return galaxyPath.isEmpty() ? path : QDir::cleanPath(QFileInfo(galaxyPath).dir().filePath(path));
}

Result<Done> checkExportTarget(const QString& path, bool isFolder)
{
    const QFileInfo target(path);
    if (target.exists() && isFolder && !target.isDir())
        return Error(
            Tr::tr("%1 is not a folder. This export is several files, so give the name of a folder.").arg(path));
    if (target.exists() && !isFolder && !target.isFile())
        return Error(Tr::tr("%1 is a folder or a device. Give the name of a file to export to.").arg(path));
    const auto isGalaxyName = [](const QString& name) { return name.endsWith(u".galaxy", Qt::CaseInsensitive); };
    if (isGalaxyName(path) || isGalaxyName(target.canonicalFilePath()) || (target.isFile() && readSummary(path)))
        return Error(Tr::tr("An export never takes the place of a galaxy. Choose another name than %1.").arg(path));
    return Done();
}

Result<Done> checkExportTarget(const ExportPreset& preset, const QString& galaxyPath)
{
    const QString path = exportPath(preset, galaxyPath);
    const Result<const ExportFormat*> format = findExportFormat(preset.format, path);
    return checkExportTarget(path, preset.isPerSector || (format && format.value()->writesFolder));
}

Result<Report> exportGalaxy(const Galaxy& galaxy, const ExportPreset& preset, const QString& galaxyPath,
                            Progress& progress)
{
    return attempt([&] {
        const QString path = exportPath(preset, galaxyPath);
        checkExportTarget(preset, galaxyPath).value();
        const ExportPreset complete = completedPreset(preset).value();
        const ExportFormat& format = *findExportFormat(complete.format, path).value();
        // A preset makes its folders, which a fresh checkout may lack. In a path typed once, a missing one is a slip.
        if (const QDir folder = QFileInfo(path).dir();
            preset.name.empty() && !format.writesFolderFor(preset) && !folder.exists())
            throw Error(Tr::tr("Cannot write %1: there is no folder %2.").arg(path, folder.path()));

        const std::vector<Field> fields = exportedFields(galaxy, preset).value();
        const StarSet stars = Query::parse(preset.where, galaxy.chart())->matches(galaxy, progress).value();
        const std::vector<Row> rows = galaxy.inIdOrder(stars);
        Report report{Tr::tr("Exported %Ln star(s) to %1.", nullptr, int(rows.size())).arg(path)};
        if (rows.empty() && galaxy.starCount() > 0)
            report.warnings.append(
                Tr::tr("No star matches \"%1\", so the export is empty.").arg(toQString(preset.where)));
        if (!preset.includesPrivate)
            mentionPrivateFields(galaxy, rows, report);
        Galaxy written = galaxy;
        for (const FieldInfo& info : galaxy.fields()) {
            if (info.type == FieldType::Star && std::ranges::count(fields, info.field) > 0)
                cutOutsideReferences(written, rows, info, report);
        }

        StagedFiles files(path, format.id, galaxy.chart().sourceFiles);
        const ExportJob job{written,         rows,    stars, fields, complete, Placement::of(complete).value(), files,
                            report.warnings, progress};
        if (preset.isPerSector)
            writeSectorFiles(job, format);
        else
            format.write(job);
        progress.advance(0);
        files.commit();
        if (format.announce)
            format.announce(job, path);
        return report;
    });
}

} // namespace starwright
