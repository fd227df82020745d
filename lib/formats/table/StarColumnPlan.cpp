#include "formats/table/StarColumnPlan.h"

#include "core/Text.h"
#include "formats/table/ColumnChooser.h"
#include "formats/table/HeadingNames.h"
#include "formats/table/SheetMark.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

constexpr std::array axes{Field::X, Field::Y, Field::Z};

const TableLayout& starLayoutOf(std::span<const Heading> headings)
{
    return *std::ranges::find_if(tableLayouts(), [&](const TableLayout& layout) {
        return layout.kind == TableKind::Stars && hasSignature(headings, layout);
    });
}

void setFieldTable(ColumnPlan& plan, std::vector<CustomField> fields)
{
    fields.insert(fields.end(), plan.newFields.begin(), plan.newFields.end());
    plan.fieldTable = importFields(std::move(fields));
    plan.fields.resize(plan.fieldTable.size());
}

/// Gives the plan the galaxy's fields, and those of the layout's own that have a column.
void chooseFieldTable(ColumnPlan& plan, const std::vector<CustomField>& fields)
{
    for (const CustomField& field : plan.layout->customFields) {
        const auto isNamesake = [&](const CustomField& other) { return foldsTo(other.name, field.name); };
        const std::optional<std::size_t> index = findColumn(plan.headings, field.name);
        if (index && !plan.leftOut.contains(*index) && std::ranges::none_of(fields, isNamesake))
            plan.newFields.push_back(field);
    }
    setFieldTable(plan, fields);
}

/// Makes a field of each column to which the user has given a type. Until now they have counted as left out.
void addTypedColumns(ColumnPlan& plan, std::span<const std::string> names, const ImportOptions& options)
{
    for (const auto& [reference, type] : options.newFieldTypes) {
        const std::optional<std::size_t> index = findColumn(plan.headings, reference);
        if (!index)
            continue;
        if (type == FieldType::Choice || type == FieldType::Star)
            throw Error(
                Tr::tr("A column cannot become a new choice or star field. Import it as a text, and change that."));
        if (options.customFields.size() + plan.newFields.size() >= CustomField::maxCount)
            throw Error(Tr::tr("A galaxy may have at most %1 custom fields.").arg(displayCount(CustomField::maxCount)));
        std::string name = names[*index];
        for (int number = 2; plan.fieldTable.find(name); ++number)
            name = names[*index] + '_' + std::to_string(number);
        plan.leftOut.erase(*index);
        plan.newFields.push_back({name, type});
        plan.fields.emplace_back(SourceColumn{*index});
        setFieldTable(plan, options.customFields);
    }
}

/// Makes a text field of each column that nothing else reads, as far as there is room.
void addOtherColumns(ColumnPlan& plan, std::span<const std::string> names, const std::vector<CustomField>& fields)
{
    for (const std::size_t index : plan.unreadColumns()) {
        if (fields.size() + plan.newFields.size() >= CustomField::maxCount)
            break;
        // The user has filled the field of this name from another column.
        if (std::ranges::any_of(plan.fieldTable,
                                [&](const FieldInfo& info) { return foldsTo(info.name, foldCase(names[index])); }))
            continue;
        const std::string& heading = plan.headings[index].text;
        CustomField& field = plan.newFields.emplace_back(CustomField{names[index]});
        if (!heading.empty() && heading != field.name) {
            constexpr qsizetype maxLetters = 500;
            field.help = Tr::tr("From the column \"%1\".").arg(toQString(heading).left(maxLetters)).toStdString();
        }
        plan.untypedFields.push_back(field.name);
        plan.fields.emplace_back(SourceColumn{index});
    }
    setFieldTable(plan, fields);
}

/// What the user maps that a table of stars can give.
ColumnMappings starMappings(const ImportOptions& options)
{
    ColumnMappings mappings = options.columns;
    std::erase_if(mappings, [&](const auto& mapping) {
        return std::ranges::count(skyTargets, foldCase(mapping.first), &SkyTarget::name) == 0
               && !importFields(options.customFields).find(mapping.first);
    });
    return mappings;
}

