#include "editor/map/ReducedMotion.h"

#include <QSettings>

namespace starwright {
namespace {

constexpr auto reducedMotionKey = "view/reducedMotion";

} // namespace

bool isMotionReduced()
{
    return QSettings().value(reducedMotionKey).toBool();
}

void setMotionReduced(bool isReduced)
{
    QSettings().setValue(reducedMotionKey, isReduced);
}

} // namespace starwright
