#pragma once

#include "model/Galaxy.h"
#include "systemview/SystemScene.h"

#include <QIcon>

// How the editor presents a system and its bodies.

namespace starwright {

/// The system of `star`, in the colour of its class.
SystemScene sceneOf(const Galaxy& galaxy, Row star);

/// How many planets, moons and stations there are, in one line.
QString summaryOf(const StarSystem& system);

/// The icon of a body's kind.
QIcon iconOf(const StarSystem& system, const Body& body);

} // namespace starwright
