#pragma once

#include "model/StarSystem.h"

#include <set>

// Walking and reshaping the tree of a system's bodies.

namespace starwright {

/// The body with this id. It throws if there is none.
Body& bodyOf(StarSystem& system, BodyId id);

/// `head` and all that goes round it, at any depth. Parents must come before their children.
std::set<BodyId> familyOf(const StarSystem& system, BodyId head);

/// The id that the next body to be added to `system` gets.
BodyId nextBodyId(const StarSystem& system);

/// Puts each body before its children, and those before its next sibling. Siblings keep their order.
void sortAsTree(StarSystem& system);

} // namespace starwright
