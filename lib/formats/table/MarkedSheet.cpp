#include "formats/table/MarkedSheet.h"

#include "core/Parallel.h"

#include <QFileInfo>

#include <algorithm>

namespace starwright {

MarkedSheet::MarkedSheet(const QString& path, const QString& encoding)
    : m_path(path)
    , m_file(path, encoding)
    , m_rows(m_file.read())
{
}

std::optional<MarkedSheet> MarkedSheet::open(const QString& path, const QString& encoding)
{
    MarkedSheet sheet(path, encoding);
    for (const Separator separator : {Separator::Comma, Separator::Semicolon, Separator::Tab, Separator::Bar}) {
        if (sheet.findHeader(separator))
            return sheet;
    }
    return std::nullopt;
}

MarkedSheet MarkedSheet::reopen(const QString& path, const QString& encoding)
{
    std::optional<MarkedSheet> sheet = open(path, encoding);
    if (!sheet)
        throw Error(Tr::tr("%1 changed while it was being read. Import it again.").arg(path));
    return std::move(*sheet);
}

bool MarkedSheet::findHeader(Separator separator)
{
    constexpr int maxRowsAboveHeader = 100;
    CsvReader reader(m_rows, separator);
    for (int row = 0; row < maxRowsAboveHeader && reader.next(); ++row) {
        for (std::size_t index = 0; index < reader.cells().size(); ++index) {
            std::optional<SheetMark> mark = SheetMark::parse(reader.cells()[index]);
            if (!mark)
                continue;
            if (reader.cells().size() > maxTableColumns)
                return false;
            m_mark = std::move(*mark);
            m_separator = separator;
            m_idColumn = index;
            std::ranges::transform(reader.cells(), std::back_inserter(m_headings), Heading::parse);
            m_rows = reader.afterRow();
            return true;
        }
    }
    return false;
}

SheetNumbers MarkedSheet::numbers(const FieldTable& fields, std::span<const std::optional<Field>> columns,
                                  std::optional<DecimalMark> given) const
{
    constexpr int rowsForDecimalMark = 2000;
    SheetNumbers numbers(given);
    CsvReader reader(m_rows, m_separator);
    for (int row = 0; row < rowsForDecimalMark && reader.next(); ++row) {
        for (std::size_t index = 0; index < std::min(columns.size(), reader.cells().size()); ++index) {
            if (const std::optional<Field> field = columns[index]; field && fields[*field].type == FieldType::Number)
                numbers.observe(reader.cells()[index]);
        }
    }
    return numbers;
}

void MarkedSheet::forEachRow(Progress& progress, const std::function<void(const CsvReader&)>& visit,
                             const Shortcut& shortcut)
{
    constexpr std::size_t chunksAtOnce = 8;
    progress.begin(Tr::tr("Reading %1").arg(QFileInfo(m_path).fileName()), QFileInfo(m_path).size());
    TextChunk unfinished; // A row whose quoted cell goes on in the next chunk.
    const auto visitRows = [&](const TextChunk& chunk) {
        const TextChunk rows{unfinished.text + chunk.text, (unfinished.text.empty() ? chunk : unfinished).firstLine,
                             chunk.isLast};
        CsvReader reader(rows, m_separator);
        while (reader.next())
            visit(reader);
        unfinished = reader.fromRow();
        progress.advance(0);
    };
    std::vector<TextChunk> chunks{std::move(m_rows)};
    std::int64_t bytesCounted = 0;
    for (bool isAtEnd = false; !isAtEnd; chunks.clear()) {
        while (chunks.size() < chunksAtOnce && (chunks.empty() || !chunks.back().isLast))
            chunks.push_back(m_file.read());
        isAtEnd = chunks.back().isLast;
        parallelInOrder(chunks.size(), [&](std::size_t index) {
            CsvReader reader(chunks[index], m_separator);
            std::function<bool()> take = shortcut ? shortcut(reader) : nullptr;
            if (take && !reader.fromRow().text.empty())
                take = nullptr;
            return [&, index, take] {
                if (!take || !unfinished.text.empty() || !take())
                    visitRows(chunks[index]);
            };
        });
        progress.advance(m_file.bytesRead() - std::exchange(bytesCounted, m_file.bytesRead()));
    }
}

} // namespace starwright
