#include "view/Sampling.h"

#include "core/Random.h"

namespace starwright {

std::vector<Row> sampleRows(const StarSet& stars, std::size_t count)
{
    // Uneven gaps, since a fixed stride could fall in step with a pattern in the rows.
    std::int64_t left = stars.count();
    const auto stride = std::uint32_t(std::max<std::int64_t>(left / std::int64_t(count), 1));
    Random random(count);
    std::vector<Row> rows;
    std::uint32_t skip = 0;
    for (Row word = 0; left > 0; ++word) {
        StarSet::Word bits = stars.word(word);
        const auto held = std::uint32_t(std::popcount(bits));
        left -= held;
        if (skip >= held) {
            skip -= held;
            continue;
        }
        for (; bits != 0; bits &= bits - 1) {
            if (skip-- == 0) {
                rows.push_back(word * StarSet::wordBits + Row(std::countr_zero(bits)));
                skip = random.below(2 * stride - 1);
            }
        }
    }
    return rows;
}

std::vector<Vec3> samplePositions(const Galaxy& galaxy, const StarSet& stars, std::size_t count)
{
    std::vector<Vec3> positions;
    for (const Row row : sampleRows(stars, count))
        positions.push_back(galaxy.position(row));
    return positions;
}

} // namespace starwright
