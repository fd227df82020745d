#include "merge/Renamings.h"

#include "merge/Sides.h"
#include "merge/StarComparison.h"
#include "ops/chart/Factions.h"
#include "ops/names/LearnedStyles.h"
#include "ops/stars/Fields.h"
#include "query/ChartQueries.h"
#include "query/Mention.h"

namespace starwright::merging {
namespace {

using Kind = Renaming::Kind;

/// Calls `visit` with the list of things of `kind` in each of the charts. Choices lie in no such list.
template <class Visit, class... Charts>
auto visitLists(Kind kind, Visit visit, Charts&... charts)
{
    switch (kind) {
    case Kind::OfStyle:
        return visit(charts.learnedStyles...);
    case Kind::OfFaction:
        return visit(charts.factions...);
    case Kind::OfFilter:
        return visit(charts.savedFilters...);
    case Kind::OfDrive:
        return visit(charts.drives...);
    case Kind::OfRoute:
        return visit(charts.routes...);
    case Kind::OfRule:
        return visit(charts.rules...);
    case Kind::OfField:
    case Kind::OfChoice:
        break;
    }
    return visit(charts.customFields...);
}

/// Of the stars that had a value under the old name, how many there are and how many have it under the new one.
struct Evidence {
    std::int64_t had = 0;
    std::int64_t have = 0;
};

Evidence weigh(const Galaxy& before, const Galaxy& after, const Renaming& guess)
{
    if (guess.kind != Kind::OfField && guess.kind != Kind::OfChoice && guess.kind != Kind::OfFaction)
        return {};
    const bool isField = guess.kind == Kind::OfField;
    const std::string name = guess.kind == Kind::OfFaction ? "faction" : guess.field;
    const FieldInfo& from = before.fields()[before.fields().find(isField ? guess.from : name).value()];
    const FieldInfo& to = after.fields()[after.fields().find(isField ? guess.to : name).value()];
    const std::string blank =
        formatValue(valueAt(repeatValue(before.table().column(from.field), from.defaultValue, 1), 0));
    Evidence evidence;
    constexpr std::int64_t enough = 1000;
    for (Row row = 0; row < before.table().size() && evidence.had < enough; ++row) {
        const std::string old = formatValue(valueAt(before.table().column(from.field), row));
        if (!before.stars().contains(row) || (isField ? old == blank : old != guess.from))
            continue;
        if (const std::optional<Row> now = after.rowOf(before.id(row))) {
            ++evidence.had;
            evidence.have += formatValue(valueAt(after.table().column(to.field), *now)) == (isField ? old : guess.to);
        }
    }
    return evidence;
}

template <class Item>
bool differOnlyInName(const std::vector<Item>& before, const std::vector<Item>& after, const Renaming& guess)
{
    Item item = *itemNamed(before, guess.from);
    item.name = guess.to;
    return item == *itemNamed(after, guess.to);
}

bool areDefinedAlike(const Chart& before, const Chart& after, const Renaming& guess)
{
    const auto placeIn = [&](const Chart& chart, const std::string& name) {
        const std::vector<std::string> names = namesLike(chart, guess);
        return std::ranges::find(names, name) - names.begin();
    };
    if (guess.kind != Kind::OfChoice)
        return visitLists(
            guess.kind, [&](const auto&... both) { return differOnlyInName(both..., guess); }, before, after);
    return placeIn(before, guess.from) == placeIn(after, guess.to);
}

void findAmong(const Galaxy& before, const Galaxy& after, Renaming guess, std::vector<Renaming>& found)
{
    const std::vector<std::string> oldNames = namesLike(before.chart(), guess);
    const std::vector<std::string> names = namesLike(after.chart(), guess);
    std::vector<std::string> fresh = names;
    std::erase_if(fresh, [&](const std::string& name) { return itemNamed(oldNames, name); });
    // Each guess may read every star. So many names have changed only if the lot was replaced.
    constexpr std::size_t maxFresh = 20;
    if (fresh.size() > maxFresh)
        return;
    for (const std::string& old : oldNames) {
        if (itemNamed(names, old))
            continue;
        guess.from = old;
        const auto heir = std::ranges::find_if(fresh, [&](const std::string& name) {
            guess.to = name;
            const Evidence evidence = weigh(before, after, guess);
            return evidence.had > 0 ? 2 * evidence.have > evidence.had
                                    : areDefinedAlike(before.chart(), after.chart(), guess);
        });
        if (heir != fresh.end()) {
            found.push_back(guess);
            fresh.erase(heir);
        }
    }
}

ChangeSet fieldRenaming(const Galaxy& galaxy, const Renaming& renaming, Progress& progress)
{
    const std::string& name = renaming.kind == Kind::OfField ? renaming.from : renaming.field;
    ChangeField request{name, findCustomField(galaxy.chart(), name).value()};
    if (renaming.kind == Kind::OfField) {
        request.definition.name = renaming.to;
    } else {
        request.renamedChoices[renaming.from] = renaming.to;
        std::ranges::replace(request.definition.choices, renaming.from, renaming.to);
        if (request.definition.defaultValue == Value(renaming.from))
            request.definition.defaultValue = renaming.to;
    }
    return changeField(galaxy, request, progress).value().changes;
}

} // namespace

std::string Renaming::noun() const
{
    return kind == Kind::OfChoice
               ? field
               : std::array{"field", "", "style", "faction", "filter", "drive", "route", "rule"}.at(std::size_t(kind));
}

std::vector<std::string> namesLike(const Chart& chart, const Renaming& renaming)
{
    const auto namesOf = [](const auto& items) {
        std::vector<std::string> names(items.size());
        std::ranges::transform(items, names.begin(), [](const auto& item) { return item.name; });
        return names;
    };
    if (renaming.kind != Kind::OfChoice)
        return visitLists(renaming.kind, namesOf, chart);
    const CustomField* field = itemNamed(chart.customFields, renaming.field);
    return field ? field->choices : std::vector<std::string>();
}

std::vector<Renaming> findRenamings(const Galaxy& before, const Galaxy& after, Kind kind)
{
    std::vector<Renaming> found;
    if (kind != Kind::OfChoice) {
        findAmong(before, after, {kind, {}, {}}, found);
        return found;
    }
    for (const CustomField& field : after.chart().customFields)
        findAmong(before, after, {kind, {}, {}, field.name}, found);
    return found;
}

void applyRenaming(Galaxy& galaxy, const Renaming& renaming, Progress& progress)
{
    if (renaming.from == renaming.to || std::ranges::count(namesLike(galaxy.chart(), renaming), renaming.from) == 0)
        return;
    if (renaming.kind == Kind::OfField || renaming.kind == Kind::OfChoice)
        return applyTo(galaxy, fieldRenaming(galaxy, renaming, progress));

    Chart chart = galaxy.chart();
    std::vector<FieldEdit> edits;
    visitLists(renaming.kind, [&](auto& items) { itemNamed(items, renaming.from)->name = renaming.to; }, chart);
    if (renaming.kind == Kind::OfStyle) {
        followStyleRename(chart, renaming.from, renaming.to);
    } else if (renaming.kind == Kind::OfFaction) {
        followFactionRename(chart, renaming.from, renaming.to);
        std::vector<Row> held = galaxy.stars().rows();
        std::erase_if(held, [&](Row row) { return galaxy.table().text(Field::Faction, row) != renaming.from; });
        edits.push_back({Field::Faction, galaxy.ids(held), TextColumn(Row(held.size()), renaming.to)});
    } else if (renaming.kind == Kind::OfDrive) {
        const auto follow = [&](Drive& drive) { drive.name = drive.name == renaming.from ? renaming.to : drive.name; };
        for (Journey& route : chart.routes)
            follow(route.drive);
        for (DesignRule& rule : chart.rules)
            follow(rule.journey.drive);
    } else if (renaming.kind != Kind::OfRule) {
        const bool isFilter = renaming.kind == Kind::OfFilter;
        const Mention mention = isFilter ? Mention::ofFilter(renaming.from) : Mention::ofRoute(renaming.from);
        rewriteStoredQueries(chart, [&](std::string_view query) { return mention.renamedIn(query, renaming.to); });
    }
    applyTo(galaxy, {.edits = std::move(edits), .chart = std::move(chart)});
}

} // namespace starwright::merging
