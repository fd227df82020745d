#pragma once

#include "formats/table/ColumnPlan.h"

namespace starwright {

/// By target, the heading or number of the column that the user wants for it.
using ColumnMappings = decltype(ImportOptions::columns);

/// A field's name as a `Heading::key`.
std::string headingKeyOf(std::string_view name);

/// Chooses a column for each target: the one that the user names, or else the one with the best heading.
class ColumnChooser {
public:
    ColumnChooser(const ColumnPlan& plan, const ColumnMappings& mappings);

    bool isMapped(std::string_view target) const { return m_mapped.contains(target); }
    /// What is wrong with the choices so far; empty if nothing.
    const QString& problem() const { return m_problem; }

    /// The column of a built-in target, by its name or one of the layout's aliases.
    std::optional<SourceColumn> choose(std::string_view target);
    /// A custom field has no aliases. Its very name comes first, since another's may differ only in its underscores.
    /// `names` are those that the columns would have as new fields.
    std::optional<SourceColumn> chooseCustom(std::string_view name, std::span<const std::string> names);
    /// The column that has `key`, and is neither mapped nor left out. A second one is a problem with `target`.
    std::optional<SourceColumn> withKey(std::string_view key, std::string_view target);

private:
    const ColumnPlan& m_plan;
    std::map<std::string, std::optional<std::size_t>, std::less<>> m_mapped;
    QString m_problem;
};

} // namespace starwright
