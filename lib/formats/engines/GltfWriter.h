#pragma once

#include "formats/ExportJob.h"

namespace starwright {

/// Writes binary glTF 2.0: the stars as coloured points, with their ids and names in the node's extras, and each kind
/// of lane as lines. It throws if the file would pass the format's 4 GB, or a position its floats.
void writeGltf(const ExportJob& job);

/// Whether a file that begins with these bytes is such a scene.
bool isGltfOpening(const QByteArray& opening);

} // namespace starwright
