#pragma once

#include "core/TransientPath.h"
#include "formats/ExportFiles.h"
#include "model/SourceFile.h"

#include <map>
#include <set>
#include <span>

namespace starwright {

/// The files of one export, which wait in a hidden folder on the target's disk until `commit`.
///
/// In a folder it keeps a list of what it wrote, `.starwright-FORMAT`. Only files on that list, and the imported files
/// themselves, are ever replaced, and only those on the list are deleted when an export no longer has them.
class StagedFiles : public ExportFiles {
public:
    /// `path` is a file if it is written under the empty name, and otherwise a folder.
    StagedFiles(const QString& path, std::string_view format, std::span<const SourceFile> sources);

    void write(const QString& name, const std::function<void(QIODevice&)>& content) override;
    QString stage(const QString& name) override;

    /// Puts every file in its place or, if it throws, none.
    void commit();

private:
    QString shownPath(const QString& name) const;
    QString targetOf(const QString& name) const;
    bool isInside(const QString& name) const;
    bool isSource(const QString& name) const;
    std::set<QString> earlierFiles() const;
    void checkReplaceable(const QString& name, bool isOurs) const;
    void commitFolder();

    QString m_shownPath;
    QString m_path;
    QString m_listName;
    std::span<const SourceFile> m_sources;
    TransientPath m_staging;
    std::map<QString, QString> m_staged; ///< By name, the path at which each file waits.
};

/// `path` made absolute, with every link followed, whether or not it exists yet.
QString resolvedPath(const QString& path);

} // namespace starwright
