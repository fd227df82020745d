#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace starwright {

/// Whether a spreadsheet may have made `cell` of the text `written` with no edit: by trimming it, by taking it for a
/// number, a date, a time, a truth value or a formula, or by reading or saving it in the wrong encoding.
///
/// The cell must still stand for the text: `2-3` may come back as `02/03/27`, but not as `2-4` or `02/04/27`.
bool isResavedText(std::string_view cell, std::string_view written);

/// Whether `cell` is as a spreadsheet writes a number, a date, a time, a truth value or a formula that failed.
bool looksConverted(std::string_view cell);
/// Whether `cell` may have had letters beyond ASCII, and was read or saved in the wrong encoding.
bool looksMisencoded(std::string_view cell);

/// `text` with each accent joined to its letter, where some programs write the two apart.
std::string withAccentsJoined(std::string_view text);
/// `text` with a line feed for each line break, of which spreadsheets have their own kinds.
std::string withLineFeeds(std::string_view text);

/// The value of `TRUE` or `FALSE` in any case, or of their words in spreadsheets of other languages.
std::optional<bool> parseSheetTruth(std::string_view cell);

} // namespace starwright
