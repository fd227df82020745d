#pragma once

#include "formats/table/RowRemarks.h"
#include "formats/table/TableShape.h"

namespace starwright {

/// The cells of one row of a table, read as values. A cell that is wrong throws an Error that names its column.
/// A column that the table lacks, or that lies past the row's end, reads as blank.
class TableRow {
public:
    using Source = std::optional<SourceColumn>;

    TableRow(const TableShape& shape, const CsvReader& reader, RowRemarks& remarks)
        : m_shape(shape)
        , m_cells(reader.cells())
        , m_line(reader.line())
        , m_remarks(remarks)
    {
    }

    const ColumnPlan& plan() const { return m_shape.plan; }
    std::int64_t line() const { return m_line; }
    void remark(Remark remark) const { m_remarks.add(remark, m_line); }

    std::string_view cell(const Source& column) const
    {
        return column && column->index < m_cells.size() ? m_cells[column->index] : std::string_view();
    }
    /// The number as written, without the column's factor; none if the cell is blank or says that it is missing.
    std::optional<double> number(const Source& column) const;
    /// The same, for a cell that must hold a number.
    double requiredNumber(const Source& column) const;
    /// A catalogue number as plain digits, however a spreadsheet has spelled it: `76423.0` or `76 423` is `76423`.
    std::string catalogueNumber(const Source& column) const;
    /// `value`, if the field can hold it.
    double checked(const FieldInfo& info, double value, const Source& column) const;
    std::string_view checked(const FieldInfo& info, std::string_view value, const Source& column) const;
    /// The field's text, if it can hold it.
    std::string_view text(const FieldInfo& info) const;
    /// The value of a field of any type; none if it is missing. A blank text, choice or colour is an empty one.
    std::optional<Value> value(const FieldInfo& info) const;

    /// Throws an Error if the row has too many cells or too few, or is a spreadsheet's row of totals.
    void checkShape() const;
    /// Whether the row is a comment, or the header again, as where files were joined.
    bool isCommentOrHeader() const;

    [[noreturn]] void fail(const Source& column, const QString& cause) const;

private:
    bool hasNumberInPosition() const;

    const TableShape& m_shape;
    std::span<const std::string_view> m_cells;
    std::int64_t m_line;
    RowRemarks& m_remarks;
};

} // namespace starwright
