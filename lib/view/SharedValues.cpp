#include "view/SharedValues.h"

#include "model/FieldValues.h"
#include "model/Tags.h"

#include <algorithm>
#include <unordered_set>

namespace starwright {
namespace {

bool areAlike(const Galaxy& galaxy, std::span<const Row> rows, const FieldInfo& info)
{
    const auto allHaveTheFirst = [&](const auto& read) {
        return std::ranges::all_of(rows, [&, first = read(rows.front())](Row row) { return read(row) == first; });
    };
    if (!info.isStored())
        return allHaveTheFirst([&](Row row) { return fieldValue(galaxy, row, info.field); });
    return std::visit([&](const auto& column) { return allHaveTheFirst([&](Row row) { return column[row]; }); },
                      galaxy.table().column(info.field));
}

void sortOutTags(SharedValue& shared, const TextColumn& tags, std::span<const Row> rows, Progress& progress)
{
    std::unordered_set<std::string_view> seen;
    std::string every;
    shared.tagsOfAll = tags[rows.front()];
    for (const Row row : rows) {
        if (!seen.insert(tags[row]).second)
            continue;
        every.append(tags[row]).append(",");
        shared.tagsOfAll = withoutTags(shared.tagsOfAll, withoutTags(shared.tagsOfAll, tags[row]));
        progress.advance(0);
    }
    shared.tagsOfSome = withoutTags(every, shared.tagsOfAll);
}

} // namespace

std::vector<SharedValue> sharedValues(const Galaxy& galaxy, const StarSet& stars, Progress& progress)
{
    const std::vector<Row> rows = stars.rows();
    std::vector<SharedValue> values(galaxy.fields().size());
    if (rows.empty())
        return values;
    for (const FieldInfo& info : galaxy.fields()) {
        SharedValue& shared = values[std::size_t(info.field)];
        if (areAlike(galaxy, rows, info))
            shared.value = fieldValue(galaxy, rows.front(), info.field);
        if (info.type == FieldType::Tags)
            sortOutTags(shared, galaxy.table().typed<std::string_view>(info.field), rows, progress);
        progress.advance(0);
    }
    return values;
}

} // namespace starwright
