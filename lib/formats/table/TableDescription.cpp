#include "formats/table/TableDescription.h"

#include "core/ShortList.h"
#include "core/Text.h"
#include "formats/LengthUnit.h"
#include "formats/table/SheetMark.h"

#include <QFileInfo>

#include <algorithm>

namespace starwright {
namespace {

QString unitOf(const ColumnPlan& plan)
{
    if (plan.placement)
        return toQString(plan.placement->unit());
    const std::optional<SourceColumn>& length = plan.isCartesian() ? plan.column(Field::X) : plan.distance;
    if (!length)
        return Tr::tr("parallax");
    const auto known = std::ranges::find(lengthUnits(), length->factor, &LengthUnit::ly);
    return known != lengthUnits().end() ? toQString(known->names.front()) : Tr::tr("%L1 ly").arg(length->factor);
}

QString listOf(const ColumnPlan& plan, std::span<const std::size_t> columns)
{
    QStringList headings;
    for (const std::size_t index : columns) {
        const std::string& text = plan.headings[index].text;
        headings.append(text.empty() ? QString::number(index + 1) : toQString(text));
    }
    return shortList(headings);
}

/// Whether the table looks like an export, whose derived columns hold nobody's work.
bool isExportedTable(const ColumnPlan& plan)
{
    const auto has = [&](std::string_view text) { return std::ranges::count(plan.headings, text, &Heading::text) > 0; };
    const auto isMark = [](const Heading& heading) { return SheetMark::parse(heading.text).has_value(); };
    return (has("quadrant") && has("sector") && has("address")) || std::ranges::any_of(plan.headings, isMark);
}

QStringList starColumnWarnings(const QString& path, const ColumnPlan& plan, const ImportOptions& options)
{
    QStringList warnings;
    for (const std::string& reference : options.leftOut) {
        if (!findColumn(plan.headings, reference))
            warnings.append(Tr::tr("%1 has no column \"%2\" to leave out.").arg(path, toQString(reference)));
    }
    for (const auto& [reference, type] : options.newFieldTypes) {
        if (!findColumn(plan.headings, reference))
            warnings.append(Tr::tr("%1 has no column \"%2\" to make a field of.").arg(path, toQString(reference)));
    }
    if (plan.headings.front().text == "---") { // So Unreal heads the column of a table's row names.
        warnings.append(Tr::tr("%1 is an Unreal DataTable, which does not state its axes or scale, so its positions "
                               "are taken as they are written. To bring a galaxy back whole, export JSON.")
                            .arg(path));
    }
    if (const std::vector<std::size_t> derived = plan.derivedColumns(); !derived.empty() && !isExportedTable(plan)) {
        warnings.append(Tr::tr("These columns of %1 are not imported, since Starwright works out fields of those "
                               "names by itself: %2. To keep one, make it a new field (--new-field).")
                            .arg(path, listOf(plan, derived)));
    }
    return warnings;
}

std::vector<std::string> starTargets(const FieldTable& fields)
{
    std::vector<std::string> targets;
    for (const FieldInfo& info : fields) {
        if (isImportable(info))
            targets.push_back(info.name);
    }
    for (const SkyTarget& target : skyTargets)
        targets.emplace_back(target.name);
    return targets;
}

void addJoinedTargets(std::vector<std::string>& targets, TableKind kind)
{
    for (const std::string_view target : joinedTargets(kind))
        targets.push_back(qualifiedTarget(kind, target));
}

void previewRows(TablePreview& preview, CsvReader& reader)
{
    while (preview.firstRows.size() < TablePreview::maxRows && reader.next())
        preview.firstRows.push_back(previewRow(reader));
}

} // namespace

QString describeReading(const QString& path, const ColumnPlan& plan)
{
    if (!plan.isOfStars())
        return Tr::tr("%1 (%2)").arg(QFileInfo(path).fileName(), plan.layout->label);
    if (plan.placement)
        return Tr::tr("%1 (%2, with its export's axes, unit, scale and origin undone)")
            .arg(QFileInfo(path).fileName(), plan.layout->label);
    const QString axes = plan.layout->isYUp ? Tr::tr("y up") : Tr::tr("galactic");
    const QString frame = plan.frame == Frame::Galactic ? axes : Tr::tr("equatorial");
    return Tr::tr("%1 (%2, %3, %4)").arg(QFileInfo(path).fileName(), plan.layout->label, unitOf(plan), frame);
}

QStringList shapeWarnings(const QString& path, const TableShape& shape, const ImportOptions& options)
{
    const ColumnPlan& plan = shape.plan;
    QStringList warnings;
    if (!shape.hasHeader && options.columns.empty())
        warnings.append(Tr::tr("%1 has no header, so its columns are taken as x, y and z.").arg(path));
    if (plan.isFlat())
        warnings.append(Tr::tr("%1 has no z column, so it is read as a flat map, with z = 0.").arg(path));
    if (plan.isOfStars())
        warnings += starColumnWarnings(path, plan, options);
    const std::vector<std::size_t> unread = plan.unreadColumns();
    if (unread.empty())
        return warnings;
    if (options.addsFields && plan.fieldTable.size() == std::size_t(Field::FirstCustom) + CustomField::maxCount) {
        warnings.append(Tr::tr("A galaxy may have at most %1 custom fields, so these columns of %2 are not imported: "
                               "%3. To make room for them, leave other columns out (--leave-out).")
                            .arg(displayCount(CustomField::maxCount), path, listOf(plan, unread)));
    } else {
        warnings.append(Tr::tr("These columns of %1 are not imported: %2. To use one, map columns (--map).")
                            .arg(path, listOf(plan, unread)));
    }
    return warnings;
}

RowPreview previewRow(const CsvReader& reader, const QString& problem)
{
    constexpr qsizetype maxLetters = 200;
    RowPreview row{.line = reader.line(), .problem = problem};
    for (const std::string_view cell : reader.cells().first(std::min(reader.cells().size(), maxTableColumns)))
        row.cells.append(toQString(cell).left(maxLetters));
    return row;
}

void previewShape(TablePreview& preview, const TableShape& shape, const TextChunk& rows)
{
    const ColumnPlan& plan = shape.plan;
    preview.layout = plan.layout;
    preview.decimalMark = shape.numbers.mark();
    const auto isNew = [&](const std::string& name) {
        return std::ranges::count(plan.newFields, name, &CustomField::name) > 0;
    };
    const std::vector<std::string> targets = plan.targets();
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const std::string& target = targets[index];
        ColumnPreview column{.heading = toQString(plan.headings[index].text), .target = target};
        if (!target.empty())
            column.use = isNew(target) ? ColumnUse::NewField : ColumnUse::Fills;
        preview.columns.push_back(std::move(column));
    }
    if (plan.isOfStars()) {
        preview.unit = unitOf(plan);
        preview.frame = plan.frame;
        preview.targets = starTargets(plan.fieldTable);
        std::erase_if(preview.targets, isNew);
    } else {
        addJoinedTargets(preview.targets, plan.layout->kind);
    }
    CsvReader reader(rows, shape.separator);
    previewRows(preview, reader);
}

void previewUnknownShape(TablePreview& preview, const TextChunk& first, const ImportOptions& options)
{
    const LikeliestHeader header = likeliestHeader(first);
    for (const Heading& heading : header.headings)
        preview.columns.push_back({toQString(heading.text)});
    preview.targets = starTargets(importFields(options.customFields));
    addJoinedTargets(preview.targets, TableKind::Lanes);
    addJoinedTargets(preview.targets, TableKind::Stations);
    CsvReader reader(first, header.separator);
    while (reader.lineAfterRow() <= header.line && reader.next()) {
    }
    previewRows(preview, reader);
}

} // namespace starwright
