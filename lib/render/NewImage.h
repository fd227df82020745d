#pragma once

#include "core/FreeMemory.h"

#include <QImage>

namespace starwright {

/// An image in `Format_RGB32`, whose pixels are yet to be set. Throws if memory is too short for it.
inline QImage newImage(QSize sizePx)
{
    requireMemory(std::int64_t{sizeof(QRgb)} * sizePx.width() * sizePx.height());
    QImage image(sizePx, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    return image;
}

} // namespace starwright
