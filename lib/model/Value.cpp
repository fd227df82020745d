#include "model/Value.h"

#include "core/Text.h"

namespace starwright {
namespace {

/// The alternative of Value that holds a column's items.
template <class Item>
using ValueOf = std::conditional_t<std::is_integral_v<Item>, std::int64_t,
                                   std::conditional_t<std::is_floating_point_v<Item>, double, std::string>>;

} // namespace

std::string formatValue(const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return std::to_string(*integer);
    if (const auto* number = std::get_if<double>(&value)) {
        std::string text;
        appendNumber(text, *number);
        return text;
    }
    return std::get<std::string>(value);
}

Value valueAt(const AnyColumn& column, Row row)
{
    return std::visit([&]<class T>(const Column<T>& typed) { return Value(ValueOf<T>(typed[row])); }, column);
}

AnyColumn repeatValue(const AnyColumn& like, const Value& value, Row count)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return Column<std::uint8_t>(count, *flag ? 1 : 0);
    return std::visit(
        [&]<class T>(const Column<T>&) { return AnyColumn(Column<T>(count, T(std::get<ValueOf<T>>(value)))); }, like);
}

void appendValue(AnyColumn& column, const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return std::get<Column<std::uint8_t>>(column).append(*flag ? 1 : 0);
    std::visit([&]<class T>(Column<T>& typed) { typed.append(T(std::get<ValueOf<T>>(value))); }, column);
}

std::size_t byteSize(const AnyColumn& column)
{
    return std::visit([](const auto& typed) { return typed.byteSize(); }, column);
}

} // namespace starwright
