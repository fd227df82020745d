#include "OwnSheets.h"

#include "core/Text.h"
#include "formats/table/CsvReader.h"
#include "formats/table/CsvWriter.h"
#include "formats/table/SheetMark.h"
#include "ops/exporting/Export.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"
#include "support/ScratchFolder.h"

namespace starwright {

Galaxy threeStars()
{
    return galaxyOf({{"Ash", {1.25, 10, 100}}, {"2-3", {2.375, 20, 200}}, {"Cedar", {1.0 / 3, 30, 300}}});
}

Result<Outcome> importText(const Galaxy& galaxy, const std::string& text, const ImportOptions& options)
{
    const ScratchFolder folder;
    Progress progress;
    return importStars(galaxy, {{folder.write(QByteArray::fromStdString(text))}, {}, options}, progress);
}

Result<Outcome> importOwn(const Galaxy& galaxy, const std::string& rest, const ImportOptions& options)
{
    return importText(galaxy, markedIdHeading(galaxy) + rest, options);
}

std::string exported(const Galaxy& galaxy, const std::string& where)
{
    const ScratchFolder folder;
    Progress progress;
    const ExportPreset preset{
        .path = folder.filePath(u"s.csv"_s).toStdString(), .where = where, .includesPrivate = true};
    exportGalaxy(galaxy, preset, {}, progress).value();
    return folder.read(u"s.csv"_s).toStdString();
}

std::string resaved(const std::string& sheet, char format, int digits)
{
    const TextChunk chunk{sheet.substr(sheet.find("id@")), 1, true};
    std::string out;
    for (CsvReader reader(chunk, Separator::Comma); reader.next(); out += "\r\n") {
        for (const std::string_view cell : reader.cells()) {
            QString text = toQString(trimmed(cell));
            if (const std::optional<double> number = parseNumber(cell); number && text.contains(u'.'))
                text = QString::number(*number, format, digits).replace(u'.', u',');
            else if (cell == "true" || cell == "false")
                text = cell == "true" ? u"WAHR"_s : u"FALSCH"_s;
            else if (text.startsWith(u"'="))
                text.remove(0, 1);
            appendQuoted(out, text.toStdString());
            out += ';';
        }
    }
    return out;
}

std::string replaced(const std::string& sheet, const char* before, const char* after)
{
    if (sheet.find(before) == std::string::npos)
        throw Error(QString::fromUtf8(before));
    return QByteArray::fromStdString(sheet).replace(before, after).toStdString();
}

Galaxy withValues(const Galaxy& galaxy, Row star, const std::vector<Assignment>& values)
{
    return after(galaxy, editStars(galaxy, {StarSet::of(star), values})->changes);
}

bool warnsOf(const Outcome& outcome, const char* part)
{
    return outcome.report.warnings.join(u'\n').contains(QString::fromUtf8(part));
}

} // namespace starwright
