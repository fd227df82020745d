#include "model/SystemTree.h"

#include "core/Result.h"

#include <algorithm>

namespace starwright {
namespace {

void appendFamilies(std::vector<Body>& sorted, const StarSystem& system, std::optional<BodyId> parent)
{
    for (const Body& body : system.bodies) {
        if (body.parent == parent) {
            sorted.push_back(body);
            appendFamilies(sorted, system, body.id);
        }
    }
}

} // namespace

Body& bodyOf(StarSystem& system, BodyId id)
{
    const auto found = std::ranges::find(system.bodies, id, &Body::id);
    if (found == system.bodies.end())
        throw Error(Tr::tr("This system has no body with id %1.").arg(int(id)));
    return *found;
}

std::set<BodyId> familyOf(const StarSystem& system, BodyId head)
{
    std::set<BodyId> family{head};
    for (const Body& body : system.bodies) {
        if (body.parent && family.contains(*body.parent))
            family.insert(body.id);
    }
    return family;
}

BodyId nextBodyId(const StarSystem& system)
{
    return BodyId{int(std::ranges::max_element(system.bodies, {}, &Body::id)->id) + 1};
}

void sortAsTree(StarSystem& system)
{
    std::vector<Body> sorted;
    appendFamilies(sorted, system, std::nullopt);
    system.bodies = std::move(sorted);
}

} // namespace starwright
