#pragma once

#include "navigation/Router.h"

namespace starwright {

/// A header, and a line for each star of a route that was found: its jump, id, name, place, hop and distance so far.
/// Names are guarded against being run as formulas.
std::string hopsCsv(const Galaxy& galaxy, const Route& route);

} // namespace starwright
