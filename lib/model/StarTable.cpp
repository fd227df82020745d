#include "model/StarTable.h"

namespace starwright {
namespace {

void appendColumn(AnyColumn& column, const AnyColumn& more)
{
    std::visit([&]<class T>(Column<T>& typed) { typed.append(std::get<Column<T>>(more)); }, column);
}

} // namespace

StarTable::StarTable()
    : StarTable(FieldTable::builtIn())
{
}

StarTable::StarTable(FieldTable fields)
    : m_fields(std::move(fields))
{
    for (const FieldInfo& info : m_fields)
        m_columns.push_back(info.storage.value_or(AnyColumn()));
}

std::size_t StarTable::byteSize() const
{
    std::size_t bytes = 0;
    for (const AnyColumn& values : m_columns)
        bytes += starwright::byteSize(values);
    return bytes;
}

StarTable StarTable::gather(std::span<const Row> rows) const
{
    StarTable stars(m_fields);
    for (const FieldInfo& info : fields()) {
        if (info.isStored())
            stars.column(info.field) = starwright::gather(column(info.field), rows);
    }
    return stars;
}

StarTable StarTable::withFields(const FieldTable& fields) const
{
    StarTable stars(fields);
    for (const FieldInfo& info : fields) {
        if (const FieldInfo* source = m_fields.counterpart(info))
            stars.column(info.field) = column(source->field);
    }
    stars.fillDefaults();
    return stars;
}

void StarTable::fillDefaults()
{
    for (const FieldInfo& info : fields()) {
        AnyColumn& values = column(info.field);
        const Row filled = std::visit([](const auto& typed) { return typed.size(); }, values);
        if (info.isStored() && filled < size())
            appendColumn(values, repeatValue(values, info.defaultValue, size() - filled));
    }
}

void StarTable::append(const StarTable& other)
{
    for (const FieldInfo& info : fields())
        appendColumn(column(info.field), other.column(info.field));
}

void StarTable::assign(Field field, std::span<const Row> rows, const AnyColumn& values)
{
    std::visit([&]<class T>(Column<T>& typed) { typed.assign(rows, std::get<Column<T>>(values)); }, column(field));
}

AnyColumn gather(const AnyColumn& column, std::span<const Row> rows)
{
    return std::visit([&](const auto& typed) { return AnyColumn(typed.gather(rows)); }, column);
}

std::vector<Row> rowsThatDiffer(const AnyColumn& first, const AnyColumn& second, const StarSet& among)
{
    std::vector<Row> rows(among.count());
    std::size_t count = 0;
    std::visit(
        [&]<class T>(const Column<T>& values) {
            among.forEach([&, &others = std::get<Column<T>>(second)](Row row) {
                rows[count] = row;
                count += values[row] != others[row] ? 1 : 0;
            });
        },
        first);
    rows.resize(count);
    return rows;
}

} // namespace starwright
