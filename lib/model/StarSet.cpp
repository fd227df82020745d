#include "model/StarSet.h"

#include <algorithm>

namespace starwright {

StarSet::StarSet(QList<Word> words)
    : m_words(std::move(words))
{
}

StarSet StarSet::firstRows(Row count)
{
    QList<Word> words(count / wordBits, ~Word{0});
    if (count % wordBits != 0)
        words.append((Word{1} << (count % wordBits)) - 1);
    return StarSet(std::move(words));
}

StarSet StarSet::of(Row row)
{
    StarSet set;
    set.insert(row);
    return set;
}

StarSet StarSet::of(std::span<const Row> rows)
{
    QList<Word> words(rows.empty() ? 0 : std::ranges::max(rows) / wordBits + 1);
    for (Word* out = words.data(); const Row row : rows)
        out[row / wordBits] |= Word{1} << row % wordBits;
    return StarSet(std::move(words));
}

std::int64_t StarSet::count() const
{
    std::int64_t total = 0;
    for (const Word bits : m_words)
        total += bits == 0 ? 0 : std::popcount(bits);
    return total;
}

bool StarSet::isEmpty() const
{
    return std::ranges::all_of(m_words, [](Word bits) { return bits == 0; });
}

std::vector<Row> StarSet::rows() const
{
    std::vector<Row> rows;
    forEach([&](Row row) { rows.push_back(row); });
    return rows;
}

void StarSet::insert(Row row)
{
    if (row / wordBits >= m_words.size())
        m_words.resize(row / wordBits + 1);
    m_words[row / wordBits] |= Word{1} << (row % wordBits);
}

void StarSet::erase(Row row)
{
    if (contains(row))
        m_words[row / wordBits] &= ~(Word{1} << (row % wordBits));
}

StarSet& StarSet::operator|=(const StarSet& other)
{
    m_words.resize(std::max(m_words.size(), other.m_words.size()));
    std::ranges::transform(other.m_words, m_words, m_words.begin(), std::bit_or());
    return *this;
}

StarSet& StarSet::operator&=(const StarSet& other)
{
    m_words.resize(std::min(m_words.size(), other.m_words.size()));
    std::ranges::transform(other.m_words, m_words, m_words.begin(), std::bit_and());
    return *this;
}

StarSet& StarSet::operator-=(const StarSet& other)
{
    const qsizetype shared = std::min(m_words.size(), other.m_words.size());
    Word* words = m_words.data();
    for (qsizetype index = 0; index < shared; ++index)
        words[index] &= ~other.m_words[index];
    return *this;
}

bool StarSet::operator==(const StarSet& other) const
{
    for (qsizetype index = 0; index < std::max(m_words.size(), other.m_words.size()); ++index) {
        if (word(index) != other.word(index))
            return false;
    }
    return true;
}

} // namespace starwright
