#pragma once

#include "formats/table/TableLayout.h"

namespace starwright {

/// What an import does with a column.
enum class ColumnUse {
    Fills,    ///< Gives a field that there is already, or a part of a position, a name, a lane or a station.
    NewField, ///< Becomes a custom field.
    LeftOut,
};

struct ColumnPreview {
    QString heading; ///< Empty if it has none.
    ColumnUse use = ColumnUse::LeftOut;
    std::string target{};             ///< What it fills, as a key of `ImportOptions::columns`, or the new field's name.
    FieldType type = FieldType::Text; ///< Of a new field.
};

struct RowPreview {
    std::int64_t line = 0;
    QStringList cells{}; ///< As written, but cut short if very long. There may be more or fewer than columns.
    QString problem{};   ///< Why the row cannot be read, without its place. Empty for a good row.
};

/// How a table is understood. If no header names a position, the columns are those of the likeliest header, all left
/// out, and there is no layout.
struct TablePreview {
    static constexpr std::size_t maxRows = 50; ///< Of the first rows, and of the problem rows.

    const TableLayout* layout = nullptr;
    QString unit{};               ///< Of its lengths, such as `pc`. Empty unless it is a table of stars.
    std::optional<Frame> frame{}; ///< None unless it is a table of stars.
    QString encoding{};
    DecimalMark decimalMark = DecimalMark::Point;
    std::vector<ColumnPreview> columns{};
    std::vector<std::string> targets{}; ///< All that a column of this table can be mapped to.
    std::vector<RowPreview> firstRows{};
    std::vector<RowPreview> problemRows{}; ///< The first of them, from the whole file.
    std::int64_t problemRowCount = 0;
};

} // namespace starwright
