#pragma once

#include "systemview/OrbitHandle.h"
#include "systemview/Shapes.h"

#include <QFont>

namespace starwright {

/// Adds what lies flat on the screen: icons, rings round the figures that stand out, warnings, names, the facts of
/// the hovered body, an orbit's handle with its value, and at true scale a scale bar.
void addAnnotations(Picture& picture, const SystemScene& scene, const Staging& staging, const Emphasis& emphasis,
                    const std::optional<OrbitHandle>& handle, const QFont& font);

} // namespace starwright
