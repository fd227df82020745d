#include "formats/table/ColumnChooser.h"

#include "core/Text.h"

#include <algorithm>

namespace starwright {

std::string headingKeyOf(std::string_view name)
{
    std::string key(name);
    std::erase(key, '_');
    return key;
}

ColumnChooser::ColumnChooser(const ColumnPlan& plan, const ColumnMappings& mappings)
    : m_plan(plan)
{
    for (const auto& [target, reference] : mappings) {
        const std::optional<std::size_t> index = findColumn(plan.headings, reference);
        m_mapped[foldCase(target)] = index;
        if (!index)
            m_problem =
                Tr::tr("There is no column \"%1\". Check how you map columns (--map).").arg(toQString(reference));
    }
}

std::optional<SourceColumn> ColumnChooser::choose(std::string_view target)
{
    if (const auto mapped = m_mapped.find(target); mapped != m_mapped.end())
        return mapped->second ? std::optional(SourceColumn{*mapped->second}) : std::nullopt;
    const std::string ownKey = headingKeyOf(target);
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

std::optional<SourceColumn> ColumnChooser::chooseCustom(std::string_view name, std::span<const std::string> names)
{
    const std::string folded = foldCase(name);
    if (isMapped(folded))
        return choose(folded);
    const auto exact = std::ranges::find_if(names, [&](const std::string& other) { return foldsTo(other, folded); });
    if (exact == names.end())
        return withKey(Heading::parse(name).key, name);
    const auto index = std::size_t(exact - names.begin());
    return m_plan.leftOut.contains(index) ? std::nullopt : std::optional(SourceColumn{index});
}

std::optional<SourceColumn> ColumnChooser::withKey(std::string_view key, std::string_view target)
{
    std::optional<SourceColumn> found;
    for (std::size_t index = 0; index < m_plan.headings.size(); ++index) {
        const auto isTaken = [&](const auto& mapping) { return mapping.second == index; };
        if (!m_plan.headings[index].matches(key) || std::ranges::any_of(m_mapped, isTaken)
            || m_plan.leftOut.contains(index))
            continue;
        if (found) {
            const std::string mapped =
                m_plan.isOfStars() ? std::string(target) : qualifiedTarget(m_plan.layout->kind, target);
            m_problem = Tr::tr("Columns %1 and %2 both give \"%3\". Map columns to choose one, as in %4=%1 (--map).")
                            .arg(QString::number(found->index + 1), QString::number(index + 1), toQString(target),
                                 toQString(mapped));
            break;
        }
        found = SourceColumn{index};
    }
    return found;
}

} // namespace starwright
