#include "merge/StarComparison.h"

#include "core/Parallel.h"

#include <algorithm>

namespace starwright::merging {

StarMatch::StarMatch(const Galaxy& first, const Galaxy& second)
{
    const std::vector<Row> firstRows = first.inIdOrder(first.stars());
    const auto& firstIds = first.table().typed<std::int32_t>(Field::Id);
    const auto& secondIds = second.table().typed<std::int32_t>(Field::Id);
    before.reserve(firstRows.size());
    after.reserve(firstRows.size());
    auto next = firstRows.begin();
    for (const Row row : second.inIdOrder(second.stars())) {
        for (; next != firstRows.end() && firstIds[*next] < secondIds[row]; ++next)
            removed.push_back(*next);
        if (next != firstRows.end() && firstIds[*next] == secondIds[row]) {
            before.push_back(*next++);
            after.push_back(row);
        } else {
            added.push_back(row);
        }
    }
    removed.insert(removed.end(), next, firstRows.end());
}

std::vector<std::vector<Row>> changedRows(const StarTable& before, std::span<const Row> beforeRows,
                                          const StarTable& after, std::span<const Row> afterRows)
{
    const StarTable old = before.withFields(after.fields());
    std::vector<std::vector<Row>> changed(after.fields().size());
    parallelFor(changed.size(), [&](std::size_t field) {
        const auto compare = [&]<class T>(const Column<T>& values) {
            const Column<T>& oldValues = old.typed<T>(Field(field));
            for (std::size_t index = 0; index < afterRows.size(); ++index) {
                if (oldValues[beforeRows[index]] != values[afterRows[index]])
                    changed[field].push_back(afterRows[index]);
            }
        };
        if (after.fields()[Field(field)].isStored() && Field(field) != Field::Id)
            std::visit(compare, after.column(Field(field)));
    });
    return changed;
}

std::vector<Row> rowsIn(const Galaxy& galaxy, std::span<const StarId> stars)
{
    std::vector<Row> rows(stars.size());
    std::ranges::transform(stars, rows.begin(), [&](StarId star) { return rowIn(galaxy, star); });
    return rows;
}

} // namespace starwright::merging
