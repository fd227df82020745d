#include "recovery/WorkFolder.h"

#include "recovery/PatchFiles.h"
#include "recovery/StateFolder.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QThread>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

QDir rootFolder()
{
    return stateFolder(u"recovery"_s);
}

/// Whether Linux lists the holder of `lock` as a zombie.
bool isHolderEnding(const QLockFile& lock)
{
    qint64 process = 0;
    if (!lock.getLockInfo(&process, nullptr, nullptr))
        return false;
    QFile status(u"/proc/%1/status"_s.arg(process));
    return status.open(QIODevice::ReadOnly) && status.readAll().contains("\nState:\tZ");
}

/// A killed editor keeps its lock until its last thread has ended, which takes seconds on a busy computer.
bool lockUnlessInUse(QLockFile& lock)
{
    constexpr int patienceMs = 30'000;
    constexpr int retryMs = 50;
    for (const QDeadlineTimer deadline(patienceMs); isHolderEnding(lock) && !deadline.hasExpired();
         QThread::msleep(retryMs)) {
        if (lock.tryLock())
            return true;
    }
    return lock.tryLock();
}

} // namespace

QStringList WorkFolder::ids()
{
    return rootFolder().entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
}

std::shared_ptr<WorkFolder> WorkFolder::create()
{
    makePrivateFolder(rootFolder());
    // The lock comes first, or another editor could take the empty folder for litter.
    auto folder = std::make_shared<WorkFolder>(QUuid::createUuid().toString(QUuid::Id128).left(8));
    if (!folder->m_lock.tryLock() || !QDir().mkdir(folder->m_dir.path()))
        throw Error(Tr::tr("Nothing can be written in %1.").arg(QDir::toNativeSeparators(rootFolder().path())));
    return folder;
}

std::shared_ptr<WorkFolder> WorkFolder::claim(const QString& id)
{
    auto folder = std::make_shared<WorkFolder>(id);
    return ids().contains(id) && lockUnlessInUse(folder->m_lock) && folder->m_dir.exists() ? folder : nullptr;
}

WorkFolder::WorkFolder(const QString& id)
    : m_dir(rootFolder().filePath(id))
    , m_lock(m_dir.path() + u".lock"_s)
{
    m_lock.setStaleLockTime(0); // Only the end of its process frees a lock, however old.
}

std::optional<WorkNote> WorkFolder::note() const
{
    const QJsonObject json = readNote(m_dir).value_or(QJsonObject());
    WorkNote note{.file = {json[u"path"].toString(), QUuid::fromString(json[u"revision"].toString())},
                  .identity = QUuid::fromString(json[u"identity"].toString()),
                  .base = json[u"base"].toString(),
                  .patches = json[u"patches"].toVariant().toStringList(),
                  .written = QDateTime::fromString(json[u"written"].toString(), Qt::ISODateWithMs),
                  .summary = json[u"summary"].toString()};
    if (!note.written.isValid() || note.patches.isEmpty() || note.base.isEmpty() == note.file.path.isEmpty())
        return std::nullopt;
    return note;
}

void WorkFolder::commit(const WorkNote& note) const
{
    writeNote(m_dir, {{u"path"_s, note.file.path},
                      {u"revision"_s, note.file.revision.toString()},
                      {u"identity"_s, note.identity.toString()},
                      {u"base"_s, note.base},
                      {u"patches"_s, QJsonArray::fromStringList(note.patches)},
                      {u"written"_s, note.written.toUTC().toString(Qt::ISODateWithMs)},
                      {u"summary"_s, note.summary}});
    for (const QFileInfo& file : QDir(m_dir.path()).entryInfoList(QDir::Files | QDir::Hidden)) {
        if (file.suffix() != u"json" && file.fileName() != note.base && !note.patches.contains(file.baseName()))
            QFile::remove(file.filePath());
    }
}

void WorkFolder::remove() const
{
    removeNotedFolder(m_dir);
}

} // namespace starwright