/// Chooses x, y and z, or angles and a distance; both only where the layout checks the one by the other.
/// A plain sheet that has neither may do with x and y.
void choosePosition(ColumnPlan& plan, ColumnChooser& chooser)
{
    const auto isMapped = [&](std::string_view target) { return chooser.isMapped(target); };
    if (std::ranges::none_of(skyTargets, isMapped, &SkyTarget::name) || isMapped("x")) {
        for (const Field axis : axes)
            plan.fields[std::size_t(axis)] = chooser.choose(FieldTable::builtIn()[axis].name);
    }
    const bool hasAllAxes = plan.isCartesian() && !plan.isFlat();
    if (hasAllAxes && !plan.layout->unknownDistance)
        return;
    for (const SkyTarget& target : skyTargets)
        plan.*target.column = chooser.choose(target.name);
    if (isMapped("parallax") && !isMapped("distance"))
        plan.distance.reset();
    if (plan.isFlat() && !plan.isSpherical() && !isMapped("z") && plan.layout == &tableLayouts().back()) {
        for (const SkyTarget& target : skyTargets)
            (plan.*target.column).reset();
    } else if (!hasAllAxes) {
        for (const Field axis : axes)
            plan.fields[std::size_t(axis)].reset();
    }
}

/// How the positions of an exported sheet were placed, if its id's heading says so.
std::optional<Placement> markedPlacement(std::span<const Heading> headings)
{
    for (const Heading& heading : headings) {
        if (const std::optional<SheetMark> mark = SheetMark::parse(heading.text); mark && !mark->hasPlainPositions())
            return Placement::of(mark->placing).value();
    }
    return std::nullopt;
}

void chooseUnits(ColumnPlan& plan, const ImportOptions& options)
{
    // A unit in only one of x, y and z holds for all three.
    double usualLy = plan.layout->lyPerUnit;
    for (const Field axis : axes) {
        if (plan.column(axis))
            usualLy = plan.headings[plan.column(axis)->index].lyPerUnit.value_or(usualLy);
    }
    const auto setLength = [&](std::optional<SourceColumn>& column) {
        if (column)
            column->factor = options.lyPerUnit.value_or(plan.headings[column->index].lyPerUnit.value_or(usualLy));
    };
    for (const Field axis : axes)
        setLength(plan.fields[std::size_t(axis)]);
    setLength(plan.distance);
    if (plan.ra && plan.headings[plan.ra->index].isInHours.value_or(plan.layout->isRaInHours))
        plan.ra->factor = degreesPerHour;
    plan.frame = options.frame.value_or(plan.isCartesian() ? plan.layout->frame : Frame::Equatorial);
    plan.scale = options.scale;
    if (plan.isCartesian() && !options.lyPerUnit && plan.frame == Frame::Galactic)
        plan.placement = markedPlacement(plan.headings);
}

} // namespace

std::optional<ColumnPlan> planStarColumns(const std::vector<Heading>& headings, const TableLayout* layout,
                                          const ImportOptions& options)
{
    std::vector<std::string> setAside = options.leftOut;
    for (const auto& [reference, type] : options.newFieldTypes)
        setAside.push_back(reference);
    ColumnPlan plan = ColumnPlan::empty(layout ? *layout : starLayoutOf(headings), headings, setAside);
    ColumnChooser chooser(plan, starMappings(options));
    choosePosition(plan, chooser);
    if (!plan.isCartesian() && !plan.isSpherical())
        return std::nullopt;

    chooseFieldTable(plan, options.customFields);
    for (const FieldInfo& info : FieldTable::builtIn()) {
        if (isImportable(info) && std::ranges::find(axes, info.field) == axes.end())
            plan.fields[std::size_t(info.field)] = chooser.choose(info.name);
    }
    const std::vector<std::string> names = fieldNamesOf(plan.headings);
    for (const FieldInfo& info : plan.fieldTable) {
        if (info.isCustom())
            plan.fields[std::size_t(info.field)] = chooser.chooseCustom(info.name, names);
    }
    if (const std::optional<std::size_t> index = findColumn(plan.headings, "id"))
        plan.fileId = SourceColumn{*index};
    for (const NameSource& source : plan.layout->nameSources) {
        if (const std::optional<SourceColumn> column = chooser.withKey(source.key, "name"))
            plan.nameSources.emplace_back(*column, source.prefix);
    }
    if (!chooser.problem().isEmpty())
        throw Error(chooser.problem());
    addTypedColumns(plan, names, options);
    if (options.addsFields)
        addOtherColumns(plan, names, options.customFields);
    chooseUnits(plan, options);
    return plan;
}

} // namespace starwright
