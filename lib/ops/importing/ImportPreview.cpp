#include "ops/importing/ImportPreview.h"

#include "formats/Formats.h"
#include "formats/table/TableReader.h"
#include "ops/importing/ImportedFields.h"
#include "ops/importing/SheetUpdate.h"

#include <algorithm>

namespace starwright {
namespace {

/// Throws the error of `result` only if the user has cancelled.
template <class T>
void passOnCancellation(const Result<T>& result)
{
    if (!result && result.error().isCancellation())
        throw Error(result.error());
}

/// Gives the new fields their types in `fields`. One that is not there had no values, and is left out.
void showTypes(TablePreview& table, std::span<const CustomField> fields)
{
    for (ColumnPreview& column : table.columns) {
        if (column.use != ColumnUse::NewField)
            continue;
        if (const auto field = std::ranges::find(fields, column.target, &CustomField::name); field != fields.end())
            column.type = field->type;
        else
            column = {column.heading};
    }
}

/// Reads on past bad rows. `fields` are those that the import would leave, if it would succeed.
TablePreview previewTable(const QString& path, const TableLayout* layout, ImportOptions options,
                          const std::optional<std::vector<CustomField>>& fields, Progress& progress)
{
    options.skipBadRows = true;
    TablePreview table;
    Result<ImportedStars> read = readStarTable(path, layout, options, progress, &table);
    passOnCancellation(read);
    for (RowPreview& row : table.firstRows) {
        const auto bad = std::ranges::find(table.problemRows, row.line, &RowPreview::line);
        if (bad != table.problemRows.end())
            row.problem = bad->problem;
    }
    if (fields) {
        showTypes(table, *fields);
    } else if (read) {
        Chart chart;
        chart.customFields = read->newFields;
        Report report;
        typeNewFields(read->stars, chart, {&read.value(), 1}, options, report);
        showTypes(table, chart.customFields);
    }
    return table;
}

/// Sets the report, and gives the custom fields that the galaxy would have.
std::vector<CustomField> tryImport(const Galaxy* into, ImportStars request, Report& report, Progress& progress)
{
    request.isTrial = true;
    if (!into) {
        const ImportedGalaxy imported = importGalaxy(request, progress).value();
        report = imported.report;
        return imported.galaxy.chart().customFields;
    }
    Outcome outcome = importStars(*into, request, progress).value();
    report = outcome.report;
    Galaxy changed = *into;
    changed.swap(outcome.changes);
    return changed.chart().customFields;
}

} // namespace

Result<ImportPreview> previewImport(const Galaxy* into, const ImportStars& request, Progress& progress)
{
    return attempt([&] {
        ImportPreview preview;
        const auto tried = attempt([&] { return tryImport(into, request, preview.report, progress); });
        passOnCancellation(tried);
        if (!tried)
            preview.failure = tried.error().message();
        const auto fields = tried ? std::optional(tried.value()) : std::nullopt;

        ImportOptions options = request.options;
        options.customFields = into ? into->chart().customFields : std::vector<CustomField>();
        const Result<const ImportFormat*> chosen = findImportFormat(request.format);
        for (const QString& given : request.paths) {
            const ImportFormat& format = request.format.empty() || !chosen ? importFormatOf(given) : *chosen.value();
            const auto known = std::ranges::find(tableLayouts(), format.id, &TableLayout::id);
            const TableLayout* layout = known == tableLayouts().end() ? nullptr : &*known;
            const Result<QStringList> paths = attempt([&] { return importFilesIn(given, format); });
            if (!paths || (!layout && &format != &importFormats().front())) {
                preview.files.push_back({given, format.label});
                continue;
            }
            for (const QString& path : paths.value()) {
                if (auto own = into ? previewOwnSheet(*into, path, options, progress) : std::nullopt) {
                    preview.files.push_back(std::move(*own));
                    continue;
                }
                TablePreview table = previewTable(path, layout, options, fields, progress);
                preview.files.push_back({path, table.layout ? table.layout->label : format.label, std::move(table)});
            }
        }
        return preview;
    });
}

} // namespace starwright
