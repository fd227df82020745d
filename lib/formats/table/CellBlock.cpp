#include "formats/table/CellBlock.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "formats/table/CsvReader.h"
#include "formats/table/CsvWriter.h"
#include "formats/table/FormulaGuard.h"
#include "model/BlockOf.h"
#include "model/FieldValues.h"

namespace starwright {
namespace {

/// Twice as many as a galaxy can have fields.
constexpr std::size_t maxColumns = 256;

void checkBytes(std::size_t bytes)
{
    if (bytes > maxClipboardBytes) {
        throw Error(Tr::tr("The clipboard takes at most %1 MB of text. Take fewer rows or columns at a time.")
                        .arg(maxClipboardBytes / 1'000'000));
    }
}

void appendText(std::string& out, std::string text)
{
    if (needsFormulaGuard(text))
        text.insert(text.begin(), formulaGuard);
    if (text.find_first_of("\t\r\n\"") == std::string::npos && trimmed(text).size() == text.size())
        out += text;
    else
        appendQuoted(out, text);
}

std::string linesOf(const Galaxy& galaxy, std::span<const Row> rows, std::span<const Field> fields)
{
    std::string out;
    for (const Row row : rows) {
        for (const Field field : fields) {
            Value value = fieldValue(galaxy, row, field);
            if (auto* text = std::get_if<std::string>(&value))
                appendText(out, std::move(*text));
            else if (galaxy.fields()[field].type != FieldType::Star || value != Value(noStar))
                out += formatValue(value);
            out += '\t';
        }
        out.back() = '\n';
        checkBytes(out.size());
    }
    return out;
}

} // namespace

Result<CellBlock> CellBlock::parse(std::string text, Progress& progress)
{
    return attempt([&] {
        checkBytes(text.size());
        if (!text.ends_with('\n') && !text.ends_with('\r'))
            text += '\n';
        const TextChunk chunk{std::move(text), 1, true};
        CsvReader reader(chunk, Separator::Tab);
        CellBlock block;
        block.m_columnCount = 1;
        const auto endRows = [&](std::int64_t count) {
            if (std::int64_t(block.rowCount()) + count > maxClipboardRows + 1) // One more, for a header.
                throw Error(Tr::tr("At most %1 rows can be pasted at a time.").arg(displayCount(maxClipboardRows)));
            block.m_rowStarts.resize(block.m_rowStarts.size() + count, block.m_cells.size());
        };
        // The reader passes over blank lines, which here stand for rows all the same.
        std::int64_t nextLine = 1;
        while (reader.next()) {
            progress.advance(0);
            endRows(reader.line() - nextLine);
            if (reader.isMalformed()) {
                throw Error(Tr::tr("Row %1 has a quote that is never closed, or text after a closing quote.")
                                .arg(displayCount(std::int64_t(block.rowCount()) + 1)));
            }
            if (reader.cells().size() > maxColumns)
                throw Error(Tr::tr("At most %1 columns can be pasted at a time.").arg(maxColumns));
            for (const std::string_view cell : reader.cells())
                block.m_cells.append(withoutFormulaGuard(cell));
            block.m_columnCount = std::max(block.m_columnCount, reader.cells().size());
            endRows(1);
            nextLine = reader.lineAfterRow();
        }
        endRows(reader.lineAfterRow() - nextLine);
        return block;
    });
}

std::string_view CellBlock::at(std::size_t row, std::size_t column) const
{
    const std::size_t index = m_rowStarts[row] + column;
    return index < m_rowStarts[row + 1] ? m_cells[Row(index)] : std::string_view();
}

Result<std::string> formatCells(const Galaxy& galaxy, std::span<const Row> rows, std::span<const Field> fields,
                                Progress& progress)
{
    return attempt([&] {
        checkClipboardRows(std::ssize(rows)).value();
        std::string out;
        if (rows.size() * fields.size() != 1) {
            for (const Field& field : fields) {
                appendText(out, galaxy.fields()[field].name);
                out += &field == &fields.back() ? '\n' : '\t';
            }
        }
        progress.begin(Tr::tr("Copying rows"), std::int64_t(blockCount(rows.size())));
        parallelInOrder(blockCount(rows.size()), [&](std::size_t block) {
            return [&, lines = linesOf(galaxy, blockOf(rows, block), fields)] {
                checkBytes(out.size() + lines.size());
                out += lines;
                progress.advance();
            };
        });
        return out;
    });
}

Result<Done> checkClipboardRows(std::int64_t count)
{
    if (count <= maxClipboardRows)
        return Done();
    return Error(Tr::tr("The clipboard takes at most %1 stars. Select fewer, or use File > Export.")
                     .arg(displayCount(maxClipboardRows)));
}

} // namespace starwright
