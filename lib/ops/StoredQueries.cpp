#include "ops/StoredQueries.h"

#include "core/Text.h"
#include "query/Mention.h"
#include "query/StarMentions.h"

namespace starwright {
namespace {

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
    for (const Pass& pass : chart.passes) {
        if (mention.isIn(pass.where)) {
            sentences.append(Tr::tr(R"(The %1 that regenerating lays over the stars where %2 need "%3".)")
                                 .arg(toQString(pass.kind), toQString(pass.where), name));
        }
    }
    return sentences;
}

} // namespace

void followFieldRename(Chart& chart, std::string_view oldName, std::string_view newName)
{
    followRename(chart, Mention::ofField(oldName), newName);
}

void followChoiceRename(Chart& chart, std::string_view field, std::string_view oldName, std::string_view newName)
{
    followRename(chart, Mention::ofValue(field, oldName), newName);
}

void followChoiceRemoval(Chart& chart, std::string_view field, std::string_view choice)
{
    rewriteStoredQueries(chart,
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

void rewriteStoredQueries(Chart& chart, const std::function<std::string(std::string_view)>& rewrite)
{
    for (SavedFilter& filter : chart.savedFilters)
        filter.query = rewrite(filter.query);
    for (Pass& pass : chart.passes)
        pass.where = rewrite(pass.where);
}

Chart chartWithSettledQueries(const Galaxy& before, const Galaxy& after)
{
    Chart chart = after.chart();
    const StarSet gone = before.stars() - after.stars();
    // A name means the star that had it when the operation began, if one did.
    rewriteStoredQueries(chart, [&](std::string_view query) {
        const std::string text = withSectorsRenamed(withStarIds(query, before), before.grid(), after.grid());
        return withStarIds(withoutStars(text, before, gone), after);
    });
    return chart;
}

} // namespace starwright
