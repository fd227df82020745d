#include "ops/importing/RowsAddedBefore.h"

#include "model/FieldValues.h"

#include <array>
#include <map>

namespace starwright {
namespace {

/// What may differ between a row and the star that was made of it.
enum class Except { Nothing, Seed, Position, Name };

using Likeness = std::tuple<std::int64_t, std::array<double, 3>, std::string_view>;

Likeness likenessOf(const StarTable& stars, Row row, Except except)
{
    const Vec3 position = except == Except::Position ? Vec3(0) : stars.position(row);
    return {except == Except::Seed ? 0 : stars.typed<std::int64_t>(Field::SystemSeed)[row],
            {position.x, position.y, position.z},
            except == Except::Name ? std::string_view() : stars.text(Field::Name, row)};
}

} // namespace

void passOverRowsAddedBefore(const Galaxy& galaxy, SheetChanges& changes)
{
    ImportedStars& file = changes.added;
    if (file.stars.size() == 0)
        return;
    std::vector<Row> candidates = (galaxy.stars() - changes.listed).rows();
    std::erase_if(candidates, [&](Row star) { return galaxy.id(star) < addedStarIds.first; });
    StarSet newRows = StarSet::firstRows(file.stars.size());
    StarSet found;
    // Each star stands for one row, and the closest likeness goes first.
    for (const Except except : {Except::Nothing, Except::Seed, Except::Position, Except::Name}) {
        std::multimap<Likeness, Row> waiting;
        newRows.forEach([&](Row row) {
            // A seed has too few bits to know a star by alone.
            if (except != Except::Position || !file.stars.text(Field::Name, row).empty())
                waiting.emplace(likenessOf(file.stars, row, except), row);
        });
        for (const Row star : candidates) {
            const auto match = waiting.find(likenessOf(galaxy.table(), star, except));
            if (match == waiting.end() || found.contains(star))
                continue;
            found.insert(star);
            newRows.erase(match->second);
            waiting.erase(match);
        }
    }
    if (found.isEmpty())
        return;
    file.stars = file.stars.gather(newRows.rows());
    if (file.fileIds.size() > 0)
        file.fileIds = file.fileIds.gather(newRows.rows());
    changes.warnings.append(Tr::tr("The import passes over %Ln row(s) without an id whose stars were added before, "
                                   "such as %1. To edit those stars in a sheet, export a new one.",
                                   nullptr, int(found.count()))
                                .arg(displayName(galaxy, found.rows().front())));
}

} // namespace starwright
