#pragma once

#include "core/Named.h"
#include "core/Result.h"
#include "core/Text.h"

#include <QStringList>

#include <vector>

namespace starwright {

/// The entry of a chart's list that has this name, in any case.
/// The sentences are about the name `%1`, and the names that there are, `%2`.
template <class Entry>
Result<const Entry*> findEntry(const std::vector<Entry>& entries, std::string_view name, const QString& ifNone,
                               const QString& ifOthers)
{
    if (const Entry* entry = findNamed(entries, trimmed(name)))
        return entry;
    QStringList names;
    for (const Entry& entry : entries)
        names.append(toQString(entry.name));
    return Error(names.isEmpty() ? ifNone.arg(toQString(name)) : ifOthers.arg(toQString(name), names.join(u", ")));
}

} // namespace starwright
