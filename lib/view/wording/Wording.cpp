#include "view/wording/Wording.h"

#include "core/Text.h"
#include "model/ShownUnit.h"

#include <cmath>

namespace starwright {

QString displayDistance(double distanceLy)
{
    const double shown = distanceLy / lyPerShownUnit();
    return withShownUnit(shown >= 1000 ? displayCount(std::llround(shown)) : QLocale().toString(shown, 'g', 4));
}

QString displayValue(const Galaxy& galaxy, const FieldInfo& field, const Value& value)
{
    if (field.type == FieldType::Star) {
        const std::int64_t id = std::get<std::int64_t>(value);
        const std::optional<Row> star = id == noStar ? std::nullopt : galaxy.rowOf(StarId(id));
        return star ? displayName(galaxy, *star) : QString();
    }
    const auto* number = std::get_if<double>(&value);
    if (!number)
        return toQString(formatValue(value));
    const double power = std::pow(10.0, field.decimals);
    const double shown = *number / storedPerShown(field);
    const double rounded = std::round(shown * power) / power;
    return rounded == 0 ? numberLocale().toString(shown + 0.0, 'g', 2)
                        : numberLocale().toString(rounded, 'f', QLocale::FloatingPointShortest);
}

QString displayValue(const Galaxy& galaxy, Row row, Field field)
{
    return displayValue(galaxy, galaxy.fields()[field], fieldValue(galaxy, row, field));
}

QLocale numberLocale()
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

} // namespace starwright
