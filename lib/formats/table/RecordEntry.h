#pragma once

#include "formats/table/SheetNumbers.h"

#include <cstdint>

namespace starwright {

/// What a `RecordColumn` keeps of one cell: enough to know its value again, and to tell what a spreadsheet may have
/// made of it. The size depends on the form alone, since a length would give a value away.
struct RecordEntry {
    /// Each but the first is the sign after a field's name in the column's heading.
    enum class Form : char {
        Text = 0,     ///< A checksum of 29 bits, and 3 for the ways in which a spreadsheet may rewrite the text.
        Number = '#', ///< The nearest float, and a checksum of 16 bits that tells apart the numbers that share it.
        Byte = '?',   ///< A truth value, a small count or one letter.
        Blank = '!',  ///< Nothing, for a text that no star has filled in.
    };

    Form form;
    std::uint64_t bits = 0;

    static constexpr std::size_t bytesOf(Form form)
    {
        return form == Form::Number ? 6 : form == Form::Text ? 4 : form == Form::Byte ? 1 : 0;
    }
    /// Of a cell that reads `text`.
    static RecordEntry of(Form form, std::string_view text);
    /// The same for a form that `holdsNumber`.
    static RecordEntry of(Form form, double number);

    bool holdsNumber() const { return form == Form::Number || form == Form::Byte; }
    /// Whether the entry was made of `text`, give or take its kind of line breaks.
    bool isOf(std::string_view text) const { return of(form, text).bits == bits; }
    /// Whether a spreadsheet may have made `cell` of the entry's text. It may also be an edit that looks like that.
    bool mayHaveBecome(std::string_view cell) const;
    /// The entry's number or, where that is not known exactly, the one nearest to `cell` that it may be. None if the
    /// cell has another number, which is too near to tell how it differs.
    std::optional<double> numberNear(std::string_view cell, DecimalMark mark) const;
};

} // namespace starwright
