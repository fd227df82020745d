#pragma once

#include "model/StarSystem.h"

// Reshaping a system so that its barycentres, pairs and periods stay consistent. Names carry `starNameMark`.

namespace starwright {

/// Takes `head` and all that goes round it out of `system`, and returns them with `head` first. It must not be the
/// root. If it was one of a pair, the other takes the place and the satellites of their barycentre.
StarSystem detachFamily(StarSystem& system, BodyId head);

/// Puts a family, whose head comes first and whose ids are its own, into a free orbit round `parent`. Stars make a
/// pair.
void attachFamily(StarSystem& system, StarSystem family, BodyId parent);

/// Gives the partner of `body`, if it has one, the orbit that mirrors its own.
void mirrorOntoPartner(StarSystem& system, BodyId body);

/// Updates what follows from the changes since `before`: the masses of barycentres, each star's share of the distance
/// between a pair, and the periods, which change by as much as Kepler's law says.
void settleOrbits(StarSystem& system, const StarSystem& before);

} // namespace starwright
