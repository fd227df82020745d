#include "render/Poster.h"

#include "core/WholeFile.h"
#include "render/NewImage.h"
#include "render/VectorChart.h"
#include "view/overlays/MapOverlays.h"

#include <QFileInfo>
#include <QImageWriter>
#include <QPainter>

namespace starwright {
namespace {

constexpr int tileSidePx = 2048;

double scaleOf(QSize sizePx)
{
    return std::max({1.0, sizePx.width() / 1920.0, sizePx.height() / 1920.0});
}

} // namespace

Result<QSize> Poster::checkSize(QSize sizePx)
{
    if (sizePx.isEmpty() || std::max(sizePx.width(), sizePx.height()) > maxSidePx)
        return Error(
            Tr::tr("A picture's width and height must be from 1 to %1 pixels, as in 1920x1080.").arg(maxSidePx));
    return sizePx;
}

Camera Poster::camera() const
{
    return Camera(viewpoint, Vec2(sizePx.width(), sizePx.height()) / scaleOf(sizePx));
}

Result<QImage> drawPoster(const Poster& poster, OffscreenSurface& surface, Progress& progress)
{
    return attempt([&] {
        QImage image = newImage(poster.sizePx);
        const Camera camera = poster.camera();
        const std::vector<Overlay> overlays = MapOverlays().compose(poster.scene, camera);
        OffscreenMap map(surface, poster.sizePx.boundedTo({tileSidePx, tileSidePx}));
        LightPicture light;
        QPainter painter(&image);
        progress.begin(Tr::tr("Drawing the picture"), qint64{image.width()} * image.height());
        for (int y = 0; y < image.height(); y += tileSidePx) {
            for (int x = 0; x < image.width(); x += tileSidePx) {
                const Canvas canvas{camera, scaleOf(poster.sizePx), QRect(x, y, tileSidePx, tileSidePx) & image.rect()};
                light.paint(poster.scene, canvas, SIZE_MAX, progress);
                map.renderer().setStars(light);
                map.renderer().drawFrame(map.framebuffer(), canvas, overlays);
                painter.drawImage(x, y, map.grab(canvas.tile.size()));
                progress.advance(qint64{canvas.tile.width()} * canvas.tile.height());
            }
        }
        painter.end();
        return image;
    });
}

void writeImage(const QImage& image, const QString& type, QIODevice& out)
{
    QImageWriter writer(&out, type.toLatin1());
    // For a PNG this is zlib's quickest level: stars are noise, which slower levels barely shrink.
    writer.setQuality(type == u"png" ? 85 : 93);
    if (!writer.write(image))
        throw Error(writer.errorString());
}

Result<bool> isChartPath(const QString& path)
{
    const QString type = QFileInfo(path).suffix().toLower();
    if (type == u"svg" || type == u"pdf")
        return true;
    if (type == u"png" || type == u"jpg" || type == u"jpeg")
        return false;
    return Error(Tr::tr("%1: a picture's name must end in .png, .jpg, .svg or .pdf.").arg(path));
}

Result<Done> writePoster(const Poster& poster, const QString& path, OffscreenSurface& surface, Progress& progress)
{
    return attempt([&] {
        const bool isChart = isChartPath(path).value();
        Poster::checkSize(poster.sizePx).value();
        const QString type = QFileInfo(path).suffix().toLower();
        writeWholeFile(path, [&](QIODevice& file) {
            if (isChart) {
                writeChart(poster.scene, poster.camera(), type == u"pdf" ? ChartFormat::Pdf : ChartFormat::Svg, file,
                           progress);
            } else {
                const QImage image = drawPoster(poster, surface, progress).value();
                progress.begin(Tr::tr("Writing the picture"), 0);
                writeImage(image, type, file);
            }
            progress.advance(0);
        });
        return Done();
    });
}

} // namespace starwright
