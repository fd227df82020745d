#pragma once

#include "model/Galaxy.h"

namespace starwright::merging {

/// The stars of two galaxies, matched by id. Every list is in order of id.
struct StarMatch {
    StarMatch(const Galaxy& first, const Galaxy& second);

    std::vector<Row> removed; ///< Rows of the first.
    std::vector<Row> added;   ///< Rows of the second.
    std::vector<Row> before;  ///< Of the stars that both have: `before[i]` of the first is `after[i]` of the second.
    std::vector<Row> after;
};

/// For each field of `after`, those of `afterRows` whose value is not that of the same place in `beforeRows`. A field
/// that `before` lacks had its default there.
std::vector<std::vector<Row>> changedRows(const StarTable& before, std::span<const Row> beforeRows,
                                          const StarTable& after, std::span<const Row> afterRows);

inline constexpr std::array positionFields{Field::X, Field::Y, Field::Z};
/// The fields that together say what a star's system is.
inline constexpr std::array systemFields{Field::SystemSeed, Field::Planets, Field::Habitable, Field::System,
                                         Field::Stations};

/// The row of a star that `galaxy` is known to have.
inline Row rowIn(const Galaxy& galaxy, StarId star)
{
    const std::optional<Row> row = galaxy.rowOf(star);
    return row ? *row : throw Error(Tr::tr("There is no star with the id %1.").arg(int(star)));
}

/// The same for several.
std::vector<Row> rowsIn(const Galaxy& galaxy, std::span<const StarId> stars);

} // namespace starwright::merging
