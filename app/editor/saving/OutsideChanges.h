#pragma once

#include "document/FileNews.h"
#include "document/FileWatch.h"
#include "document/PreparedReload.h"
#include "document/Worker.h"
#include "editor/saving/DeferredStep.h"

class QWidget;

namespace starwright {

class Workspace;

/// Follows what other programs do to the galaxy's file. With nothing unsaved it takes their changes in by itself, and
/// otherwise it keeps the news until the designer has chosen what to do.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    OutsideChanges(Workspace& workspace, QWidget* window);

    const FileNews& news() const { return m_news; }
    /// Whether it is reading the file, or waiting to act on what it has read.
    bool isBusy() const { return m_worker.isBusy() || m_deferred.isWaiting(); }
    /// Nothing is read or reloaded while the editor itself is writing. Afterwards it looks again.
    void setPaused(bool isPaused);

    /// Has the designer merge what has `Changed` with the unsaved work. False if they do not.
    bool merge(const FileNews& news);
    /// Puts what has `Changed` in the place of the unsaved work, as an undo step. False if that fails.
    bool reload(const FileNews& news);

Q_SIGNALS:
    void newsChanged();

private:
    void followFile();
    void look();
    void actOn(const FileNews& news, const std::optional<PreparedReload>& reload, std::uint64_t edits);
    bool takeIn(const FileNews& news, PreparedReload::Take take);
    void reportReload(const FileNews& news);
    void setNews(FileNews news);
    void stop();

    Workspace& m_workspace;
    QWidget* m_window;
    GalaxyFile m_file; ///< The document's, of which `m_news` tells.
    FileNews m_news;
    std::uint64_t m_edits = 0; ///< Counts the changes of the galaxy.
    bool m_isPaused = false;
    FileWatch m_watch;
    DeferredStep m_deferred;
    Worker m_worker;
};

} // namespace starwright
