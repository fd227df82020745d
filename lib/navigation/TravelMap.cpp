#include "navigation/TravelMap.h"

#include <cmath>

namespace starwright {

Result<Done> checkDrive(const Drive& drive)
{
    if (drive.kind != Drive::Kind::Lanes && !(drive.rangeLy > 0 && std::isfinite(drive.rangeLy)))
        return Error(Tr::tr("A drive's range must be a number of light years above zero, not %1.").arg(drive.rangeLy));
    return Done();
}

} // namespace starwright
