#pragma once

class QCheckBox;

namespace starwright {

/// The choice of `Thinning::takesImported`.
QCheckBox* makeImportedTooBox();

} // namespace starwright
