#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

// Cells as spreadsheets put them on the clipboard: tabs between them, and quotes round those with tabs or line breaks.

namespace starwright {

/// The most stars or rows that go through the clipboard. Spreadsheets hold about as many.
inline constexpr std::int64_t maxClipboardRows = 1'000'000;
inline constexpr std::size_t maxClipboardBytes = 500'000'000;

/// A rectangle of texts.
class CellBlock {
public:
    /// Blank lines are rows of empty cells, and formula guards are taken off. Fails on a broken quote, or past the
    /// limits.
    static Result<CellBlock> parse(std::string text, Progress& progress);

    std::size_t rowCount() const { return m_rowStarts.size() - 1; }
    /// Of the longest row.
    std::size_t columnCount() const { return m_columnCount; }
    /// Empty past the end of a short row.
    std::string_view at(std::size_t row, std::size_t column) const;

private:
    TextColumn m_cells;
    std::vector<Row> m_rowStarts{0};
    std::size_t m_columnCount = 0;
};

/// A header of field names and a line for each of `rows`, with formula guards as in CSV. A single cell has no header.
/// Fails past the limits.
Result<std::string> formatCells(const Galaxy& galaxy, std::span<const Row> rows, std::span<const Field> fields,
                                Progress& progress);

/// Fails, naming the way out, if so many stars cannot go through the clipboard.
Result<Done> checkClipboardRows(std::int64_t count);

} // namespace starwright
