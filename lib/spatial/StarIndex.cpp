#include "spatial/StarIndex.h"

#include "core/Prefetch.h"
#include "spatial/ConeSearch.h"
#include "spatial/RoughCone.h"

#include <QVarLengthArray>

#include <boost/geometry/geometries/register/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

BOOST_GEOMETRY_REGISTER_POINT_3D(glm::vec3, float, boost::geometry::cs::cartesian, x, y, z)
BOOST_GEOMETRY_REGISTER_BOX(starwright::RoughBox, glm::vec3, min, max)

// Compiles a function, with all that it calls, for each width of vector. The program takes the best as it starts.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WITH_WIDEST_VECTORS [[gnu::flatten, gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define WITH_WIDEST_VECTORS
#endif

namespace starwright {
namespace {

namespace bg = boost::geometry;
namespace nodes = bg::index::detail::rtree;

using RTree = bg::index::rtree<std::pair<RoughBox, const Bunch*>, bg::index::linear<RoughBoxes::capacity>>;
using RTreeParts = nodes::utilities::view<RTree>::members_holder;

/// Every search reads the loose rows one by one, and this many take some tens of microseconds.
constexpr std::int64_t maxLooseRows = 2048;
/// Listing more would hold up the edit, for a search that is hardly quicker than one with no tree.
constexpr std::int64_t maxListedRows = 1'000'000;

/// A list that needs no allocation at the lengths of all but the widest searches.
template <class T>
using ShortList = QVarLengthArray<T, 256>;

/// Starts to fetch `object` into the cache, and returns it.
template <class T>
const T* prefetched(const T* object)
{
    const auto bytes = std::as_bytes(std::span(object, 1));
    for (std::size_t offset = 0; offset < bytes.size(); offset += cacheLineBytes)
        prefetch(&bytes[offset]);
    return object;
}

/// A node or a bunch that has been opened, with the least miss of each of its children.
template <class Parent>
struct Fork {
    Fork() = default;
    Fork(const Parent& opened, const RoughBoxes& boxes, const RoughCone& cone)
        : misses(cone.leastMisses(boxes))
        , parent(&opened)
        , untaken((1U << boxes.count) - 1)
    {
    }

    /// Calls `use(index)` for each child that is within `limit` for the first time.
    template <class Use>
    void take(float limit, Use use)
    {
        const std::uint32_t due = untaken & misses.within(limit);
        untaken &= ~due;
        forEachBit(due, use);
    }

    Misses<RoughBoxes::capacity> misses;
    const Parent* parent;
    std::uint32_t untaken;
};

/// Takes a search through the tree in two rounds: along the cone's axis, which narrows the cone to a sliver, and then
/// through what is left of it. Boost's own queries keep one shape throughout.
///
/// A round goes level by level, and asks for all of a level before it reads any. Most of the time goes in waiting for
/// memory, and so the waits overlap.
class Descent : public RTreeParts::visitor_const {
public:
    Descent(ConeSearch& search, const RoughCone& cone)
        : m_search(search)
        , m_cone(cone)
    {
    }

    void run(const RTree& tree)
    {
        nodes::utilities::view<RTree>(tree).apply_visitor(*this);
        runRound(0);
        runRound(m_search.missToBeat());
    }

    // Boost calls these to open a node.
    WITH_WIDEST_VECTORS void operator()(const RTreeParts::internal_node& node)
    {
        m_branches.emplace_back(node, boxesOf(node.elements), m_cone);
    }
    WITH_WIDEST_VECTORS void operator()(const RTreeParts::leaf& node)
    {
        m_leaves.emplace_back(node, boxesOf(node.elements), m_cone);
    }

private:
    struct Candidate {
        const Bunch* bunch;
        int index; ///< Of a clump.
        float leastMiss = 0;

        const Clump& clump() const { return bunch->clumps[index]; }
    };

    const RoughBoxes& boxesOf(const auto& children)
    {
        m_boxes.count = 0;
        for (const auto& [box, child] : children) {
            m_boxes.append({{bg::get<0, 0>(box), bg::get<0, 1>(box), bg::get<0, 2>(box)},
                            {bg::get<1, 0>(box), bg::get<1, 1>(box), bg::get<1, 2>(box)}});
        }
        return m_boxes;
    }

    /// Searches every box whose least miss is at most `limit`, unless an earlier round has.
    WITH_WIDEST_VECTORS void runRound(float limit)
    {
        openNodes(limit);
        openBunches(limit);
        openClumps(limit);
    }

