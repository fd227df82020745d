#include "navigation/NeighborLinks.h"

#include "core/FreeMemory.h"
#include "core/Parallel.h"
#include "core/Tr.h"
#include "navigation/PlaceTree.h"

#include <boost/polygon/voronoi_builder.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

// Until the last step, the pairs here hold places in the tree's list of stars, where neighbours share the cache.

namespace starwright {
namespace {

constexpr std::size_t nearestCount = 8;
/// The middle of a ring has the whole ring for neighbours. Its links are judged from their other ends.
constexpr std::size_t maxWitnesses = 64;

template <class Work>
void forEachInParallel(std::size_t count, const QString& stage, Progress& progress, Work work)
{
    progress.begin(stage, std::int64_t(count));
    parallelFor((count + blockRows - 1) / blockRows, [&](std::size_t block) {
        const std::size_t end = std::min(count, (block + 1) * blockRows);
        for (std::size_t index = block * blockRows; index < end; ++index)
            work(index);
        progress.advance(std::int64_t(end - block * blockRows));
    });
}

/// Stands in for Boost's Voronoi diagram, and keeps only which cells touch, at a tenth of the memory.
struct TouchingCells {
    const std::vector<Row>& starOfSite;
    std::vector<NeighborLink>& links;
    Progress& progress;

