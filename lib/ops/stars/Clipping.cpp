#include "ops/stars/Clipping.h"

#include "formats/table/CellBlock.h"
#include "model/LanesAmong.h"
#include "ops/Draft.h"
#include "ops/References.h"
#include "store/GalaxyFile.h"

#include <QDir>
#include <QTemporaryDir>

namespace starwright {
namespace {

/// A file in a private folder, which goes when this does. The store reads and writes only files.
class PassingFile {
public:
    PassingFile()
    {
        if (!m_folder.isValid())
            throw failure(m_folder.errorString());
    }

    QString path() const { return m_folder.filePath(QStringLiteral("clipping.galaxy")); }

    QByteArray read() const
    {
        QFile file(path());
        return file.open(QIODevice::ReadOnly) ? file.readAll() : throw failure(file.errorString());
    }

    void write(const QByteArray& bytes) const
    {
        QFile file(path());
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            throw failure(file.errorString());
    }

private:
    static Error failure(const QString& cause)
    {
        return Error(Tr::tr("The folder for temporary files cannot be used: %1").arg(cause));
    }

    QTemporaryDir m_folder;
};

void checkSize(const QByteArray& bytes)
{
    if (std::cmp_greater(bytes.size(), maxClipboardBytes))
        throw Error(Tr::tr("The clipboard takes at most %1 MB. Copy fewer stars.").arg(maxClipboardBytes / 1'000'000));
}

/// A galaxy of the copied stars, and of those that they refer to, so that no reference dangles. The lock tells the two
/// kinds apart, since a copy is never locked.
Galaxy standalone(const Clipping& clipping)
{
    const Galaxy& source = clipping.galaxy;
    Draft draft(source);
    StarSet bystanders;
    for (const FieldInfo& info : source.fields()) {
        if (info.type == FieldType::Star)
            bystanders |= starsReferredTo(source, info.field, clipping.stars) - clipping.stars;
    }
    for (const FieldInfo& info : source.fields()) {
        if (info.type == FieldType::Star)
            draft.set(info.field, bystanders, noStar);
    }
    draft.set(Field::Locked, clipping.stars, false);
    draft.set(Field::Locked, bystanders, true);

    const StarSet kept = clipping.stars | bystanders;
    const Chart whole = chartWithout(source, source.stars() - kept);
    Galaxy::Header header;
    header.identity = source.header().identity;
    header.chart.customFields = whole.customFields;
    header.chart.factions = whole.factions;
    header.chart.learnedStyles = whole.learnedStyles;
    std::vector<Lane> lanes;
    forEachLaneAmong(source, clipping.stars, [&](const Lane& lane, Row, Row) { lanes.push_back(lane); });
    header.lanes = Lanes(lanes);
    return {std::move(header), draft.galaxy().table().gather(source.inIdOrder(kept))};
}

} // namespace

Vec3 Clipping::center() const
{
    Box box;
    stars.forEach([&](Row row) { box.include(galaxy.position(row)); });
    return box.isEmpty() ? Vec3(0) : box.center();
}

Result<QByteArray> Clipping::toBytes(Progress& progress) const
{
    return attempt([&] {
        checkClipboardRows(stars.count()).value();
        const PassingFile file;
        saveGalaxy(standalone(*this), file.path(), progress).value();
        QByteArray bytes = file.read();
        checkSize(bytes);
        return bytes;
    });
}

Result<Clipping> Clipping::fromBytes(const QByteArray& bytes, Progress& progress)
{
    return attempt([&] {
        checkSize(bytes);
        const PassingFile file;
        file.write(bytes);
        const Result<LoadedGalaxy> loaded = loadGalaxy(file.path(), progress);
        if (!loaded && !loaded.error().isCancellation()) {
            const QString cause =
                QString(loaded.error().message()).remove(QDir::toNativeSeparators(file.path()) + QStringLiteral(": "));
            throw Error(Tr::tr("The stars on the clipboard cannot be read. Copy them again. %1").arg(cause));
        }
        const Galaxy& galaxy = loaded->galaxy;
        return Clipping{galaxy, galaxy.stars() - flaggedStars(galaxy, Field::Locked)};
    });
}

} // namespace starwright
