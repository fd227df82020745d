#include "view/flight/NearStars.h"

#include <queue>

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr std::size_t mostStars = 9000;
/// The neighbour whose distance is `halfSizeLy`.
constexpr std::size_t halfSizeRank = 30;

struct Candidate {
    double flux;
    const CloudStar* star;

    /// The faintest is the top of a heap.
    bool operator<(const Candidate& other) const { return flux > other.flux; }
};

void gather(std::priority_queue<Candidate>& best, const StarCloud& cloud, const StarSet& leftOut, const Vec3& eye)
{
    // The nearest cells come first, so that most of the others can be passed over.
    std::vector<std::pair<double, const CloudCell*>> cells;
    for (const CloudCell& cell : cloud.cells()) {
        const Vec3 gap = glm::max(glm::abs(cell.corner + cell.halfSize() - eye) - cell.halfSize(), 0.0);
        cells.emplace_back(glm::dot(gap, gap), &cell);
    }
    std::ranges::sort(cells);
    for (const auto& [squaredGapLy, cell] : cells) {
        if (best.size() == mostStars && cell->stars[0].look.flux() < best.top().flux * squaredGapLy)
            continue;
        for (const CloudStar& star : cell->stars) {
            const Vec3 offset = cell->corner - eye + Vec3(star.steps[0], star.steps[1], star.steps[2]) * cell->stepLy;
            const double flux = star.look.flux() / (glm::dot(offset, offset) + 1e-12);
            if ((best.size() == mostStars && flux <= best.top().flux) || leftOut.contains(star.row))
                continue;
            best.push({flux, &star});
            if (best.size() > mostStars)
                best.pop();
        }
    }
}

} // namespace

Result<NearStars> NearStars::around(const Galaxy& galaxy, const StarField& field, const Vec3& eye, Progress& progress)
{
    return attempt([&] {
        const StarCloud changed(galaxy, field.changedRows() & galaxy.stars(), progress);
        std::priority_queue<Candidate> best;
        gather(best, field.cloud(), field.changedRows(), eye);
        gather(best, changed, {}, eye);

        NearStars found;
        std::vector<double> distancesLy;
        for (const std::size_t plainRank = best.size() / 6 + 2; !best.empty(); best.pop()) {
            const CloudStar& star = *best.top().star;
            if (best.size() >= plainRank)
                found.plainFlux = best.top().flux;
            found.stars.push_back({galaxy.position(star.row), star.look, star.row});
            found.rows.insert(star.row);
            distancesLy.push_back(glm::distance(galaxy.position(star.row), eye));
        }
        std::ranges::sort(distancesLy);
        if (!distancesLy.empty())
            found.halfSizeLy = std::max(distancesLy[std::min(halfSizeRank, distancesLy.size() - 1)], 1e-3);
        return found;
    });
}

} // namespace starwright
