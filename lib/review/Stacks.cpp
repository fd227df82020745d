#include "review/Stacks.h"

#include "core/Parallel.h"
#include "core/Random.h"

#include <algorithm>
#include <bit>
#include <map>
#include <unordered_map>

namespace starwright {
namespace {

/// Most stars touch only one cell of this size.
constexpr double wideCellLy = 32 * stackWidthLy;
/// Only a few dozen stars that are apart fit into one of this size, however dense a clump.
constexpr double narrowCellLy = 3 * stackWidthLy;

/// Calls `visit(hash)` for each cell within half a stack's width of `place`, so stacked stars have one in common.
/// Zero is in the middle of a cell, or every star of a flat map would touch two.
template <class Visit>
void forEachCell(const Vec3& place, double cellLy, Visit visit)
{
    using Cell = glm::vec<3, std::int64_t>;
    const Cell low(glm::floor((place - stackWidthLy / 2) * (1 / cellLy) + 0.5));
    const Cell high(glm::floor((place + stackWidthLy / 2) * (1 / cellLy) + 0.5));
    for (std::int64_t x = low.x; x <= high.x; ++x) {
        for (std::int64_t y = low.y; y <= high.y; ++y) {
            for (std::int64_t z = low.z; z <= high.z; ++z)
                visit(Random::mix(Random::mix(Random::mix(std::uint64_t(x)) + std::uint64_t(y)) + std::uint64_t(z)));
        }
    }
}

/// Those of `stars` that may share a cell. Bits for the cells' hashes rule out all but a few in a hundred.
StarSet suspectsAmong(const Galaxy& galaxy, const StarSet& stars, Progress& progress)
{
    struct Touch {
        std::uint32_t slot;
        Row row;
    };
    const std::size_t slots = std::min(std::bit_ceil(32 * std::size_t(stars.count()) + 1), std::size_t(1) << 31);
    std::vector<std::vector<Touch>> blocks(blockCount(galaxy.table().size()));
    parallelFor(blocks.size(), [&](std::size_t block) {
        const Row first = Row(block) * blockRows;
        for (Row row = first; row < first + blockRows; ++row) {
            if (stars.contains(row))
                forEachCell(galaxy.position(row), wideCellLy, [&](std::uint64_t cell) {
                    blocks[block].push_back({std::uint32_t(cell & (slots - 1)), row});
                });
        }
        progress.advance(0);
    });
    std::vector<bool> isTaken(slots);
    std::vector<bool> isShared(slots);
    for (const std::vector<Touch>& block : blocks) {
        for (const Touch& touch : block)
            (isTaken[touch.slot] ? isShared : isTaken)[touch.slot] = true;
    }
    StarSet suspects;
    for (const std::vector<Touch>& block : blocks) {
        for (const Touch& touch : block) {
            if (isShared[touch.slot])
                suspects.insert(touch.row);
        }
    }
    return suspects;
}

} // namespace

std::vector<std::vector<Row>> findStacks(const Galaxy& galaxy, const StarSet& stars, Progress& progress)
{
    const StarSet suspects = suspectsAmong(galaxy, stars & galaxy.stars(), progress);
    std::unordered_multimap<std::uint64_t, Row> firstsByCell(std::size_t(suspects.count()));
    std::map<Row, std::vector<Row>> stacksByFirst;
    suspects.forEach([&](Row row) {
        const Vec3 place = galaxy.position(row);
        Row first = row;
        forEachCell(place, narrowCellLy, [&](std::uint64_t cell) {
            for (auto [entry, end] = firstsByCell.equal_range(cell); entry != end; ++entry) {
                if (glm::distance(galaxy.position(entry->second), place) < stackWidthLy)
                    first = std::min(first, entry->second);
            }
        });
        if (first == row)
            forEachCell(place, narrowCellLy, [&](std::uint64_t cell) { firstsByCell.emplace(cell, row); });
        else
            stacksByFirst.try_emplace(first, 1, first).first->second.push_back(row);
        progress.advance(0);
    });
    std::vector<std::vector<Row>> stacks;
    stacks.reserve(stacksByFirst.size());
    for (auto& [first, stack] : stacksByFirst)
        stacks.push_back(std::move(stack));
    return stacks;
}

} // namespace starwright
