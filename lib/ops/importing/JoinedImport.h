#pragma once

#include "core/Progress.h"
#include "formats/TextFile.h"
#include "formats/table/RowRemarks.h"
#include "ops/Outcome.h"
#include "ops/importing/StarKeys.h"

namespace starwright {

/// The tables of lanes, stations and bodies of one import, with what it takes to join their rows to stars.
struct JoinedImport {
    std::span<const JoinedTable> tables;
    const StarKeys& keys;
    bool skipBadRows;
    Report& report;
    Progress& progress;

    /// Calls `take` for these rows of every table. An Error from it makes the row a bad one, which stops the import
    /// with its file and line, or is skipped and reported.
    template <class Listed, class Take>
    void forEachRow(std::vector<Listed> JoinedTable::* rows, const QString& activity, Take take)
    {
        for (const JoinedTable& table : tables) {
            RowRemarks remarks;
            progress.begin(activity, std::ssize(table.*rows));
            for (const Listed& row : table.*rows) {
                progress.advance(1);
                try {
                    take(row);
                } catch (const Error& error) {
                    if (row.place.mayBeComment)
                        continue;
                    const QString problem = atLine(table.path, row.place.line, error.message());
                    if (!skipBadRows)
                        throw badRowError(problem);
                    remarks.addSkippedRow(problem);
                }
            }
            report.warnings += remarks.warnings(table.path);
        }
    }
};

} // namespace starwright
