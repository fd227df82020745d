#pragma once

#include "view/overlays/Overlay.h"

#include <QHash>

namespace starwright {

/// The last three are spaced out, for the names of territories.
enum class TextStyle { Small, Normal, Strong, Caption, Title, Banner };

/// Measures the map's texts, and remembers the sizes, since the same few hundred come up in every frame.
class Lettering {
public:
    /// The room round a text that its dark outline needs.
    static constexpr double paddingPx = 2;

    static constexpr double maxWidthPx = 240;

    Lettering();

    /// One line of `text`, cut short at `widthPx`, with its corner at the screen's.
    Stamp stamp(const QString& text, TextStyle style, QRgb color, double widthPx = maxWidthPx);

private:
    struct Measured {
        QString line;
        Vec2 sizePx;
    };

    std::array<QFont, 6> m_fonts;
    std::array<QHash<QString, Measured>, 6> m_measured;
};

} // namespace starwright
