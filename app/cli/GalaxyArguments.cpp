#include "cli/GalaxyArguments.h"

#include "cli/ReplacedVersion.h"
#include "core/Text.h"
#include "document/Document.h"
#include "ops/StoredQueries.h"
#include "ops/exporting/ExportConsent.h"
#include "store/NameScan.h"
#include "store/WholeSave.h"

#include <QFileInfo>

#include <algorithm>

namespace starwright::cli {
namespace {

void tellOutcome(const Report& report, const Arguments& arguments, Console& console)
{
    console.tell(report);
    if (arguments.has("--dry-run"))
        console.tell(Tr::tr("This was a dry run. Nothing was saved."));
}

/// The galaxy has been saved, so nothing here may fail the command.
void runPresets(const Galaxy& saved, const QString& path, Console& console)
{
    const bool needsEveryStar = saved.header().loadedIds != IdRange()
                                && std::ranges::any_of(saved.chart().exportPresets, [&](const ExportPreset& preset) {
                                       return preset.runsOnSave && isExportAgreed(saved, preset, path);
                                   });
    const Result<Report> report = attempt([&] {
        const Galaxy galaxy = needsEveryStar ? loadGalaxy(path, console.progress())->galaxy : saved;
        return exportOnSave(galaxy, path, console.progress()).value();
    });
    console.tell(
        report ? report.value()
               : Report{{}, {Tr::tr("The galaxy was saved, but not exported. %1").arg(report.error().message())}});
}

} // namespace

Option fileOption()
{
    return Option::operand("FILE", Tr::tr("The .galaxy file."));
}

Chart readFileChart(const Arguments& arguments)
{
    return readSummary(arguments.path("FILE"))->chart;
}

LoadedGalaxy loadFile(const Arguments& arguments, Console& console, IdRange ids)
{
    return loadGalaxy(arguments.path("FILE"), console.progress(), ids).value();
}

LoadedGalaxy loadPart(const Arguments& arguments, Console& console, const std::function<IdRange(const Chart&)>& choose)
{
    const GalaxySummary summary = readSummary(arguments.path("FILE")).value();
    const IdRange ids = choose(summary.chart);
    LoadedGalaxy loaded = loadFile(arguments, console, ids);
    return ids == IdRange() || loaded.file.revision == summary.revision ? loaded : loadFile(arguments, console);
}

IdRange idsOfMatches(const Arguments& arguments, const Query& query)
{
    const std::vector<std::string> names = query.boundingNames();
    if (names.empty())
        return query.idBounds();
    return query.idBounds(findIdsOfNames(arguments.path("FILE"), names)->value_or(IdRange()));
}

IdRange withNamesakes(const Arguments& arguments, IdRange ids, std::span<const std::string> names)
{
    if (names.empty() || ids == IdRange())
        return ids;
    const IdRange named = findIdsOfNames(arguments.path("FILE"), names)->value_or(ids);
    return {std::min(ids.first, named.first), std::max(ids.last, named.last)};
}

LoadedScope loadMatches(const Arguments& arguments, Console& console, const char* option,
                        const NeedsEveryStar& needsEveryStar, std::span<const std::string> names)
{
    LoadedGalaxy loaded = loadPart(arguments, console, [&](const Chart& chart) {
        const Query query = Query::parse(arguments.text(option), chart).value();
        if (needsEveryStar && needsEveryStar(chart))
            return IdRange();
        return withNamesakes(arguments, idsOfMatches(arguments, query), names);
    });
    Scope scope = scopeOf(loaded.galaxy, arguments.text(option)).value();
    return {std::move(loaded), std::move(scope)};
}

Option whereOption()
{
    return {"--where", "EXPR", Tr::tr("Which stars, as a query. Required."), Option::Takes::One, true};
}

LoadedScope loadWhere(const Arguments& arguments, Console& console, const NeedsEveryStar& needsEveryStar,
                      std::span<const std::string> names)
{
    if (arguments.has("--where") && toQString(arguments.text("--where")).trimmed().isEmpty())
        throw UsageError{Tr::tr("--where is blank. To mean every star, write --where \"id > 0\".")};
    return loadMatches(arguments, console, "--where", needsEveryStar, names);
}

Option setOption()
{
    return {"--set", "FIELD=VALUE", Tr::tr("The fields to set. Required."), Option::Takes::Several, true};
}

std::vector<Assignment> parseAssignments(const Arguments& arguments, const Galaxy& galaxy)
{
    std::vector<Assignment> assignments;
    for (const auto& [field, value] : arguments.pairs("--set"))
        assignments.push_back(parseAssignment(galaxy, std::string(field).append("=").append(value)).value());
    return assignments;
}

std::vector<std::string> namesInSet(const Arguments& arguments)
{
    const FieldTable fields = FieldTable::of({});
    std::vector<std::string> names;
    for (const auto& [key, text] : arguments.pairs("--set")) {
        const Result<Field> field = fields.find(key);
        if (!field || field.value() != Field::Name)
            continue;
        if (const Result<Value> name = fields[Field::Name].parse(text))
            names.push_back(std::get<std::string>(name.value()));
    }
    return names;
}

bool setNeedsEveryStar(const Arguments& arguments, const Chart& chart)
{
    const FieldTable fields = FieldTable::of(chart);
    return std::ranges::any_of(arguments.pairs("--set"), [&](const auto& pair) {
        const Result<Field> field = fields.find(pair.first);
        return field
               && ((field.value() == Field::Name && queriesUseStarNames(chart))
                   || fields[field.value()].type == FieldType::Star
                   || (field.value() == Field::Pinned && hasLinkedStars(arguments, chart)));
    });
}

bool hasLinkedStars(const Arguments& arguments, const Chart& chart)
{
    return std::ranges::count(chart.customFields, FieldType::Star, &CustomField::type) > 0
           || readSummary(arguments.path("FILE"))->lanes > 0;
}

Option dryRunOption()
{
    return Option::flag("--dry-run", Tr::tr("Tell what would happen, and save nothing."));
}

void saveOutcome(const LoadedGalaxy& loaded, Outcome outcome, const Arguments& arguments, Console& console,
                 std::string_view result)
{
    if (arguments.has("--dry-run") || outcome.changes.isEmpty())
        return tellOutcome(outcome.report, arguments, console);

    const PreparedStep step(loaded.galaxy, std::move(outcome.changes));
    Document document;
    document.reset(loaded.galaxy, loaded.file);
    document.apply(step);
    document.save(loaded.file.path, console.progress()).value();
    try {
        if (!result.empty())
            console.print(result);
    } catch (const Error&) {
        // A command that fails must leave the galaxy as it was.
        document.undo();
        document.save(loaded.file.path, console.progress()).value();
        throw;
    }
    tellOutcome(outcome.report, arguments, console);
    keepReplacedVersion(loaded, step, document.file().value_or(GalaxyFile()), console);
    runPresets(document.galaxy(), loaded.file.path, console);
}

Option forceOption()
{
    return Option::flag("--force", Tr::tr("Replace the file if it exists."));
}

void checkMayCreate(const QString& path, const Arguments& arguments)
{
    if (QFileInfo::exists(path) && !arguments.has("--force"))
        throw Error(Tr::tr("%1: The file exists. Pass --force to replace it.").arg(path));
}

void saveNewGalaxy(const Galaxy& galaxy, const QString& path, const Report& report, const Arguments& arguments,
                   Console& console)
{
    checkMayCreate(path, arguments);
    const auto save = arguments.has("--force") ? replaceAnyFile : createGalaxyFile;
    if (!arguments.has("--dry-run"))
        attemptOnFile(path, [&] { return save(galaxy, path, console.progress()); }).value();
    tellOutcome(report, arguments, console);
}

} // namespace starwright::cli
