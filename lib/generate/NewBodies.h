#pragma once

#include "model/StarSystem.h"

#include <string_view>

// Bodies that join a system that exists already.

namespace starwright {

/// What a body of this kind is when it goes round `parent`: a world is a planet round stars, and else a moon.
BodyKind kindUnder(const Body& parent, BodyKind kind);

/// The usual name for one more body of this kind round `parent`. No body of `system` has it.
std::string newBodyName(const StarSystem& system, BodyKind kind, const Body& parent, std::string_view starName);

/// `name`, with a number after it if a body of `system` has it already.
std::string unusedBodyName(const StarSystem& system, const std::string& name);

/// What is asked of a new body, from which the rest follows.
struct BodyWishes {
    std::optional<double> massSolar{};
    std::optional<double> axisAu{};
    std::optional<Surface> surface{};
    bool isHabitable = false;
};

/// A believable body to go round `parent`, with the next id, a name and a free orbit. It is not yet in `system`.
Body newBody(const StarSystem& system, BodyKind kind, BodyId parent, std::string_view starName,
             const BodyWishes& wishes = {});

/// Adds stations until there are `count`.
void addStations(StarSystem& system, int count, std::string_view starName);

/// Removes stations until there are `count`. The first to go are those that differ least from their form in `generated`
/// or from a new one, and of these the newest. Whatever went round one goes round its parent.
void removeStations(StarSystem& system, int count, const StarSystem& generated, std::string_view starName);

} // namespace starwright
