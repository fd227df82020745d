#include "ops/importing/ImportedFields.h"

#include "core/Parallel.h"
#include "core/ShortList.h"
#include "formats/table/ColumnTypes.h"
#include "model/FieldRules.h"

#include <algorithm>

namespace starwright {

void typeNewFields(StarTable& stars, Chart& chart, std::span<const ImportedStars> files, const ImportOptions& options,
                   Report& report)
{
    std::vector<std::string> names;
    SheetNumbers numbers(options.decimalMark);
    for (const ImportedStars& file : files) {
        names.insert(names.end(), file.untypedFields.begin(), file.untypedFields.end());
        numbers.observe(file.numbers);
    }
    if (names.empty())
        return;
    std::vector<TypedColumn> columns(names.size());
    parallelFor(names.size(), [&](std::size_t index) {
        columns[index] = typeColumn(stars.typed<std::string_view>(stars.fields().find(names[index]).value()), numbers);
    });

    QStringList added;
    QStringList gapped;
    QStringList unclear;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const TypedColumn& column = columns[index];
        const auto field = std::ranges::find(chart.customFields, names[index], &CustomField::name);
        if (column.isBlank) {
            chart.customFields.erase(field);
            continue;
        }
        field->type = column.type;
        added.append(Tr::tr("%1 (%2)").arg(toQString(field->name), toQString(describeFieldType(column.type).name)));
        if (column.hasGaps)
            gapped.append(toQString(field->name));
        if (column.hasUnclearNumbers)
            unclear.append(toQString(field->name));
    }
    stars = stars.withFields(importFields(chart.customFields));
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!columns[index].isBlank)
            stars.column(stars.fields().find(names[index]).value()) = std::move(columns[index].values);
    }

    if (!added.isEmpty()) {
        report.warnings.append(
            Tr::tr("Other columns become %Ln custom field(s): %1.", nullptr, int(added.size())).arg(shortList(added)));
    }
    if (!gapped.isEmpty()) {
        report.warnings.append(Tr::tr("These fields are texts, so that their blanks stay blank, but are compared and "
                                      "sorted as numbers: %1.")
                                   .arg(shortList(gapped)));
    }
    if (!unclear.isEmpty()) {
        report.warnings.append(
            Tr::tr("These fields are texts, since some of their numbers could be read in two ways: %1. "
                   "Choose point or comma as the decimal mark (--decimal).")
                .arg(shortList(unclear)));
    }
}

} // namespace starwright
