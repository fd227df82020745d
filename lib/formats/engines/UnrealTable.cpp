#include "formats/engines/UnrealTable.h"

#include "core/Text.h"
#include "formats/StarBatch.h"
#include "formats/table/CsvWriter.h"
#include "model/LanesAmong.h"
#include "model/Tags.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace starwright {
namespace {

/// The first column names the rows, and fills no property. This is the heading that Unreal itself gives it.
constexpr const char* keyHeading = "---";

/// The ways out of the stars by one kind of lane.
struct ExitColumn {
    Lane::Kind kind;
    std::string_view heading;
    std::vector<std::pair<StarId, StarId>> exits{}; ///< From and to, sorted.
};
using ExitColumns = std::array<ExitColumn, 2>;

ExitColumns exitColumnsOf(const ExportJob& job)
{
    ExitColumns columns{{{Lane::Kind::Ordinary, "lanes_to"}, {Lane::Kind::Wormhole, "wormholes_to"}}};
    forEachLaneAmong(job.galaxy, job.stars, [&](const Lane& lane, Row, Row) {
        auto& exits = std::ranges::find(columns, lane.kind, &ExitColumn::kind)->exits;
        if (lane.leadsFrom(lane.first))
            exits.emplace_back(lane.first, lane.second);
        if (lane.leadsFrom(lane.second))
            exits.emplace_back(lane.second, lane.first);
    });
    for (ExitColumn& column : columns)
        std::ranges::sort(column.exits);
    return columns;
}

std::string headerOf(const ExportJob& job, const ExitColumns& columns)
{
    std::string header = keyHeading;
    for (const Field field : job.fields) {
        const std::string& name = job.galaxy.fields()[field].name;
        if (std::ranges::count(columns, foldCase(name), &ExitColumn::heading) > 0) {
            throw Error(Tr::tr("Unreal's table has a column \"%1\" of its own. Rename that field, or leave it out.")
                            .arg(toQString(name)));
        }
        appendTextCell(header += ',', name, CsvText::Bare);
    }
    for (const ExitColumn& column : columns)
        (header += ',') += column.heading;
    return header + '\n';
}

/// Unreal reads an array of texts as `("one","two")`, with backslashes for escapes.
std::string tagArray(std::string_view tags)
{
    std::string array = "(";
    for (const std::string_view tag : splitTags(tags)) {
        array += array.size() > 1 ? ",\"" : "\"";
        for (const char letter : tag)
            array.append(letter == '"' || letter == '\\' ? 1 : 0, '\\') += letter;
        array += '"';
    }
    return array + ')';
}

std::string exitArray(const ExitColumn& column, StarId star)
{
    std::string array = "(";
    for (const auto& [from, to] : std::ranges::equal_range(column.exits, star, {}, &std::pair<StarId, StarId>::first))
        array.append(array.size() > 1 ? "," : "").append(std::to_string(int(to)));
    return array + ')';
}

/// Without an exponent, as Unreal itself writes numbers.
void appendDecimal(std::string& out, double number)
{
    std::array<char, 400> digits; // Enough for any double.
    out.append(digits.data(),
               std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr);
}

std::string tableLines(const Galaxy& galaxy, const StarBatch& batch, const ExitColumns& columns)
{
    std::string out;
    for (qsizetype index = 0; index < std::ssize(batch.rows); ++index) {
        const StarId star = galaxy.id(batch.rows[index]);
        out += std::to_string(int(star));
        for (const FieldCells& cells : batch.fields) {
            out += ',';
            if (cells.info->type == FieldType::Tags)
                appendTextCell(out, tagArray(cells.text(index)), CsvText::Bare);
            else if (cells.isText())
                appendTextCell(out, cells.text(index), CsvText::Bare);
            else if (cells.info->type == FieldType::Number)
                appendDecimal(out, cells.numbers[index]);
            else
                cells.appendLiteral(out, index);
        }
        for (const ExitColumn& column : columns)
            appendTextCell(out += ',', exitArray(column, star), CsvText::Bare);
        out += '\n';
    }
    return out;
}

void writeTable(const ExportJob& job)
{
    const ExitColumns columns = exitColumnsOf(job);
    job.files.write({}, [&](QIODevice& out) {
        writeBytes(out, headerOf(job, columns));
        writeInBatches(job, out, blockRows,
                       [&](const StarBatch& batch) { return tableLines(job.galaxy, batch, columns); });
    });
}

} // namespace

ExportFormat unrealTableFormat()
{
    return {{"unreal", Tr::tr("Unreal DataTable (CSV)"), {QStringLiteral("csv")}},
            {.axes = "unreal"},
            writeTable,
            [](const QByteArray& opening) { return opening.startsWith(QByteArray(keyHeading) + ",id,"); }};
}

} // namespace starwright
