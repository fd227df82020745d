#include "bench/PlainAStar.h"

#include <queue>

#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

BOOST_GEOMETRY_REGISTER_POINT_3D(starwright::Vec3, double, boost::geometry::cs::cartesian, x, y, z)

namespace starwright {

namespace bg = boost::geometry;

struct PlainAStar::Tree {
    using Star = std::pair<Vec3, Row>;

    bg::index::rtree<Star, bg::index::linear<16>> stars;
};

PlainAStar::PlainAStar(const Galaxy& galaxy)
    : m_galaxy(galaxy)
{
    std::vector<Tree::Star> stars;
    galaxy.stars().forEach([&](Row row) { stars.emplace_back(galaxy.position(row), row); });
    m_tree = std::make_shared<const Tree>(Tree{{stars.begin(), stars.end()}});
}

std::optional<double> PlainAStar::cost(Row start, Row goal, double rangeLy, Journey::Objective objective) const
{
    const bool countsJumps = objective == Journey::Objective::Jumps;
    const Vec3 target = m_galaxy.position(goal);
    std::vector costs(m_galaxy.table().size(), std::numeric_limits<double>::infinity());
    std::vector<bool> isClosed(costs.size());
    using Entry = std::tuple<double, double, Row>; // Ties go to the star nearest to the goal.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    costs[start] = 0;
    open.emplace(0, 0, start);
    while (!open.empty()) {
        const Row from = std::get<Row>(open.top());
        open.pop();
        if (from == goal)
            return costs[goal];
        if (isClosed[from])
            continue;
        isClosed[from] = true;
        const Vec3 here = m_galaxy.position(from);
        const auto relax = [&](const Tree::Star& star) {
            const auto& [position, row] = star;
            if (isClosed[row])
                return;
            const double lengthLy = glm::distance(here, position);
            const double total = costs[from] + (countsJumps ? 1 : lengthLy);
            if (lengthLy > rangeLy || total >= costs[row])
                return;
            costs[row] = total;
            const double leftLy = glm::distance(position, target);
            open.emplace(total + (countsJumps ? std::ceil(leftLy / rangeLy) : leftLy), leftLy, row);
        };
        m_tree->stars.query(bg::index::intersects(bg::model::box<Vec3>(here - rangeLy, here + rangeLy)),
                            boost::make_function_output_iterator(relax));
    }
    return std::nullopt;
}

} // namespace starwright
