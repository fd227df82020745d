#pragma once

#include "model/Chart.h"
#include "model/Lanes.h"
#include "model/StarSet.h"
#include "model/StarTable.h"

namespace starwright {

/// New values of one stored field: `stars[i]` gets `values[i]`.
struct FieldEdit {
    Field field;
    std::vector<StarId> stars;
    AnyColumn values;
};

/// One undoable step. It names stars by id and holds all its values, so it means the same in any copy of the galaxy.
/// A star appears in only one of `added`, `removed` and `edits`, and a field in only one edit.
///
/// A new chart may bring other custom fields. Then `edits` name their fields by the new field table.
struct ChangeSet {
    QString title{}; ///< What follows "Undo" in the menu.
    StarTable added{};
    std::vector<StarId> removed{};
    std::vector<FieldEdit> edits{};
    std::optional<Chart> chart{};
    std::vector<Lane> lanes{}; ///< As `Lanes::exchange` takes them. They cut every lane of a removed star.

    bool isEmpty() const;
    std::size_t byteSize() const;
};

/// What applying a ChangeSet touched.
struct GalaxyChange {
    StarSet rows{};     ///< Stars that were edited, added or removed, and the `first` of each lane that changed.
    FieldMask fields{}; ///< Stored fields that changed: all of them if stars were added or removed.
    bool chart = false;
    bool lanes = false;
    bool fieldTable = false; ///< The factions or the custom fields changed, so look up any custom Field again by name.
};

} // namespace starwright
