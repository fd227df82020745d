#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

/// Changes to a galaxy's chart, made in the order of the members. Whatever is left out stays as it is.
struct EditChart {
    struct GridLayout {
        int quadrantsPerSide;
        int sectorsPerSide;
        bool fitToStars = false; ///< Also moves and sizes the grid to enclose the stars as they are now.
    };

    /// A sector's name passes to the new sector that holds its centre. Names that meet there are joined.
    std::optional<GridLayout> grid{};
    std::map<GridCell, std::string> sectorNames{}; ///< An empty name removes one.
    std::optional<Row> marker{};
    bool removeMarker = false;
    std::map<Row, bool> forcedLabels{};
    std::vector<std::string> removedBookmarks{};
    std::vector<Bookmark> bookmarks{}; ///< Each replaces any bookmark of the same name.
};

Result<Outcome> editChart(const Galaxy& galaxy, const EditChart& request);

} // namespace starwright
