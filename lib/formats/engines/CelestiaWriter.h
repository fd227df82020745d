#pragma once

#include "formats/ExportJob.h"
#include "formats/ExportTrouble.h"

namespace starwright {

/// Writes an add-on for Celestia: stars and barycentres in `stars.stc`, and what goes round them in `systems.ssc`.
/// The origin lies at Celestia's Sun. It warns of each star whose names had to change.
void writeCelestia(const ExportJob& job);

/// The stars of the job in whose systems a name would have to change.
std::vector<ExportTrouble> celestiaTroubles(const ExportJob& job);

} // namespace starwright
