#include "recovery/EarlierVersions.h"

#include "merge/Difference.h"
#include "merge/Merge.h"
#include "recovery/PatchFiles.h"
#include "recovery/Replay.h"
#include "recovery/StateFolder.h"

#include <QCryptographicHash>
#include <QLockFile>

#include <algorithm>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

constexpr auto patchName = "save"_L1;
constexpr int lockWaitMs = 60'000;

QDir rootFolder()
{
    return stateFolder(u"versions"_s);
}

/// What the folders of one galaxy's versions end with. They begin with a serial number.
QString keyOf(const QString& path, const QUuid& identity)
{
    const QByteArray name = QFileInfo(path).canonicalFilePath().toUtf8() + identity.toRfc4122();
    return QString::fromLatin1(QCryptographicHash::hash(name, QCryptographicHash::Sha256).toHex().left(16));
}

/// The latest first. With no key, those of all galaxies.
QFileInfoList versionFolders(const QString& key = {})
{
    return rootFolder().entryInfoList({u'*' + key}, QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks,
                                      QDir::Name | QDir::Reversed);
}

QDir nextFolder(const QString& key)
{
    const qint64 latest = versionFolders().value(0).fileName().section(u'-', 0, 0).toLongLong();
    return {rootFolder().filePath(u"%1-%2"_s.arg(latest + 1, 12, 10, QChar(u'0')).arg(key))};
}

void prune(const VersionBudget& budget)
{
    std::map<QString, std::size_t> counts;
    qint64 bytes = 0;
    for (const QFileInfo& entry : versionFolders()) {
        const QDir folder(entry.filePath());
        if (hasNote(folder) && ++counts[entry.fileName().section(u'-', 1)] <= budget.perGalaxy) {
            for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
                bytes += file.size();
            if (bytes <= budget.totalBytes)
                continue;
        }
        removeNotedFolder(folder);
    }
}

/// Takes back `save` in a galaxy that other saves have changed since.
Galaxy mergedBack(const Galaxy& galaxy, const Patch& save, Progress& progress)
{
    const Patch back = save.reversed();
    const PatchedBranch branch = PatchedBranch::beside(galaxy, {&back, 1});
    return mergeGalaxies(branch.ancestor, galaxy, branch.work, {MergeSide::Theirs}, progress)->merged.value_or(galaxy);
}

} // namespace

Result<Done> keepVersion(const LoadedGalaxy& before, const LoadedGalaxy& after, Progress& progress,
                         const VersionBudget& budget)
{
    return attempt([&] {
        if (before.file.path.isEmpty() || QFileInfo(before.file.path) != QFileInfo(after.file.path))
            return Done();
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const std::optional<Patch> patch =
            Patch::within(std::size_t(budget.totalBytes / 2), before.galaxy, after.galaxy);
        const QString key = keyOf(after.file.path, after.galaxy.header().identity);

        makePrivateFolder(rootFolder());
        QLockFile lock(rootFolder().filePath(u"lock"_s));
        lock.setStaleLockTime(0);
        if (!lock.tryLock(lockWaitMs))
            throw Error(Tr::tr("Nothing can be written in %1.").arg(QDir::toNativeSeparators(rootFolder().path())));
        if (!patch) {
            for (const QFileInfo& entry : versionFolders(key))
                removeNotedFolder(entry.filePath());
            throw Error(Tr::tr("The save changed too much to fit the disk space that is allowed for versions."));
        }

        const Result<Done> written = attempt([&] {
            const QDir folder = nextFolder(key);
            makePrivateFolder(folder);
            writePatch(*patch, folder, patchName, progress);
            writeNote(folder, {{u"replaced"_s, now.toString(Qt::ISODate)},
                               {u"summary"_s, patch->summary(progress)},
                               {u"revision"_s, before.file.revision.toString()},
                               {u"next_revision"_s, after.file.revision.toString()}});
            return Done();
        });
        prune(budget);
        return written.value();
    });
}

std::vector<EarlierVersion> earlierVersions(const GalaxyFile& file, const QUuid& identity)
{
    std::vector<EarlierVersion> versions;
    for (const QFileInfo& entry : versionFolders(keyOf(file.path, identity))) {
        const QJsonObject note = readNote(entry.filePath()).value_or(QJsonObject());
        EarlierVersion version{entry.filePath(), QDateTime::fromString(note[u"replaced"].toString(), Qt::ISODate),
                               note[u"summary"].toString(), QUuid::fromString(note[u"revision"].toString()),
                               QUuid::fromString(note[u"next_revision"].toString())};
        version.isExact = versions.empty()
                              ? version.nextRevision == file.revision
                              : versions.back().isExact && version.nextRevision == versions.back().revision;
        if (version.replaced.isValid())
            versions.push_back(std::move(version));
    }
    return versions;
}

Result<Outcome> restoreVersion(const Galaxy& galaxy, const LoadedGalaxy& saved,
                               std::span<const EarlierVersion> versions, Progress& progress)
{
    return attempt([&] {
        Galaxy earlier = saved.galaxy;
        QUuid revision = saved.file.revision;
        bool isExact = true;
        for (const EarlierVersion& version : versions) {
            const Patch save = readPatch(version.folder, patchName, progress);
            isExact = isExact && version.nextRevision == std::exchange(revision, version.revision);
            earlier = isExact ? patched(std::move(earlier), save.reversed()) : mergedBack(earlier, save, progress);
        }
        Outcome outcome{changesBetween(galaxy, earlier)};
        outcome.changes.title = Tr::tr("Restore Earlier Version");
        outcome.report.summary =
            outcome.changes.isEmpty()
                ? Tr::tr("The galaxy is already as it was in that version.")
                : Tr::tr("Restored the earlier version: %1.").arg(Patch::between(galaxy, earlier).summary(progress));
        if (!isExact)
            outcome.report.warnings.append(Tr::tr("Another program has saved the file since. Its other changes stay."));
        return outcome;
    });
}

} // namespace starwright
