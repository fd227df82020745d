#include "view/Wording.h"

#include "core/Text.h"

#include <QLocale>

#include <cmath>

namespace starwright {

QString displayDistance(double distanceLy)
{
    return Tr::tr("%1 ly").arg(distanceLy >= 1000 ? displayCount(std::llround(distanceLy))
                                                  : QLocale().toString(distanceLy, 'g', 4));
}

} // namespace starwright
