#include "model/Column.h"

#include <algorithm>
#include <cstring>

namespace starwright {
namespace {

/// A block that reaches this many rows will probably be filled. Smaller ones, as in undo records, must stay small.
constexpr Row rowsBeforeReserving = blockRows / 16;

template <class T>
void appendPart(QList<T>& block, const QList<T>& source, qsizetype first, qsizetype count)
{
    block.append(source.sliced(first, count));
}

void appendPart(TextBlock& block, const TextBlock& source, qsizetype first, qsizetype count)
{
    for (qsizetype index = first; index < first + count; ++index)
        block.append(source[index]);
}

template <class T>
bool isSame(const QList<T>& first, const QList<T>& second)
{
    return first.size() == second.size()
           && std::memcmp(first.constData(), second.constData(), first.size() * sizeof(T)) == 0;
}

bool isSame(const TextBlock& first, const TextBlock& second)
{
    return first == second;
}

} // namespace

void TextBlock::append(std::string_view text)
{
    // The bytes keep spare room past the last text, because QByteArray's own append is slow for a few letters.
    const std::uint32_t begin = m_ends.isEmpty() ? 0 : m_ends.constLast();
    const qsizetype end = begin + std::ssize(text);
    if (end > m_bytes.size())
        m_bytes.resize(std::max(end, 2 * m_bytes.size()));
    if (!text.empty())
        std::ranges::copy(text, m_bytes.data() + begin);
    m_ends.append(std::uint32_t(end));
}

void TextBlock::squeeze()
{
    m_ends.squeeze();
    m_bytes.truncate(m_ends.isEmpty() ? 0 : m_ends.constLast());
    m_bytes.squeeze();
}

template <class T>
Column<T>::Column(Row count, T value)
{
    if (count >= blockRows) {
        while (m_size < blockRows)
            append(value);
        m_blocks.resize(count / blockRows, Block(m_blocks.constFirst()));
        m_size = count / blockRows * blockRows;
    }
    while (m_size < count)
        append(value);
}

template <class T>
Column<T> Column<T>::gather(std::span<const Row> rows) const
{
    Column values;
    if constexpr (std::is_same_v<Block, TextBlock>) {
        for (const Row row : rows)
            values.append((*this)[row]);
    } else {
        for (values.m_size = Row(rows.size()); !rows.empty();) {
            Block& block = values.m_blocks.emplaceBack(qsizetype(std::min<std::size_t>(rows.size(), blockRows)));
            std::ranges::transform(rows.first(block.size()), block.data(), [&](Row row) { return (*this)[row]; });
            rows = rows.subspan(block.size());
        }
    }
    return values;
}

template <class T>
std::size_t Column<T>::byteSize() const
{
    if constexpr (std::is_same_v<Block, TextBlock>) {
        std::size_t bytes = 0;
        for (const Block& block : m_blocks)
            bytes += block.byteSize();
        return bytes;
    } else {
        return m_size * sizeof(T);
    }
}

template <class T>
void Column<T>::append(T value)
{
    if (m_size % blockRows == 0)
        m_blocks.emplaceBack();
    Block& last = m_blocks.last();
    last.append(value);
    if constexpr (!std::is_same_v<Block, TextBlock>) {
        if (m_size % blockRows == rowsBeforeReserving)
            last.reserve(blockRows);
    }
    if (++m_size % blockRows == 0)
        last.squeeze();
}

template <class T>
void Column<T>::append(const Column& other)
{
    if (m_size % blockRows == 0) {
        for (const Block& block : other.m_blocks)
            m_blocks.append(!m_blocks.isEmpty() && isSame(m_blocks.constLast(), block) ? m_blocks.constLast() : block);
        m_size += other.m_size;
        return;
    }
    for (Row row = 0; row < other.size();) {
        if (m_size % blockRows == 0)
            m_blocks.emplaceBack();
        const Row count = std::min({other.size() - row, blockRows - row % blockRows, blockRows - m_size % blockRows});
        appendPart(m_blocks.last(), other.block(row / blockRows), row % blockRows, count);
        row += count;
        m_size += count;
        if (m_size % blockRows == 0)
            m_blocks.last().squeeze();
    }
}

template <class T>
void Column<T>::assign(std::span<const Row> rows, const Column& values)
{
    for (Row next = 0; next < rows.size();) {
        Block& block = m_blocks[rows[next] / blockRows];
        if constexpr (std::is_same_v<Block, TextBlock>) {
            // A new length shifts every later text, so rebuild the block once for all of its ascending rows.
            const Row firstRow = rows[next] / blockRows * blockRows;
            TextBlock rebuilt;
            for (Row index = 0; index < block.size(); ++index)
                rebuilt.append(next < rows.size() && rows[next] == firstRow + index ? values[next++] : block[index]);
            rebuilt.squeeze();
            block = std::move(rebuilt);
        } else {
            T* items = block.data();
            for (const Row index = rows[next] / blockRows; next < rows.size() && rows[next] / blockRows == index;
                 ++next)
                items[rows[next] % blockRows] = values[next];
        }
    }
}

template class Column<std::uint8_t>;
template class Column<std::int32_t>;
template class Column<std::int64_t>;
template class Column<double>;
template class Column<std::string_view>;

} // namespace starwright
