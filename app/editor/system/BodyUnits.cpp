#include "editor/system/BodyUnits.h"

#include "core/Tr.h"
#include "core/Units.h"
#include "model/SystemPhysics.h"
#include "view/wording/Wording.h"

#include <cmath>

namespace starwright {
namespace {

constexpr double earthsPerJupiter = 317.83;

} // namespace

std::vector<BodyUnit> unitsOf(const FieldInfo& property)
{
    if (property.name == "mass_earths")
        return {{property.unit}, {Tr::tr("Jupiters"), earthsPerJupiter, 50}};
    if (property.name == "radius_km")
        return {{property.unit}, {Tr::tr("suns"), sunRadiusKm, 200'000}, {Tr::tr("AU"), kmPerAu, 3e6}};
    if (property.name == "semi_major_axis_au")
        return {{Tr::tr("km"), 1 / kmPerAu}, {property.unit, 1, 0.02}};
    if (property.name == "period_days")
        return {{Tr::tr("hours"), 1.0 / 24}, {property.unit, 1, 1}, {Tr::tr("years"), daysPerYear, 1000}};
    return {{property.unit}};
}

int suitingUnit(const std::vector<BodyUnit>& units, double amount)
{
    const auto suiting = std::ranges::count_if(units, [&](const BodyUnit& unit) { return amount >= unit.suitsFrom; });
    return std::max(int(suiting) - 1, 0);
}

QString displayAmount(double amount)
{
    const bool isLongWhole = std::abs(amount) >= 1e4 && std::abs(amount) < 1e10;
    return isLongWhole ? numberLocale().toString(amount, 'f', 0) : numberLocale().toString(amount, 'g', 5);
}

} // namespace starwright
