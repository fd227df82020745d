#include "view/HolderSurvey.h"

#include "spatial/Bulk.h"
#include "view/Sampling.h"

namespace starwright {
namespace {

constexpr std::size_t maxSampledStars = 60'000;
/// A few for each cell of the largest sheet.
constexpr std::size_t maxVoters = 600'000;
constexpr int minSide = 160;
constexpr int maxSide = 512;

struct Voter {
    glm::ivec2 cell;
    double z;
    Holder holder;
};

/// The rows that hold a star and pass `test`.
template <class Test>
StarSet starsWhere(const Galaxy& galaxy, Test test)
{
    QList<StarSet::Word> words(galaxy.table().size() / StarSet::wordBits + 1);
    galaxy.stars().forEach([&, out = words.data()](Row row) {
        out[row / StarSet::wordBits] |= StarSet::Word(test(row)) << row % StarSet::wordBits;
    });
    return StarSet(std::move(words));
}

std::vector<std::vector<Vec3>> sampleHoldings(const Galaxy& galaxy, std::span<const Holder> holderOfRow)
{
    std::vector<std::size_t> counts(galaxy.chart().factions.size() + 1);
    for (const Holder holder : holderOfRow)
        ++counts[holder];
    // Each faction has the same allowance, so that a small one beside a vast one is not missed.
    const std::size_t allowance = maxSampledStars / counts.size();
    std::vector<std::vector<Vec3>> samples(counts.size());
    std::vector<std::size_t> skips(counts.size());
    for (Row row = 0; row < holderOfRow.size(); ++row) {
        if (const Holder holder = holderOfRow[row]; holder != 0 && counts[holder] > 1 && skips[holder]-- == 0) {
            samples[holder].push_back(galaxy.position(row));
            skips[holder] = counts[holder] / allowance;
        }
    }
    return samples;
}

/// The box round each faction's stars, but for its farthest few.
Box bulkOf(std::span<const std::vector<Vec3>> samples)
{
    Box box;
    for (const std::vector<Vec3>& places : samples) {
        for (const double share : {0.004, 0.996}) {
            const auto along = [&](int axis) { return quantile(places, share, [=](Vec3 at) { return at[axis]; }); };
            if (!places.empty())
                box.include({along(0), along(1), along(2)});
        }
    }
    return box;
}

/// The same without any clumps that lie so far off that the rest would be only a few cells of a sheet round them all.
Box mainBulkOf(const Galaxy& galaxy, std::span<const Holder> holderOfRow, std::vector<std::vector<Vec3>> samples)
{
    const Box whole = bulkOf(samples);
    const std::vector<Vec3> held =
        samplePositions(galaxy, starsWhere(galaxy, [&](Row row) { return holderOfRow[row] != 0; }));
    if (held.empty())
        return whole;
    const Bulk bulk(held);
    for (std::vector<Vec3>& places : samples)
        std::erase_if(places, [&](const Vec3& place) { return bulk.isBeyondGap(place); });
    const Box main = bulkOf(samples);
    constexpr double widestShare = 0.25;
    const auto widthOf = [](const Box& box) { return std::max(box.size().x, box.size().y); };
    return !main.isEmpty() && widthOf(main) > 0 && widthOf(main) < widestShare * widthOf(whole) ? main : whole;
}

/// Gives each cell to the majority of its voters, and an empty one to that of the nearest that has some.
Raster<Holder> elect(std::span<const Voter> voters, int side)
{
    Raster<Holder> leaders(side, side);
    Raster<int> leads(side, side);
    Raster<float> hasVoters(side, side);
    for (const auto& [cell, z, holder] : voters) {
        // Boyer and Moore's majority vote.
        Holder& leader = leaders.at(cell.x, cell.y);
        leader = leads.at(cell.x, cell.y) == 0 ? holder : leader;
        leads.at(cell.x, cell.y) += leader == holder ? 1 : -1;
        hasVoters.at(cell.x, cell.y) = 1;
    }
    Raster<Holder> holders(side, side);
    std::ranges::transform(nearestSeeds(hasVoters).values, holders.values.begin(),
                           [&](glm::ivec2 seed) { return seed.x < 0 ? Holder{0} : leaders.at(seed.x, seed.y); });
    return holders;
}

/// Drops the unclaimed stars that lie above or below a faction. In a thick galaxy they would outvote it.
void dropUnclaimedOverhead(std::vector<Voter>& voters, const HolderSurvey& survey)
{
    std::vector<std::pair<double, double>> bands;
    for (const std::vector<Vec3>& places : survey.samples) {
        const auto height = [&](double share) {
            return places.empty() ? 0 : quantile(places, share, [](Vec3 at) { return at.z; });
        };
        bands.emplace_back(height(0.25) - 2 * survey.sheet.cellLy, height(0.75) + 2 * survey.sheet.cellLy);
    }
    const auto unclaimed = std::ranges::stable_partition(voters, [](const Voter& voter) { return voter.holder != 0; });
    if (unclaimed.empty())
        return;
    const Raster<Holder> nearest = elect({voters.begin(), unclaimed.begin()}, survey.sheet.side);
    std::erase_if(voters, [&](const Voter& voter) {
        const auto [low, high] = bands[nearest.at(voter.cell.x, voter.cell.y)];
        return voter.holder == 0 && (voter.z < low || voter.z > high);
    });
}

/// Takes from each faction the cells where stars are sparser than round nearly all of its own, and the sheet's edge.
void leaveTheVoid(HolderSurvey& survey, std::span<const Voter> voters, int radius)
{
    const int side = survey.sheet.side;
    Raster<float> density(side, side);
    for (const Voter& voter : voters)
        density.at(voter.cell.x, voter.cell.y) = 1;
    density = blurred(std::move(density), radius);

    std::vector<std::vector<float>> densities(survey.samples.size());
    for (const Voter& voter : voters)
        densities[voter.holder].push_back(density.at(voter.cell.x, voter.cell.y));
    std::vector<double> least(densities.size());
    std::ranges::transform(densities, least.begin(), [](const std::vector<float>& own) {
        return own.empty() ? 1 : 0.6 * quantile(own, 0.015, std::identity());
    });
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool isAtEdge =
                glm::length(Vec2(x, y) - side / 2.0) > 0.66 * side || std::min(x, y) < 3 || std::max(x, y) >= side - 3;
            if (Holder& holder = survey.holders.at(x, y); isAtEdge || density.at(x, y) < least[holder])
                holder = 0;
        }
    }
}

} // namespace

