#include "model/ShownRange.h"

#include "core/Digits.h"
#include "model/ShownUnit.h"

#include <cmath>

namespace starwright {

QString displayRange(double rangeLy)
{
    return shownUnit() == ShownUnit::LightYear ? withShownUnit(displayNumber(rangeLy)) : displayLength(rangeLy);
}

double roundedUpRange(double rangeLy)
{
    constexpr int digits = 4;
    const double unitLy = lyPerShownUnit();
    const double nearest = withDigits(rangeLy / unitLy, digits);
    const double step = std::pow(10, std::floor(std::log10(rangeLy / unitLy)) - (digits - 1));
    return unitLy * (nearest * unitLy >= rangeLy ? nearest : withDigits(nearest + step, digits));
}

} // namespace starwright
