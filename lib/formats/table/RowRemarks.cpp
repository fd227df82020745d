#include "formats/table/RowRemarks.h"

#include "core/Tr.h"
#include "formats/TextFile.h"

namespace starwright {
namespace {

constexpr qsizetype maxListedRows = 10;

QString describe(Remark remark, int rows)
{
    switch (remark) {
    case Remark::NoDistance:
        return Tr::tr("The import leaves out %Ln row(s) with no known distance, starting here.", nullptr, rows);
    case Remark::PositionsDisagree:
        return Tr::tr("In %Ln row(s), starting here, x, y and z disagree with ra, dec and distance. "
                      "The import uses x, y and z.",
                      nullptr, rows);
    case Remark::FieldsDisagree:
        return Tr::tr("In %Ln row(s), starting here, class disagrees with spectral, or station with stations. "
                      "The import uses spectral and stations.",
                      nullptr, rows);
    case Remark::ShortRow:
        return Tr::tr("The table has %Ln row(s) shorter than the header, starting here. The last cells count as blank.",
                      nullptr, rows);
    case Remark::UnnamedColumn:
        return Tr::tr("In %Ln row(s), starting here, a value under no heading is not imported.", nullptr, rows);
    case Remark::BlankNumber:
        return Tr::tr("In %Ln row(s), starting here, a custom field's number is missing. A number cannot be blank, so "
                      "a new star has the field's default.",
                      nullptr, rows);
    }
    Q_UNREACHABLE();
}

} // namespace

Error badRowError(const QString& problem)
{
    return Error(Tr::tr("%1 Nothing was imported. Fix the row, or skip bad rows (--skip-bad-rows).").arg(problem));
}

void RowRemarks::add(Remark remark, std::int64_t line)
{
    ++m_tallies.try_emplace(remark, Tally{line}).first->second.rows;
}

void RowRemarks::addSkippedRow(const QString& message)
{
    ++m_skippedRows;
    if (m_firstSkipped.size() < maxListedRows)
        m_firstSkipped.append(message);
}

void RowRemarks::append(const RowRemarks& later)
{
    for (const auto& [remark, tally] : later.m_tallies)
        m_tallies.try_emplace(remark, Tally{tally.firstLine}).first->second.rows += tally.rows;
    m_skippedRows += later.m_skippedRows;
    m_firstSkipped = (m_firstSkipped + later.m_firstSkipped).mid(0, maxListedRows);
}

QStringList RowRemarks::warnings(const QString& path) const
{
    QStringList lines;
    for (const auto& [remark, tally] : m_tallies)
        lines.append(atLine(path, tally.firstLine, describe(remark, tally.rows)));
    if (m_skippedRows > 0)
        lines.append(Tr::tr("The import skips %Ln bad row(s) of %1.", nullptr, m_skippedRows).arg(path));
    return lines + m_firstSkipped;
}

} // namespace starwright
