#include "generate/Lookalikes.h"

#include "core/Parallel.h"
#include "generate/Purpose.h"
#include "model/HandWork.h"
#include "spatial/Neighborhoods.h"

#include <QVarLengthArray>

#include <glm/exponential.hpp>

#include <algorithm>

namespace starwright {
namespace {

/// More would smear the knots in a spiral's arms; fewer would leave stars near their old places.
constexpr std::size_t groupSize = 12;

using Hand = QVarLengthArray<const Neighbor*, groupSize>;

Hand shuffled(std::span<const Neighbor> stars, Random& random)
{
    Hand hand;
    for (const Neighbor& star : stars) {
        hand.append(&star);
        std::swap(hand.back(), hand[random.below(std::uint32_t(hand.size()))]);
    }
    return hand;
}

/// The standard deviation along each axis.
Vec3 spreadOf(std::span<const Neighbor> stars)
{
    Vec3 sum{0};
    Vec3 squares{0};
    for (const Neighbor& star : stars) {
        const Vec3 offset = star.position - stars.front().position;
        sum += offset;
        squares += offset * offset;
    }
    const auto count = double(stars.size());
    return glm::sqrt(glm::max(squares / count - sum * sum / (count * count), 0.0));
}

Vec3 bell3(Random& random)
{
    return {random.bell(), random.bell(), random.bell()};
}

/// One group of neighbours, as the source of new stars.
class Nursery {
public:
    Nursery(const Galaxy& galaxy, const Lookalikes& request, std::span<const Neighbor> stars, Purpose purpose)
        : m_table(galaxy.table())
        , m_request(request)
        , m_stars(stars)
        , m_random(randomFor(request.seed, starKey(m_table, stars.front().row), purpose))
        , m_isSparse(stars.size() < groupSize / 2)
        , m_spread(m_isSparse ? spreadOf(nearestInPlane(galaxy, stars.front().position, groupSize)) : spreadOf(stars))
    {
    }

    void drawSuccessors(std::span<Birth> births)
    {
        const Hand xs = shuffled(m_stars, m_random);
        const Hand ys = shuffled(m_stars, m_random);
        const Hand zs = shuffled(m_stars, m_random);
        const Hand kinds = shuffled(m_stars, m_random);
        for (qsizetype index = 0; index < xs.size(); ++index) {
            // The nudge parts stars whose models stood in rows, as they do on a map that was drawn on a grid.
            const Vec3 dealt(xs[index]->position.x, ys[index]->position.y, zs[index]->position.z);
            const Vec3 position = tidied(dealt + bell3(m_random) * m_spread * 0.1);
            births[index] = {!m_isSparse && m_request.allows(position) ? position : near(m_stars[index].position),
                             kindOf(kinds[index]->row)};
        }
    }

    /// A star in `oneOffs` lends its kind only if all do.
    void drawCompanions(std::span<Birth> births, const StarSet& oneOffs)
    {
        const Hand parents = shuffled(m_stars, m_random);
        Hand kinds = shuffled(m_stars, m_random);
        if (kinds.removeIf([&](const Neighbor* star) { return oneOffs.contains(star->row); }) == parents.size())
            kinds = shuffled(m_stars, m_random);
        for (qsizetype index = 0; index < std::ssize(births); ++index)
            births[index] = {near(parents[index % parents.size()]->position), kindOf(kinds[index % kinds.size()]->row)};
    }

private:
    StarKind kindOf(Row row) const
    {
        return {m_table.text(Field::Spectral, row), m_table.number(Field::Mass, row),
                m_table.number(Field::Magnitude, row)};
    }

    /// An allowed place at about the local spacing from `parent`, and closer only if the region is that narrow.
    Vec3 near(const Vec3& parent)
    {
        Vec3 spread = m_spread;
        for (int tries = 0; tries < 100; ++tries) {
            const Vec3 position = tidied(parent + bell3(m_random) * spread);
            if (m_request.allows(position))
                return position;
            spread *= tries < 8 ? 1.0 : 0.9;
        }
        return parent;
    }

    const StarTable& m_table;
    const Lookalikes& m_request;
    std::span<const Neighbor> m_stars;
    Random m_random;
    bool m_isSparse; ///< The models are too few to tell the spacing, or to deal among.
    Vec3 m_spread;
};

/// Calls `draw(neighbors, births)` with each group's share of `count` births.
template <class Draw>
std::vector<Birth> drawByGroup(const Galaxy& galaxy, const StarSet& models, std::size_t count, Progress& progress,
                               Draw draw)
{
    if (count == 0 || models.isEmpty())
        return {};
    const Neighborhoods groups(galaxy, models, groupSize, progress);
    const auto birthsBefore = [&, modelCount = groups.starsBefore(groups.size())](std::size_t group) {
        return count * groups.starsBefore(group) / modelCount;
    };
    std::vector<Birth> births(count);
    progress.begin(Tr::tr("Placing stars"), std::int64_t(groups.size()));
    parallelFor(groups.size(), [&](std::size_t group) {
        draw(groups[group], std::span(births).first(birthsBefore(group + 1)).subspan(birthsBefore(group)));
        progress.advance();
    });
    return births;
}

} // namespace

std::vector<Birth> drawSuccessors(const Galaxy& galaxy, const Lookalikes& request, Progress& progress)
{
    const auto draw = [&](std::span<const Neighbor> stars, std::span<Birth> births) {
        Nursery(galaxy, request, stars, Purpose::Successor).drawSuccessors(births);
    };
    return drawByGroup(galaxy, request.models, std::size_t(request.models.count()), progress, draw);
}

std::vector<Birth> drawCompanions(const Galaxy& galaxy, const Lookalikes& request, std::size_t count,
                                  Progress& progress)
{
    const StarSet handWork = handEditedStars(galaxy) | flaggedStars(galaxy, Field::Pinned);
    const auto draw = [&](std::span<const Neighbor> stars, std::span<Birth> births) {
        Nursery(galaxy, request, stars, Purpose::Companion).drawCompanions(births, handWork);
    };
    return drawByGroup(galaxy, request.models, count, progress, draw);
}

} // namespace starwright
