#pragma once

#include "core/Named.h"
#include "core/Text.h"
#include "model/Galaxy.h"
#include "ops/Outcome.h"

#include <algorithm>

// What the operations on a chart's entries share, such as those on saved filters, drives, routes and rules.

namespace starwright {

/// `name` tidied, and held to the rules for a star's name. It throws `blankMessage` if nothing is left.
std::string checkedEntryName(const Galaxy& galaxy, std::string_view name, const QString& blankMessage);

/// The outcome of an operation that changes only the chart.
Outcome chartOutcome(const Galaxy& galaxy, Chart chart, const QString& title, const QString& summary,
                     const QStringList& warnings = {});

/// Where `entry`, which is one of `entries`, can be changed or erased.
template <class Entry>
std::vector<Entry>::iterator placeAmong(std::vector<Entry>& entries, const Entry* entry)
{
    return entries.begin() + (entry - entries.data());
}

/// Gives `entry`, which is one of `entries`, the name `fresh`, and returns the one that it had. If another has that
/// name, in any case, it throws `takenMessage` about the name `%1`.
template <class Entry>
std::string renameEntry(std::vector<Entry>& entries, const Entry* entry, const std::string& fresh,
                        const QString& takenMessage)
{
    if (const Entry* namesake = findNamed(entries, fresh); namesake && namesake != entry)
        throw Error(takenMessage.arg(toQString(fresh)));
    return std::exchange(placeAmong(entries, entry)->name, fresh);
}

} // namespace starwright