    // NOLINTBEGIN(readability-identifier-naming): Boost gives the names.
    void _reserve(std::size_t sites) { links.reserve(links.size() + 3 * sites); }
    void _process_single_site(const auto& /*site*/) {}
    void _build() {}
    std::pair<void*, void*> _insert_new_edge(const auto& one, const auto& other, const auto&... /*vertex*/)
    {
        links.push_back({{starOfSite[one.initial_index()], starOfSite[other.initial_index()]}});
        if (links.size() % blockRows == 0)
            progress.advance(blockRows);
        return {};
    }
    // NOLINTEND(readability-identifier-naming)
};

std::vector<NeighborLink> delaunayLinks(const PlaceTree& tree, Progress& progress)
{
    // Boost takes 32-bit integers. To scale by a power of two keeps a lattice exact.
    const Box& box = tree.nodes().front().box;
    const double scale = std::ldexp(1, 29 - std::ilogb(std::max({box.size().x, box.size().y, 1e-9})));
    std::vector<std::pair<std::array<int, 2>, Row>> sites;
    sites.reserve(tree.stars().size());
    for (const Neighbor& star : tree.stars()) {
        const Vec3 place = (star.position - box.min) * scale;
        sites.push_back({{int(place.x), int(place.y)}, Row(sites.size())});
    }
    std::ranges::sort(sites);

    // Stars at one place form a chain, whose first stands for them all.
    std::vector<NeighborLink> links;
    std::vector<Row> starOfSite;
    boost::polygon::default_voronoi_builder builder;
    for (std::size_t index = 0; index < sites.size(); ++index) {
        const auto& [place, star] = sites[index];
        if (index > 0 && place == sites[index - 1].first) {
            links.push_back({{sites[index - 1].second, star}});
        } else {
            builder.insert_point(place[0], place[1]);
            starOfSite.push_back(star);
        }
    }
    progress.begin(Tr::tr("Finding neighbours"), 3 * std::ssize(sites));
    TouchingCells cells{starOfSite, links, progress};
    builder.construct(&cells);
    return links;
}

/// A star stands in its own list for any neighbours that it lacks.
std::array<Row, nearestCount> nearestTo(const PlaceTree& tree, Row star)
{
    std::array<Row, nearestCount> nearest{};
    std::array<double, nearestCount> distances{};
    nearest.fill(star);
    distances.fill(std::numeric_limits<double>::infinity());
    const auto take = [&](Row other, double distance) {
        if (other == star)
            return;
        std::size_t place = nearestCount - 1;
        for (; place > 0 && distances[place - 1] > distance; --place) {
            distances[place] = distances[place - 1];
            nearest[place] = nearest[place - 1];
        }
        distances[place] = distance;
        nearest[place] = other;
    };
    tree.search(tree.stars()[star].position, distances.back(), [](std::uint32_t) { return false; }, take);
    return nearest;
}

std::vector<NeighborLink> nearestLinks(const PlaceTree& tree, Progress& progress)
{
    std::vector<std::array<Row, nearestCount>> nearest(tree.stars().size());
    forEachInParallel(nearest.size(), Tr::tr("Finding neighbours"), progress,
                      [&](std::size_t star) { nearest[star] = nearestTo(tree, Row(star)); });
    std::vector<NeighborLink> links;
    links.reserve(nearest.size() * nearestCount * 2 / 3);
    for (Row star = 0; star < nearest.size(); ++star) {
        for (const Row other : nearest[star]) {
            if (star < other || std::ranges::count(nearest[other], star) == 0)
                links.push_back({{star, other}});
        }
    }
    return links;
}

/// Gives each link its length, its rows, and its clearance from the neighbours of its ends.
void survey(std::vector<NeighborLink>& links, const std::vector<Neighbor>& stars, bool isFlat, Progress& progress)
{
    std::vector<std::size_t> starts(stars.size() + 1);
    for (const NeighborLink& link : links) {
        ++starts[link.pair.one];
        ++starts[link.pair.other];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Row> neighbors(starts.back());
    for (const NeighborLink& link : links) {
        neighbors[--starts[link.pair.one]] = link.pair.other;
        neighbors[--starts[link.pair.other]] = link.pair.one;
    }

    const Vec3 axes(1, 1, isFlat ? 0 : 1);
    const auto squaredDistance = [&](Row one, Row other) {
        const Vec3 offset = (stars[one].position - stars[other].position) * axes;
        return glm::dot(offset, offset);
    };
    forEachInParallel(links.size(), Tr::tr("Weighing lanes"), progress, [&](std::size_t index) {
        const auto [one, other] = links[index].pair;
        const double length = squaredDistance(one, other);
        bool isInLune = false;
        bool isInSphere = false;
        for (const Row end : {one, other}) {
            const std::size_t count = std::min(starts[end + 1] - starts[end], maxWitnesses);
            for (const Row witness : std::span(neighbors).subspan(starts[end], isInSphere ? 0 : count)) {
                const double toOne = squaredDistance(witness, one);
                const double toOther = squaredDistance(witness, other);
                isInLune |= std::max(toOne, toOther) < length;
                isInSphere |= toOne + toOther < length;
            }
        }
        links[index] = {{stars[one].row, stars[other].row},
                        float(glm::distance(stars[one].position, stars[other].position)),
                        NeighborLink::Clearance(int(isInLune) + int(isInSphere))};
    });
}

} // namespace

bool areFlat(const Galaxy& galaxy, const StarSet& stars)
{
    const auto count = double(std::max<std::int64_t>(stars.count(), 1));
    Vec3 sum(0);
    stars.forEach([&](Row row) { sum += galaxy.position(row); });
    Vec3 variance(0);
    stars.forEach([&](Row row) {
        const Vec3 offset = galaxy.position(row) - sum / count;
        variance += offset * offset / count;
    });
    // Stars that fill a square evenly have a sixth of its area as the sum of their variances.
    const double areaPerStar = 6 * (variance.x + variance.y) / count;
    return 16 * variance.z <= areaPerStar;
}

std::vector<NeighborLink> neighborLinks(const Galaxy& galaxy, const StarSet& stars, bool isFlat, Progress& progress)
{
    if (stars.count() < 2)
        return {};
    constexpr std::int64_t peakBytesPerStar = 190;
    requireMemory(stars.count() * peakBytesPerStar);
    const PlaceTree tree(galaxy, stars, progress);
    std::vector<NeighborLink> links = isFlat ? delaunayLinks(tree, progress) : nearestLinks(tree, progress);
    survey(links, tree.stars(), isFlat, progress);
    return links;
}

} // namespace starwright
