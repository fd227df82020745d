#pragma once

#include "formats/TextFile.h"

#include <csv.h>

#include <span>
#include <vector>

namespace starwright {

/// What lies between a table's cells.
enum class Separator : char {
    Tab = '\t',
    Semicolon = ';',
    Bar = '|',
    Comma = ',',
    Gap = 0,      ///< Two spaces or more, so a cell can hold several words.
    Spaces = ' ', ///< One space or more.
};

/// Splits a chunk of text into rows of cells, and knows the line on which each row starts.
class CsvReader {
public:
    /// `chunk` must outlive the reader.
    CsvReader(const TextChunk& chunk, Separator separator);
    ~CsvReader();
    Q_DISABLE_COPY_MOVE(CsvReader)

    /// Moves to the next row that is not blank. False at the end, or at a quoted cell that goes on in a later chunk.
    bool next();

    /// Without the spaces round them, unless those are quoted. They are valid until `next`.
    std::span<const std::string_view> cells() const { return m_cells; }
    std::int64_t line() const { return m_rowLine; }
    /// The line on which the text after the current row starts.
    std::int64_t lineAfterRow() const { return m_line; }
    /// Whether the row has a quote that is never closed, or text after its closing quote. It then has no cells, and
    /// the next row is taken to start on the next line.
    bool isMalformed() const { return m_isMalformed; }
    /// The text from the current row on; after the last row, whatever is unfinished.
    TextChunk fromRow() const { return {m_chunk.text.substr(m_rowStart), m_rowLine, m_chunk.isLast}; }
    /// The text after the current row.
    TextChunk afterRow() const { return {m_chunk.text.substr(m_position), m_line, m_chunk.isLast}; }

private:
    static void onCell(void* bytes, std::size_t size, void* reader);
    static void onRowEnd(int, void* reader);

    void startParser();
    bool readRow();
    std::string_view takeLine();
    bool parseLine(std::string_view line);
    void skipMalformedRow();

    const TextChunk& m_chunk;
    Separator m_separator;
    csv_parser m_parser{};
    std::size_t m_position = 0;
    std::size_t m_nextFeed = 0;
    std::size_t m_nextReturn = 0;
    std::int64_t m_line;

    std::size_t m_rowStart = 0;
    std::int64_t m_rowLine;
    std::vector<char> m_bytes;
    std::size_t m_byteCount = 0;
    std::vector<std::size_t> m_cellEnds;
    std::vector<std::string_view> m_cells;
    bool m_followsWord = false;
    bool m_isRowEnded = false;
    bool m_isMalformed = false;
};

} // namespace starwright
