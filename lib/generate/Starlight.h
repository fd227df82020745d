#pragma once

#include "model/StarSystem.h"
#include "model/SystemSeed.h"

namespace starwright {

/// The size of a star, and the heat that it gives its system.
struct Starlight {
    double radiusKm = 0;
    double luminositySolar = 0; ///< Over all wavelengths.

    /// Of a galaxy's star at birth, which may be a giant or a white dwarf.
    static Starlight of(const SystemSeed& seed);
    /// Of a star that burns hydrogen, as the Sun does.
    static Starlight ofMainSequence(double massSolar);

    /// A star that shines so, with rounded values.
    Body star(double massSolar) const;
};

} // namespace starwright
