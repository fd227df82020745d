#pragma once

#include "formats/ExportJob.h"

namespace starwright {

/// Writes an SQLite database for a game to query: stars under an R*Tree index, every body of their systems, lanes and
/// factions.
void writeGameDatabase(const ExportJob& job);

/// Whether a file that begins with these bytes is such a database.
bool isGameDatabaseOpening(const QByteArray& opening);

} // namespace starwright