std::optional<HolderSurvey> HolderSurvey::of(const Galaxy& galaxy, Progress& progress)
{
    const std::vector<Holder> holderOfRow = holdersOfRows(galaxy);
    HolderSurvey survey{.sheet = {}, .holders = {}, .samples = sampleHoldings(galaxy, holderOfRow)};
    const Box bulk = mainBulkOf(galaxy, holderOfRow, survey.samples);
    const double bulkLy = std::max(bulk.size().x, bulk.size().y);
    if (bulk.isEmpty() || bulkLy < 1e-6)
        return std::nullopt;
    progress.advance(0);

    // The fewer the stars, the more room round each counts as its own.
    const auto heldCount = double(std::ranges::count_if(holderOfRow, [](Holder holder) { return holder != 0; }));
    const double roomShare = std::clamp(0.55 / std::sqrt(heldCount), 0.022, 0.09);
    const double sideLy = bulkLy / (0.94 - 4 * roomShare);
    const Vec3 corner = bulk.center() - Vec3(sideLy, sideLy, 0) / 2.0;
    const StarSet inside = starsWhere(galaxy, [&](Row row) {
        const Vec2 offset(galaxy.position(row) - corner);
        return std::min(offset.x, offset.y) >= 0 && std::max(offset.x, offset.y) < sideLy;
    });
    const int side = std::clamp(int(2.5 * std::sqrt(double(inside.count()))), minSide, maxSide);
    survey.sheet = {corner + Vec3(0.5, 0.5, 0) * (sideLy / side), sideLy / side, side};
    progress.advance(0);

    std::vector<Voter> voters;
    for (const Row row : sampleRows(inside, maxVoters)) {
        const Vec3 place = galaxy.position(row);
        const glm::ivec2 cell = glm::clamp(glm::ivec2(survey.sheet.cellOf(place) + 0.5), 0, side - 1);
        voters.push_back({cell, place.z, survey.samples[holderOfRow[row]].empty() ? Holder{0} : holderOfRow[row]});
    }
    dropUnclaimedOverhead(voters, survey);
    survey.holders = elect(voters, side);
    progress.advance(0);
    leaveTheVoid(survey, voters, int(roomShare * side));
    return survey;
}

} // namespace starwright
