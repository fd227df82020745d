#include "formats/StagedFiles.h"

#include "core/Result.h"
#include "core/Text.h"
#include "core/WholeFile.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>

#include <algorithm>
#include <filesystem>
#include <vector>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

Error cannotWrite(const QString& path, const QString& cause)
{
    return Error(Tr::tr("Cannot write %1: %2.").arg(path, cause));
}

QString nearestFolder(QString path)
{
    while (!QFileInfo(path).isDir() && QFileInfo(path).path() != path)
        path = QFileInfo(path).path();
    return path;
}

/// Unlike QFile::rename, it replaces `to` in one step.
std::error_code moveFile(const QString& from, const QString& to)
{
    std::error_code error;
    QDir().mkpath(QFileInfo(to).path());
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    return error;
}

void moveOrThrow(const QString& from, const QString& to, const QString& shownPath)
{
    if (const std::error_code error = moveFile(from, to))
        throw cannotWrite(shownPath, QString::fromStdString(error.message()));
}

bool holds(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

bool areAlike(const QString& onePath, const QString& otherPath)
{
    constexpr qint64 chunkBytes = 1 << 20;
    QFile one(onePath);
    QFile other(otherPath);
    bool isAlike = one.size() == other.size() && one.open(QIODevice::ReadOnly) && other.open(QIODevice::ReadOnly);
    for (qint64 done = 0; isAlike && done < one.size(); done += chunkBytes)
        isAlike = one.read(chunkBytes) == other.read(chunkBytes);
    return isAlike;
}

} // namespace

QString resolvedPath(const QString& path)
{
    std::error_code error;
    const QString absolute = QDir::current().absoluteFilePath(path);
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(absolute.toStdU16String(), error);
    return QDir::cleanPath(error ? absolute : QString::fromStdU16String(resolved.generic_u16string()));
}

StagedFiles::StagedFiles(const QString& path, std::string_view format, std::span<const SourceFile> sources)
    : m_shownPath(path)
    , m_path(resolvedPath(path))
    , m_listName(u".starwright-"_s + toQString(format))
    , m_sources(sources)
    , m_staging(nearestFolder(m_path))
{
    if (!QDir().mkdir(m_staging.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw cannotWrite(path, qt_error_string());
}

void StagedFiles::write(const QString& name, const std::function<void(QIODevice&)>& content)
{
    const QString staged = stage(name);
    try {
        writeWholeFile(staged, content);
    } catch (const Error& error) {
        if (error.isCancellation())
            throw;
        throw Error(QString(error.message()).replace(staged, shownPath(name)));
    }
}

QString StagedFiles::stage(const QString& name)
{
    if (!name.isEmpty() && !isInside(name))
        throw Error(Tr::tr("The file \"%1\" would be hidden or lie outside %2, so nothing was exported.")
                        .arg(name, m_shownPath));
    const auto [entry, isNew] = m_staged.emplace(name, m_staging.path() + u'/' + QString::number(m_staged.size()));
    if (!isNew)
        throw Error(Tr::tr("Two files of the export would both be %1.").arg(shownPath(name)));
    return entry->second;
}

void StagedFiles::commit()
{
    if (const auto only = m_staged.find({}); only != m_staged.end()) {
        checkReplaceable({}, true);
        moveOrThrow(only->second, m_path, m_shownPath);
    } else {
        commitFolder();
    }
}

QString StagedFiles::shownPath(const QString& name) const
{
    return name.isEmpty() ? m_shownPath : QDir(m_shownPath).filePath(name);
}

QString StagedFiles::targetOf(const QString& name) const
{
    return name.isEmpty() ? m_path : QDir::cleanPath(m_path + u'/' + name);
}

bool StagedFiles::isInside(const QString& name) const
{
    const auto isControl = [](QChar letter) { return letter < u' '; };
    // Hidden files, such as those of git, tell other programs what to run.
    const bool isHidden = name != m_listName && (name.startsWith(u'.') || name.contains(u"/."));
    return !isHidden && QDir::isRelativePath(name) && QDir::cleanPath(name) == name
           && std::ranges::none_of(name, isControl) && resolvedPath(targetOf(name)).startsWith(m_path + u'/');
}

bool StagedFiles::isSource(const QString& name) const
{
    return std::ranges::count(m_sources, name.toStdString(), &SourceFile::path) > 0;
}

std::set<QString> StagedFiles::earlierFiles() const
{
    std::set<QString> names;
    QFile list(targetOf(m_listName));
    if (QFileInfo(list).isFile() && list.open(QIODevice::ReadOnly | QIODevice::Text)) {
        for (const QString& name : QString::fromUtf8(list.readAll()).split(u'\n')) {
            if (isInside(name) && !name.endsWith(u".galaxy", Qt::CaseInsensitive) && QFileInfo(targetOf(name)).isFile())
                names.insert(name);
        }
    }
    return names;
}

void StagedFiles::checkReplaceable(const QString& name, bool isOurs) const
{
    const QFileInfo old(targetOf(name));
    if (!old.exists())
        return;
    const QString& staged = m_staged.at(name);
    const auto isImported = [&](const SourceFile& source) { return holds(old.filePath(), source.bytes); };
    if (!old.isFile() || !(isOurs || areAlike(old.filePath(), staged) || std::ranges::any_of(m_sources, isImported))) {
        throw Error(Tr::tr("%1 was not written by an earlier export in this format, so nothing was exported. Move it "
                           "away, or choose another folder.")
                        .arg(shownPath(name)));
    }
    if (!old.isWritable())
        throw cannotWrite(shownPath(name), Tr::tr("it is read-only"));
    QFile::setPermissions(staged, old.permissions());
}

void StagedFiles::commitFolder()
{
    std::set<QString> stale = earlierFiles();
    QByteArray list;
    for (const auto& [name, staged] : m_staged) {
        checkReplaceable(name, stale.erase(name) > 0);
        list += name.toUtf8() + '\n';
    }
    std::erase_if(stale, [&](const QString& name) { return isSource(name); });
    write(m_listName, [&](QIODevice& out) { out.write(list); });

    std::vector<std::pair<QString, QString>> moves;
    auto rollBack = qScopeGuard([&] {
        for (; !moves.empty(); moves.pop_back()) {
            if (moveFile(moves.back().second, moves.back().first))
                m_staging.keep(); // It may hold the only copy of an old file.
        }
    });
    const auto move = [&](const QString& from, const QString& to, const QString& name) {
        moveOrThrow(from, to, shownPath(name));
        moves.emplace_back(from, to);
    };
    const auto retire = [&](const QString& name) {
        if (QFileInfo(targetOf(name)).isFile())
            move(targetOf(name), m_staging.path() + u"/old/"_s + name, name);
    };
    std::ranges::for_each(stale, retire);
    for (const auto& [name, staged] : m_staged) {
        retire(name);
        move(staged, targetOf(name), name);
    }
    rollBack.dismiss();
}

} // namespace starwright
