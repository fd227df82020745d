#pragma once

#include <string_view>

namespace starwright {

/// The significant digits that spreadsheets keep of a number.
inline constexpr int spreadsheetDigits = 15;

/// Whether `shown` is `original`, to the digits that a spreadsheet keeps.
bool isKeptAs(double shown, double original);
/// Whether `cell`, which reads as `shown`, is `original` as a spreadsheet shortens it, as in `1.23E+18`.
bool isScientificFor(std::string_view cell, double shown, double original);

/// Tells a column that a spreadsheet saved as it showed it from one in which somebody typed round numbers.
///
/// A format rounds every cell of its column alike. So 4.8 for 4.83 is an edit as long as other cells keep two decimals.
class RoundedColumn {
public:
    /// Notes a cell that holds its star's value.
    void addExact(std::string_view cell, double shown);
    /// Notes the cells that `other` has noted.
    void add(const RoundedColumn& other);
    /// Notes a cell that differs from its star's value. False if it is no rounding of that value, and so an edit.
    bool addRounded(std::string_view cell, double shown, double original);

    /// Whether the column's format explains a cell that `addRounded` took. All cells must have been noted.
    bool explains(double shown, double original) const;

private:
    int m_decimals = 0;      ///< The most that a cell has.
    int m_significant = 0;   ///< Likewise.
    int m_roundedCells = 0;  ///< One alone is no sign of a format.
    bool m_isPadded = false; ///< Whether a cell ends as `1.50` does, which is a sign.
};

} // namespace starwright
