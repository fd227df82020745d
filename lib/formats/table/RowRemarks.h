#pragma once

#include "core/Result.h"

#include <QStringList>

#include <map>

namespace starwright {

/// Something about a row that the import's report mentions.
enum class Remark { NoDistance, PositionsDisagree, FieldsDisagree, ShortRow, UnnamedColumn, BlankNumber };

/// What stops an import at a bad row. `problem` gives its place and what is wrong with it.
Error badRowError(const QString& problem);

/// Counts a table's remarks and skipped rows, and keeps where the first of them are.
class RowRemarks {
public:
    void add(Remark remark, std::int64_t line);
    /// `message` gives the row's place and what is wrong with it.
    void addSkippedRow(const QString& message);
    /// Takes in those of later rows.
    void append(const RowRemarks& later);

    QStringList warnings(const QString& path) const;

private:
    struct Tally {
        std::int64_t firstLine;
        int rows = 0;
    };

    std::map<Remark, Tally> m_tallies;
    int m_skippedRows = 0;
    QStringList m_firstSkipped;
};

} // namespace starwright
