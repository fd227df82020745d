#pragma once

#include "core/Random.h"

#include <string_view>

namespace starwright {

/// The age of a part of a galaxy, which decides what stars it holds. Hot, blue stars die young.
enum class Population { Newborn, Young, Mature, Old };

/// A spectral type with a mass and a magnitude that agree with it.
struct StarKind {
    std::string_view spectral;
    double massSolar;
    double magnitude;
};

StarKind drawStarKind(Population population, Random& random);

/// The population that is most like stars of which `hotShare` are of class O, B or A.
Population populationWith(double hotShare);

} // namespace starwright
