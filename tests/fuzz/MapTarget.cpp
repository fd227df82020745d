#include "fuzz/FuzzGalaxy.h"
#include "fuzz/FuzzTargets.h"
#include "fuzz/GalaxyUse.h"
#include "ops/Draft.h"
#include "ops/StellarisMaps.h"
#include "ops/systems/Bodies.h"
#include "support/PlacedStars.h"

#include <QFileInfo>
#include <QStringEncoder>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

void exportUntouched(Trial& trial, const Galaxy& galaxy, const std::string& format)
{
    const QString folder = required(trial.exported(galaxy, {.format = format}), "an imported map can be exported");
    require(!galaxy.chart().sourceFiles.empty(), "an imported map keeps its files");
    for (const SourceFile& source : galaxy.chart().sourceFiles) {
        const QString path = QString::fromStdString(source.path);
        require(contentOf(folder + u'/' + path) == contentOf(trial.folder().filePath(QFileInfo(path).fileName())),
                "an untouched map comes out byte for byte", path);
    }
}

/// Makes one of each edit that patches a file.
void exportEdited(Trial& trial, const Galaxy& galaxy, const std::string& format)
{
    Draft draft(galaxy);
    const std::vector<Row> rows = galaxy.stars().rows();
    const Row first = rows.front();
    draft.set(Field::Name, StarSet::of(first), "New \"name\"");
    draft.set(Field::X, StarSet::of(first), 12.5);
    if (Result<Outcome> added = addBody(draft.galaxy(), {.star = first, .kind = BodyKind::Station}))
        draft.apply(std::move(added->changes));
    const Row added = draft.add(galaxyOf({{"Added", {5, 6, 0}}}).table()).rows().front();
    draft.setLanes({Lane::between(galaxy.id(first), draft.galaxy().id(added))});
    if (rows.size() > 1)
        draft.remove(StarSet::of(rows.back()));

    const QString folder = required(trial.exported(draft.galaxy(), {.format = format}), "an edited map is exported");
    const ImportedGalaxy back = required(importGalaxy({{folder}, format}, trial.progress()), "an edited map is read");
    require(back.galaxy.starCount() == draft.galaxy().starCount(), "an edited map has its stars", back.report.summary);
}

void run(Trial& trial)
{
    const QStringList paths = trial.writeFiles(u"txt"_s);
    for (const std::string format : {"endless-sky", "stellaris"}) {
        const ImportStars request{format == "stellaris" ? paths.first(1) : paths, format};
        const Result<ImportedGalaxy> imported = importGalaxy(request, trial.progress());
        if (!imported)
            continue;
        exportUntouched(trial, imported->galaxy, format);
        trial.take(
            {[&] { exportEdited(trial, imported->galaxy, format); }, [&] { useImport(trial, {request.paths}); }});
    }
}

QByteArrayList seeds()
{
    return {
        tidyMap,
        tallMap,
        oneLineMap,
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString::fromUtf8(oneLineMap)),
        fuzzExport({.format = "endless-sky", .where = "id in (4, 6)"}, {u"data/map.txt"_s}),
        fuzzExport({.format = "stellaris", .settings = {{"fresh", "true"}}},
                   {u"map/setup_scenarios/starwright_galaxy.txt"_s}),
        "# Flawed\nsystem Ash\n\tpos 10.50 -20 # home\n\tgovernment League\n\tlink \"Birch Gap\"\n\tlink Ash\n"
        "\tobject\n\t\tsprite star/k5\n\t\tperiod 10\n\tobject Hearth\n\t\tsprite planet/ocean1\n\t\tdistance 900\n"
        "\t\tperiod 300\n\t\toffset 9\n\t\tobject Dock\n\t\t\tsprite planet/station1\n\t\t\tdistance 200\n\n"
        "system \"Birch Gap\"\r\n  pos 70 0\r\n  link `Ash`\r\nsystem Ash\n\tremove link Ash\n"
        "government League\n\tcolor 1 .2 0\nplanet Hearth\n\tspaceport \"\"\nplanet Dock\n\tspaceport Busy."
        "\fevent opening\n\tlink Ash \"Birch Gap\"\nmission Errand\n\tsource Hearth\n\tdestination\n\t\tnear Ash 1\n"};
}

} // namespace

FuzzTarget mapTarget()
{
    return {u"maps"_s, run, seeds};
}

} // namespace starwright
