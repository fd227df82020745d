#pragma once

#include "render/Sky.h"

#include <QStringList>

namespace starwright {

/// The sky from a star as game engines take it: a cube map with north up, and its panorama. Every picture shows the
/// sky as it is seen from inside.
struct Skybox {
    static constexpr int defaultFacePx = 2048;

    Row star;
    int facePx = defaultFacePx;
    double exposureStops = 0;
    bool hasBackground = true;

    /// The cube's frame is left-handed, as cube maps are: its x, y and z are the galaxy's x, z and y.
    SkyView view(const Galaxy& galaxy) const;
    /// The six faces in their order, then the panorama.
    static QStringList fileNames();
};

/// Whether `folder` holds an earlier sky, which writing would replace. Fails if anything else is in the way.
Result<bool> checkSkyboxFolder(const QString& folder);

/// Writes all seven files into `folder`, which is made if need be, or none of them.
Result<Done> writeSkybox(const Galaxy& galaxy, const Skybox& skybox, const QString& folder, Progress& progress);

} // namespace starwright
