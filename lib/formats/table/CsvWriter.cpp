#include "formats/table/CsvWriter.h"

#include "formats/StarBatch.h"
#include "formats/table/FormulaGuard.h"
#include "formats/table/RecordColumn.h"

#include <csv.h>

#include <algorithm>

namespace starwright {
namespace {

/// Semicolons and tabs count too, since a spreadsheet may split at them. Readers trim spaces outside quotes.
bool needsQuotes(std::string_view text)
{
    const auto isSpecial = [](char byte) {
        return byte == ',' || byte == ';' || byte == '"' || std::uint8_t(byte) < ' ';
    };
    return std::ranges::any_of(text, isSpecial) || text.starts_with(' ') || text.ends_with(' ');
}

void appendCell(std::string& out, std::string_view text)
{
    if (needsQuotes(text))
        appendQuoted(out, text);
    else
        out += text;
}

std::string headerLine(const FieldTable& table, std::span<const Field> fields)
{
    std::string line;
    for (const Field field : fields) {
        if (!line.empty())
            line += ',';
        appendTextCell(line, table[field].name);
    }
    return line + '\n';
}

} // namespace

std::string csvLines(const StarBatch& batch, CsvText form, const RecordColumn* records)
{
    constexpr std::size_t usualCellBytes = 12;
    std::string out;
    out.reserve(batch.rows.size() * batch.fields.size() * usualCellBytes * (records ? 2 : 1));
    for (qsizetype index = 0; index < std::ssize(batch.rows); ++index) {
        const std::size_t start = out.size();
        for (const FieldCells& cells : batch.fields) {
            if (&cells != batch.fields.data())
                out += ',';
            if (cells.isText())
                appendTextCell(out, cells.text(index), form);
            else if (!cells.isNoStar(index))
                cells.appendLiteral(out, index);
        }
        if (records)
            records->appendCell(out += ',', batch, index);
        if (out.size() == start)
            out += R"("")"; // Readers skip an empty line.
        out += '\n';
    }
    return out;
}

void appendTextCell(std::string& out, std::string_view text, CsvText form)
{
    if (form == CsvText::Guarded && needsFormulaGuard(text))
        appendCell(out, formulaGuard + std::string(text));
    else
        appendCell(out, text);
}

void appendQuoted(std::string& out, std::string_view text)
{
    const std::size_t start = out.size();
    const std::size_t room = 2 * text.size() + 2;
    out.resize(start + room);
    out.resize(start + csv_write(&out[start], room, text.data(), text.size()));
}

Result<Done> writeCsv(const Galaxy& galaxy, std::span<const Row> rows, std::span<const Field> fields, QIODevice& out,
                      Progress& progress)
{
    return attempt([&] {
        writeBytes(out, headerLine(galaxy.fields(), fields));
        writeInBatches(galaxy, rows, fields, out, progress, blockRows,
                       [](const StarBatch& batch) { return csvLines(batch, CsvText::Guarded); });
        return Done();
    });
}

} // namespace starwright
