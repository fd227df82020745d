#include "ops/chart/DesignRules.h"

#include "core/Text.h"
#include "ops/chart/ChartEntries.h"
#include "query/ChartQueries.h"
#include "query/Journeys.h"
#include "query/Query.h"
#include "review/Rules.h"

#include <algorithm>

namespace starwright {
namespace {

std::string checkedRuleName(const Galaxy& galaxy, std::string_view name)
{
    return checkedEntryName(galaxy, name, Tr::tr("A rule needs a name."));
}

/// Returns the name that `rule` had.
std::string giveName(Chart& chart, const DesignRule* rule, const std::string& name)
{
    return renameEntry(chart.rules, rule, name, Tr::tr("There is already a rule \"%1\". Choose another name."));
}

/// `rule` with only what its kind uses.
DesignRule essenceOf(const DesignRule& rule, const Chart& chart)
{
    DesignRule kept{.name = rule.name, .kind = rule.kind};
    if (rule.kind == DesignRule::Kind::Count) {
        kept.query = rule.query;
        kept.min = rule.min;
        kept.max = rule.max;
    } else if (rule.kind == DesignRule::Kind::Near) {
        kept.query = rule.query;
        kept.targets = rule.targets;
        kept.jumps = rule.jumps;
        kept.journey = {.drive = rule.journey.drive, .avoid = rule.journey.avoid};
    } else {
        kept.journey = rule.journey;
        kept.journey.name.clear();
    }
    Drive& drive = kept.journey.drive;
    if (!drive.name.empty())
        drive = *findSavedDrive(chart, drive.name).value();
    if (drive.kind == Drive::Kind::Lanes)
        drive.rangeLy = 0;
    for (std::string* query : queriesOfRule(kept))
        *query = std::string(trimmed(*query));
    return kept;
}

bool isSoundIn(const Chart& chart, const DesignRule& rule)
{
    const auto parses = [&](const std::string* query) { return bool(Query::parse(*query, chart)); };
    const std::string& drive = rule.journey.drive.name;
    return (drive.empty() || findSavedDrive(chart, drive)) && std::ranges::all_of(queriesOfRule(rule), parses);
}

} // namespace

Result<Outcome> saveRule(const Galaxy& galaxy, const DesignRule& rule, std::string_view oldName)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        DesignRule saved = essenceOf(rule, chart);
        saved.name = checkedRuleName(galaxy, rule.name);
        checkRuleParts(galaxy, saved).value();
        const Result<const DesignRule*> old = findRule(chart, oldName.empty() ? saved.name : oldName);
        if (old || !oldName.empty()) {
            giveName(chart, old.value(), saved.name);
            *placeAmong(chart.rules, old.value()) = saved;
        } else {
            chart.rules.push_back(saved);
        }
        const QString summary = old ? Tr::tr("Replaced the rule \"%1\".") : Tr::tr("Saved the rule \"%1\".");
        return chartOutcome(galaxy, chart, Tr::tr("Save Rule"), summary.arg(toQString(saved.name)));
    });
}

Result<Outcome> renameRule(const Galaxy& galaxy, std::string_view name, std::string_view newName)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const DesignRule* rule = findRule(chart, name).value();
        const std::string old = giveName(chart, rule, checkedRuleName(galaxy, newName));
        const QString summary = Tr::tr(R"(Renamed the rule "%1" to "%2".)").arg(toQString(old), toQString(rule->name));
        return chartOutcome(galaxy, chart, Tr::tr("Rename Rule"), summary);
    });
}

Result<Outcome> removeRule(const Galaxy& galaxy, std::string_view name)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const auto rule = placeAmong(chart.rules, findRule(chart, name).value());
        const QString summary = Tr::tr("Removed the rule \"%1\".").arg(toQString(rule->name));
        chart.rules.erase(rule);
        return chartOutcome(galaxy, chart, Tr::tr("Remove Rule"), summary);
    });
}

void warnOfFaultyRules(const Chart& before, const Chart& after, Report& report)
{
    for (std::size_t index = 0; index < after.rules.size(); ++index) {
        if (const DesignRule& rule = after.rules[index];
            !isSoundIn(after, rule) && isSoundIn(before, before.rules.at(index)))
            report.warnings.append(
                Tr::tr("This breaks the rule \"%1\". Change or remove it.").arg(toQString(rule.name)));
    }
}

} // namespace starwright
