#include "store/ReplacementFile.h"

#include "core/Result.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace starwright {
namespace {

namespace fs = std::filesystem;

Error cannotWrite(const QString& cause)
{
    return Error(Tr::tr("The file could not be written (%1). Save it in another place.").arg(cause));
}

void check(const std::error_code& error)
{
    if (error)
        throw cannotWrite(QString::fromStdString(error.message()));
}

/// Where `path` leads, whether or not there is a file there.
fs::path followLinks(fs::path path)
{
    constexpr int maxLinks = 40;
    for (int links = 0; links < maxLinks; ++links) {
        std::error_code notALink;
        const fs::path next = fs::read_symlink(path, notALink);
        if (notALink)
            return path;
        path = path.parent_path() / next;
    }
    throw cannotWrite(Tr::tr("its symbolic links form a loop"));
}

/// Only root can keep the owner, but anyone can keep a group to which they belong.
void copyOwnership([[maybe_unused]] const QFileInfo& from, [[maybe_unused]] const QFile& to)
{
#ifdef Q_OS_UNIX
    if (::fchown(to.handle(), from.ownerId(), from.groupId()) != 0)
        std::ignore = ::fchown(to.handle(), uid_t(-1), from.groupId());
#endif
}

/// Makes a rename survive a power cut, on the file systems that can.
void syncFolder([[maybe_unused]] const fs::path& folder)
{
#ifdef Q_OS_UNIX
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
#endif
}

/// Where `path` leads, if a file can be written there.
fs::path writableTarget(const QString& path)
{
    fs::path target = followLinks(QFileInfo(path).filesystemAbsoluteFilePath());
    const QFileInfo old(target);
    if (!target.has_filename() || (old.exists() && !old.isFile()))
        throw Error(Tr::tr("This is a folder or a device. Give the name of a file."));
    if (old.exists() && !old.isWritable())
        throw Error(Tr::tr("The file is read-only. Make it writable, or save a copy elsewhere."));
    if (const QFileInfo folder(old.path()); folder.exists() && !folder.isWritable())
        throw Error(Tr::tr("The folder is read-only. Make it writable, or save a copy elsewhere."));
    return target;
}

} // namespace

ReplacementFile::ReplacementFile(const QString& target)
    : m_target(writableTarget(target))
    , m_file(QFileInfo(m_target).dir())
{
    QFile file(path());
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw cannotWrite(file.errorString());
    if (const QFileInfo old(m_target); old.exists()) {
        copyOwnership(old, file);
        file.setPermissions(old.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    }
}

void ReplacementFile::removeSideFiles() const
{
    // Taking the lock has recovered a sound target. Side files that are left belong to a damaged or a deleted one,
    // and SQLite would play them into the new file.
    std::error_code error;
    for (const char* suffix : {"-journal", "-wal", "-shm"}) {
        if (fs::remove(fs::path(m_target).concat(suffix), error))
            syncFolder(m_target.parent_path());
        check(error);
    }
}

void ReplacementFile::commit()
{
    removeSideFiles();
    std::error_code error;
    fs::rename(m_file.filesystemPath(), m_target, error);
    check(error);
    syncFolder(m_target.parent_path());
}

void ReplacementFile::commitAsNew()
{
    const auto checkFree = [&] {
        if (QFileInfo(m_target).exists())
            throw Error(Tr::tr("Another program has just made a file of this name. Nothing was saved."));
    };
    checkFree();
    removeSideFiles();
    // A link fails if the name is taken, where a rename, QFile's too, may replace the other file.
    std::error_code error;
    fs::create_hard_link(m_file.filesystemPath(), m_target, error);
    if (error) { // The name is taken, or the file system has no links.
        checkFree();
        commit();
        return;
    }
    fs::remove(m_file.filesystemPath(), error);
    syncFolder(m_target.parent_path());
}

} // namespace starwright
