#include "model/ShownUnit.h"

#include "core/Digits.h"
#include "core/Units.h"
#include "model/FieldTable.h"

#include <atomic>

namespace starwright {
namespace {

std::atomic<ShownUnit>& chosenUnit()
{
    static std::atomic unit = ShownUnit::LightYear;
    return unit;
}

bool isLength(const FieldInfo& field)
{
    return field.field == Field::X || field.field == Field::Y || field.field == Field::Z;
}

} // namespace

ShownUnit shownUnit()
{
    return chosenUnit();
}

void setShownUnit(ShownUnit unit)
{
    chosenUnit() = unit;
}

double lyPerShownUnit()
{
    return shownUnit() == ShownUnit::Parsec ? lyPerParsec : 1;
}

double storedPerShown(const FieldInfo& field)
{
    return isLength(field) ? lyPerShownUnit() : 1;
}

QString shownUnitSymbol()
{
    //: The symbol for parsecs.
    return shownUnit() == ShownUnit::Parsec ? Tr::tr("pc") : Tr::tr("ly");
}

QString shownLabel(const FieldInfo& field)
{
    return isLength(field) ? Tr::tr("%1 (%2)").arg(field.label, shownUnitSymbol()) : field.labelWithUnit();
}

QString withShownUnit(const QString& number)
{
    return (shownUnit() == ShownUnit::Parsec ? Tr::tr("%1 pc") : Tr::tr("%1 ly")).arg(number);
}

QString displayLength(double lengthLy)
{
    return withShownUnit(displayNumber(withDigits(lengthLy / lyPerShownUnit(), 6)));
}

} // namespace starwright
