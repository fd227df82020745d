#pragma once

#include "formats/table/CsvWriter.h"
#include "formats/table/TableReader.h"
#include "support/Checks.h"
#include "support/ScratchFolder.h"

#include <QBuffer>

namespace starwright {

/// Reads `bytes` as the file stars.csv.
inline Result<ImportedStars> readTable(const QByteArray& bytes, const ImportOptions& options = {})
{
    const ScratchFolder folder;
    Progress progress;
    return readStarTable(folder.write(bytes), nullptr, options, progress);
}

/// Some fields of all the stars as CSV, without the header.
inline QByteArray linesOf(const StarTable& stars, const std::vector<Field>& fields)
{
    const Galaxy galaxy = Galaxy::create(stars);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Progress progress;
    writeCsv(galaxy, galaxy.stars().rows(), fields, buffer, progress).value();
    return buffer.data().mid(buffer.data().indexOf('\n') + 1);
}

inline QString warningsOf(const Result<ImportedStars>& read)
{
    return read->warnings.join(u'\n');
}

} // namespace starwright
