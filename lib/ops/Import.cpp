#include "ops/Import.h"

#include "core/Text.h"
#include "formats/Formats.h"
#include "model/HandWork.h"
#include "model/NewIds.h"
#include "ops/ImportedLinks.h"
#include "ops/ShortList.h"
#include "query/RepeatedNames.h"

#include <QDir>

#include <algorithm>

namespace starwright {
namespace {

struct ReadStars {
    StarTable stars;
    Chart chart; ///< With the factions that the stars bring.
    std::vector<ImportedStars> files{};
    Report report{};
};

QStringList filesIn(const QString& path, const ImportFormat& format)
{
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList files;
    for (const QFileInfo& entry : QDir(path).entryInfoList(format.namePatterns(), QDir::Files, QDir::Name))
        files.append(entry.filePath());
    if (files.isEmpty())
        throw Error(Tr::tr("The folder %1 has no file named %2.").arg(path, format.namePatterns().join(u", ")));
    return files;
}

/// Warns of the files in a folder that only another format reads.
void warnOfFilesPassedOver(const QString& path, const ImportFormat& format, Report& report)
{
    if (!QFileInfo(path).isDir())
        return;
    QStringList patterns;
    for (const ImportFormat& other : importFormats())
        patterns += other.namePatterns();
    QStringList names = QDir(path).entryList(patterns, QDir::Files, QDir::Name);
    names.removeIf([read = format.namePatterns()](const QString& name) { return QDir::match(read, name); });
    if (!names.isEmpty()) {
        report.warnings.append(
            Tr::tr("A folder is read in one format, so these files in %1 were passed over: %2. Import them by name.")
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

/// The stars of all the request's files, for a galaxy with `chart`. Their ids are yet to be given.
ReadStars readStars(const ImportStars& request, const Chart& chart, Progress& progress)
{
    ImportOptions options = request.options;
    options.fields = importFields(chart);
    ReadStars all{StarTable(options.fields), chart};
    QStringList readings;
    for (const QString& given : request.paths) {
        const ImportFormat& format =
            request.format.empty() ? importFormatOf(given) : *findImportFormat(request.format).value();
        warnOfFilesPassedOver(given, format, all.report);
        for (const QString& path : filesIn(given, format)) {
            const ImportedStars& file = all.files.emplace_back(format.read(path, options, progress).value());
            all.stars.append(file.stars);
            checkStarCount(all.stars.size()).value();
            all.report.warnings += file.warnings;
            readings += file.reading;
        }
    }
    readings.removeDuplicates();
    all.report.warnings += sentencesOf(all.files);
    if (all.stars.size() == 0)
        throw Error((QStringList{Tr::tr("There are no stars to import.")} + all.report.warnings).join(u'\n'));
    linkFactions(all.stars, all.chart, all.report);
    markAsHandMade(all.stars);
    all.report.summary =
        Tr::tr("Imported %Ln star(s) from %1.", nullptr, int(all.stars.size())).arg(shortList(readings));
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
    read.report.warnings.append(
        Tr::tr("Imported %Ln star(s) with a name that another star has, such as %1.", nullptr, int(repeats.size()))
            .arg(examples.join(u", ")));
}

} // namespace

Result<ImportedGalaxy> importGalaxy(const ImportStars& request, Progress& progress)
{
    return attempt([&] {
        ReadStars read = readStars(request, {}, progress);
        warnOfRepeatedNames(read, {});
        read.stars.column(Field::Id) = consecutiveIds(StarId{1}, read.stars.size());
        Galaxy galaxy = Galaxy::create(read.stars);
        read.chart.grid = galaxy.grid();
        ChangeSet factions{.chart = std::move(read.chart)};
        galaxy.swap(factions);
        return ImportedGalaxy{std::move(galaxy), std::move(read.report)};
    });
}

Result<Outcome> importStars(const Galaxy& galaxy, const ImportStars& request, Progress& progress)
{
    return attempt([&] {
        ReadStars read = readStars(request, galaxy.chart(), progress);
        warnOfRepeatedNames(read, galaxy.table().typed<std::string_view>(Field::Name).gather(galaxy.stars().rows()));
        Draft draft(galaxy);
        draft.setChart(read.chart);
        const std::vector<Row> rows = draft.add(read.stars).rows();
        for (std::span<const Row> rest = rows; const ImportedStars& file : read.files) {
            linkStarFields(draft, file, rest.first(file.stars.size()), request.options.skipBadRows, read.report);
            rest = rest.subspan(file.stars.size());
        }
        return Outcome{draft.changes(Tr::tr("Import Star(s)", nullptr, int(rows.size()))), std::move(read.report)};
    });
}

} // namespace starwright
