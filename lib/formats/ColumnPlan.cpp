#include "formats/ColumnPlan.h"

#include "core/Text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace starwright {
namespace {

constexpr std::array axes{Field::X, Field::Y, Field::Z};

/// A field's name as a `Heading::key`.
std::string keyOf(std::string_view name)
{
    std::string key(name);
    std::erase(key, '_');
    return key;
}

/// Chooses a column for each target: the one that the user names, or else the one with the best heading.
class ColumnChooser {
public:
    ColumnChooser(const ColumnPlan& plan, const ImportOptions& options)
        : m_plan(plan)
    {
        for (const auto& [target, reference] : options.columns) {
            const std::optional<std::size_t> index = findColumn(plan.headings, reference);
            m_mapped[foldCase(target)] = index;
            if (!index)
                m_problem =
                    Tr::tr("There is no column \"%1\". Check how you map columns (--map).").arg(toQString(reference));
        }
    }

    bool isMapped(std::string_view target) const { return m_mapped.contains(target); }
    /// What is wrong with the choices so far; empty if nothing.
    const QString& problem() const { return m_problem; }

    std::optional<SourceColumn> choose(std::string_view target)
    {
        if (const auto mapped = m_mapped.find(target); mapped != m_mapped.end())
            return mapped->second ? std::optional(SourceColumn{*mapped->second}) : std::nullopt;
        const std::string ownKey = keyOf(target);
        std::vector<std::string_view> keys{ownKey};
        for (const TableLayout* layout : {m_plan.layout, &tableLayouts().back()}) {
            const auto aliases = layout->aliases.find(target);
            if (layout->kind == m_plan.layout->kind && aliases != layout->aliases.end())
                keys.insert(keys.end(), aliases->second.begin(), aliases->second.end());
        }
        for (const std::string_view key : keys) {
            if (const std::optional<SourceColumn> column = withKey(key, target))
                return column;
        }
        return std::nullopt;
    }

    /// A custom field has no aliases. Its very name comes first, since another's may differ only in its underscores.
    std::optional<SourceColumn> chooseCustom(std::string_view name)
    {
        if (isMapped(foldCase(name)))
            return choose(foldCase(name));
        const auto exact = std::ranges::find(m_plan.headings, name, &Heading::text);
        if (std::ranges::count(m_plan.headings, name, &Heading::text) == 1)
            return SourceColumn{std::size_t(exact - m_plan.headings.begin())};
        return withKey(Heading::parse(name).key, name);
    }

    std::optional<SourceColumn> withKey(std::string_view key, std::string_view target)
    {
        std::optional<SourceColumn> found;
        for (std::size_t index = 0; index < m_plan.headings.size(); ++index) {
            const auto isTaken = [&](const auto& mapping) { return mapping.second == index; };
            if (!m_plan.headings[index].matches(key) || std::ranges::any_of(m_mapped, isTaken))
                continue;
            if (found) {
                const QString problem =
                    m_plan.isOfStars()
                        ? Tr::tr("Columns %1 and %2 both give \"%3\". Map columns to choose one, as in %3=%1 (--map).")
                        : Tr::tr("Columns %1 and %2 both give \"%3\". Rename one of them.");
                m_problem =
                    problem.arg(QString::number(found->index + 1), QString::number(index + 1), toQString(target));
                break;
            }
            found = SourceColumn{index};
        }
        return found;
    }

private:
    const ColumnPlan& m_plan;
    std::map<std::string, std::optional<std::size_t>, std::less<>> m_mapped;
    QString m_problem;
};

bool hasSignature(std::span<const Heading> headings, const TableLayout& layout)
{
    const auto isPresent = [&](std::string_view key) {
        return std::ranges::any_of(headings, [&](const Heading& heading) { return heading.matches(key); });
    };
    return std::ranges::all_of(layout.signature, isPresent);
}

const TableLayout& starLayoutOf(std::span<const Heading> headings)
{
    return *std::ranges::find_if(tableLayouts(), [&](const TableLayout& layout) {
        return layout.kind == TableKind::Stars && hasSignature(headings, layout);
    });
}

/// Gives the plan the galaxy's fields, and those of the layout's own that have a column.
void chooseFieldTable(ColumnPlan& plan, std::vector<CustomField> fields)
{
    for (const CustomField& field : plan.layout->customFields) {
        const auto isNamesake = [&](const CustomField& other) { return foldsTo(other.name, field.name); };
        if (findColumn(plan.headings, field.name) && std::ranges::none_of(fields, isNamesake))
            plan.newFields.push_back(fields.emplace_back(field));
    }
    plan.fieldTable = importFields(std::move(fields));
    plan.fields.resize(plan.fieldTable.size());
}

ColumnPlan emptyPlan(const TableLayout& layout, std::vector<Heading> headings)
{
    ColumnPlan plan{&layout, std::move(headings), FieldTable::builtIn()};
    plan.fields.resize(plan.fieldTable.size());
    return plan;
}

/// How to read a table of lanes or stations, if it has this layout. What the user maps is meant for star tables.
std::optional<ColumnPlan> planJoinedColumns(const std::vector<Heading>& headings, const TableLayout& layout)
{
    if (layout.kind == TableKind::Stars || !hasSignature(headings, layout))
        return std::nullopt;
    ColumnPlan plan = emptyPlan(layout, headings);
    ColumnChooser chooser(plan, {});
    const std::vector<std::string_view> targets = joinedTargets(layout.kind);
    for (const std::string_view target : targets) {
        if (const std::optional<SourceColumn> column = chooser.choose(target))
            plan.joined.emplace(target, *column);
        else if (target == targets[0] || target == targets[1])
            return std::nullopt;
    }
    if (!chooser.problem().isEmpty())
        throw Error(chooser.problem());
    return plan;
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
}

std::optional<ColumnPlan> planStarColumns(std::vector<Heading> headings, const TableLayout& layout,
                                          const ImportOptions& options)
{
    ColumnPlan plan = emptyPlan(layout, std::move(headings));
    ColumnChooser chooser(plan, options);
    choosePosition(plan, chooser);
    if (!plan.isCartesian() && !plan.isSpherical())
        return std::nullopt;

    chooseFieldTable(plan, options.customFields);
    for (const FieldInfo& info : FieldTable::builtIn()) {
        if (info.isEditable && info.visibility != FieldVisibility::Workflow
            && std::ranges::find(axes, info.field) == axes.end())
            plan.fields[std::size_t(info.field)] = chooser.choose(info.name);
    }
    for (const FieldInfo& info : plan.fieldTable) {
        if (info.isCustom())
            plan.fields[std::size_t(info.field)] = chooser.chooseCustom(info.name);
    }
    if (const std::optional<std::size_t> index = findColumn(plan.headings, "id"))
        plan.fileId = SourceColumn{*index};
    for (const NameSource& source : plan.layout->nameSources) {
        if (const std::optional<SourceColumn> column = chooser.withKey(source.key, "name"))
            plan.nameSources.emplace_back(*column, source.prefix);
    }
    if (!chooser.problem().isEmpty())
        throw Error(chooser.problem());
    chooseUnits(plan, options);
    return plan;
}

} // namespace

