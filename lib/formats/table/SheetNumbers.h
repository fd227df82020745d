#pragma once

#include <optional>
#include <string_view>

namespace starwright {

enum class DecimalMark { Point, Comma };

/// Reads numbers as spreadsheets write them: with a decimal point or comma, grouped digits or a typographic minus.
///
/// `1,234` can mean two things. It is read with a decimal comma only if the user says so, or if the sheet's other
/// numbers have decimal commas and no decimal points. `1.234` has a decimal point unless other numbers have commas.
class SheetNumbers {
public:
    explicit SheetNumbers(std::optional<DecimalMark> given = {})
        : m_given(given)
    {
    }

    /// Notes the decimal mark of `cell`, if it is a number that can be read in only one way. False if it is no number.
    bool observe(std::string_view cell);
    /// Notes the decimal marks that `other` has seen.
    void observe(const SheetNumbers& other);
    /// The mark that was given, or else a comma if the numbers have only those.
    DecimalMark mark() const;
    /// Whether the numbers disagree, and no mark was given.
    bool hasBothMarks() const { return !m_given && m_hasPoints && m_hasCommas; }
    /// Throws an Error if `cell` is not a number, or is ambiguous.
    double read(std::string_view cell) const;

private:
    std::optional<DecimalMark> m_given;
    bool m_hasPoints = false;
    bool m_hasCommas = false;
};

/// The number that `cell` is with this decimal mark, if any.
std::optional<double> readSheetNumber(std::string_view cell, DecimalMark mark);

/// Whether `cell` is a number with either decimal mark.
bool isSheetNumber(std::string_view cell);

/// Whether `cell` is blank, or a usual word for a missing value, such as `NA` or `---`.
bool isMissingValue(std::string_view cell);

/// The hours or degrees in an angle of two or three parts, such as `-00 04 33.3`, `14:29.7` or `6h 45m 8.9s`.
std::optional<double> parseSexagesimal(std::string_view cell);

} // namespace starwright
