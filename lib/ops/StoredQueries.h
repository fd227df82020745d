#pragma once

#include "model/Galaxy.h"
#include "query/ChartQueries.h"

#include <QStringList>

// Keeps the queries that a chart stores, those of its saved filters, routes, rules, passes and export presets, true to
// what they meant. The functions that take names go by the text alone, so the chart itself may be changed before or
// after. For a faction, the field is "faction".

namespace starwright {

/// The field lists of export presets follow too.
void followFieldRename(Chart& chart, std::string_view oldName, std::string_view newName);
/// Takes the field out of those lists.
void followFieldRemoval(Chart& chart, std::string_view name);
void followChoiceRename(Chart& chart, std::string_view field, std::string_view oldName, std::string_view newName);
/// Takes a choice that no star has any more out of the queries, which would fail on it. Those of rules do.
void followChoiceRemoval(Chart& chart, std::string_view field, std::string_view choice);

/// What would fail without a choice, a saved filter or a route: a whole sentence for each stored query that uses it.

QStringList queriesUsingChoice(const Chart& chart, std::string_view field, std::string_view choice);
QStringList queriesUsingFilter(const Chart& chart, std::string_view filter);
QStringList queriesUsingRoute(const Chart& chart, std::string_view route);

/// Whether a stored query gives a star by its name, as one written by another program may. Only with every star at
/// hand can it be made to follow a rename.
bool queriesUseStarNames(Chart chart);

/// The chart of `after`, which an operation has made from `before`, with queries that name stars by id, name none that
/// is gone, and call sectors by their present names. Only a rule goes on naming a star that is gone. A Draft sees to
/// this.
Chart chartWithSettledQueries(const Galaxy& before, const Galaxy& after);

} // namespace starwright
