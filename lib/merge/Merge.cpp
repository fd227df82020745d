#include "merge/Merge.h"

#include "core/FreeMemory.h"
#include "merge/Difference.h"
#include "merge/Steps.h"
#include "merge/ThreeWay.h"
#include "model/HandWork.h"
#include "model/NewIds.h"
#include "ops/References.h"

namespace starwright {
namespace {

using namespace merging;

void checkRelated(const Galaxy& base, const Galaxy& ours, const Galaxy& theirs)
{
    if (ours.header().identity != theirs.header().identity) {
        throw Error(Tr::tr("The two galaxies are unrelated: they were generated or imported separately, so an id does "
                           "not mean the same star in both. Only copies of one galaxy can be merged. To combine "
                           "these, copy or import the stars of one into the other."));
    }
    if (base.header().identity != ours.header().identity) {
        throw Error(Tr::tr("The base is unrelated to the two galaxies: it was generated or imported separately. Use "
                           "the version that both were copied from."));
    }
}

/// One side may have unpinned a star while the other came to refer to it.
void pinReferredStars(Sides& sides, Galaxy& merged)
{
    std::vector<StarId> stars = merged.ids((referredStars(merged) - flaggedStars(merged, Field::Pinned)).rows());
    std::erase_if(stars, [&](StarId star) {
        return std::ranges::none_of(bothSides, [&](MergeSide side) {
            const std::optional<Row> row = sides[side].rowOf(star);
            return row && sides[side].table().typed<std::uint8_t>(Field::Pinned)[*row] != 0;
        });
    });
    if (const int count = int(stars.size()); count > 0) {
        applyTo(merged, {.edits = {{Field::Pinned, stars, Column<std::uint8_t>(Row(count), 1)}}});
        sides.note(Tr::tr("Kept the pin of %Ln star(s) that the other side refers to.", nullptr, count));
    }
}

/// `merged` with the recipe, and with every id retired that either side has retired and no star has.
Galaxy withMergedHeader(Sides& sides, const Galaxy& merged)
{
    Galaxy::Header header = merged.header();
    header.recipe = mergeValue(sides, Spot().member("recipe"), sides.base().header().recipe,
                               sides.ours().header().recipe, sides.theirs().header().recipe);
    header.retiredIds.clear();
    std::ranges::set_union(merged.retiredIds(), sides.theirs().retiredIds(), std::back_inserter(header.retiredIds));
    header.retiredIds.removeIf([&](StarId id) { return merged.rowOf(id).has_value(); });
    header.retiredIds.erase(std::ranges::unique(header.retiredIds).begin(), header.retiredIds.end());
    const bool hasGaps = merged.starCount() < merged.table().size();
    return {std::move(header), hasGaps ? merged.table().gather(merged.stars().rows()) : merged.table()};
}

} // namespace

Result<MergeOutcome> mergeGalaxies(const Galaxy& base, const Galaxy& ours, const Galaxy& theirs,
                                   const MergeResolutions& resolutions, Progress& progress)
{
    return attempt([&] {
        checkRelated(base, ours, theirs);
        constexpr std::int64_t peakBytesPerStar = 30; // For the lists that match the stars of the three.
        requireMemory(std::max(ours.starCount(), theirs.starCount()) * peakBytesPerStar);
        Sides sides({base, ours, theirs}, resolutions);
        alignNames(sides, progress);
        alignTypes(sides, progress);
        progress.begin(Tr::tr("Merging"), 3);
        alignNewStars(sides);
        alignDeletions(sides);
        alignLocks(sides);
        progress.advance();
        Galaxy merged =
            mergeStars(sides, mergeCharts(sides, sides.base().chart(), sides.ours().chart(), sides.theirs().chart()));
        progress.advance();
        checkStarCount(merged.starCount()).value();
        settleMisfits(sides, merged);
        pinReferredStars(sides, merged);
        merged = withMergedHeader(sides, merged);
        progress.advance();

        MergeOutcome outcome = std::move(sides.outcome());
        if (outcome.unsettledCount == 0) {
            outcome.changes = changesBetween(ours, merged);
            outcome.changes.title = Tr::tr("Merge");
            outcome.merged = std::move(merged);
        }
        return outcome;
    });
}

} // namespace starwright
