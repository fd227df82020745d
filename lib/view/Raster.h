#pragma once

#include "core/Vector.h"

#include <vector>

namespace starwright {

/// A rectangle of values, row by row.
template <class T>
struct Raster {
    Raster() = default;
    Raster(int columns, int rows, T value = {})
        : width(columns)
        , height(rows)
        , values(std::size_t(columns) * std::size_t(rows), value)
    {
    }

    T& at(int x, int y) { return values[std::size_t(y) * std::size_t(width) + std::size_t(x)]; }
    const T& at(int x, int y) const { return values[std::size_t(y) * std::size_t(width) + std::size_t(x)]; }

    int width = 0;
    int height = 0;
    std::vector<T> values;
};

/// Each value spread in a tent shape over twice `radius` to either side. Beyond the edges lie zeros.
Raster<float> blurred(Raster<float> raster, int radius);

/// The closed lines on which the values pass through zero, in the raster's coordinates. Those on its edge must not be
/// positive.
std::vector<std::vector<Vec2>> zeroLines(const Raster<float>& raster);

/// For each cell, the nearest cell that is not zero in `seeds`, of which there must be one.
Raster<glm::ivec2> nearestSeeds(const Raster<float>& seeds);

} // namespace starwright
