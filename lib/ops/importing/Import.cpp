#include "ops/importing/Import.h"

#include "core/ShortList.h"
#include "core/Text.h"
#include "formats/Formats.h"
#include "formats/table/CsvTables.h"
#include "model/FieldRules.h"
#include "model/HandWork.h"
#include "model/NewIds.h"
#include "ops/importing/ImportSummary.h"
#include "ops/importing/ImportedBodies.h"
#include "ops/importing/ImportedFields.h"
#include "ops/importing/ImportedLanes.h"
#include "ops/importing/ImportedLinks.h"
#include "ops/importing/ImportedMap.h"
#include "ops/importing/ImportedStations.h"
#include "ops/importing/SheetUpdate.h"
#include "query/RepeatedNames.h"
#include "spatial/Bulk.h"

#include <QDir>

#include <algorithm>

namespace starwright {
namespace {

struct ReadStars {
    StarTable stars;
    Chart chart; ///< With the factions and fields that the stars bring.
    std::vector<ImportedStars> files{};
    std::vector<JoinedTable> joined{};
    QStringList readings{};
    Report report{};
};

/// Warns of the files in a folder that are not read.
void warnOfFilesPassedOver(const QString& path, const ImportFormat& format, Report& report)
{
    if (!QFileInfo(path).isDir())
        return;
    if (isLargeBodyTable(QDir(path).filePath(QStringLiteral("bodies.csv")))) {
        report.warnings.append(
            Tr::tr("The table of bodies is over %1 MB, so the stars come without planets. To read it "
                   "anyway, import the folder's files by name. A JSON export brings planets back faster.")
                .arg(displayCount(mostBodyMegabytes)));
    }
    QStringList patterns;
    for (const ImportFormat& other : importFormats())
        patterns += other.namePatterns();
    QStringList names = QDir(path).entryList(patterns, QDir::Files, QDir::Name);
    names.removeIf([read = format.namePatterns()](const QString& name) { return QDir::match(read, name); });
    if (!names.isEmpty()) {
        report.warnings.append(
            Tr::tr("A folder is read in one format, so these files in %1 are passed over: %2. Import them by name.")
                .arg(path, shortList(names)));
    }
}

QStringList sentencesOf(const std::vector<ImportedStars>& files)
{
    std::map<QString, QStringList> namesBySentence;
    for (const ImportedStars& file : files) {
        for (const auto& [sentence, name] : file.findings)
            namesBySentence[sentence].append(name);
    }
    QStringList sentences;
    for (const auto& [sentence, names] : namesBySentence)
        sentences.append(sentence.arg(shortList(names)));
    return sentences;
}

void addFile(ReadStars& all, ImportedStars file)
{
    all.report.warnings += file.warnings;
    all.readings += file.reading;
    if (file.joined) {
        all.joined.push_back(std::move(*file.joined));
        return;
    }
    if (!file.newFields.empty()) {
        std::ranges::copy(file.newFields, std::back_inserter(all.chart.customFields));
        checkedCustomFields(all.chart.customFields).value();
        all.stars = all.stars.withFields(file.stars.fields());
    }
    all.stars.append(file.stars);
    checkStarCount(all.stars.size()).value();
    all.files.push_back(std::move(file));
}

/// The stars of all the request's files, for a galaxy with `chart`. Their ids are yet to be given.
ReadStars readStars(const ImportStars& request, const Chart& chart, Progress& progress)
{
    ImportOptions options = request.options;
    ReadStars all{StarTable(importFields(chart.customFields)), chart};
    for (const QString& given : request.paths) {
        const ImportFormat& format =
            request.format.empty() ? importFormatOf(given) : *findImportFormat(request.format).value();
        warnOfFilesPassedOver(given, format, all.report);
        for (const QString& path : importFilesIn(given, format)) {
            options.customFields = all.chart.customFields;
            addFile(all, format.read(path, options, progress).value());
        }
    }
    all.readings.removeDuplicates();
    all.report.warnings += sentencesOf(all.files);
    if (all.stars.size() == 0 && all.joined.empty())
        throw Error((QStringList{Tr::tr("There are no stars to import.")} + all.report.warnings).join(u'\n'));
    typeNewFields(all.stars, all.chart, all.files, request.options, all.report);
    linkFactions(all.stars, all.chart, all.report);
    markAsHandMade(all.stars);
    return all;
}

/// Warns of the new stars whose name is among `oldNames`, or is that of an earlier new star.
void warnOfRepeatedNames(ReadStars& read, TextColumn oldNames)
{
    constexpr qsizetype maxExamples = 5;
    TextColumn names = std::move(oldNames);
    const Row firstNew = names.size();
    names.append(read.stars.typed<std::string_view>(Field::Name));
    std::vector<Row> repeats = repeatedNames(names);
    repeats.erase(repeats.begin(), std::ranges::lower_bound(repeats, firstNew));
    if (repeats.empty())
        return;

    QStringList examples;
    for (const Row row : std::span(repeats).first(std::min<std::size_t>(repeats.size(), maxExamples)))
        examples.append(u'"' + toQString(names[row]) + u'"');
    examples.removeDuplicates();
    read.report.warnings.append(Tr::tr("The import brings %Ln star(s) with a name that another star has, such as %1.",
                                       nullptr, int(repeats.size()))
                                    .arg(examples.join(u", ")));
}

/// Adds the lanes, bodies and stations, and sums up the whole import. The stars that were read are `newStars`.
void joinTables(Draft& draft, ReadStars& read, const StarSet& newStars, const ImportStars& request, Progress& progress)
{
    ImportCounts counts{int(read.stars.size())};
    if (!read.joined.empty()) {
        const StarKeys keys(draft.galaxy(), newStars, read.joined);
        JoinedImport joined{read.joined, keys, request.options.skipBadRows, read.report, progress};
        counts.lanes = addImportedLanes(draft, joined);
        addImportedBodies(draft, joined, newStars);
        counts.stations = addImportedStations(draft, joined, newStars);
    }
    if (counts.stars == 0 && counts.lanes == 0 && counts.stations == 0) {
        throw Error((QStringList{Tr::tr("There are no stars, lanes or stations to import.")} + read.report.warnings)
                        .join(u'\n'));
    }
    read.report.summary = importSummary(counts, shortList(read.readings), request.isTrial);
}

/// A grid round the stars, but for those that lie far beyond the rest, of which it warns.
Grid gridRoundBulk(const StarTable& stars, Report& report)
{
    constexpr Row sampleSize = 20'000;
    std::vector<Vec3> sample;
    for (Row row = 0; row < stars.size(); row += stars.size() / sampleSize + 1)
        sample.push_back(stars.position(row));
    const Bulk bulk(sample);
    Box box;
    for (Row row = 0; row < stars.size(); ++row) {
        if (!bulk.isBeyondGap(stars.position(row)))
            box.include(stars.position(row));
    }
    Grid grid = Grid::enclosing(box);
    int outside = 0;
    for (Row row = 0; row < stars.size(); ++row)
        outside += grid.cellAt(stars.position(row)) ? 0 : 1;
    if (outside > 0) {
        report.warnings.append(Tr::tr("The grid leaves out %Ln star(s) far from the rest.", nullptr, outside));
    }
    return grid;
}

/// A game's map brings no grid of its own, and may park a few systems far off, as Endless Sky does another galaxy.
ImportedGalaxy withFittingGrid(ImportedGalaxy imported)
{
    Chart chart = imported.galaxy.chart();
    if (chart.sourceFiles.empty())
        return imported;
    chart.grid = gridRoundBulk(imported.galaxy.table(), imported.report);
    Draft draft(imported.galaxy);
    draft.setChart(std::move(chart));
    return {draft.galaxy(), std::move(imported.report)};
}

} // namespace

QStringList importFilesIn(const QString& path, const ImportFormat& format)
{
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList files;
    for (const QFileInfo& entry : QDir(path).entryInfoList(format.namePatterns(), QDir::Files, QDir::Name))
        files.append(entry.filePath());
    files.removeIf(isLargeBodyTable);
    if (files.isEmpty())
        throw Error(Tr::tr("The folder %1 has no file named %2.").arg(path, format.namePatterns().join(u", ")));
    return files;
}

Result<ImportedGalaxy> importGalaxy(const ImportStars& request, Progress& progress)
{
    return attempt([&] {
        if (const std::optional<ImportedMap> map = readRequestedMap(request, progress))
            return withFittingGrid(galaxyOfMap(*map, request.isTrial));
        ReadStars read = readStars(request, {}, progress);
        if (read.stars.size() == 0) {
            throw Error(Tr::tr("There are no stars to import: %1. Import lanes and stations together with a table that "
                               "gives their stars' positions, or add them to a galaxy (--into).")
                            .arg(shortList(read.readings)));
        }
        read.stars.column(Field::Id) = consecutiveIds(StarId{1}, read.stars.size());
        markAsImported(read.stars);
        warnOfRepeatedNames(read, {});
        Draft draft(Galaxy({.chart = read.chart}, read.stars));
        const bool hasFarStars = std::ranges::any_of(read.files, &ImportedStars::hasFarStars);
        read.chart.grid =
            hasFarStars ? gridRoundBulk(read.stars, read.report) : Grid::enclosing(draft.galaxy().bounds());
        draft.setChart(read.chart);
        joinTables(draft, read, draft.original().stars(), request, progress);
        return ImportedGalaxy{draft.galaxy(), std::move(read.report)};
    });
}

Result<Outcome> importStars(const Galaxy& galaxy, const ImportStars& request, Progress& progress)
{
    return attempt([&] {
        if (std::optional<Outcome> updated = updateFromOwnSheets(galaxy, request, progress))
            return std::move(*updated);
        if (const std::optional<ImportedMap> map = readRequestedMap(request, progress))
            return addMap(galaxy, *map, request.isTrial, progress);
        ReadStars read = readStars(request, galaxy.chart(), progress);
        warnOfRepeatedNames(read, galaxy.table().typed<std::string_view>(Field::Name).gather(galaxy.stars().rows()));
        Draft draft(galaxy);
        draft.setChart(read.chart);
        const StarSet added = read.stars.size() > 0 ? draft.add(read.stars) : StarSet();
        const std::vector<Row> rows = added.rows();
        for (std::span<const Row> rest = rows; const ImportedStars& file : read.files) {
            linkStarFields(draft, file, rest.first(file.stars.size()), request.options.skipBadRows, read.report);
            rest = rest.subspan(file.stars.size());
        }
        joinTables(draft, read, added, request, progress);
        const QString title =
            read.joined.empty() ? Tr::tr("Import Star(s)", nullptr, int(rows.size())) : Tr::tr("Import");
        return Outcome{draft.changes(title), std::move(read.report)};
    });
}

} // namespace starwright
