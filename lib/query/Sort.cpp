#include "query/Sort.h"

#include "core/HandOver.h"
#include "core/Parallel.h"
#include "core/Text.h"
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

/// The same for a custom field's text, which may be a number: blanks, then numbers by value, and then all else.
std::uint64_t customKeyOf(std::string_view text)
{
    if (text.empty())
        return 0;
    const std::optional<double> number = parseNumber(text);
    return number ? keyOf(*number) >> 1 : keyOf(text) >> 1 | std::uint64_t{1} << 63;
}

/// One star's whole key: the same order as that of the entries, without reading the star's block.
std::pair<std::uint64_t, std::string> fullKeyOf(const Galaxy& galaxy, Row row, const FieldInfo& info)
{
    const Value value = fieldValue(galaxy, row, info.field);
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (info.isTextual())
            return {info.isCustom() ? customKeyOf(foldCase(*text)) : 0, foldCase(*text)};
        return {std::size_t(std::ranges::find(info.choices, *text) - info.choices.begin()) % info.choices.size(), {}};
    }
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return {keyOf(double(*integer)), {}};
    return {keyOf(info.type == FieldType::Boolean ? double(std::get<bool>(value)) : std::get<double>(value)), {}};
}

} // namespace

std::vector<Row> sortStars(const Galaxy& galaxy, const StarSet& stars, Field field, Qt::SortOrder order,
                           std::size_t limit)
{
    std::vector<Row> rows = stars.rows();
    std::vector<Entry> entries(rows.size());
    const std::size_t blocks = blockCount(galaxy.table().size());
    const bool isText = galaxy.fields()[field].isTextual();
    const bool isCustomText = isText && galaxy.fields()[field].isCustom();
    std::vector<FoldedTexts> texts(isText ? blocks : 0);
    parallelFor(blocks, [&](std::size_t block) {
        const auto first = std::ranges::lower_bound(rows, block * blockRows);
        const auto last = std::ranges::lower_bound(rows, (block + 1) * blockRows);
        const auto fillEntries = [&](const auto& values, auto key) {
            std::transform(first, last, entries.begin() + (first - rows.begin()),
                           [&](Row row) { return Entry{key(values[row % blockRows]), galaxy.id(row), row}; });
        };
        if (first == last)
            return;
        const auto textKey = [&](std::string_view text) { return isCustomText ? customKeyOf(text) : keyOf(text); };
        if (isText)
            fillEntries(texts[block] = FoldedTexts(textBlock(galaxy, block, field)), textKey);
        else
            fillEntries(numberBlock(galaxy, block, field), [](double number) { return keyOf(number); });
    });

    const auto textOf = [&](const Entry& entry) { return texts[entry.row / blockRows][entry.row % blockRows]; };
    const auto comesBefore = [&, isAscending = order == Qt::AscendingOrder](const Entry& left, const Entry& right) {
        if (left.key != right.key)
            return (left.key < right.key) == isAscending;
        const bool keyMayBeCutShort = isCustomText || (isText && (left.key & 0xff) != 0);
        const int textOrder = keyMayBeCutShort ? textOf(left).compare(textOf(right)) : 0;
        return textOrder != 0 ? (textOrder < 0) == isAscending : left.id < right.id;
    };
    if (limit < entries.size()) {
        std::ranges::nth_element(entries, entries.begin() + std::ptrdiff_t(limit), comesBefore);
        entries.resize(limit);
    }
#ifdef STARWRIGHT_THREAD_SANITIZER
    std::ranges::sort(entries, comesBefore); // TBB's sort has no place at which to tell of its hand-overs.
#else
    tbb::parallel_sort(entries, comesBefore);
#endif

    rows.resize(entries.size());
    std::ranges::transform(entries, rows.begin(), &Entry::row);
    return rows;
}

std::vector<Row> sortAgain(const Galaxy& galaxy, std::span<const Row> earlier, const StarSet& placed,
                           const StarSet& others, Field field, Qt::SortOrder order)
{
    // Finding one star's place costs about as much as sorting fifty.
    if (others.count() > std::max<std::int64_t>(200, placed.count() / 50))
        return sortStars(galaxy, placed | others, field, order);

    const auto comesBefore = [&, &info = galaxy.fields()[field]](Row left, Row right) {
        const auto comparison = fullKeyOf(galaxy, left, info) <=> fullKeyOf(galaxy, right, info);
        return std::is_neq(comparison) ? std::is_lt(comparison) == (order == Qt::AscendingOrder)
                                       : galaxy.id(left) < galaxy.id(right);
    };
    std::vector<Row> arrivals = others.rows();
    std::ranges::sort(arrivals, comesBefore);
    std::vector<Row> rows;
    rows.reserve(placed.count() + arrivals.size());
    std::ranges::copy_if(earlier, std::back_inserter(rows), [&](Row row) { return placed.contains(row); });

    // From the back, so that each row is moved only once.
    rows.resize(rows.size() + arrivals.size());
    auto unmovedEnd = rows.end() - std::ssize(arrivals);
    for (auto gapEnd = rows.end(); !arrivals.empty(); arrivals.pop_back()) {
        const auto place = std::lower_bound(rows.begin(), unmovedEnd, arrivals.back(), comesBefore);
        gapEnd = std::move_backward(place, unmovedEnd, gapEnd);
        *--gapEnd = arrivals.back();
        unmovedEnd = place;
    }
    return rows;
}

} // namespace starwright
