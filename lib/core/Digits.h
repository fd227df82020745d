#pragma once

#include <QLocale>

#include <cmath>

// Rounding numbers to the digits that are worth showing.

namespace starwright {

/// The nearest number that has so many significant digits.
inline double withDigits(double number, int digits)
{
    return QString::number(number, 'g', digits).toDouble();
}

/// The greatest of 1, 2 or 5 times a power of ten that is at most `limit`, which is above zero.
inline double roundNumberUpTo(double limit)
{
    const double power = std::pow(10.0, std::floor(std::log10(limit)));
    return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

/// All the digits of `number` in the user's locale, grouped and with no exponent.
inline QString displayNumber(double number)
{
    return QLocale().toString(number, 'f', QLocale::FloatingPointShortest);
}

} // namespace starwright
