#pragma once

#include "model/Galaxy.h"
#include "model/SystemTree.h"
#include "ops/Outcome.h"
#include "ops/systems/BodyProperties.h"

// Editing one star's system. Each operation stores the system, updates the star's counts and pins it. A locked star or
// an impossible value refuses it, and whatever it makes newly unphysical is a warning.
//
// The body that `addBody` or `duplicateBody` makes has the id `nextBodyId(systemOf(galaxy, star))`, asked beforehand.

namespace starwright {

/// One body of one star's system.
struct BodyRef {
    Row star = 0;
    BodyId body = primaryStar;
};

struct AddBody {
    Row star = 0;
    BodyKind kind = BodyKind::Planet; ///< A planet round a planet becomes a moon, and a moon round a star a planet.
    BodyId parent = primaryStar;
    std::vector<BodySetting> settings{};
};

/// Adds a body with believable values, in a free orbit. A star that is added to a star or a barycentre makes a pair
/// with it, round a new barycentre; or, where there is no room for that, with the pair that this is in.
Result<Outcome> addBody(const Galaxy& galaxy, const AddBody& request);

struct ChangeBody {
    Row star = 0;
    BodyId body = primaryStar;
    std::vector<BodySetting> settings{};
};

/// Sets properties. Periods follow sizes and masses, unless one is given, and a star's partner follows its orbit.
/// Satellites that carry the body's name follow a new one. Renaming a body that is simply the star renames the star.
Result<Outcome> changeBody(const Galaxy& galaxy, const ChangeBody& request);

/// Deletes a body with all that goes round it, but never the primary star. The other of a pair takes the place of their
/// barycentre.
Result<Outcome> removeBody(const Galaxy& galaxy, const BodyRef& request);

/// Copies a body, with all that goes round it, into a free orbit round the same parent. `settings` are for the copy.
using DuplicateBody = ChangeBody;
Result<Outcome> duplicateBody(const Galaxy& galaxy, const DuplicateBody& request);

struct ReparentBody {
    Row star = 0;
    BodyId body{};
    BodyId parent{};
    std::vector<BodySetting> settings{};
};

/// Moves a body, with all that goes round it, into a free orbit round another, as `addBody` would place it.
Result<Outcome> reparentBody(const Galaxy& galaxy, const ReparentBody& request);

struct RerollSystem {
    Row star = 0;
    std::optional<std::uint64_t> seed{}; ///< By default, a random one.
};

/// Replaces a system by a generated one that suits the star as it is now. Of the old one, only the number of stations
/// stays. It warns if that was edited.
Result<Outcome> rerollSystem(const Galaxy& galaxy, const RerollSystem& request);

/// The body that `reference` means: `id:N`, or a name. Case counts only where it tells two bodies apart.
Result<BodyId> findBody(const StarSystem& system, std::string_view reference);

} // namespace starwright
