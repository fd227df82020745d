#pragma once

#include "view/stars/Coloring.h"

namespace starwright {

/// The colouring by a field that is neither a number nor a boolean. Factions and colour fields bring their own colours,
/// each of a designer's choices gets one, a star takes that of its rarest tag, and of other values the commonest do.
Coloring colorByCategory(const Galaxy& galaxy, const FieldInfo& info);

} // namespace starwright
