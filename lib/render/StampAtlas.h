#pragma once

#include "view/overlays/Overlay.h"

#include <QHash>
#include <QOpenGLTexture>

namespace starwright {

/// One texture that holds the stamps of recent frames, so that a text is laid out and drawn once, not in every frame.
/// Qt does the drawing, and so the shaping of any script.
class StampAtlas {
public:
    /// Where `stamp` is in the texture, in texels, drawn with `scale` texels to a pixel. Text is white with a dark
    /// outline, to be tinted. None if there is no room left.
    std::optional<QRect> place(const Stamp& stamp, double scale);
    /// Forgets every stamp, which makes room.
    void clear();
    QOpenGLTexture& texture() { return m_texture; }

private:
    QOpenGLTexture m_texture{QOpenGLTexture::Target2D};
    QHash<std::pair<QString, qint64>, QRect> m_places;
    double m_scale = 0;
    QRect m_shelf; ///< The part of the current row that has been filled.
};

} // namespace starwright
