#include "ops/chart/SavedFilters.h"

#include "core/Text.h"
#include "ops/StoredQueries.h"
#include "ops/chart/ChartEntries.h"
#include "query/Interpreter.h"
#include "query/Mention.h"
#include "query/Query.h"
#include "query/QueryText.h"
#include "query/WrittenTerm.h"

namespace starwright {
namespace {

std::string checkedFilterName(const Galaxy& galaxy, std::string_view name)
{
    return checkedEntryName(galaxy, name, Tr::tr("A saved filter needs a name."));
}

std::vector<SavedFilter>::iterator placeOf(Chart& chart, std::string_view name)
{
    return placeAmong(chart.savedFilters, findSavedFilter(chart, name).value());
}

std::string useOf(std::string_view filter)
{
    return "filter(" + quoteText(filter) + ')';
}

/// Throws if a stored query that was sound in `before` is not in `after`, as by a circle of filters.
void checkStoredQueries(const Chart& before, const Chart& after)
{
    const auto check = [&](std::string_view query) {
        try {
            interpret(query, after);
        } catch (const QueryFault& fault) {
            if (Query::parse(query, before))
                throw Error(fault.cause());
        }
    };
    for (const SavedFilter& filter : before.savedFilters)
        check(useOf(filter.name));
    for (const Pass& pass : before.passes)
        check(pass.where);
    for (const ExportPreset& preset : before.exportPresets)
        check(preset.where);
}

} // namespace

Result<Outcome> saveFilter(const Galaxy& galaxy, const SavedFilter& filter)
{
    return attempt([&] {
        const SavedFilter saved{checkedFilterName(galaxy, filter.name), std::string(trimmed(filter.query))};
        if (const std::optional<FaultyPart> fault = findFault(galaxy, filter.query, true))
            throw Error(fault->message);
        if (termsOf(saved.query).empty())
            throw Error(Tr::tr("The query is blank, so there is nothing to save."));

        Chart chart = galaxy.chart();
        const bool isNew = !findSavedFilter(chart, saved.name);
        if (isNew)
            chart.savedFilters.push_back(saved);
        else
            *placeOf(chart, saved.name) = saved;
        checkStoredQueries(galaxy.chart(), chart);
        const QString summary =
            isNew ? Tr::tr("Saved the filter \"%1\".") : Tr::tr("Replaced the saved filter \"%1\".");
        return chartOutcome(galaxy, chart, Tr::tr("Save Filter"), summary.arg(toQString(saved.name)));
    });
}

Result<Outcome> renameFilter(const Galaxy& galaxy, const RenameFilter& request)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const SavedFilter* filter = findSavedFilter(chart, request.name).value();
        const std::string newName = checkedFilterName(galaxy, request.newName);
        const Mention old =
            Mention::ofFilter(renameEntry(chart.savedFilters, filter, newName,
                                          Tr::tr("There is already a saved filter \"%1\". Choose another name.")));
        rewriteStoredQueries(chart, [&](std::string_view query) { return old.renamedIn(query, newName); });
        return chartOutcome(
            galaxy, chart, Tr::tr("Rename Filter"),
            Tr::tr(R"(Renamed the saved filter "%1" to "%2".)").arg(toQString(old.name()), toQString(newName)));
    });
}

Result<Outcome> deleteFilter(const Galaxy& galaxy, std::string_view name)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const SavedFilter filter = *placeOf(chart, name);
        chart.savedFilters.erase(placeOf(chart, name));
        for (Pass& pass : chart.passes) {
            pass.where = rewriteTerms(pass.where, [&](const WrittenTerm& term) {
                const bool usesIt = Mention::ofFilter(filter.name).isIn(term.spelling());
                return usesIt ? asTerm(filter.query) : term.spelling();
            });
        }
        if (const QStringList users = queriesUsingFilter(chart, filter.name); !users.isEmpty())
            throw Error(Tr::tr("%1 Change or delete that first.").arg(users.join(u' ')));
        return chartOutcome(galaxy, chart, Tr::tr("Delete Filter"),
                            Tr::tr("Deleted the saved filter \"%1\".").arg(toQString(filter.name)));
    });
}

} // namespace starwright
