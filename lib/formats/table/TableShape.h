#pragma once

#include "formats/table/ColumnPlan.h"
#include "formats/table/CsvReader.h"
#include "formats/table/SheetNumbers.h"

namespace starwright {

inline constexpr std::size_t maxTableColumns = 2000;

/// All that is needed to read the rows of one table.
struct TableShape {
    Separator separator;
    ColumnPlan plan;
    SheetNumbers numbers{};
    bool hasHeader = true;
};

/// Finds the separator and the header in a file's `first` chunk, and leaves in it the rows that follow.
/// The header is the first row that names a position, a lane or a station, so titles and comments above it do no harm.
/// A table needs none if it has just three numbers a row, or if the options give its columns by number. Throws an Error
/// if there is none.
TableShape findTableShape(const QString& path, TextChunk& first, const TableLayout* layout,
                          const ImportOptions& options);

/// The row that looks most like a header: the first of the widest near the top. It has no headings if there are no
/// rows.
struct LikeliestHeader {
    std::vector<Heading> headings{};
    Separator separator = Separator::Comma;
    std::int64_t line = 0;
};

LikeliestHeader likeliestHeader(const TextChunk& first);

} // namespace starwright
