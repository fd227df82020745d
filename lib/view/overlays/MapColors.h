#pragma once

#include <QRgb>

/// The colours of the map's overlays. They stay quiet, so that the galaxy is what one sees.
namespace starwright::mapColors {

inline constexpr QRgb space = 0xff05070c;
inline constexpr QRgb plate = 0xd80c1019;
inline constexpr QRgb text = 0xffe6eaf2;
inline constexpr QRgb quietText = 0xffa9b3c6;
inline constexpr QRgb grid = 0xff7f9cc9;
inline constexpr QRgb gridText = 0xffa9c4f0;
inline constexpr QRgb hover = 0xff4ade80;
inline constexpr QRgb selection = 0xff5cb8ff;
inline constexpr QRgb marker = 0xffffc94d;

} // namespace starwright::mapColors
