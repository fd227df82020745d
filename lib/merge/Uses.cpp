#include "core/Named.h"
#include "merge/Steps.h"
#include "ops/StoredQueries.h"
#include "query/ChartQueries.h"
#include "query/Mention.h"
#include "query/Query.h"

namespace starwright::merging {
namespace {

/// Settles the fields that one side has removed or retyped, while the other has filled them or exports them.
void settleFields(Sides& sides, Chart& chart, MergeSide user, const std::set<std::string>& filled)
{
    const Chart& others = sides[otherThan(user)].chart();
    for (const CustomField& field : sides[user].chart().customFields) {
        const CustomField* old = itemNamed(sides.base().chart().customFields, field.name);
        CustomField* merged = itemNamed(chart.customFields, field.name);
        const auto lists = [&](const ExportPreset& preset) { return itemNamed(preset.fields, field.name) != nullptr; };
        const bool isUsed = filled.contains(field.name) || (!merged && std::ranges::any_of(chart.exportPresets, lists));
        // If the definition has changed too, the merge of the charts has put the question.
        if (isUsed && old && *old == field && (!merged || merged->type != field.type)) {
            const MergeSide winner = sides.settle(Spot().member("field").item(field.name), [&] {
                const CustomField* other = itemNamed(others.customFields, field.name);
                return Versions::from(user, sides.words()(field), Tr::tr("kept it, and set or exported its values"),
                                      other ? sides.words()(*other) : Tr::tr("removed"));
            });
            if (winner == user)
                (merged ? *merged : chart.customFields.emplace_back()) = field;
        }
        if (!FieldTable::of(chart).find(field.name))
            followFieldRemoval(chart, field.name);
    }
}

void settleStyles(Sides& sides, Chart& chart, MergeSide user)
{
    for (const LearnedStyle& style : sides[user].chart().learnedStyles) {
        const auto faction = std::ranges::find(chart.factions, style.name, &Faction::nameStyle);
        if (faction == chart.factions.end() || findNamed(chart.learnedStyles, style.name))
            continue;
        const MergeSide winner = sides.settle(Spot().member("style").item(style.name).member("use"), [&] {
            return Versions::from(user, Tr::tr("present"), Tr::tr("gave it to \"%1\"").arg(toQString(faction->name)),
                                  Tr::tr("removed"));
        });
        if (winner == user)
            chart.learnedStyles.push_back(style);
        for (Faction& holder : chart.factions) {
            if (winner != user && holder.nameStyle == style.name)
                holder.nameStyle.clear();
        }
    }
}

/// A journey's drive is a copy of the chart's drive of that name. False if that is gone.
bool followDrive(const Chart& chart, Drive& drive)
{
    const Drive* named = findNamed(chart.drives, drive.name);
    if (named)
        drive = *named;
    return named || drive.name.empty();
}

void settleDrives(Sides& sides, Chart& chart)
{
    for (Journey& route : chart.routes) {
        if (!followDrive(chart, route.drive)) {
            sides.note(Tr::tr(R"(The drive "%1" is gone. "%2" keeps its settings.)")
                           .arg(toQString(std::exchange(route.drive.name, {})), toQString(route.name)));
        }
    }
    for (DesignRule& rule : chart.rules) {
        if (!followDrive(chart, rule.journey.drive)) {
            sides.note(Tr::tr(R"(The drive "%1" is gone, so the rule "%2" is broken. Change or remove it.)")
                           .arg(toQString(rule.journey.drive.name), toQString(rule.name)));
        }
    }
}

std::set<std::string> queriesOf(Chart chart)
{
    std::set<std::string> queries;
    rewriteStoredQueries(chart, [&](std::string_view query) { return *queries.emplace(query).first; });
    return queries;
}

/// Gives `chart` those things of `source` that `query` names and that it lacks.
void restoreNamed(Chart& chart, const Chart& source, const std::string& query)
{
    const auto restore = [&](auto& items, const auto& sourceItems, const auto& mentionOf) {
        for (const auto& item : sourceItems) {
            if (!findNamed(items, titleOf(item)) && mentionOf(titleOf(item)).isIn(query))
                items.push_back(item);
        }
    };
    restore(chart.customFields, source.customFields, &Mention::ofField);
    restore(chart.factions, source.factions, std::bind_front(&Mention::ofValue, "faction"));
    restore(chart.savedFilters, source.savedFilters, &Mention::ofFilter);
    restore(chart.routes, source.routes, &Mention::ofRoute);
    for (CustomField& field : chart.customFields) {
        const CustomField* old = itemNamed(source.customFields, field.name);
        if (old && old->type == field.type)
            restore(field.choices, old->choices, std::bind_front(&Mention::ofValue, field.name));
    }
    for (const auto& [cell, name] : source.grid.sectorNames) {
        if (Mention::ofValue("sector", name).isIn(query) && std::max(cell.column, cell.row) < chart.grid.cellsPerSide())
            chart.grid.sectorNames.try_emplace(cell, name);
    }
}

/// The queries of rules that a side has itself left broken.
std::set<std::string> brokenRuleQueries(Sides& sides)
{
    std::set<std::string> broken;
    for (const MergeSide side : bothSides) {
        for (const DesignRule& rule : sides[side].chart().rules) {
            for (const std::string* query : queriesOfRule(rule)) {
                if (!Query::parse(*query, sides[side].chart()))
                    broken.insert(*query);
            }
        }
    }
    return broken;
}

/// The queries that work on their own side, and not in `chart`, but for those of `givenUp` that only rules have. Those
/// that fail only through another come last.
std::vector<std::pair<std::string, MergeSide>> brokenQueries(Sides& sides, const Chart& chart,
                                                             const std::set<std::string>& givenUp)
{
    Chart ruleless = chart;
    ruleless.rules.clear();
    const std::set<std::string> mustWork = queriesOf(std::move(ruleless));
    std::vector<std::pair<std::string, MergeSide>> broken;
    for (const std::string& query : queriesOf(chart)) {
        if (Query::parse(query, chart) || (givenUp.contains(query) && !mustWork.contains(query)))
            continue;
        const auto owner = std::ranges::find_if(bothSides, [&](MergeSide side) {
            return queriesOf(sides[side].chart()).contains(query) && Query::parse(query, sides[side].chart());
        });
        if (owner != bothSides.end())
            broken.emplace_back(query, *owner);
    }
    Chart harmless = chart;
    rewriteStoredQueries(harmless, [](std::string_view) { return "id < 0"; });
    std::ranges::stable_partition(broken, [&](const auto& entry) { return !Query::parse(entry.first, harmless); });
    return broken;
}

/// Does without what `query` needs, as a deletion does: a rule stays and is broken, and all else matches no star.
void giveUp(Sides& sides, Chart& chart, const std::string& query)
{
    const Chart before = chart;
    bool isReplaced = false;
    rewriteQueriesForLoss(chart, [&](std::string_view text) {
        isReplaced = isReplaced || text == query;
        return std::string(text == query ? "id < 0" : text);
    });
    if (isReplaced) {
        sides.note(Tr::tr(R"(The stored query %1 no longer works. It is now "id < 0", which matches no star.)")
                       .arg(sides.words()(query)));
    }
    for (std::size_t index = 0; const DesignRule& rule : chart.rules) {
        if (rule != before.rules[index++]
            || std::ranges::any_of(queriesOfRule(rule), [&](const std::string* own) { return *own == query; })) {
            sides.note(Tr::tr(R"(The query %1 no longer works, so the rule "%2" is broken. Change or remove it.)")
                           .arg(sides.words()(query), toQString(rule.name)));
        }
    }
}

void settleQueries(Sides& sides, Chart& chart)
{
    std::set<std::string> asked;
    std::set<std::string> givenUp = brokenRuleQueries(sides);
    for (auto broken = brokenQueries(sides, chart, givenUp); !broken.empty();
         broken = brokenQueries(sides, chart, givenUp)) {
        const std::string query = broken.front().first;
        const MergeSide user = broken.front().second;
        const auto describe = [&] {
            return Versions::from(
                user, Tr::tr("none"), Tr::tr("stored this query"),
                Tr::tr("took away what it needs: %1").arg(Query::parse(query, chart).error().message()));
        };
        if (asked.insert(query).second && sides.settle(Spot().member("query").item(query), describe) == user) {
            restoreNamed(chart, sides[user].chart(), query);
        } else {
            giveUp(sides, chart, query);
            givenUp.insert(query);
        }
    }
}

} // namespace

void settleUses(Sides& sides, Chart& chart, const std::array<std::set<std::string>, 2>& fieldsInUse)
{
    for (const MergeSide user : bothSides)
        settleFields(sides, chart, user, fieldsInUse.at(std::size_t(user)));
    settleQueries(sides, chart);
    for (const MergeSide user : bothSides)
        settleStyles(sides, chart, user);
    settleDrives(sides, chart);
}

} // namespace starwright::merging
