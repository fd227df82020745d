#include "view/Raster.h"

#include <algorithm>
#include <cstdint>

namespace starwright {
namespace {

/// The mean of each value and the `radius` above and below it. It works on whole rows, which the compiler vectorises.
Raster<float> averagedDown(const Raster<float>& in, int radius)
{
    Raster<float> out(in.width, in.height);
    std::vector<double> sums(in.width);
    const auto addRow = [&](int y, double weight) {
        for (int x = 0; y >= 0 && y < in.height && x < in.width; ++x)
            sums[x] += in.at(x, y) * weight;
    };
    const double weight = 1.0 / (2 * radius + 1);
    for (int y = -radius; y < in.height; ++y) {
        addRow(y + radius, weight);
        for (int x = 0; y >= 0 && x < in.width; ++x)
            out.at(x, y) = float(sums[x]);
        addRow(y - radius, -weight);
    }
    return out;
}

Raster<float> transposed(const Raster<float>& in)
{
    Raster<float> out(in.height, in.width);
    for (int y = 0; y < in.height; ++y) {
        for (int x = 0; x < in.width; ++x)
            out.at(y, x) = in.at(x, y);
    }
    return out;
}

} // namespace

Raster<float> blurred(Raster<float> raster, int radius)
{
    for (int axis = 0; axis < 2; ++axis)
        raster = transposed(averagedDown(averagedDown(raster, radius), radius));
    return raster;
}

std::vector<std::vector<Vec2>> zeroLines(const Raster<float>& raster)
{
    const auto valueAt = [&](glm::ivec2 cell) { return double(raster.at(cell.x, cell.y)); };
    constexpr glm::ivec2 leftward(-1, 0);
    Raster<std::uint8_t> isTraced(raster.width, raster.height);
    // It walks between a cell that is inside and its neighbour, one step `outward`, that is not.
    const auto trace = [&](glm::ivec2 start) {
        std::vector<Vec2> line;
        glm::ivec2 cell = start;
        glm::ivec2 outward = leftward;
        while (line.empty() || cell != start || outward != leftward) {
            isTraced.at(cell.x, cell.y) |= std::uint8_t(outward == leftward);
            line.push_back(Vec2(cell) + Vec2(outward) * (valueAt(cell) / (valueAt(cell) - valueAt(cell + outward))));
            const glm::ivec2 ahead(-outward.y, outward.x);
            if (valueAt(cell + ahead) <= 0) {
                outward = ahead;
            } else if (valueAt(cell + ahead + outward) <= 0) {
                cell += ahead;
            } else {
                cell += ahead + outward;
                outward = -ahead;
            }
        }
        return line;
    };
    std::vector<std::vector<Vec2>> lines;
    for (int y = 1; y < raster.height - 1; ++y) {
        for (int x = 1; x < raster.width - 1; ++x) {
            if (raster.at(x, y) > 0 && raster.at(x - 1, y) <= 0 && isTraced.at(x, y) == 0)
                lines.push_back(trace({x, y}));
        }
    }
    return lines;
}

Raster<glm::ivec2> nearestSeeds(const Raster<float>& seeds)
{
    Raster<glm::ivec2> nearest(seeds.width, seeds.height, glm::ivec2(-10'000));
    // Two sweeps, from opposite corners, in which each cell learns from the neighbours that came before it.
    for (const int step : {1, -1}) {
        for (int index = 0; index < seeds.width * seeds.height; ++index) {
            const int place = step > 0 ? index : seeds.width * seeds.height - 1 - index;
            const glm::ivec2 cell(place % seeds.width, place / seeds.width);
            const auto costOf = [&](glm::ivec2 seed) {
                return (seed.x - cell.x) * (seed.x - cell.x) + (seed.y - cell.y) * (seed.y - cell.y);
            };
            glm::ivec2& best = nearest.at(cell.x, cell.y);
            best = seeds.at(cell.x, cell.y) != 0 ? cell : best;
            for (const glm::ivec2 back : {glm::ivec2(1, 0), glm::ivec2(1, 1), glm::ivec2(0, 1), glm::ivec2(-1, 1)}) {
                const glm::ivec2 other = cell - back * step;
                if (other.x >= 0 && other.y >= 0 && other.x < seeds.width && other.y < seeds.height)
                    best = std::ranges::min(best, nearest.at(other.x, other.y), {}, costOf);
            }
        }
    }
    return nearest;
}

} // namespace starwright
