#include "formats/stellaris/StellarisMod.h"

#include "core/Text.h"
#include "formats/LeftOutSystems.h"
#include "formats/SourcePath.h"
#include "formats/StarBatch.h"
#include "formats/stellaris/NewScenario.h"
#include "formats/stellaris/ScenarioPatch.h"
#include "model/LanesAmong.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

/// An imported scenario, and the stars of the export that go into it.
struct ScenarioShare {
    const SourceFile* source;
    StarSet stars{};
};

void warn(const ExportJob& job, const ExportTrouble& trouble)
{
    constexpr std::size_t maxNamed = 5;
    const std::vector<Row> rows = job.galaxy.inIdOrder(trouble.stars);
    QStringList names;
    for (const Row row : std::span(rows).first(std::min(rows.size(), maxNamed))) {
        const QString name = toQString(job.galaxy.name(row)).simplified();
        const QString id = u"id:%1"_s.arg(std::int32_t(job.galaxy.id(row)));
        names.append(name.isEmpty() ? id : u"%1 (%2)"_s.arg(name, id));
    }
    const QString form = rows.size() > maxNamed
                             ? Tr::tr("%1 It concerns %Ln star(s), such as %2.", nullptr, int(rows.size()))
                             : Tr::tr("%1 It concerns %2.");
    job.warnings.append(rows.empty() ? trouble.sentence : form.arg(trouble.sentence, names.join(u", ")));
}

void warnOfTroubles(const ExportJob& job, const std::vector<ExportTrouble>& troubles)
{
    for (const ExportTrouble& trouble : troubles)
        warn(job, trouble);
}

/// Each scenario gets its own stars, and the first also those that came from none. Of two at one path the first holds.
/// There are none if a new scenario is to be written.
std::vector<ScenarioShare> shareOut(const ExportJob& job)
{
    if (job.rows.empty())
        throw Error(Tr::tr("A Stellaris scenario needs stars, and the export has none."));
    if (job.setting("fresh") == "true")
        return {};
    std::vector<ScenarioShare> shares;
    StarSet others = job.stars;
    for (const SourceFile& source : job.galaxy.chart().sourceFiles) {
        const auto hasPath = [&](const ScenarioShare& share) { return share.source->path == source.path; };
        if (source.format != stellarisFormatId || !source.path.starts_with(scenarioFolder)
            || std::ranges::any_of(shares, hasPath))
            continue;
        StarSet stars;
        for (const StarId star : source.stars) {
            if (const std::optional<Row> row = job.galaxy.rowOf(star); row)
                stars.insert(*row);
        }
        // One whose stars were all deleted takes the new ones. One whose stars lie outside the export stays out.
        if (stars.isEmpty() || !(stars & others).isEmpty())
            shares.push_back({&source, stars & others});
        others -= stars;
    }
    if (!shares.empty())
        shares.front().stars |= others;
    return shares;
}

std::vector<ExportTrouble> troublesOf(const ExportJob& job, const ScenarioShare& share, const Scenario& scenario)
{
    std::vector<ExportTrouble> troubles = stellarisTroubles(
        job.galaxy, share.stars, {[&](Row row) { return halfTurned(job.position(row)); }, scenario.hasRandomLanes()});
    StarSet parted;
    forEachLaneAmong(job.galaxy, job.stars, [&](const Lane&, Row first, Row second) {
        if (share.stars.contains(first) != share.stars.contains(second))
            parted.insert(share.stars.contains(first) ? first : second);
    });
    if (!parted.isEmpty())
        troubles.push_back(
            {Tr::tr("Lanes from %1 to another scenario were left out.").arg(toQString(share.source->path)), parted});
    return troubles;
}

void writeImported(const ExportJob& job, const ScenarioShare& share)
{
    const QString path = checkedSourcePath(toQString(share.source->path));
    const Scenario scenario(path, share.source->bytes, job.progress);
    job.files.write(
        path, [&](QIODevice& out) { writePatchedScenario(job, scenario, share.source->stars, share.stars, out); });
    warnOfLeftOutSystems(job, path, share.source->stars);
    warnOfTroubles(job, troublesOf(job, share, scenario));
}

/// It throws if the settings will not do for a new scenario.
ScenarioLayout newLayout(const ExportJob& job)
{
    if (trimmed(job.setting("name")).empty())
        throw Error(Tr::tr("The game lists a scenario by its name. Give it one (--set name=NAME)."));
    return fittedLayout(job, parseNumber(job.setting("radius")).value_or(0));
}

