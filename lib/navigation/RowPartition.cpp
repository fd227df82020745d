#include "navigation/RowPartition.h"

#include <algorithm>
#include <numeric>

namespace starwright {

RowPartition::RowPartition(const Galaxy& galaxy)
    : m_parents(galaxy.table().size())
{
    std::iota(m_parents.begin(), m_parents.end(), Row{0});
}

bool RowPartition::join(Row one, Row other)
{
    one = root(one);
    other = root(other);
    m_parents[std::max(one, other)] = std::min(one, other);
    return one != other;
}

std::int64_t RowPartition::countParts(const StarSet& stars)
{
    StarSet roots;
    stars.forEach([&](Row row) { roots.insert(root(row)); });
    return roots.count();
}

} // namespace starwright
