#include "ops/Export.h"

#include "core/WholeFile.h"
#include "formats/Formats.h"
#include "store/GalaxyFile.h"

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

} // namespace

Result<Done> checkExportTarget(const QString& path)
{
    const QFileInfo target(path);
    if (target.exists() && !target.isFile())
        return Error(Tr::tr("%1 is a folder or a device. Give the name of a file to export to.").arg(path));
    const auto isGalaxyName = [](const QString& name) { return name.endsWith(u".galaxy", Qt::CaseInsensitive); };
    if (isGalaxyName(path) || isGalaxyName(target.canonicalFilePath()) || (target.exists() && readSummary(path)))
        return Error(Tr::tr("An export never takes the place of a galaxy. Choose another name than %1.").arg(path));
    return Done();
}

Result<Report> exportStars(const Galaxy& galaxy, const ExportStars& request, Progress& progress)
{
    return attempt([&] {
        checkExportTarget(request.path).value();
        const ExportFormat& format = *findExportFormat(request.format, request.path).value();
        const std::vector<Row> rows = galaxy.inIdOrder(request.stars);
        Report report{Tr::tr("Exported %Ln star(s) to %1.", nullptr, int(rows.size())).arg(request.path)};

        Galaxy written = galaxy;
        std::vector<Field> fields;
        for (const FieldInfo& info : galaxy.fields()) {
            const bool isPrivate = info.visibility == FieldVisibility::Private;
            if (info.visibility == FieldVisibility::Public || (isPrivate && request.includePrivate)) {
                fields.push_back(info.field);
                if (info.type == FieldType::Star)
                    cutOutsideReferences(written, rows, info, report);
            } else if (isPrivate && isWorthMentioning(galaxy, rows, info)) {
                report.warnings.append(
                    Tr::tr("The private field \"%1\" was left out. To export it, include private fields "
                           "(--include-private).")
                        .arg(QString::fromStdString(info.name)));
            }
        }

        writeWholeFile(request.path,
                       [&](QIODevice& file) { format.write(written, rows, fields, file, progress).value(); });
        return report;
    });
}

} // namespace starwright
