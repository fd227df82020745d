#include "query/BlockScan.h"

#include "core/Text.h"
#include "model/FieldValues.h"

#include <algorithm>

namespace starwright {
namespace {

using Word = StarSet::Word;

/// Keeps the rows for which `passes(index)`. It has no branch on the outcome, which no processor could predict.
template <class Passes>
void keepIf(BlockBits& rows, Passes passes)
{
    for (std::size_t word = 0; word < rows.size(); ++word) {
        const auto first = qsizetype(word) * StarSet::wordBits;
        Word kept = 0;
        if (rows[word] == ~Word{0}) {
            for (int bit = StarSet::wordBits - 1; bit >= 0; --bit)
                kept = 2 * kept + Word(passes(first + bit));
        } else {
            for (Word left = rows[word]; left != 0; left &= left - 1) {
                const int bit = std::countr_zero(left);
                kept |= Word(passes(first + bit)) << bit;
            }
        }
        rows[word] = kept;
    }
}

/// Whether any of the tags in `tags` passes. It needs no memory, unlike `splitTags`.
template <class Passes>
bool anyTag(std::string_view tags, Passes passes)
{
    while (!tags.empty()) {
        const std::size_t comma = std::min(tags.find(','), tags.size());
        if (passes(trimmed(tags.substr(0, comma))))
            return true;
        tags.remove_prefix(std::min(comma + 1, tags.size()));
    }
    return false;
}

} // namespace

BlockBits blockBits(const StarSet& rows, std::size_t block)
{
    BlockBits bits;
    for (qsizetype word = 0; word < std::ssize(bits); ++word)
        bits[word] = rows.word(qsizetype(block) * std::ssize(bits) + word);
    return bits;
}

BlockScan::BlockScan(const Galaxy& galaxy, std::size_t block, const NamedStars& namedStars)
    : m_galaxy(galaxy)
    , m_block(block)
    , m_namedStars(namedStars)
{
}

void BlockScan::narrow(BlockBits& rows, const Condition& condition)
{
    if (rows == BlockBits{})
        return;
    BlockBits passed = rows;
    std::visit([&](const auto& test) { narrow(passed, test); }, condition.test);
    if (condition.isNegated)
        std::ranges::transform(rows, passed, rows.begin(), std::bit_xor());
    else
        rows = passed;
}

void BlockScan::narrow(BlockBits& rows, const NumberAtMost& test)
{
    keepIf(rows,
           [values = numbers(test.field), bound = test.bound](qsizetype index) { return values[index] <= bound; });
}

void BlockScan::narrow(BlockBits& rows, const NumberAmong& test)
{
    const std::span<const double> values = numbers(test.field);
    const FieldInfo& field = m_galaxy.fields()[test.field];
    if (test.values.size() == 1) {
        keepIf(rows, [values, wanted = test.values.front()](qsizetype index) { return values[index] == wanted; });
    } else if (field.type == FieldType::Choice) {
        std::vector<std::uint8_t> isWanted(field.choices.size());
        for (const double choice : test.values)
            isWanted[std::size_t(choice)] = 1;
        keepIf(rows, [&](qsizetype index) { return isWanted[int(values[index])]; });
    } else {
        keepIf(rows, [&](qsizetype index) { return std::ranges::binary_search(test.values, values[index]); });
    }
}

void BlockScan::narrow(BlockBits& rows, const TextBefore& test)
{
    const FoldedTexts& values = texts(test.field);
    keepIf(rows, [&](qsizetype index) {
        const int order = values[index].compare(test.bound);
        return order < 0 || (order == 0 && test.includesBound);
    });
}

void BlockScan::narrow(BlockBits& rows, const TextInRange& test)
{
    const FoldedTexts& values = texts(test.field);
    keepIf(rows, [&](qsizetype index) {
        const std::optional<double> number = parseNumber(values[index]);
        return number && *number >= test.min && *number <= test.max;
    });
}

void BlockScan::narrow(BlockBits& rows, const TextAmong& test)
{
    const FoldedTexts& values = texts(test.field);
    if (test.values.size() == 1)
        keepIf(rows, [&](qsizetype index) { return values[index] == test.values.front(); });
    else
        keepIf(rows, [&](qsizetype index) { return std::ranges::binary_search(test.values, values[index]); });
}

void BlockScan::narrow(BlockBits& rows, const TextLike& test)
{
    const FoldedTexts& values = texts(test.field);
    keepIf(rows, [&](qsizetype index) { return test.pattern.matches(values[index]); });
}

void BlockScan::narrow(BlockBits& rows, const TagAmong& test)
{
    const FoldedTexts& values = texts(test.field);
    const auto isWanted = [&](std::string_view tag) { return std::ranges::binary_search(test.values, tag); };
    keepIf(rows, [&](qsizetype index) { return anyTag(values[index], isWanted); });
}

void BlockScan::narrow(BlockBits& rows, const TagLike& test)
{
    const FoldedTexts& values = texts(test.field);
    const auto fits = [&](std::string_view tag) { return test.pattern.matches(tag); };
    keepIf(rows, [&](qsizetype index) { return anyTag(values[index], fits); });
}

void BlockScan::narrow(BlockBits& rows, const StarAmong& test)
{
    NumberAmong ids{test.field, {}};
    for (const StarReference& star : test.stars)
        ids.values.push_back(double(m_galaxy.id(m_namedStars.rows.at(star.text))));
    std::ranges::sort(ids.values);
    narrow(rows, ids);
}

void BlockScan::narrow(BlockBits& rows, const Within& test)
{
    const auto* star = std::get_if<StarReference>(&test.center);
    const Vec3 center = star ? m_galaxy.position(m_namedStars.rows.at(star->text)) : std::get<Vec3>(test.center);
    keepIf(rows, [&, x = numbers(Field::X), y = numbers(Field::Y), z = numbers(Field::Z)](qsizetype index) {
        const Vec3 offset = Vec3(x[index], y[index], z[index]) - center;
        return glm::dot(offset, offset) <= test.radiusLy * test.radiusLy;
    });
}

void BlockScan::narrow(BlockBits& rows, const InVolume& test)
{
    const std::span<const double> x = numbers(Field::X);
    const std::span<const double> y = numbers(Field::Y);
    const std::span<const double> z = numbers(Field::Z);
    const Volume& volume = *test.volume;
    keepIf(rows, [x, y, bounds = volume.bounds()](qsizetype index) { return bounds.contains({x[index], y[index]}); });
    keepIf(rows, [&](qsizetype index) { return volume.contains({x[index], y[index], z[index]}); });
}

void BlockScan::narrow(BlockBits& rows, const OnRoute& test)
{
    std::ranges::transform(rows, blockBits(m_namedStars.routes.at(test.name), m_block), rows.begin(), std::bit_and());
}

void BlockScan::narrow(BlockBits& rows, const AllOf& test)
{
    for (const Condition& part : test.parts)
        narrow(rows, part);
}

std::span<const double> BlockScan::numbers(Field field)
{
    const auto [entry, isNew] = m_numbers.try_emplace(field);
    if (isNew)
        entry->second = numberBlock(m_galaxy, m_block, field);
    return {entry->second.constData(), std::size_t(entry->second.size())};
}

const FoldedTexts& BlockScan::texts(Field field)
{
    const auto [entry, isNew] = m_texts.try_emplace(field);
    if (isNew)
        entry->second = FoldedTexts(textBlock(m_galaxy, m_block, field));
    return entry->second;
}

} // namespace starwright