std::optional<SourceColumn> ColumnPlan::joinedColumn(std::string_view target) const
{
    const auto found = joined.find(target);
    return found == joined.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::size_t> ColumnPlan::requiredColumns() const
{
    if (!isOfStars()) {
        const std::vector<std::string_view> targets = joinedTargets(layout->kind);
        return {joined.at(targets[0]).index, joined.at(targets[1]).index};
    }
    if (isFlat())
        return {column(Field::X)->index, column(Field::Y)->index};
    if (isCartesian())
        return {column(Field::X)->index, column(Field::Y)->index, column(Field::Z)->index};
    return {ra->index, dec->index, (distance ? distance : parallax)->index};
}

QStringList ColumnPlan::unreadHeadings() const
{
    std::vector<std::optional<SourceColumn>> read = fields;
    for (const SkyTarget& target : skyTargets)
        read.push_back(this->*target.column);
    for (const auto& [source, prefix] : nameSources)
        read.emplace_back(source);
    for (const auto& [target, source] : joined)
        read.emplace_back(source);

    QStringList unread;
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const auto isThis = [&](const auto& source) { return source && source->index == index; };
        const auto isReadOnly = [&](const FieldInfo& info) {
            return !info.isEditable && headings[index].matches(keyOf(info.name));
        };
        if (!headings[index].text.empty() && std::ranges::none_of(read, isThis)
            && std::ranges::none_of(FieldTable::builtIn(), isReadOnly))
            unread.append(toQString(headings[index].text));
    }
    return unread;
}

QString ColumnPlan::columnName(std::size_t index) const
{
    const std::string& text = headings[index].text;
    return text.empty() ? QString::number(index + 1) : u'"' + toQString(text) + u'"';
}

std::vector<std::string_view> joinedTargets(TableKind kind)
{
    if (kind == TableKind::Lanes)
        return {"from", "to", "one_way", "kind", "wormhole"};
    return {"star", "name", "kind", "owner", "services"};
}

std::optional<std::size_t> findColumn(std::span<const Heading> headings, std::string_view reference)
{
    const std::optional<double> number = parseNumber(reference);
    if (number && *number >= 1 && *number <= double(headings.size()) && *number == std::floor(*number))
        return std::size_t(*number) - 1;
    auto found = std::ranges::find(headings, reference, &Heading::text);
    if (found == headings.end()) {
        const std::string key = Heading::parse(reference).key;
        found = std::ranges::find_if(headings, [&](const Heading& heading) { return heading.matches(key); });
    }
    return found == headings.end() ? std::nullopt : std::optional<std::size_t>(found - headings.begin());
}

std::optional<ColumnPlan> planColumns(const std::vector<Heading>& headings, const TableLayout* layout,
                                      const ImportOptions& options)
{
    if (layout && layout->kind != TableKind::Stars)
        return planJoinedColumns(headings, *layout);
    const auto asJoined = [&](bool isPlain) -> std::optional<ColumnPlan> {
        for (const TableLayout& known : tableLayouts()) {
            if (known.signature.empty() != isPlain)
                continue;
            if (std::optional<ColumnPlan> plan = planJoinedColumns(headings, known))
                return plan;
        }
        return std::nullopt;
    };
    // A known table of stations may give their positions, but a plain sheet that gives positions is one of stars.
    std::optional<ColumnPlan> plan = asJoined(false);
    if (!plan)
        plan = planStarColumns(headings, layout ? *layout : starLayoutOf(headings), options);
    return plan ? plan : asJoined(true);
}

} // namespace starwright
