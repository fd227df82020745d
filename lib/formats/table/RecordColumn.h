#pragma once

#include "model/Galaxy.h"

#include <QByteArrayList>

namespace starwright {

/// The last column of a sheet that is exported for a spreadsheet. Each of its cells records the row as it was exported,
/// so that an import can tell a cell that was edited from one that the galaxy has since left behind.
///
/// The heading lists the recorded fields, as in `as_exported:name/x/y`, so other columns may be moved or deleted. A
/// cell is one word, which no spreadsheet rewrites. It holds values rather than digests of them, because only the value
/// itself shows that `02/03/27` or `4.8` is what a spreadsheet made of `2-3` or `4.83`.
class RecordColumn {
public:
    static constexpr std::string_view title = "as_exported";

    /// For an export of these fields.
    RecordColumn(const FieldTable& table, std::span<const Field> fields);
    /// The column that `heading` heads, if it is one.
    static std::optional<RecordColumn> parse(std::string_view heading);

    std::string heading() const;
    /// Which of a record's entries is that of the field with this name, if any.
    std::optional<qsizetype> placeOf(std::string_view name) const;

    /// Appends to `entries` what the column keeps of a cell that was written as `text`, if anything.
    static void appendEntry(std::string& entries, const FieldInfo& info, std::string_view text);
    /// Appends the cell that holds a star's `entries`.
    static void appendCell(std::string& out, StarId star, std::string_view entries);
    /// The entries in `cell`. None if it was changed, or is another star's.
    std::optional<QByteArrayList> read(StarId star, std::string_view cell) const;

private:
    RecordColumn() = default;

    QStringList m_names;
};

/// The value that a record's entry holds. None if it has only a digest, or if it cannot be of this field's type.
std::optional<Value> recordedValue(const FieldInfo& info, std::string_view entry);

/// Whether `entry` was made of `text`, give or take a spreadsheet's trimming and line ends.
bool isEntryOf(std::string_view entry, std::string_view text);

} // namespace starwright