    void openNodes(float limit)
    {
        for (qsizetype next = 0; next < m_branches.size();) {
            ShortList<const RTreeParts::node*> due;
            for (; next < m_branches.size(); ++next) {
                auto& fork = m_branches[next];
                fork.take(limit, [&](int index) { due.append(prefetched(fork.parent->elements[index].second)); });
            }
            for (const RTreeParts::node* node : due)
                nodes::apply_visitor(*this, *node);
        }
    }

    void openBunches(float limit)
    {
        ShortList<const Bunch*> due;
        for (auto& fork : m_leaves)
            fork.take(limit, [&](int index) { due.append(prefetched(fork.parent->elements[index].second)); });
        for (const Bunch* bunch : due)
            m_bunches.emplace_back(*bunch, bunch->clumpBoxes, m_cone);
    }

    void openClumps(float limit)
    {
        ShortList<Candidate> due;
        for (auto& fork : m_bunches) {
            fork.take(limit, [&](int index) {
                due.append({fork.parent, index});
                prefetched(&due.back().clump());
            });
        }
        if (due.isEmpty())
            return;
        for (Candidate& candidate : due)
            candidate.leastMiss = starMisses(candidate).least();
        // The likeliest star goes first, and usually spares the others a look at their exact positions.
        std::swap(due.front(), *std::ranges::min_element(due, {}, &Candidate::leastMiss));
        for (const Candidate& candidate : due) {
            if (candidate.leastMiss <= m_search.missToBeat())
                tryStars(candidate);
        }
    }

    Misses<Clump::size> starMisses(const Candidate& candidate) const
    {
        return m_cone.leastMisses(candidate.clump(), candidate.bunch->clumpBoxes[candidate.index]);
    }

    void tryStars(const Candidate& candidate)
    {
        const Misses<Clump::size> misses = starMisses(candidate);
        const auto tryStar = [&](int index) { m_search.tryStar(candidate.clump().rows[index]); };
        const std::uint32_t likeliest = misses.within(candidate.leastMiss);
        forEachBit(likeliest, tryStar);
        forEachBit(misses.within(m_search.missToBeat()) & ~likeliest, tryStar);
    }

    ConeSearch& m_search;
    RoughCone m_cone;
    RoughBoxes m_boxes; ///< Of the node being opened. Keeping it spares clearing one for each.
    ShortList<Fork<RTreeParts::internal_node>> m_branches;
    ShortList<Fork<RTreeParts::leaf>> m_leaves;
    ShortList<Fork<Bunch>> m_bunches;
};

} // namespace

struct StarIndex::Tree {
    ClumpedStars stars;
    RTree bunches;
};

Result<StarIndex> StarIndex::pack(const Galaxy& galaxy, Progress& progress)
{
    return attempt([&] {
        auto tree = std::make_shared<Tree>();
        tree->stars = sortIntoClumps(galaxy, progress);
        std::vector<RTree::value_type> values;
        values.reserve(tree->stars.bunches.size());
        for (const Bunch& bunch : tree->stars.bunches)
            values.emplace_back(bunch.bounds, &bunch);
        tree->bunches = RTree(values);
        StarIndex index;
        index.m_tree = std::move(tree);
        return index;
    });
}

void StarIndex::note(const GalaxyChange& change)
{
    if (!m_tree || !change.fields.intersects({Field::X, Field::Y, Field::Z}))
        return;
    const StarSet loose = StarSet::of(std::as_const(m_looseRows)) | change.rows;
    if (loose.count() > maxListedRows) {
        *this = StarIndex();
        return;
    }
    m_looseRows.resize(loose.count());
    loose.forEach([out = m_looseRows.data()](Row row) mutable { *out++ = row; });
}

bool StarIndex::needsPacking(const Galaxy& galaxy) const
{
    return (m_tree ? m_looseRows.size() : galaxy.starCount()) > maxLooseRows;
}

std::optional<Row> StarIndex::nearestInCone(const Galaxy& galaxy, const Cone& cone, const StarSet& among) const
{
    ConeSearch search(galaxy, cone, among);
    if (!m_tree) {
        among.forEach([&](Row row) { search.tryStar(row); });
    } else if (!m_tree->bunches.empty()) {
        // The tree still holds moved and removed stars at their old places, by which no star is ever judged.
        Descent(search, RoughCone(cone, m_tree->stars.origin)).run(m_tree->bunches);
    }
    for (const Row row : m_looseRows)
        search.tryStar(row);
    return search.best();
}

} // namespace starwright
