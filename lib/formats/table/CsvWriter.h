#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

class QIODevice;

namespace starwright {

class RecordColumn;
struct StarBatch;

/// Whether text that a spreadsheet would run as a formula gets an apostrophe in front. A game wants it bare.
enum class CsvText { Guarded, Bare };

/// Writes a header and one line for each of `rows`, in that order, as UTF-8 CSV that is the same under every locale.
/// Text that a spreadsheet would run as a formula gets an apostrophe in front, which an import takes off again.
/// `out` is written from worker threads, one at a time. Fails if it refuses the bytes, or on cancel.
Result<Done> writeCsv(const Galaxy& galaxy, std::span<const Row> rows, std::span<const Field> fields, QIODevice& out,
                      Progress& progress);

/// A line for each star of the batch, which ends in its cell of `records` if those are given.
std::string csvLines(const StarBatch& batch, CsvText form, const RecordColumn* records = nullptr);

/// Appends a cell of text in quotes if need be.
void appendTextCell(std::string& out, std::string_view text, CsvText form = CsvText::Guarded);

/// Appends a cell between quotes, with its own quotes doubled.
void appendQuoted(std::string& out, std::string_view text);

} // namespace starwright
