#pragma once

#include "core/Text.h"
#include "generate/Systems.h"
#include "model/LanesAmong.h"
#include "ops/exporting/Export.h"
#include "ops/importing/Import.h"
#include "support/Checks.h"
#include "support/ScratchFolder.h"

#include <QDirIterator>

// A small map of Endless Sky, and the way there and back.

namespace starwright {

/// It has mixed indentation, flaws, a patch, and no line end after its last line.
inline const QByteArray frontier = "# The frontier\n"
                                   "system Ash\n"
                                   "\tpos 10.50 -20 # home\n"
                                   "\tgovernment League\n"
                                   "\tlink \"Birch Gap\"\n"
                                   "\tlink Cedar\n"
                                   "\tlink \"\"\n"
                                   "\tlink Ash\n"
                                   "\tmystery \"\" 3\n"
                                   "\tobject\n"
                                   "\t\tsprite star/k5\n"
                                   "\t\tperiod 10\n"
                                   "\tobject Hearth\n"
                                   "\t\tsprite planet/ocean1\n"
                                   "\t\tdistance 900.0\n"
                                   "\t\tperiod 300\n"
                                   "\t\tobject \"Ash Dock\"\n"
                                   "\t\t\tsprite planet/station1\n"
                                   "\t\t\tdistance 200\n"
                                   "\t\t\tperiod 12\n"
                                   "\tobject\n"
                                   "\t\tsprite planet/gas2\n"
                                   "\t\tdistance 2000\n"
                                   "\t\tperiod 900\n"
                                   "\n"
                                   "system \"Birch Gap\"\n"
                                   "    pos 70 0\n"
                                   "    link `Ash`\n"
                                   "    link Elsewhere\n"
                                   "\n"
                                   "system Cedar\n"
                                   "\tpos 0 60\n"
                                   "\tgovernment League\n"
                                   "\n"
                                   "system Elsewhere\n"
                                   "\tadd link \"Birch Gap\"\n"
                                   "\n"
                                   "government League\n"
                                   "\tcolor 1 .2 0\n"
                                   "\n"
                                   "planet Hearth\n"
                                   "\tdescription `A \"warm\" world.`\n"
                                   "\tspaceport \"\"\n"
                                   "\n"
                                   "planet \"Ash Dock\"\n"
                                   "\tspaceport Busy.";

inline const QByteArray story = "event opening\n"
                                "\tlink Cedar \"Birch Gap\"\n"
                                "mission Errand\n"
                                "\tsource Hearth\n"
                                "\tdestination\n"
                                "\t\tnot near Cedar 1 2\n";

using Files = std::map<QString, QByteArray>;

inline Files filesIn(const QString& folder)
{
    Files files;
    for (QDirIterator entries(folder, {u"*.txt"_s}, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        QFile file(entries.next());
        if (file.open(QIODevice::ReadOnly))
            files[QDir(folder).relativeFilePath(file.fileName())] = file.readAll();
    }
    return files;
}

inline Result<ImportedGalaxy> importFrom(const QString& path)
{
    Progress progress;
    return importGalaxy({{path}}, progress);
}

inline Result<ImportedGalaxy> importFiles(const Files& files)
{
    const ScratchFolder folder;
    for (const auto& [name, bytes] : files)
        folder.write(bytes, name);
    return importFrom(folder.path());
}

inline Galaxy frontierGalaxy(const QByteArray& bytes = frontier)
{
    return importFiles({{u"map.txt"_s, bytes}, {u"story.txt"_s, story}}).value().galaxy;
}

/// An export, and what importing it gives.
struct Trip {
    explicit Trip(const Galaxy& galaxy, ExportPreset preset = {})
    {
        const ScratchFolder folder;
        Progress progress;
        preset.format = "endless-sky";
        preset.path = folder.filePath(u"out"_s).toStdString();
        warnings = exportGalaxy(galaxy, preset, {}, progress).value().warnings.join(u'\n');
        files = filesIn(toQString(preset.path));
        const ImportedGalaxy imported = importFrom(toQString(preset.path)).value();
        back = imported.galaxy;
        flaws = imported.report.warnings.join(u'\n');
    }

    QByteArray map() const { return files.at(u"map.txt"_s); }

    Files files;
    QString warnings;
    Galaxy back;
    QString flaws;
};

inline Row rowNamed(const Galaxy& galaxy, std::string_view name)
{
    for (const Row row : galaxy.stars().rows()) {
        if (galaxy.name(row) == name)
            return row;
    }
    throw Error(toQString(name));
}

/// All that the game's map can hold of a galaxy, as sorted lines.
inline QStringList facts(const Galaxy& galaxy, bool withPositions = true)
{
    QStringList lines;
    for (const Row row : galaxy.stars().rows()) {
        const QString name = toQString(galaxy.name(row));
        const std::string_view faction = galaxy.table().text(Field::Faction, row);
        const StarSystem system = systemOf(galaxy, row);
        const auto count = [&](BodyKind kind) { return std::ranges::count(system.bodies, kind, &Body::kind); };
        lines += u"%1: %2, %3 worlds, %4 stations"_s.arg(name, toQString(faction == "Uninhabited" ? "" : faction))
                     .arg(count(BodyKind::Planet) + count(BodyKind::Moon))
                     .arg(count(BodyKind::Station));
        if (withPositions)
            lines += u"%1 at %2 %3"_s.arg(name).arg(galaxy.position(row).x, 0, 'g', 15).arg(galaxy.position(row).y);
    }
    forEachLaneAmong(galaxy, galaxy.stars(), [&](const Lane& lane, Row first, Row second) {
        for (const auto& [from, to] : {std::pair(first, second), std::pair(second, first)}) {
            if (lane.leadsFrom(galaxy.id(from)))
                lines += toQString(galaxy.name(from)) + u" > "_s + toQString(galaxy.name(to));
        }
    });
    lines.sort();
    return lines;
}

/// By a plain search, breadth first.
inline int jumps(const Galaxy& galaxy, std::string_view from, std::string_view to)
{
    StarSet reached = StarSet::of(rowNamed(galaxy, from));
    int count = 0;
    for (; !reached.contains(rowNamed(galaxy, to)) && count < 50; ++count) {
        forEachLaneAmong(galaxy, galaxy.stars(), [&, before = reached](const Lane& lane, Row first, Row second) {
            if (before.contains(first) && lane.leadsFrom(lane.first))
                reached.insert(second);
            if (before.contains(second) && lane.leadsFrom(lane.second))
                reached.insert(first);
        });
    }
    return count;
}

} // namespace starwright
