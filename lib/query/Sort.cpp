#include "query/Sort.h"

#include "core/Parallel.h"
#include "model/FieldValues.h"
#include "query/FoldedTexts.h"

#include <oneapi/tbb/parallel_sort.h>

#include <algorithm>

namespace starwright {
namespace {

/// A star, with enough of its value that few comparisons have to look elsewhere in memory.
struct Entry {
    std::uint64_t key;
    StarId id;
    Row row;
};

/// An integer that sorts as `number` does.
std::uint64_t keyOf(double number)
{
    constexpr std::uint64_t sign = std::uint64_t{1} << 63;
    const auto bits = std::bit_cast<std::uint64_t>(number);
    return number < 0 ? ~bits : bits | sign;
}

/// An integer that sorts as the first eight bytes of `text` do.
std::uint64_t keyOf(std::string_view text)
{
    std::uint64_t key = 0;
    for (std::size_t index = 0; index < sizeof key; ++index)
        key = key << 8 | (index < text.size() ? std::uint8_t(text[index]) : 0);
    return key;
}

} // namespace

std::vector<Row> sortStars(const Galaxy& galaxy, const StarSet& stars, Field field, Qt::SortOrder order,
                           std::size_t limit)
{
    std::vector<Row> rows = stars.rows();
    std::vector<Entry> entries(rows.size());
    const std::size_t blocks = blockCount(galaxy.table().size());
    const bool isText = galaxy.fields()[field].isTextual();
    std::vector<FoldedTexts> texts(isText ? blocks : 0);
    parallelFor(blocks, [&](std::size_t block) {
        const auto first = std::ranges::lower_bound(rows, block * blockRows);
        const auto last = std::ranges::lower_bound(rows, (block + 1) * blockRows);
        const auto fillEntries = [&](const auto& values) {
            std::transform(first, last, entries.begin() + (first - rows.begin()),
                           [&](Row row) { return Entry{keyOf(values[row % blockRows]), galaxy.id(row), row}; });
        };
        if (first == last)
            return;
        if (isText)
            fillEntries(texts[block] = FoldedTexts(textBlock(galaxy, block, field)));
        else
            fillEntries(numberBlock(galaxy, block, field));
    });

    const auto textOf = [&](const Entry& entry) { return texts[entry.row / blockRows][entry.row % blockRows]; };
    const auto comesBefore = [&, isAscending = order == Qt::AscendingOrder](const Entry& left, const Entry& right) {
        if (left.key != right.key)
            return (left.key < right.key) == isAscending;
        const bool keyMayBeCutShort = isText && (left.key & 0xff) != 0;
        const int textOrder = keyMayBeCutShort ? textOf(left).compare(textOf(right)) : 0;
        return textOrder != 0 ? (textOrder < 0) == isAscending : left.id < right.id;
    };
    if (limit < entries.size()) {
        std::ranges::nth_element(entries, entries.begin() + std::ptrdiff_t(limit), comesBefore);
        entries.resize(limit);
    }
    tbb::parallel_sort(entries, comesBefore);

    rows.resize(entries.size());
    std::ranges::transform(entries, rows.begin(), &Entry::row);
    return rows;
}

} // namespace starwright
