#pragma once

#include "view/Camera.h"
#include "view/HolderSurvey.h"
#include "view/stars/Light.h"

#include <memory>

namespace starwright {

/// The factions' territories, ready to be drawn from any camera. They lie on a level sheet, as on a paper map. A view
/// that grazes the sheet shows soft clouds of colour instead, which have the territories' true heights.
struct PoliticalMap {
    struct Territory {
        std::string faction;
        QRgb color;
        std::vector<std::vector<Vec3>> borders; ///< Closed lines round its parts and its holes, a cell a step.
        Vec3 heart;                             ///< The place that is farthest from them.
        double roomLy;                          ///< How far that is.
    };

    /// How strongly each part shows, from 0 to 1.
    struct Visibility {
        double sheet;
        double clouds;
    };

    /// Null if no faction has a territory. It reads every star, and fails only when cancelled or out of memory.
    static Result<std::shared_ptr<const PoliticalMap>> of(const Galaxy& galaxy, Progress& progress);

    /// Both fade as the camera comes so near that single stars matter, and the borders are no longer exact.
    Visibility visibilityFrom(const Camera& camera) const;

    Sheet sheet;
    std::vector<Territory> territories; ///< The roomiest first.
    /// For each cell, its holder's colour, whose strongest channel is 1 inside a territory. Its `dust` rises from 0 to
    /// 1 toward a border.
    Raster<Light> wash;
    std::vector<Puff> clouds; ///< Together about as bright as the wash, from the side.
    double thickness = 0;     ///< From 0, for territories in a plane, to 1, for a ball.
};

/// The colour in which the map draws a faction.
QRgb colorOf(const Faction& faction);

} // namespace starwright
