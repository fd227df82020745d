#include "model/CustomField.h"

#include "core/Text.h"

#include <algorithm>

namespace starwright {
namespace {

constexpr double maxTextBytes = 100'000;
/// Whole numbers up to here are exact as doubles, in which queries compare them and JSON readers hold them.
constexpr double widestNumber = 1e15;

/// "Quest giver" for `quest_giver`.
QString labelOf(const std::string& name)
{
    const QString words = toQString(name).replace(u'_', u' ').simplified();
    return words.isEmpty() ? toQString(name) : words.left(1).toUpper() + words.mid(1);
}

} // namespace

FieldInfo CustomField::infoAt(Field place) const
{
    FieldInfo info{.field = place,
                   .name = name,
                   .label = labelOf(name),
                   .help = toQString(help),
                   .type = type,
                   .max = maxTextBytes,
                   .defaultValue = std::string(),
                   .storage = TextColumn(),
                   .visibility = isPrivate ? FieldVisibility::Private : FieldVisibility::Public};
    if (info.isNumeric()) {
        info.min = min.value_or(-widestNumber);
        info.max = max.value_or(widestNumber);
    }
    const double nearestToZero = std::min(std::max(0.0, info.min), info.max);
    switch (type) {
    case FieldType::Integer:
        info.defaultValue = std::int64_t(nearestToZero);
        info.storage = Column<std::int64_t>();
        break;
    case FieldType::Number:
        info.decimals = 3;
        info.defaultValue = nearestToZero;
        info.storage = Column<double>();
        break;
    case FieldType::Boolean:
        info.max = 1;
        info.defaultValue = false;
        info.storage = Column<std::uint8_t>();
        break;
    case FieldType::Star:
        info.max = double(IdRange().last);
        info.defaultValue = noStar;
        info.storage = Column<std::int32_t>();
        break;
    case FieldType::Choice:
        info.choices = choices;
        info.choices.emplace(info.choices.begin());
        break;
    case FieldType::Text:
    case FieldType::Color:
    case FieldType::Tags:
        break;
    }
    info.defaultValue = defaultValue.value_or(info.defaultValue);
    return info;
}

} // namespace starwright
