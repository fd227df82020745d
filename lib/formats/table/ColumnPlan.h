#pragma once

#include "formats/Placement.h"
#include "formats/table/Heading.h"
#include "formats/table/TableLayout.h"

#include <array>
#include <set>

namespace starwright {

inline constexpr double degreesPerHour = 15;

/// A column that is read.
struct SourceColumn {
    std::size_t index;
    double factor = 1; ///< Turns a length into light years, or an angle into degrees.
};

/// Which column of one table gives which value, and in what unit and frame.
struct ColumnPlan {
    const TableLayout* layout;
    std::vector<Heading> headings;
    FieldTable fieldTable;
    std::vector<std::optional<SourceColumn>> fields{}; ///< In the order of the field table.
    std::optional<SourceColumn> fileId{};              ///< By which star fields name the table's own rows.
    std::optional<SourceColumn> ra{};
    std::optional<SourceColumn> dec{};
    std::optional<SourceColumn> distance{};
    std::optional<SourceColumn> parallax{};
    std::vector<std::pair<SourceColumn, std::string_view>> nameSources{}; ///< Each with its prefix.
    /// In a table of lanes, stations or bodies, the column of each of its `joinedTargets` that it has.
    std::map<std::string_view, SourceColumn> joined{};
    std::vector<CustomField> newFields{};     ///< Those that the layout and the other columns add to the field table.
    std::vector<std::string> untypedFields{}; ///< See `ImportedStars::untypedFields`.
    std::set<std::size_t> leftOut{};          ///< The columns that the user does not want.
    bool mayLackHeader = false;               ///< Lanes or stations whose columns are given by number.
    Frame frame = Frame::Galactic;
    double scale = 1;
    std::optional<Placement> placement{}; ///< That of the export which wrote the table, to be undone.

    /// A plan that reads no column yet. `leftOut` are headings, or numbers from 1.
    static ColumnPlan empty(const TableLayout& layout, std::vector<Heading> headings,
                            std::span<const std::string> leftOut);

    const std::optional<SourceColumn>& column(Field field) const { return fields[std::size_t(field)]; }
    std::optional<SourceColumn> joinedColumn(std::string_view target) const;
    bool isOfStars() const { return layout->kind == TableKind::Stars; }
    /// Whether positions come from x, y and any z. Angles and a distance then serve only to check them.
    bool isCartesian() const { return column(Field::X) && column(Field::Y); }
    bool isFlat() const { return isCartesian() && !column(Field::Z); }
    bool isSpherical() const { return ra && dec && (distance || parallax); }
    /// The columns that positions come from, or the two that a lane or a station cannot do without.
    std::vector<std::size_t> requiredColumns() const;
    /// What each column gives, as a key of `ImportOptions::columns`; empty if nothing.
    std::vector<std::string> targets() const;
    /// The columns that give nothing, but for those left out, with no heading, repeating, or of derived fields.
    std::vector<std::size_t> unreadColumns() const;
    /// The columns that give nothing because they are named as a field that is derived, such as `sector`.
    std::vector<std::size_t> derivedColumns() const;
    /// A column as messages name it: by its heading, or else by its number.
    QString columnName(std::size_t index) const;
};

/// What a column can give beside a field.
struct SkyTarget {
    std::string_view name;
    std::optional<SourceColumn> ColumnPlan::* column;
};

inline constexpr auto skyTargets = std::to_array<SkyTarget>({{"ra", &ColumnPlan::ra},
                                                             {"dec", &ColumnPlan::dec},
                                                             {"distance", &ColumnPlan::distance},
                                                             {"parallax", &ColumnPlan::parallax}});

/// What the columns of a table of lanes, stations or bodies can give. It must have the first two.
std::vector<std::string_view> joinedTargets(TableKind kind);

/// One of them by a name that nothing else has: `from`, `to`, `star`, or else such as `station.name`.
std::string qualifiedTarget(TableKind kind, std::string_view target);

/// The column that `reference` means: a heading, or a number from 1.
std::optional<std::size_t> findColumn(std::span<const Heading> headings, std::string_view reference);

/// Whether `headings` have all of the layout's signature.
bool hasSignature(std::span<const Heading> headings, const TableLayout& layout);

} // namespace starwright
