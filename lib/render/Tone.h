#pragma once

#include "view/stars/Light.h"

#include <QPoint>

#include <span>

namespace starwright {

/// What ToneMapper does, without OpenGL, for the row of pixels that starts at `first`. The spans are of one length,
/// and hold what a LightPicture does.
void toneRow(std::span<const Light> haze, std::span<const Light> stars, float saturation, QPoint first,
             std::span<QRgb> colors);

} // namespace starwright
