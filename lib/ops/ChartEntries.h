#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

// What the operations on a chart's named entries share: saved filters, drives and routes.

namespace starwright {

/// `name` tidied, and held to the rules for a star's name. It throws `blankMessage` if nothing is left.
std::string checkedEntryName(const Galaxy& galaxy, std::string_view name, const QString& blankMessage);

/// The outcome of an operation that changes only the chart.
Outcome chartOutcome(const Galaxy& galaxy, Chart chart, const QString& title, const QString& summary);

/// Where `entry`, which is one of `entries`, can be changed or erased.
template <class Entry>
std::vector<Entry>::iterator placeAmong(std::vector<Entry>& entries, const Entry* entry)
{
    return entries.begin() + (entry - entries.data());
}

} // namespace starwright
