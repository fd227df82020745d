#pragma once

#include "core/Parallel.h"
#include "model/Galaxy.h"
#include "view/stars/Light.h"

#include <algorithm>
#include <cmath>

// What the kinds of Coloring share.

namespace starwright {

/// How many stars are looked at to find a field's range, or its commonest values.
inline constexpr std::size_t coloringSampleSize = 20'000;

/// Of the stars that have no value.
inline constexpr QRgb noneColor = 0xff566078;

/// Every row's shade: `shadeOf` each value in the blocks that `readBlock` gives. Each block gets a copy of `shadeOf`.
template <class ReadBlock, class ShadeOf>
QList<std::uint8_t> shadeRows(const Galaxy& galaxy, Field field, ReadBlock readBlock, const ShadeOf& shadeOf)
{
    QList<std::uint8_t> shades(galaxy.table().size());
    std::uint8_t* out = shades.data();
    parallelFor(blockCount(shades.size()), [&](std::size_t block) {
        const auto values = readBlock(galaxy, block, field);
        ShadeOf own = shadeOf;
        for (qsizetype index = 0; index < values.size(); ++index)
            out[block * blockRows + index] = std::uint8_t(own(values[index]));
    });
    return shades;
}

/// Makes a shade brighter the fewer stars have it.
inline Light emphasised(QRgb color, double share)
{
    return Light::of(color) * float(std::clamp(0.5 / std::sqrt(share + 1e-9), 0.5, 4.0));
}

} // namespace starwright
