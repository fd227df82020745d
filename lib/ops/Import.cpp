#include "ops/Import.h"

#include "core/Text.h"
#include "formats/Formats.h"
#include "model/HandWork.h"
#include "model/NewIds.h"
#include "ops/ImportedLinks.h"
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

QStringList filesIn(const QStringList& paths, const ImportFormat& format)
{
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files.append(path);
            continue;
        }
        const QFileInfoList entries = QDir(path).entryInfoList(format.namePatterns(), QDir::Files, QDir::Name);
        if (entries.isEmpty())
            throw Error(Tr::tr("The folder %1 has no file named %2.").arg(path, format.namePatterns().join(u", ")));
        for (const QFileInfo& entry : entries)
            files.append(entry.filePath());
    }
    return files;
}

/// The stars of all the request's files, for a galaxy with `chart`. Their ids are yet to be given.
ReadStars readStars(const ImportStars& request, const Chart& chart, Progress& progress)
{
    const ImportFormat& format = *findImportFormat(request.format).value();
    ImportOptions options = request.options;
    options.fields = importFields(chart);
    ReadStars all{StarTable(options.fields), chart};
    QStringList readings;
    for (const QString& path : filesIn(request.paths, format)) {
        const ImportedStars& file = all.files.emplace_back(format.read(path, options, progress).value());
        all.stars.append(file.stars);
        checkStarCount(all.stars.size()).value();
        all.report.warnings += file.warnings;
        readings += file.reading;
    }
    if (all.stars.size() == 0)
        throw Error((QStringList{Tr::tr("There are no stars to import.")} + all.report.warnings).join(u'\n'));
    linkFactions(all.stars, all.chart, all.report);
    markAsHandMade(all.stars);
    all.report.summary =
        Tr::tr("Imported %Ln star(s) from %1.", nullptr, int(all.stars.size())).arg(readings.join(u", "));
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
