#include "core/TransientPath.h"

#include <QUuid>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

constexpr auto prefix = ".starwright-"_L1;
constexpr auto lockSuffix = ".lock"_L1;

/// It follows no symbolic link.
void removeWhole(const std::filesystem::path& path)
{
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

/// Removes what belongs to writers that are no longer running.
void removeAbandoned(const QDir& folder)
{
    // A writer on another computer cannot be asked, so it is given far longer than any writing takes.
    constexpr std::chrono::hours abandonedAfter(6);
    const QString pattern = prefix + u"[0-9a-f]"_s.repeated(32) + lockSuffix;
    for (const QString& name : folder.entryList({pattern}, QDir::Files | QDir::Hidden, QDir::Unsorted)) {
        QLockFile lock(folder.filePath(name));
        lock.setStaleLockTime(abandonedAfter);
        if (lock.tryLock())
            removeWhole(QFileInfo(folder, name.chopped(lockSuffix.size())).filesystemFilePath());
    }
}

} // namespace

TransientPath::TransientPath(const QDir& folder)
    : m_path(folder.absoluteFilePath(prefix + QUuid::createUuid().toString(QUuid::Id128)))
    , m_filesystemPath(QFileInfo(m_path).filesystemFilePath())
    , m_inUse(m_path + lockSuffix)
{
    removeAbandoned(folder);
    m_inUse.tryLock(); // If this file cannot be made, neither can the writer's own, which tells why.
}

TransientPath::~TransientPath()
{
    if (!m_isKept)
        removeWhole(m_filesystemPath);
}

} // namespace starwright