void writeNew(const ExportJob& job)
{
    static const QRegularExpression unsafe(u"[^a-z0-9]+"_s);
    const std::string& name = job.setting("name");
    const QString stem = toQString(name).toLower().split(unsafe, Qt::SkipEmptyParts).join(u'_');
    const ScenarioLayout layout = newLayout(job);
    job.files.write(toQString(scenarioFolder) + (stem.isEmpty() ? u"galaxy"_s : stem) + u".txt"_s,
                    [&](QIODevice& out) { writeNewScenario(job, layout, name, out); });
    warnOfTroubles(job, stellarisTroubles(job.galaxy, job.stars, layout));
}

std::string descriptor(const ExportJob& job, bool isImported)
{
    for (const SourceFile& source : job.galaxy.chart().sourceFiles) {
        if (isImported && source.format == stellarisFormatId && source.path == modDescriptorPath)
            return source.bytes.toStdString();
    }
    return "name=" + scriptQuoted(job.setting("name")) + "\nversion=\"1\"\nsupported_version="
           + scriptQuoted(job.setting("game_version")) + "\ntags={\n\t\"Galaxy Generation\"\n}\n";
}

std::vector<ExportTrouble> modTroubles(const ExportJob& job)
{
    const std::vector<ScenarioShare> shares = shareOut(job);
    if (shares.empty())
        return stellarisTroubles(job.galaxy, job.stars, newLayout(job));
    std::vector<ExportTrouble> troubles;
    for (const ScenarioShare& share : shares) {
        const Scenario scenario(toQString(share.source->path), share.source->bytes, job.progress);
        std::ranges::move(troublesOf(job, share, scenario), std::back_inserter(troubles));
    }
    return troubles;
}

void writeMod(const ExportJob& job)
{
    const std::vector<ScenarioShare> shares = shareOut(job);
    for (const ScenarioShare& share : shares)
        writeImported(job, share);
    if (shares.empty())
        writeNew(job);
    job.files.write(toQString(modDescriptorPath),
                    [&](QIODevice& out) { writeBytes(out, descriptor(job, !shares.empty())); });
}

/// The launcher lists a folder in the game's `mod` folder only if a file beside it names it. One that is there stays.
void addLauncherFile(const ExportJob& job, const QString& path)
{
    const QFileInfo folder(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    QFile file(folder.filePath() + u".mod"_s);
    if (folder.dir().dirName() != u"mod" || file.exists())
        return;
    static const QRegularExpression place(uR"(^\h*(path|archive)\h*=.*$)"_s, QRegularExpression::MultilineOption);
    const std::string text = toQString(descriptor(job, !shareOut(job).empty())).remove(place).trimmed().toStdString()
                             + "\npath=" + scriptQuoted("mod/" + folder.fileName().toStdString()) + '\n';
    if (!file.open(QIODevice::NewOnly | QIODevice::Unbuffered) || file.write(text.data(), std::ssize(text)) < 0)
        job.warnings.append(Tr::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
}

} // namespace

ExportFormat stellarisModFormat()
{
    std::vector<ExportSetting> settings{
        {.key = "name",
         .label = Tr::tr("Name"),
         .help = Tr::tr("The name of a new mod, and of a new scenario in the game's list of galaxy sizes."),
         .defaultValue = "Starwright Galaxy",
         .max = 100},
        {.key = "radius",
         .label = Tr::tr("Radius"),
         .help = Tr::tr("A new scenario is centred and fitted to this many map units. With 0, a light year is a unit."),
         .type = FieldType::Number,
         .defaultValue = "450",
         .max = 500},
        {.key = "game_version",
         .label = Tr::tr("Game version"),
         .help = Tr::tr("The version of Stellaris that a new mod says it supports."),
         .defaultValue = "v4.*",
         .max = 30},
        {.key = "fresh",
         .label = Tr::tr("Write a new scenario"),
         .help = Tr::tr("Writes a new scenario even if the stars were imported from one."),
         .type = FieldType::Boolean,
         .defaultValue = "false"},
    };
    return {{std::string(stellarisFormatId), Tr::tr("Stellaris mod"), {}},
            {.hasFixedAxes = true,
             .hasFixedUnit = true,
             .hasFixedFields = true,
             .fitsItself = true,
             .writesFolder = true,
             .settings = std::move(settings)},
            writeMod,
            {},
            modTroubles,
            addLauncherFile};
}

} // namespace starwright
