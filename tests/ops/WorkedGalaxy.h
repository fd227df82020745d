#pragma once

#include "generate/Generator.h"
#include "model/FieldValues.h"
#include "ops/stars/Edit.h"
#include "query/Query.h"
#include "support/PlacedStars.h"

#include <algorithm>

// What the tests of regenerating and of brushes share.

namespace starwright {

inline Galaxy spiralOf(double stars)
{
    Progress progress;
    return generateGalaxy({.stars = stars}, progress).value();
}

inline StarSet matching(const Galaxy& galaxy, std::string_view query)
{
    return scopeOf(galaxy, query)->stars;
}

inline std::int64_t countOf(const Galaxy& galaxy, std::string_view query)
{
    return matching(galaxy, query).count();
}

inline Galaxy edited(const Galaxy& galaxy, std::string_view query, std::string_view assignment)
{
    const EditStars request{matching(galaxy, query), {parseAssignment(galaxy, assignment).value()}};
    return after(galaxy, editStars(galaxy, request)->changes);
}

/// The stars of `before` that are still in `now`, with the same value of `field`, or by default of every field.
inline StarSet unchanged(const Galaxy& before, const Galaxy& now, std::optional<Field> field = {})
{
    StarSet same = before.stars() & now.stars();
    for (const FieldInfo& info : before.fields()) {
        if (info.isStored() && field.value_or(info.field) == info.field)
            same -=
                StarSet::of(rowsThatDiffer(before.table().column(info.field), now.table().column(info.field), same));
    }
    return same;
}

/// Every star's values but its id, in an order that does not depend on rows.
inline std::vector<std::string> starsApartFromIds(const Galaxy& galaxy)
{
    std::vector<std::string> stars;
    galaxy.stars().forEach([&](Row row) {
        std::string& text = stars.emplace_back();
        for (const FieldInfo& info : galaxy.fields()) {
            if (info.isStored() && info.field != Field::Id)
                text += formatValue(valueAt(galaxy.table().column(info.field), row)) + '|';
        }
    });
    std::ranges::sort(stars);
    return stars;
}

inline bool hasDistinctNames(const Galaxy& galaxy)
{
    std::set<std::string_view> names;
    galaxy.stars().forEach([&](Row row) { names.insert(galaxy.name(row)); });
    return std::ssize(names) == galaxy.starCount() && !names.contains("");
}

} // namespace starwright
