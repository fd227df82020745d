#include "systemview/BodyTips.h"

#include "core/Digits.h"
#include "core/Text.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "model/BodyWords.h"

#include <QStringList>

namespace starwright {
namespace {

QString threeDigits(double number)
{
    return displayNumber(withDigits(number, 3));
}

} // namespace

QString displayOrbitSize(double au)
{
    return au < leastShownAu ? Tr::tr("%1 km").arg(threeDigits(au * kmPerAu)) : Tr::tr("%1 AU").arg(threeDigits(au));
}

QString describeBody(const StarSystem& system, const Body& body)
{
    QStringList lines{toQString(body.name).simplified(), displayKind(system, body)};
    if (body.parent) {
        const double days = body.orbit.periodDays;
        lines.append(Tr::tr("Orbit: %1").arg(displayOrbitSize(body.orbit.semiMajorAxisAu)));
        lines.append(days < 1000 ? Tr::tr("Period: %1 days").arg(threeDigits(days))
                                 : Tr::tr("Period: %1 years").arg(threeDigits(days / daysPerYear)));
    }
    return lines.join(u'\n').trimmed();
}

} // namespace starwright
