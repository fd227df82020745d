#include "editor/saving/Saving.h"

#include "editor/actions/ExportActions.h"
#include "editor/dialogs/FileChoosers.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/shell/Workspace.h"
#include "ops/exporting/ExportConsent.h"

#include <QDir>
#include <QFileInfo>
#include <QWidget>

#include <algorithm>

namespace starwright {

using namespace Qt::StringLiterals;

Saving::Saving(Workspace& workspace, ExportActions& exports, QWidget* window)
    : QObject(window)
    , m_workspace(workspace)
    , m_exports(exports)
    , m_window(window)
    , m_outside(workspace, window)
{
    // Whoever replaces the galaxy should `finish` first. A save that is still running is not the new galaxy's.
    connect(&workspace.document(), &Document::replaced, this, [this] {
        m_saver.abandon();
        m_deferred.cancel();
        m_isAnotherWanted = false;
        m_outside.setPaused(false);
        Q_EMIT activityChanged({}, false);
    });
}

bool Saving::save()
{
    if (m_saver.isBusy())
        m_isAnotherWanted = true;
    else if (const QString path = m_workspace.document().path(); !path.isEmpty())
        start(path);
    else
        return saveAs();
    return true;
}

bool Saving::saveAs()
{
    return finish() && chooseAndSave(suggestedName(m_workspace.document().path(), u"galaxy"_s));
}

bool Saving::finish()
{
    if (!m_saver.isBusy() && !m_deferred.isWaiting())
        m_hasFailed = false; // The designer has been told.
    while (isBusy()) {
        if (m_saver.isBusy())
            waitWithDialog(m_window, tr("Saving"), m_saver);
        else if (m_deferred.isWaiting())
            m_deferred.runNow();
        else
            waitWithDialog(m_window, tr("Exporting"), m_exporter);
    }
    return !m_hasFailed;
}

bool Saving::hasUnsavedWork() const
{
    return m_workspace.document().isModified() || m_outside.news().isLoss();
}

void Saving::remedy(FileRemedy remedy)
{
    Q_EMIT m_workspace.aboutToAct();
    if (!finish())
        return;
    const FileNews news = m_outside.news();
    if (const std::optional<FileNotice> notice = FileNotice::of(news); notice && notice->remedies.contains(remedy))
        take(remedy, news);
}

bool Saving::chooseAndSave(const QString& suggestion)
{
    const QString ownPath = m_workspace.document().path();
    const QDir folder = QFileInfo(ownPath).absoluteDir();
    const QString path =
        chooseFileToWrite(m_window, tr("Save Galaxy"), tr("Galaxies (*.galaxy)"),
                          !ownPath.isEmpty() && folder.exists() ? folder.filePath(suggestion) : suggestion);
    if (!path.isEmpty())
        start(path);
    return !path.isEmpty();
}

void Saving::start(const QString& path, Replacing replacing)
{
    const Document& document = m_workspace.document();
    m_hasFailed = false;
    m_deferred.cancel();
    m_outside.setPaused(true);
    auto write = [this, replacing, prepared = document.prepareSave(path), saved = document.savedGalaxy(),
                  last = m_outside.news(), isModified = document.isModified()](Progress& progress) -> Worker::Finish {
        SaveJob job = prepared;
        if (job.file) {
            const FileNews news = readFileNews(*job.file, saved, last, progress);
            progress.advance(0);
            const bool isWrittenAnew =
                news.kind == FileNews::Kind::Missing || (news.isLoss() && replacing == Replacing::WhatIsNoCopy);
            if (!isWrittenAnew && (news.isLoss() || (news.theirs && isModified)))
                return [this, news] { fail(FileNotice::of(news), news); };
            // Saving renews the file's revision, which version control would show as a change.
            if (!isWrittenAnew && !isModified)
                return [this, galaxy = news.theirs.value_or(job.galaxy)] { succeed(galaxy); };
            job.file = isWrittenAnew ? std::nullopt : std::optional(news.file);
        }
        return [this, job, file = job.run(progress).value()] {
            m_workspace.document().finishSave(job, file);
            succeed(job.galaxy);
        };
    };
    m_saver.start(std::move(write), [this](const Error& error) {
        const FileNotice notice{{}, error.message(), {FileRemedy::SaveAs}};
        fail(error.isCancellation() ? std::nullopt : std::optional(notice), {});
    });
    showActivity();
}

void Saving::succeed(const Galaxy& saved)
{
    const Document& document = m_workspace.document();
    if (std::exchange(m_isAnotherWanted, false) && document.isModified()) {
        start(document.path());
        return;
    }
    m_outside.setPaused(false);
    showActivity();
    if (std::ranges::any_of(saved.chart().exportPresets, &ExportPreset::runsOnSave))
        m_deferred.runWhenIdle([this, saved, path = document.path()] { startExports(saved, path); });
}

/// There is no `notice` if the designer has cancelled.
void Saving::fail(const std::optional<FileNotice>& notice, const FileNews& news)
{
    m_hasFailed = true;
    m_isAnotherWanted = false;
    showActivity();
    m_deferred.runWhenIdle([this, notice, news] {
        const std::optional<FileRemedy> chosen = notice ? askForRemedy(m_window, *notice) : std::nullopt;
        const bool isTaken = chosen && take(*chosen, news);
        if (isTaken && chosen == FileRemedy::Merge)
            save();
        if (!m_saver.isBusy())
            m_outside.setPaused(false);
    });
}

bool Saving::take(FileRemedy remedy, const FileNews& news)
{
    const QString path = m_workspace.document().path();
    switch (remedy) {
    case FileRemedy::Merge:
        return m_outside.merge(news);
    case FileRemedy::Reload:
        return m_outside.reload(news);
    case FileRemedy::SaveCopy:
        return chooseAndSave(tr("%1 copy.galaxy").arg(QFileInfo(path).completeBaseName()));
    case FileRemedy::SaveAs:
        return chooseAndSave(suggestedName(path, u"galaxy"_s));
    case FileRemedy::SaveAgain:
        start(path);
        break;
    case FileRemedy::Replace:
        start(path, Replacing::WhatIsNoCopy);
        break;
    case FileRemedy::Open:
        Q_EMIT openWanted(path);
        break;
    }
    return true;
}

void Saving::startExports(const Galaxy& galaxy, const QString& path)
{
    m_exports.askAboutOnSaveExports(galaxy);
    m_exporter.start([this, galaxy, path](Progress& progress) {
        return [this, galaxy, path, report = exportOnSave(galaxy, path, progress)] {
            m_exports.reportOnSaveExports(galaxy, path, report);
            showActivity();
        };
    });
    showActivity();
}

void Saving::showActivity()
{
    if (m_saver.isBusy())
        Q_EMIT activityChanged(tr("Saving…"), true);
    else if (m_hasFailed)
        Q_EMIT activityChanged(tr("Not saved"), false);
    else if (m_exporter.isBusy())
        Q_EMIT activityChanged(tr("Saved. Exporting…"), true);
    else
        Q_EMIT activityChanged(tr("Saved"), false);
}

} // namespace starwright
