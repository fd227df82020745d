#include "editor/saving/OutsideChanges.h"

#include "editor/compare/MergeDialog.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/shell/Workspace.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace starwright {
namespace {

Result<PreparedReload> prepareReload(const Galaxy& galaxy, const History& history, const FileNews& news,
                                     PreparedReload::Take take)
{
    return attempt([&] { return PreparedReload(galaxy, history, {news.theirs.value(), news.file}, take); });
}

} // namespace

OutsideChanges::OutsideChanges(Workspace& workspace, QWidget* window)
    : m_workspace(workspace)
    , m_window(window)
{
    connect(&workspace.document(), &Document::statusChanged, this, &OutsideChanges::followFile);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        stop();
        m_file = {};
        setNews({});
    });
    connect(&workspace.document(), &Document::changed, this, [this] { ++m_edits; });
    connect(&m_watch, &FileWatch::touched, this, &OutsideChanges::look);
    // A network drive tells nobody of what other machines write.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            look();
    });
}

void OutsideChanges::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    stop();
    look();
}

bool OutsideChanges::merge(const FileNews& news)
{
    const OtherCopy theirs{news.theirs.value(), QFileInfo(news.file.path).fileName(),
                           m_workspace.document().savedGalaxy()};
    return MergeDialog(m_workspace, theirs, m_window).exec() == QDialog::Accepted
           && takeIn(news, PreparedReload::Take::Ours);
}

bool OutsideChanges::reload(const FileNews& news)
{
    if (!takeIn(news, PreparedReload::Take::Theirs))
        return false;
    reportReload(news);
    return true;
}

void OutsideChanges::followFile()
{
    const GalaxyFile file = m_workspace.document().file().value_or(GalaxyFile());
    if (file.path == m_file.path && file.revision == m_file.revision)
        return;
    m_file = file;
    stop();
    setNews({});
    look(); // The file may have changed again while it was being read.
}

void OutsideChanges::look()
{
    m_watch.setPath(m_file.path);
    if (m_isPaused || m_file.path.isEmpty())
        return;
    m_deferred.cancel();
    const Document& document = m_workspace.document();
    const std::optional<History> history = document.isModified() ? std::nullopt : std::optional(document.history());
    m_worker.start([this, file = m_file, saved = document.savedGalaxy(), last = m_news, galaxy = document.galaxy(),
                    history, edits = m_edits](Progress& progress) {
        FileNews news = readFileNews(file, saved, last, progress);
        std::optional<PreparedReload> reload;
        if (history && news.theirs) {
            if (Result<PreparedReload> prepared = prepareReload(galaxy, *history, news, PreparedReload::Take::Theirs))
                reload = std::move(prepared).value();
            else
                news = {FileNews::Kind::Unreadable, {file.path, {}}, {}, prepared.error().message()};
        }
        return [this, news, reload, edits] {
            if (news.kind == FileNews::Kind::Same && m_news.kind == FileNews::Kind::Same)
                m_news = news;
            else
                m_deferred.runWhenIdle([this, news, reload, edits] { actOn(news, reload, edits); });
        };
    });
}

/// `reload` was prepared after so many `edits`, if nothing was unsaved then.
void OutsideChanges::actOn(const FileNews& news, const std::optional<PreparedReload>& reload, std::uint64_t edits)
{
    Document& document = m_workspace.document();
    if (!news.theirs || document.isModified()) {
        setNews(news);
    } else if (reload && edits == m_edits) {
        document.apply(*reload);
        reportReload(news);
    } else {
        look();
    }
}

bool OutsideChanges::takeIn(const FileNews& news, PreparedReload::Take take)
{
    Document& document = m_workspace.document();
    Result<PreparedReload> prepared =
        runJob(m_window, tr("Reloading"), [&, galaxy = document.galaxy(), history = document.history()](Progress&) {
            return prepareReload(galaxy, history, news, take);
        });
    if (!prepared) {
        showError(m_window, tr("The file's changes could not be taken in."), prepared.error());
        return false;
    }
    document.apply(std::move(prepared).value());
    return true;
}

void OutsideChanges::reportReload(const FileNews& news)
{
    Q_EMIT m_workspace.reported({tr("Reloaded %1, which another program has changed: %2.")
                                     .arg(QFileInfo(news.file.path).fileName(), news.words)});
}

void OutsideChanges::setNews(FileNews news)
{
    m_news = std::move(news);
    Q_EMIT newsChanged();
}

void OutsideChanges::stop()
{
    m_worker.abandon();
    m_deferred.cancel();
}

} // namespace starwright
