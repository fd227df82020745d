#pragma once

#include "core/Vector.h"
#include "model/FieldTable.h"
#include "model/StarSet.h"

namespace starwright {

/// Stars as columns, one for each stored field. Copying it is cheap.
///
/// To build one, append each star's id and whichever fields you know to their columns, then call `fillDefaults`.
class StarTable {
public:
    StarTable();
    explicit StarTable(FieldTable fields);

    const FieldTable& fields() const { return m_fields; }
    Row size() const { return typed<std::int32_t>(Field::Id).size(); }
    std::size_t byteSize() const;

    const AnyColumn& column(Field field) const { return m_columns[std::size_t(field)]; }
    AnyColumn& column(Field field) { return m_columns[std::size_t(field)]; }

    /// The column of a field that is stored as `T`.
    template <class T>
    const Column<T>& typed(Field field) const
    {
        return std::get<Column<T>>(column(field));
    }
    template <class T>
    Column<T>& typed(Field field)
    {
        return std::get<Column<T>>(column(field));
    }

    StarId id(Row row) const { return StarId{typed<std::int32_t>(Field::Id)[row]}; }
    std::string_view text(Field field, Row row) const { return typed<std::string_view>(field)[row]; }
    double number(Field field, Row row) const { return typed<double>(field)[row]; }
    Vec3 position(Row row) const { return {number(Field::X, row), number(Field::Y, row), number(Field::Z, row)}; }

    /// The stars in `rows`, in that order.
    StarTable gather(std::span<const Row> rows) const;

    /// The same stars with other fields. A field keeps its values if it has a counterpart here, and else has its
    /// default.
    StarTable withFields(const FieldTable& fields) const;

    /// Pads every column that is shorter than the ids with its field's default.
    void fillDefaults();
    /// Appends every star of `other`, which has the same fields. Nothing is copied when this table ends on a block's
    /// boundary.
    void append(const StarTable& other);
    /// Gives `rows[i]` the value `values[i]` in one field.
    void assign(Field field, std::span<const Row> rows, const AnyColumn& values);

private:
    FieldTable m_fields;
    std::vector<AnyColumn> m_columns;
};

/// The values of `rows`, in that order.
AnyColumn gather(const AnyColumn& column, std::span<const Row> rows);

/// The rows of `among`, ascending, in which two columns of one type hold different values.
std::vector<Row> rowsThatDiffer(const AnyColumn& first, const AnyColumn& second, const StarSet& among);

} // namespace starwright
