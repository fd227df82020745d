#include "fuzz/GalaxyUse.h"

#include "formats/Formats.h"
#include "formats/json/SystemJson.h"
#include "fuzz/FuzzGalaxy.h"
#include "generate/Systems.h"
#include "model/StoredSystem.h"
#include "ops/shaping/Regenerate.h"
#include "ops/stars/Delete.h"
#include "query/Journeys.h"
#include "query/Query.h"
#include "query/Sort.h"
#include "review/Problems.h"
#include "review/Rules.h"
#include "store/GalaxyFile.h"
#include "support/Checks.h"

#include <tuple>

namespace starwright {
namespace {

void runQueries(Trial& trial, const Galaxy& galaxy)
{
    for (const char* query : {"class = G or name ~ '*a*'", "sector = 1-0 or address ~ '#*'", "within(9, 0, 0, 0)"})
        std::ignore = scopeOf(galaxy, query);
    for (const SavedFilter& filter : galaxy.chart().savedFilters)
        std::ignore = scopeOf(galaxy, filter.query);
    for (const Journey& journey : galaxy.chart().routes)
        std::ignore = routeOf(galaxy, journey, trial.progress());
    for (const DesignRule& rule : galaxy.chart().rules)
        required(checkRule(galaxy, rule, trial.progress()), "any rule gets a verdict");
    required(findProblems(galaxy, trial.progress()), "any galaxy's problems can be listed");
    for (const FieldInfo& info : galaxy.fields()) {
        const std::vector<Row> sorted = sortStars(galaxy, galaxy.stars(), info.field, Qt::AscendingOrder);
        require(StarSet::of(sorted) == galaxy.stars(), "sorting keeps every star");
    }
}

void buildSystems(const Galaxy& galaxy)
{
    galaxy.stars().forEach([&](Row row) {
        const StarSystem system = systemOf(galaxy, row);
        require(system.find(primaryStar) != nullptr, "a system has its star");
        std::ignore = systemJson(system);
    });
}

void saveAndOpen(Trial& trial, const Galaxy& galaxy)
{
    const QString path = trial.folder().filePath(u"saved.galaxy"_s);
    required(saveGalaxy(galaxy, path, trial.progress()), "a galaxy can be saved");
    const LoadedGalaxy loaded = required(loadGalaxy(path, trial.progress()), "a saved galaxy opens");
    const QString change = difference(loaded.galaxy, galaxy);
    require(change.isEmpty(), "a saved galaxy opens as it was", change);
}

void edit(Trial& trial, const Galaxy& galaxy)
{
    if (galaxy.starCount() == 0)
        return;
    std::ignore = deleteStars(galaxy, {StarSet::of(galaxy.stars().rows().front())});
    std::ignore = regenerate(galaxy, {.scope = {galaxy.stars(), ""}, .seed = 1}, trial.progress());
}

void exportAndImport(Trial& trial, const Galaxy& galaxy, const std::string& format)
{
    const Result<QString> path = trial.exported(galaxy, {.format = format, .includesPrivate = true});
    // A game's format writes the galaxy's source files, which may hold anything.
    const bool isOwnWork = format == "json" || format == "csv" || galaxy.chart().sourceFiles.empty();
    if (!path || !isOwnWork || !findImportFormat(format) || galaxy.starCount() == 0)
        return;
    const ImportStars request{{path.value()}, format};
    if (format == "csv") {
        const Outcome update = required(importStars(galaxy, request, trial.progress()), "a sheet can be taken back");
        require(update.changes.isEmpty(), "an untouched sheet changes nothing", update.report.summary);
    } else {
        const ImportedGalaxy back = required(importGalaxy(request, trial.progress()), "an export can be imported");
        require(back.galaxy.starCount() == galaxy.starCount(), "an export holds every star", back.report.summary);
    }
}

void runExports(Trial& trial, const Galaxy& galaxy)
{
    Trial::Steps steps;
    for (const ExportFormat& format : exportFormats())
        steps.emplace_back([&] { exportAndImport(trial, galaxy, format.id); });
    for (const ExportPreset& preset : galaxy.chart().exportPresets)
        steps.emplace_back([&] { std::ignore = trial.exported(galaxy, preset); });
    trial.take(steps);
}

} // namespace

void useGalaxy(Trial& trial, const Galaxy& galaxy)
{
    trial.take({[&] { runQueries(trial, galaxy); }, [&] { buildSystems(galaxy); }, [&] { edit(trial, galaxy); },
                [&] { runExports(trial, galaxy); }, [&] { saveAndOpen(trial, galaxy); }});
}

void useOutcome(Trial& trial, Result<Outcome> outcome)
{
    if (!outcome)
        return;
    Galaxy galaxy = fuzzGalaxy();
    galaxy.swap(outcome->changes);
    useGalaxy(trial, galaxy);
    galaxy.swap(outcome->changes);
    const QString change = difference(galaxy, fuzzGalaxy());
    require(change.isEmpty(), "undo brings the galaxy back", change);
}

void useImport(Trial& trial, const ImportStars& request)
{
    const auto asNewGalaxy = [&] {
        if (const Result<ImportedGalaxy> imported = importGalaxy(request, trial.progress()))
            useGalaxy(trial, imported->galaxy);
    };
    trial.take({asNewGalaxy, [&] { useOutcome(trial, importStars(fuzzGalaxy(), request, trial.progress())); }});
}

} // namespace starwright
