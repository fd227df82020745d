#pragma once

#include "model/Galaxy.h"

namespace starwright {

/// What the heading of an exported sheet's id column says: whose ids they are, and how the positions were placed.
///
/// It reads `id@3fa9c2e17b04`, or with a placement `id@3fa9c2e17b04 axes=godot unit=pc scale=2 origin=10/0/-5`. A
/// heading outlives sorting, filtering and the deleting of other columns, and no spreadsheet rewrites this one.
struct SheetMark {
    std::string galaxy;     ///< The start of its identity. Empty in `id axes=godot`, which is of no galaxy.
    ExportPreset placing{}; ///< Only the axes, unit, scale and origin count.

    /// The mark that `heading` is, in any case, if it is one.
    static std::optional<SheetMark> parse(std::string_view heading);

    bool isOf(const Galaxy& other) const;
    /// Whether positions are in the galaxy's own axes and light years, unscaled and from its origin.
    bool hasPlainPositions() const { return placing == ExportPreset(); }
};

/// The heading of the id column in a sheet of `galaxy`'s stars that is exported with `preset`.
std::string markedIdHeading(const Galaxy& galaxy, const ExportPreset& preset = {});
/// What follows the id in such a heading, as in ` axes=godot scale=2`. Empty if positions are plain.
std::string placingWords(const ExportPreset& preset);

} // namespace starwright
