#pragma once

#include "model/StarId.h"

#include <QByteArray>
#include <QList>

#include <span>
#include <string_view>

namespace starwright {

/// Columns are stored, shared, scanned and handed to threads in blocks of this many rows.
inline constexpr Row blockRows = 8192;

/// The number of blocks that hold `rows` rows.
constexpr std::size_t blockCount(std::size_t rows)
{
    return (rows + blockRows - 1) / blockRows;
}

/// The texts of one block, end to end in a single buffer: four bytes of overhead a text, where a string has 32.
class TextBlock {
public:
    qsizetype size() const { return m_ends.size(); }
    std::string_view operator[](qsizetype index) const
    {
        const std::uint32_t begin = index == 0 ? 0 : m_ends[index - 1];
        return {m_bytes.constData() + begin, m_ends[index] - begin};
    }
    std::size_t byteSize() const { return m_bytes.size() + m_ends.size() * sizeof(std::uint32_t); }

    bool operator==(const TextBlock&) const = default;

    void append(std::string_view text);
    void squeeze();

private:
    QList<std::uint32_t> m_ends;
    QByteArray m_bytes;
};

/// One field's value for every row.
///
/// Copies share their blocks through Qt's implicit sharing. So a worker's snapshot costs nothing to take, and an edit
/// made while the worker runs copies only the block that it touches.
template <class T>
class Column {
public:
    using Item = T;
    using Block = std::conditional_t<std::is_same_v<T, std::string_view>, TextBlock, QList<T>>;

    Column() = default;
    /// `count` times `value`. Full blocks share one buffer, so a column that nobody fills costs almost nothing.
    Column(Row count, T value);

    Row size() const { return m_size; }
    /// A text stays valid until the column next changes.
    T operator[](Row row) const { return m_blocks[row / blockRows][row % blockRows]; }
    const Block& block(std::size_t index) const { return m_blocks[qsizetype(index)]; }
    /// The values of `rows`, in that order.
    Column gather(std::span<const Row> rows) const;
    std::size_t byteSize() const;

    void append(T value);
    /// A block that equals the one before it shares its buffer, so a field that is seldom set costs little once loaded.
    void append(const Column& other);
    /// Gives `rows[i]` the value `values[i]`. It is quickest when the rows ascend.
    void assign(std::span<const Row> rows, const Column& values);

private:
    QList<Block> m_blocks;
    Row m_size = 0;
};

using TextColumn = Column<std::string_view>;

} // namespace starwright
