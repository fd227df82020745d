#include "store/RowCollector.h"

#include "core/Text.h"
#include "store/Schema.h"
#include "store/Statement.h"

#include <sqlite3.h>

#include <algorithm>

namespace starwright {
namespace {

/// Appends `stored` if it is plainly a valid value of the field. What is left needs the field's own, slower check.
template <class T>
bool appendIfPlain(Column<T>& column, sqlite3_value* stored, const FieldInfo& info)
{
    const int type = sqlite3_value_type(stored);
    if constexpr (std::is_same_v<T, std::string_view>) {
        if (type != SQLITE_TEXT)
            return false;
        const std::string_view text = storedText(stored);
        if (info.type != FieldType::Text && !text.empty())
            return false;
        const auto isAscii = [](char byte) { return static_cast<signed char>(byte) > 0; };
        if (double(text.size()) > info.max || !std::ranges::all_of(text, isAscii))
            return false;
        column.append(text);
    } else {
        constexpr bool isReal = std::is_floating_point_v<T>;
        if (type != (isReal ? SQLITE_FLOAT : SQLITE_INTEGER))
            return false;
        std::conditional_t<isReal, double, std::int64_t> number = 0;
        if constexpr (isReal)
            number = sqlite3_value_double(stored);
        else
            number = sqlite3_value_int64(stored);
        if (double(number) < info.min || double(number) > info.max)
            return false;
        column.append(T(number));
    }
    return true;
}

/// `stored` as the only row of a column of the field's type, if the field's own check allows it.
AnyColumn checkedColumn(sqlite3_value* stored, const FieldInfo& info, std::int64_t starId)
{
    const Result<Value> value = checkedValue(stored, info);
    if (!value) {
        throw DamagedFile(Tr::tr("Star %1, column \"%2\": %3")
                              .arg(QString::number(starId), toQString(info.name), value.error().message()));
    }
    return repeatValue(*info.storage, value.value(), 1);
}

} // namespace

RowCollector::RowCollector(StarTable& stars, StarId first)
    : m_lastId(std::int64_t(first) - 1)
{
    for (std::size_t index = 0; const FieldInfo* info : storedFields(stars.fields())) {
        const auto addTarget = [&]<class T>(Column<T>& column) {
            std::get<std::vector<Target<T>>>(m_targets).push_back({index++, info, &column});
        };
        std::visit(addTarget, stars.column(info->field));
    }
}

template <class T>
void RowCollector::appendChecked(Target<T>& target, sqlite3_value* stored) const
{
    const int type = sqlite3_value_type(stored);
    if constexpr (std::is_same_v<T, std::string_view>) {
        if (type == SQLITE_TEXT && target.soundTexts.contains(storedText(stored)))
            return target.column->append(storedText(stored));
    } else if (type == SQLITE_NULL && target.info->type == FieldType::Star) {
        return target.column->append(T(noStar));
    }
    const auto checked = std::get<Column<T>>(checkedColumn(stored, *target.info, m_lastId));
    target.column->append(checked[0]);
    if constexpr (std::is_same_v<T, std::string_view>) {
        if (target.info->type != FieldType::Text)
            target.soundTexts.emplace(checked[0]);
    }
}

template <class T>
void RowCollector::appendValues(std::vector<Target<T>>& targets, sqlite3_value** row) const
{
    for (Target<T>& target : targets) {
        if (!appendIfPlain(*target.column, row[target.index], *target.info)) [[unlikely]]
            appendChecked(target, row[target.index]);
    }
}

void RowCollector::append(sqlite3_value** row)
{
    const std::int64_t id = sqlite3_value_int64(row[0]);
    if (id <= std::exchange(m_lastId, id))
        throw DamagedFile(Tr::tr("Its stars are out of order."));
    std::apply([&](auto&... lists) { (appendValues(lists, row), ...); }, m_targets);
}

} // namespace starwright
