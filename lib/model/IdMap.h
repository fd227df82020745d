#pragma once

#include "model/Column.h"

#include <optional>
#include <vector>

namespace starwright {

/// Finds the row of an id.
/// It holds runs of consecutive ids in consecutive rows, so a generated galaxy of any size is a single entry.
class IdMap {
public:
    /// Takes in the rows of `ids` from `firstRow` on. Their ids must be new and distinct.
    void extend(const Column<std::int32_t>& ids, Row firstRow);

    std::optional<Row> find(StarId id) const;
    /// The rows of ids that are all known. It is quickest when they ascend.
    std::vector<Row> findAll(std::span<const StarId> ids) const;
    bool containsAny(IdRange range) const;

private:
    struct Run {
        std::int32_t firstId;
        Row firstRow;
        Row count;
    };

    /// The last run that starts at or before `id`, if any.
    const Run* runBefore(StarId id) const;

    QList<Run> m_runs;
};

} // namespace starwright
