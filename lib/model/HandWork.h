#pragma once

#include "model/Galaxy.h"

// What the designer has done to stars by hand, which generated work must leave as it is.

namespace starwright {

/// The bits of `Field::HandEdits`: which of a star's values were typed, painted or imported.
enum class HandEdit : std::uint8_t {
    Name = 1,
    Faction = 2,
    Stations = 4,
    Other = 8,
    Picked = 16, ///< It got generated work as one of some hand-picked stars, which no query could find again.
    Any = 31,
    /// No hand work: it once had one of the marks above. So a copy that still has that mark may be the older one.
    GivenUp = 32,
    /// No hand work: the galaxy was imported with it, and nothing but that has pinned it.
    AsImported = 64,
};

/// The mark that setting the stored field `field` leaves.
HandEdit handEditOf(Field field);

StarSet handEditedStars(const Galaxy& galaxy, HandEdit kind = HandEdit::Any);
/// The stars for which a stored boolean, such as `Field::Locked`, is true.
StarSet flaggedStars(const Galaxy& galaxy, Field flag);

/// Makes stars that the designer has added or imported count as hand work: they are pinned, and the names, factions
/// and stations that they came with are marked.
void markAsHandMade(StarTable& stars);
/// Notes that these are the stars with which a galaxy starts, having been imported.
void markAsImported(StarTable& stars);

} // namespace starwright
