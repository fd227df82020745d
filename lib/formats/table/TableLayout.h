#pragma once

#include "formats/ImportOptions.h"

namespace starwright {

/// A column that names a star which has no name of its own, such as `HIP 32349`.
struct NameSource {
    std::string_view key;
    std::string_view prefix{};
};

/// What each row of a table is.
enum class TableKind { Stars, Lanes, Stations, Bodies };

/// One known kind of table: what its columns are called and what their numbers mean.
/// Headings are given as `Heading::key`.
struct TableLayout {
    std::string_view id;
    QString label;
    TableKind kind = TableKind::Stars;
    std::vector<std::string_view> signature{}; ///< A table with all these headings has this layout.
    /// For a field's name, or `ra`, `dec`, `distance` or `parallax`: its other headings, best first.
    /// In a table of lanes, stations or bodies, the same for each of its `joinedTargets`.
    std::map<std::string_view, std::vector<std::string_view>> aliases{};
    std::vector<NameSource> nameSources{}; ///< Best first.
    bool hasNumericIds = false;            ///< Small whole numbers, which re-saved copies spell in other ways.
    std::vector<std::string_view> numberedColumns{}; ///< Other columns of such numbers.
    /// Each is added to a galaxy that lacks it, if a column has its name.
    std::vector<CustomField> customFields{};
    /// Columns that only repeat what other tables give, and so are passed over without a warning.
    std::vector<std::string_view> repeatingColumns{};
    bool listsBothWays = false; ///< Whether a row of lanes gives only the way from its first star to its second.

    double lyPerUnit = 1;
    Frame frame = Frame::Galactic; ///< Of x, y and z. Right ascension and declination are equatorial.
    bool isYUp = false;            ///< Left-handed, with +y up and +z north, so y and z change places.
    bool hasFarStars = false;      ///< Some lie so far from the rest that the grid should not stretch to them.
    bool isRaInHours = false;
    /// A distance that, like a blank one, means unknown even though the row has x, y and z.
    std::optional<double> unknownDistance{};
    /// Set if masses too large to be in suns are in kilograms.
    std::optional<double> kgPerSun{};
};

/// The known layouts. The last is the plain sheet of stars, whose aliases hold for all star tables.
/// Plain sheets have no signature.
std::span<const TableLayout> tableLayouts();

} // namespace starwright
