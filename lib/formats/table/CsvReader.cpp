#include "formats/table/CsvReader.h"

#include "core/Text.h"

#include <algorithm>
#include <new>

namespace starwright {
namespace {

constexpr unsigned char lenientOptions = CSV_REPALL_NL | CSV_EMPTY_IS_NULL;
/// Without strictness, a cell such as `"Big" Red` would swallow the rows up to the next quote.
constexpr unsigned char strictOptions = lenientOptions | CSV_STRICT;
/// A quote that is still open after this much is taken to be a mistake. It is ten times the longest note.
constexpr std::size_t maxOpenQuoteBytes = 1 << 20;

} // namespace

CsvReader::CsvReader(const TextChunk& chunk, Separator separator)
    : m_chunk(chunk)
    , m_separator(separator)
    , m_line(chunk.firstLine)
    , m_rowLine(chunk.firstLine)
{
    startParser();
}

CsvReader::~CsvReader()
{
    csv_free(&m_parser);
}

void CsvReader::startParser()
{
    csv_init(&m_parser, strictOptions);
    csv_set_delim(&m_parser, m_separator == Separator::Gap ? ' ' : std::uint8_t(m_separator));
    m_nextFeed = m_chunk.text.find('\n', m_position);
    m_nextReturn = m_chunk.text.find('\r', m_position);
}

bool CsvReader::next()
{
    while (readRow()) {
        if (m_isMalformed || std::ranges::any_of(m_cells, [](auto cell) { return !trimmed(cell).empty(); }))
            return true;
    }
    return false;
}

bool CsvReader::readRow()
{
    m_rowStart = m_position;
    m_rowLine = m_line;
    m_byteCount = 0;
    m_cellEnds.clear();
    m_cells.clear();
    m_followsWord = m_isRowEnded = m_isMalformed = false;
    while (!m_isRowEnded) {
        const std::size_t length = m_position - m_rowStart;
        const bool isAtEnd = m_position == m_chunk.text.size();
        if (isAtEnd && (length == 0 || (!m_chunk.isLast && length <= maxOpenQuoteBytes)))
            return false;
        if (isAtEnd || !parseLine(takeLine())) {
            skipMalformedRow();
            return true;
        }
    }
    std::size_t begin = 0;
    for (const std::size_t end : m_cellEnds) {
        m_cells.emplace_back(m_bytes.data() + begin, end - begin);
        begin = end;
    }
    return true;
}

std::string_view CsvReader::takeLine()
{
    const std::string_view text = m_chunk.text;
    if (m_nextFeed < m_position)
        m_nextFeed = text.find('\n', m_position);
    if (m_nextReturn < m_position)
        m_nextReturn = text.find('\r', m_position);
    const bool isPair = m_nextReturn < m_nextFeed && m_nextReturn + 1 == m_nextFeed;
    const std::size_t last = isPair ? m_nextFeed : std::min({m_nextFeed, m_nextReturn, text.size() - 1});
    const std::string_view line = text.substr(m_position, last + 1 - m_position);
    m_position += line.size();
    ++m_line;
    return line;
}

bool CsvReader::parseLine(std::string_view line)
{
    // The callbacks must not allocate, since an exception cannot pass through the C library.
    if (const std::size_t rowBytes = m_position - m_rowStart; m_bytes.size() < rowBytes) {
        m_bytes.resize(2 * rowBytes);
        m_cellEnds.reserve(2 * rowBytes);
    }
    const auto parse = [&](std::size_t length) {
        line.remove_prefix(csv_parse(&m_parser, line.data(), length, onCell, onRowEnd, this));
    };
    for (parse(line.size()); !line.empty(); parse(line.size())) {
        if (csv_error(&m_parser) != CSV_EPARSE)
            throw std::bad_alloc();
        if (m_parser.quoted != 0)
            return false;
        // A quote inside an unquoted cell, as in 5" Star, is plain text.
        csv_set_opts(&m_parser, lenientOptions);
        parse(1);
        csv_set_opts(&m_parser, strictOptions);
    }
    return true;
}

void CsvReader::skipMalformedRow()
{
    m_isMalformed = true;
    m_position = m_rowStart;
    m_line = m_rowLine;
    csv_free(&m_parser);
    startParser();
    takeLine();
}

void CsvReader::onCell(void* bytes, std::size_t size, void* reader)
{
    CsvReader& self = *static_cast<CsvReader*>(reader);
    if (self.m_separator == Separator::Gap || self.m_separator == Separator::Spaces) {
        // Two spaces in a row reach us as an empty, unquoted cell.
        const bool followsWord = std::exchange(self.m_followsWord, bytes != nullptr);
        if (!bytes)
            return;
        if (followsWord && self.m_separator == Separator::Gap) {
            self.m_bytes[self.m_byteCount++] = ' ';
            self.m_cellEnds.pop_back();
        }
    }
    std::copy_n(static_cast<const char*>(bytes), size, self.m_bytes.data() + self.m_byteCount);
    self.m_byteCount += size;
    self.m_cellEnds.push_back(self.m_byteCount);
}

void CsvReader::onRowEnd(int, void* reader)
{
    static_cast<CsvReader*>(reader)->m_isRowEnded = true;
}

} // namespace starwright
