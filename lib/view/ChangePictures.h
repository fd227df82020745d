#pragma once

#include "model/Galaxy.h"

#include <QImage>

namespace starwright {

/// Two views from above of the same place, at the same exposure.
struct ChangePictures {
    static constexpr QRgb goingColor = 0xffff8a5c;
    static constexpr QRgb comingColor = 0xff5cb8ff;
    static constexpr QRgb keptColor = 0xffffc94d;

    QImage before{}; ///< With the stars that `changes` removes in `goingColor`.
    QImage after{};  ///< With those that it adds in `comingColor`.

    /// Frames `scope`, whose surroundings are dim. The stars of `kept` stand out in both.
    static ChangePictures of(const Galaxy& galaxy, const StarSet& scope, const StarSet& kept, const ChangeSet& changes,
                             QSize sizePx);
};

} // namespace starwright
