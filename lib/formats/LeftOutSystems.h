#pragma once

#include "formats/ExportJob.h"

namespace starwright {

/// Warns if a game's imported file is written back without stars that the galaxy still has, since it may take the place
/// of the whole map. `ids` are the stars that its systems became.
inline void warnOfLeftOutSystems(const ExportJob& job, const QString& path, std::span<const StarId> ids)
{
    StarSet leftOut;
    for (const StarId id : ids) {
        if (const std::optional<Row> row = job.galaxy.rowOf(id); row && !job.stars.contains(*row))
            leftOut.insert(*row);
    }
    if (!leftOut.isEmpty()) {
        job.warnings.append(
            Tr::tr("%1 is written without %Ln imported system(s) that the galaxy still has. To keep the "
                   "whole map, export all stars.",
                   nullptr, int(leftOut.count()))
                .arg(path));
    }
}

} // namespace starwright
