#include "render/StampAtlas.h"

#include "view/overlays/Lettering.h"

#include <QPainter>

#include <cmath>

namespace starwright {
namespace {

QImage drawStamp(const Stamp& stamp, QSize sizeTexels, double scale)
{
    QImage image(sizeTexels, QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    if (!stamp.image.isNull()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(image.rect(), stamp.image);
        return image;
    }

    QImage letters = image.copy();
    QPainter letterPainter(&letters);
    letterPainter.scale(scale, scale);
    letterPainter.setFont(stamp.font);
    letterPainter.setPen(Qt::black);
    letterPainter.drawText(rectAt({0, 0}, stamp.sizePx), Qt::AlignCenter | Qt::TextSingleLine, stamp.text);
    painter.setOpacity(0.6);
    for (const QPoint shift : {QPoint(-1, -1), {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}})
        painter.drawImage(shift * std::max(1.0, scale * 0.8), letters);

    letterPainter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    letterPainter.fillRect(rectAt({0, 0}, stamp.sizePx + 1.0), Qt::white);
    painter.setOpacity(1);
    painter.drawImage(0, 0, letters);
    return image;
}

} // namespace

std::optional<QRect> StampAtlas::place(const Stamp& stamp, double scale)
{
    if (std::exchange(m_scale, scale) != scale) {
        m_texture.destroy();
        m_texture.setFormat(QOpenGLTexture::RGBA8_UNorm);
        const int side = scale <= 1 ? 1024 : scale <= 4 ? 2048 : 4096;
        m_texture.setSize(side, side);
        m_texture.allocateStorage();
        m_texture.setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
        clear();
    }
    const std::pair key(stamp.text, stamp.image.isNull() ? stamp.font.pixelSize() : stamp.image.cacheKey());
    if (const auto known = m_places.constFind(key); known != m_places.constEnd())
        return *known;

    const QSize size = QSize(int(std::ceil(stamp.sizePx.x * scale)), int(std::ceil(stamp.sizePx.y * scale)))
                           .boundedTo({m_texture.width(), m_texture.height()});
    if (m_shelf.width() + size.width() > m_texture.width())
        m_shelf = QRect(0, m_shelf.y() + m_shelf.height(), 0, 0);
    if (m_shelf.y() + size.height() > m_texture.height())
        return std::nullopt;
    const QRect rect(QPoint(m_shelf.width(), m_shelf.y()), size);
    m_shelf.setSize({m_shelf.width() + size.width(), std::max(m_shelf.height(), size.height())});

    const QImage image = drawStamp(stamp, size, scale);
    m_texture.setData(rect.x(), rect.y(), 0, rect.width(), rect.height(), 1, QOpenGLTexture::RGBA,
                      QOpenGLTexture::UInt8, image.constBits());
    m_places.insert(key, rect);
    return rect;
}

void StampAtlas::clear()
{
    m_places.clear();
    m_shelf = QRect(0, 0, 0, 0);
}

} // namespace starwright
