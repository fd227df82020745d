#pragma once

#include "view/Camera.h"

#include <QRectF>
#include <QRgb>
#include <QString>
#include <QVector3D>
#include <QVector4D>

#include <array>
#include <vector>

namespace starwright {

/// One shape, as a vertex shader's inputs. The shader gives them their meaning, and makes the vertices.
using Instance = std::array<QVector4D, 7>;

/// One line of text on the screen.
struct Label {
    QString text;
    QRgb color = 0;
    QRectF box;
    std::optional<std::size_t> figure{}; ///< Which it names.
};

/// All that is drawn once, from back to front. It has been projected in doubles, so floats suffice at any zoom.
struct Picture {
    Camera camera;
    double seconds = 0; ///< Spins the planets.
    std::vector<Instance> glows{};
    std::vector<Instance> bodies{};
    std::vector<Instance> bands{};
    std::vector<Instance> orbits{};
    std::vector<Instance> belts{};
    std::vector<Instance> marks{};
    std::vector<Label> labels{};
};

/// An sRGB colour and an opacity, as the shaders take them.
inline QVector4D tintOf(QRgb color, double opacity)
{
    return {QVector3D(float(qRed(color)), float(qGreen(color)), float(qBlue(color))) / 255, float(opacity)};
}

/// Four numbers as the shaders take them.
inline QVector4D packed(const Vec3& vector, double fourth = 0)
{
    return {float(vector.x), float(vector.y), float(vector.z), float(fourth)};
}

namespace systemColors {

inline constexpr QRgb orbit = 0xff85a1d9;
inline constexpr QRgb habitable = 0xff8fe69a;
inline constexpr QRgb frost = 0xffa5d8f0;
inline constexpr QRgb station = 0xff6fe3d2;

} // namespace systemColors

} // namespace starwright
