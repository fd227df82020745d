#pragma once

#include <QDir>
#include <QLockFile>

#include <filesystem>

namespace starwright {

/// An unused, hidden name in a folder, for a file or a folder that is being written there. Whatever has the name is
/// removed with this object.
///
/// A lock file beside it tells that its writer is alive. What a killed writer has left is removed by the next one that
/// writes in the folder.
class TransientPath {
public:
    explicit TransientPath(const QDir& folder);
    ~TransientPath();
    Q_DISABLE_COPY_MOVE(TransientPath)

    const QString& path() const { return m_path; }
    const std::filesystem::path& filesystemPath() const { return m_filesystemPath; }

    /// Leaves what is there for good.
    void keep() { m_isKept = true; }

private:
    QString m_path;
    std::filesystem::path m_filesystemPath;
    QLockFile m_inUse;
    bool m_isKept = false;
};

} // namespace starwright
