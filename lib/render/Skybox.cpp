#include "render/Skybox.h"

#include "core/Parallel.h"
#include "core/WholeFile.h"
#include "render/Poster.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

// The text in a PNG by which we know our own.
constexpr auto markKey = "Software"_L1;
constexpr auto mark = "Starwright sky"_L1;

struct File {
    QString path;
    QImage image;
    QByteArray bytes{};
};

/// Each file takes its place only once all those after it have been written too.
void writeTogether(std::span<const File> files)
{
    if (files.empty())
        return;
    writeWholeFile(files.front().path, [&](QIODevice& out) {
        if (out.write(files.front().bytes) < 0 || !static_cast<QFileDevice&>(out).flush())
            throw Error(out.errorString());
        writeTogether(files.subspan(1));
    });
}

} // namespace

SkyView Skybox::view(const Galaxy& galaxy) const
{
    return {galaxy.position(star), facePx, exposureStops, {Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(0, 1, 0)}, hasBackground};
}

QStringList Skybox::fileNames()
{
    return {u"sky_px.png"_s,
            u"sky_nx.png"_s,
            u"sky_py.png"_s,
            u"sky_ny.png"_s,
            u"sky_pz.png"_s,
            u"sky_nz.png"_s,
            u"sky_equirectangular.png"_s};
}

Result<bool> checkSkyboxFolder(const QString& folder)
{
    if (folder.isEmpty())
        return Error(Tr::tr("Give the name of a folder for the sky."));
    if (const QFileInfo info(folder); info.exists() && !info.isDir())
        return Error(Tr::tr("%1 is not a folder. Give the name of a folder for the sky.").arg(folder));
    bool holdsSky = false;
    for (const QString& name : Skybox::fileNames()) {
        const QFileInfo file(QDir(folder), name);
        if (!file.exists() && !file.isSymLink())
            continue;
        if (!file.isFile() || QImageReader(file.filePath(), "png").text(markKey) != mark)
            return Error(Tr::tr("%1 is not a sky from Starwright, so nothing was written. Move it, or choose another "
                                "folder.")
                             .arg(file.filePath()));
        holdsSky = true;
    }
    return holdsSky;
}

Result<Done> writeSkybox(const Galaxy& galaxy, const Skybox& skybox, const QString& folder, Progress& progress)
{
    return attempt([&] {
        checkSkyboxFolder(folder).value();
        CubeMap cube =
            drawSky(galaxy, StarField::pack(galaxy, progress).value(), skybox.view(galaxy), progress).value();

        // The panorama takes longest to compress, so it starts first.
        const QStringList names = Skybox::fileNames();
        std::vector<File> files;
        files.push_back({QDir(folder).filePath(names.last()), panoramaOf(cube)});
        for (int face = 0; face < std::ssize(cube); ++face)
            files.push_back({QDir(folder).filePath(names[face]), std::move(cube[face])});
        progress.begin(Tr::tr("Writing the sky"), std::ssize(files));
        parallelFor(files.size(), [&](std::size_t index) {
            File& file = files[index];
            file.image.setText(markKey, mark);
            QBuffer buffer(&file.bytes);
            writeImage(file.image, u"png"_s, buffer);
            progress.advance();
        });

        if (!QDir().mkpath(folder))
            throw Error(Tr::tr("Cannot make the folder %1. Choose another place for the sky.").arg(folder));
        writeTogether(files);
        return Done();
    });
}

} // namespace starwright
