#pragma once

#include "model/Galaxy.h"

namespace starwright {

struct StarPair {
    Row one = 0;
    Row other = 0;
};

/// Which rows have been joined to which: a disjoint-set forest.
class RowPartition {
public:
    /// At first each row of `galaxy` is alone.
    explicit RowPartition(const Galaxy& galaxy);

    /// The lowest of the rows that are joined to `row`.
    Row root(Row row)
    {
        while (m_parents[row] != row)
            row = m_parents[row] = m_parents[m_parents[row]];
        return row;
    }
    /// False if they were joined already.
    bool join(Row one, Row other);
    /// How many parts `stars` fall into.
    std::int64_t countParts(const StarSet& stars);

private:
    std::vector<Row> m_parents;
};

} // namespace starwright
