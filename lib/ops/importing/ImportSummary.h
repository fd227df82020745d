#pragma once

#include "core/Tr.h"

#include <QString>

namespace starwright {

struct ImportCounts {
    int stars = 0;
    int lanes = 0;
    int stations = 0;
};

/// The sentence that heads an import's report. `reading` names the files and how they are understood.
inline QString importSummary(const ImportCounts& counts, const QString& reading, bool isTrial)
{
    const QString stars = Tr::tr("%Ln star(s)", nullptr, counts.stars);
    const QString lanes = Tr::tr("%Ln lane(s)", nullptr, counts.lanes);
    if (counts.stations > 0) {
        return (isTrial ? Tr::tr("Will import %1, %2 and %3 from %4.") : Tr::tr("Imported %1, %2 and %3 from %4."))
            .arg(stars, lanes, Tr::tr("%Ln station(s)", nullptr, counts.stations), reading);
    }
    if (counts.lanes > 0) {
        return (isTrial ? Tr::tr("Will import %1 and %2 from %3.") : Tr::tr("Imported %1 and %2 from %3."))
            .arg(stars, lanes, reading);
    }
    return (isTrial ? Tr::tr("Will import %1 from %2.") : Tr::tr("Imported %1 from %2.")).arg(stars, reading);
}

} // namespace starwright
