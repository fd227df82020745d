#include "ops/importing/SheetFields.h"

#include "core/ShortList.h"
#include "core/Text.h"
#include "formats/table/FormulaGuard.h"
#include "formats/table/HeadingNames.h"
#include "model/FieldRules.h"
#include "ops/importing/ImportedFields.h"

#include <algorithm>

namespace starwright {
namespace {

/// The cells of `columns`, as the last text fields of a table with the fields of `chart`.
ImportedStars readAsTexts(MarkedSheet& sheet, std::span<const std::size_t> columns, const Chart& chart,
                          Progress& progress)
{
    ImportedStars file{.stars = StarTable(importFields(chart.customFields))};
    const std::size_t first = file.stars.fields().size() - columns.size();
    for (std::size_t place = 0; place < columns.size(); ++place)
        file.untypedFields.push_back(file.stars.fields()[Field(first + place)].name);
    sheet.forEachRow(progress, [&](const CsvReader& row) {
        for (std::size_t place = 0; place < columns.size(); ++place) {
            const std::string_view cell = columns[place] < row.cells().size() ? row.cells()[columns[place]] : "";
            file.stars.typed<std::string_view>(Field(first + place)).append(withoutFormulaGuard(cell));
        }
    });
    return file;
}

} // namespace

bool isLeftOut(const MarkedSheet& sheet, std::size_t index, const ImportOptions& options)
{
    return std::ranges::any_of(
        options.leftOut, [&](const std::string& column) { return findColumn(sheet.headings(), column) == index; });
}

std::optional<SheetRecords> recordsOf(const Galaxy& galaxy, const MarkedSheet& sheet, const ImportOptions& options)
{
    for (std::size_t index = 0; index < sheet.headings().size(); ++index) {
        std::optional<RecordColumn> column = RecordColumn::parse(sheet.headings()[index].text, galaxy);
        if (column && !isLeftOut(sheet, index, options))
            return SheetRecords{index, std::move(*column)};
    }
    return std::nullopt;
}

std::vector<std::optional<Field>> fieldsOfColumns(const FieldTable& fields, const MarkedSheet& sheet,
                                                  const ImportOptions& options)
{
    const std::vector<Heading>& headings = sheet.headings();
    std::vector<std::optional<Field>> found(headings.size());
    FieldMask mapped{Field::Id};
    for (const auto& [target, reference] : options.columns) {
        const Result<Field> field = fields.find(target);
        if (!field)
            continue; // It is meant for another table, such as one of lanes.
        const std::optional<std::size_t> index = findColumn(headings, reference);
        if (!index)
            throw Error(
                Tr::tr("There is no column \"%1\". Check how you map columns (--map).").arg(toQString(reference)));
        found[*index] = field.value();
        mapped.insert(field.value());
    }
    const std::vector<std::string> names = fieldNamesOf(headings);
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const Result<Field> exact = fields.find(headings[index].text);
        const Result<Field> field = exact ? exact : fields.find(names[index]);
        if (index == sheet.idColumn() || found[index] || !field || mapped.contains(field.value())
            || isLeftOut(sheet, index, options))
            continue;
        if (std::ranges::count(found, field.value()) > 0) {
            throw Error(Tr::tr("%1 has the column \"%2\" twice. Delete or rename one.")
                            .arg(sheet.path(), toQString(headings[index].text)));
        }
        found[index] = field.value();
    }
    found[sheet.idColumn()] = Field::Id;
    return found;
}

void addFieldsOfOtherColumns(Draft& draft, const QString& path, const ImportOptions& options, Report& report,
                             Progress& progress)
{
    MarkedSheet sheet = MarkedSheet::reopen(path, options.encoding);
    const FieldTable known = draft.galaxy().fields();
    const std::vector<std::optional<Field>> fields = fieldsOfColumns(known, sheet, options);
    const std::vector<std::string> names = fieldNamesOf(sheet.headings());
    const std::optional<SheetRecords> records = recordsOf(draft.galaxy(), sheet, options);
    Chart chart = draft.galaxy().chart();
    std::vector<std::size_t> columns;
    QStringList unread;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const std::string& heading = sheet.headings()[index].text;
        if (fields[index] || heading.empty() || RecordColumn::isHeading(heading) || isLeftOut(sheet, index, options))
            continue;
        const bool wasExported = records && records->column.placeOf(heading);
        if (options.addsFields && !wasExported && chart.customFields.size() < CustomField::maxCount
            && !known.find(heading) && !known.find(names[index])) {
            chart.customFields.push_back({names[index]});
            columns.push_back(index);
        } else {
            unread.append(toQString(heading));
        }
    }
    if (!unread.isEmpty()) {
        report.warnings.append(Tr::tr("These columns of %1 are not imported: %2. To use one, map columns (--map).")
                                   .arg(path, shortList(unread)));
    }
    if (columns.empty())
        return;
    const SheetNumbers numbers = sheet.numbers(known, fields, options.decimalMark);
    ImportedStars file = readAsTexts(sheet, columns, chart, progress);
    file.numbers = numbers;
    typeNewFields(file.stars, chart, {&file, 1}, options, report);
    checkedCustomFields(chart.customFields).value();
    draft.setChart(std::move(chart));
}

} // namespace starwright
