#pragma once

#include "core/TransientPath.h"

namespace starwright {

/// A new, empty file that is to take the place of a database in one step, or else to vanish. Failures are thrown.
///
/// It lies beside the file that any symbolic links lead to, and has that file's permissions. QSaveFile does the same,
/// but gives its file no name under which SQLite could open it.
class ReplacementFile {
public:
    /// There need not be a file at `target` yet.
    explicit ReplacementFile(const QString& target);

    const QString& path() const { return m_file.path(); }

    /// Puts the file, which must be synced and closed, in the target's place. Hold the target's write lock meanwhile.
    void commit();
    /// Puts it there only if the place is still free.
    void commitAsNew();

private:
    void removeSideFiles() const;

    std::filesystem::path m_target;
    TransientPath m_file;
};

} // namespace starwright
