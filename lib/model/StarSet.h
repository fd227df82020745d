#pragma once

#include "model/StarId.h"

#include <QList>

#include <bit>
#include <cstddef>
#include <span>
#include <vector>

namespace starwright {

/// A set of rows, one bit each. Copies share their bits until one of them changes.
class StarSet {
public:
    using Word = std::uint64_t;
    static constexpr Row wordBits = 64;

    StarSet() = default;
    /// Row `r` is bit `r % 64` of word `r / 64`.
    explicit StarSet(QList<Word> words);
    /// The rows from 0 to `count` - 1.
    static StarSet firstRows(Row count);
    static StarSet of(Row row);
    static StarSet of(std::span<const Row> rows);

    bool contains(Row row) const { return (word(row / wordBits) >> (row % wordBits) & 1) != 0; }
    /// One word of the bits. Those past the end are zero.
    Word word(qsizetype index) const { return index < m_words.size() ? m_words[index] : 0; }
    std::int64_t count() const;
    bool isEmpty() const;
    /// The rows, ascending.
    std::vector<Row> rows() const;

    /// Calls `visit(row)` for each row, ascending.
    template <class Visit>
    void forEach(Visit visit) const
    {
        for (qsizetype index = 0; index < m_words.size(); ++index) {
            for (Word bits = m_words[index]; bits != 0; bits &= bits - 1)
                visit(Row(index) * wordBits + Row(std::countr_zero(bits)));
        }
    }

    void insert(Row row);
    void erase(Row row);
    StarSet& operator|=(const StarSet& other);
    StarSet& operator&=(const StarSet& other);
    StarSet& operator-=(const StarSet& other);
    bool operator==(const StarSet& other) const;

    friend StarSet operator|(StarSet left, const StarSet& right) { return left |= right; }
    friend StarSet operator&(StarSet left, const StarSet& right) { return left &= right; }
    friend StarSet operator-(StarSet left, const StarSet& right) { return left -= right; }

private:
    QList<Word> m_words;
};

} // namespace starwright
