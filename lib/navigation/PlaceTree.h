#pragma once

#include "spatial/Neighborhoods.h"

namespace starwright {

/// A k-d tree of some stars, for finding those nearest to a point. A star is known by its index in `stars()`.
class PlaceTree {
public:
    /// The stars from `begin` up to `end`. Its halves are the node that follows it, and `upper`, which is 0 in a leaf.
    struct Node {
        Box box{};
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::uint32_t upper = 0;
    };

    /// Throws if `progress` is cancelled.
    PlaceTree(const Galaxy& galaxy, const StarSet& stars, Progress& progress);

    /// Those that lie close together are close in the list.
    const std::vector<Neighbor>& stars() const { return m_stars; }
    const std::vector<Node>& nodes() const { return m_nodes; }

    /// Calls `visit(star, squaredDistance)` for the stars whose squared distance is less than `limit`, which `visit`
    /// may lower. It passes over the nodes for which `skips(node)`. There must be a star.
    template <class Skips, class Visit>
    void search(const Vec3& point, const double& limit, Skips skips, Visit visit, std::uint32_t index = 0) const
    {
        const Node& node = m_nodes[index];
        if (skips(index))
            return;
        if (node.upper == 0) {
            for (std::uint32_t star = node.begin; star < node.end; ++star) {
                if (const double distance = squared(m_stars[star].position - point); distance < limit)
                    visit(star, distance);
            }
            return;
        }
        std::pair nearer(squaredGap(index + 1, point), index + 1);
        std::pair farther(squaredGap(node.upper, point), node.upper);
        if (farther.first < nearer.first)
            std::swap(nearer, farther);
        if (nearer.first < limit)
            search(point, limit, skips, visit, nearer.second);
        if (farther.first < limit)
            search(point, limit, skips, visit, farther.second);
    }

private:
    static double squared(const Vec3& offset) { return glm::dot(offset, offset); }
    double squaredGap(std::uint32_t node, const Vec3& point) const
    {
        return squared(glm::clamp(point, m_nodes[node].box.min, m_nodes[node].box.max) - point);
    }
    Box addNodes(const Neighborhoods& groups, std::size_t first, std::size_t end);

    std::vector<Neighbor> m_stars;
    std::vector<Node> m_nodes;
};

} // namespace starwright
