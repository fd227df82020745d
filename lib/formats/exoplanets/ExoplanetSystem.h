#pragma once

#include "formats/ImportOptions.h"
#include "formats/exoplanets/ExoplanetXml.h"
#include "model/StarSystem.h"

namespace starwright {

struct ExoplanetSystem {
    StarSystem system;
    const CatalogueEntry* primary; ///< The heaviest star, which is the system's `primaryStar`.
    Findings findings;             ///< What was left out, derived or guessed.
};

/// The bodies of a catalogue's system; none if it has no star. Throws an Error for a value that is wrong.
///
/// Seen from afar, inclinations are measured from the plane of the sky. With `isSeenFromAfar`, the orbits round each
/// body are levelled, keeping their tilts to each other.
std::optional<ExoplanetSystem> exoplanetSystem(const CatalogueEntry& entry, bool isSeenFromAfar);

} // namespace starwright
