#include "ops/StoredQueries.h"

#include "core/Text.h"
#include "query/Mention.h"
#include "query/Names.h"
#include "query/StarMentions.h"

#include <algorithm>

namespace starwright {
namespace {

auto isCalled(std::string_view name)
{
    return [folded = foldCase(name)](const std::string& other) { return foldsTo(other, folded); };
}

void followRename(Chart& chart, const Mention& mention, std::string_view newName)
{
    rewriteStoredQueries(chart, [&](std::string_view query) { return mention.renamedIn(query, newName); });
}

QStringList queriesUsing(const Chart& chart, const Mention& mention)
{
    const QString name = toQString(mention.name());
    QStringList sentences;
    for (const SavedFilter& filter : chart.savedFilters) {
        if (mention.isIn(filter.query))
            sentences.append(Tr::tr(R"(The saved filter "%1" uses "%2".)").arg(toQString(filter.name), name));
    }
    for (const Journey& route : chart.routes) {
        if (mention.isIn(route.avoid) || mention.isIn(route.refuelAt))
            sentences.append(Tr::tr(R"(The route "%1" uses "%2".)").arg(toQString(route.name), name));
    }
    for (const DesignRule& rule : chart.rules) {
        if (std::ranges::any_of(queriesOfRule(rule), [&](const std::string* query) { return mention.isIn(*query); }))
            sentences.append(Tr::tr(R"(The rule "%1" cannot hold without "%2".)").arg(toQString(rule.name), name));
    }
    for (const Pass& pass : chart.passes) {
        if (mention.isIn(pass.where)) {
            sentences.append(Tr::tr(R"(The %1 that regenerating lays over the stars where %2 need "%3".)")
                                 .arg(toQString(pass.kind), toQString(pass.where), name));
        }
    }
    for (const ExportPreset& preset : chart.exportPresets) {
        if (mention.isIn(preset.where))
            sentences.append(Tr::tr(R"(The export preset "%1" uses "%2".)").arg(toQString(preset.name), name));
    }
    return sentences;
}

} // namespace

void followFieldRename(Chart& chart, std::string_view oldName, std::string_view newName)
{
    followRename(chart, Mention::ofField(oldName), newName);
    for (ExportPreset& preset : chart.exportPresets)
        std::ranges::replace_if(preset.fields, isCalled(oldName), std::string(newName));
}

void followFieldRemoval(Chart& chart, std::string_view name)
{
    for (ExportPreset& preset : chart.exportPresets) {
        if (std::erase_if(preset.fields, isCalled(name)) > 0 && preset.fields.empty())
            preset.fields = {"id"}; // An empty list would mean all.
    }
}

void followChoiceRename(Chart& chart, std::string_view field, std::string_view oldName, std::string_view newName)
{
    followRename(chart, Mention::ofValue(field, oldName), newName);
}

void followChoiceRemoval(Chart& chart, std::string_view field, std::string_view choice)
{
    rewriteQueriesForLoss(chart,
                          [&](std::string_view query) { return Mention::ofValue(field, choice).erasedFrom(query); });
}

QStringList queriesUsingChoice(const Chart& chart, std::string_view field, std::string_view choice)
{
    return queriesUsing(chart, Mention::ofValue(field, choice));
}

QStringList queriesUsingFilter(const Chart& chart, std::string_view filter)
{
    return queriesUsing(chart, Mention::ofFilter(filter));
}

QStringList queriesUsingRoute(const Chart& chart, std::string_view route)
{
    return queriesUsing(chart, Mention::ofRoute(route));
}

bool queriesUseStarNames(Chart chart)
{
    const FieldTable fields = FieldTable::of(chart);
    bool usesNames = false;
    rewriteStoredQueries(chart, [&](std::string_view query) {
        return withStarsRespelled(query, fields, [&](const std::string& reference) {
            usesNames = usesNames || !referencedId(reference);
            return reference;
        });
    });
    return usesNames;
}

Chart chartWithSettledQueries(const Galaxy& before, const Galaxy& after)
{
    Chart chart = after.chart();
    const StarSet gone = before.stars() - after.stars();
    // A name means the star that had it when the operation began, if one did.
    rewriteStoredQueries(chart, [&](std::string_view query) {
        return withSectorsRenamed(withStarIds(query, before), before.grid(), after.grid());
    });
    rewriteQueriesForLoss(chart, [&](std::string_view query) { return withoutStars(query, before, gone); });
    rewriteStoredQueries(chart, [&](std::string_view query) { return withStarIds(query, after); });
    return chart;
}

} // namespace starwright
