#include "document/Document.h"

#include "document/OneThread.h"
#include "document/PreparedReload.h"

#include <QFileInfo>

namespace starwright {
namespace {

/// No state of a history.
constexpr std::uint64_t noState = UINT64_MAX;

} // namespace

Result<GalaxyFile> SaveJob::run(Progress& progress) const
{
    return file ? saveChanges(galaxy, changedRows, *file, progress) : saveGalaxy(galaxy, path, progress);
}

PreparedStep::PreparedStep(Galaxy snapshot, ChangeSet changes)
    : galaxy(std::move(snapshot))
    , undoRecord(std::move(changes))
    , isEmpty(undoRecord.isEmpty())
    , change(galaxy.swap(undoRecord))
{
}

PreparedJump::PreparedJump(Galaxy snapshot, History steps, std::size_t position, Progress& progress)
    : galaxy(std::move(snapshot))
    , history(std::move(steps))
    , change(history.travel(galaxy, position, progress))
{
}

void Document::reset(Galaxy galaxy, std::optional<GalaxyFile> file)
{
    freeOffThread(std::tuple(std::move(m_galaxy), std::move(m_savedGalaxy), std::move(m_history)));
    m_galaxy = std::move(galaxy);
    m_savedGalaxy = m_galaxy;
    m_file = std::move(file);
    m_history = History();
    m_savedState = m_history.state();
    m_unsavedRows = {};
    setSelection({});
    Q_EMIT replaced();
    Q_EMIT selectionChanged();
    Q_EMIT statusChanged();
}

void Document::apply(ChangeSet changes)
{
    apply(PreparedStep(m_galaxy, std::move(changes)));
}

void Document::apply(PreparedStep step)
{
    if (step.isEmpty)
        return;
    m_galaxy = std::move(step.galaxy);
    m_history.push(std::move(step.undoRecord));
    announce(step.change);
}

void Document::undo()
{
    if (m_history.canUndo())
        jumpTo(m_history.position() - 1);
}

void Document::redo()
{
    if (m_history.canRedo())
        jumpTo(m_history.position() + 1);
}

void Document::jumpTo(std::size_t position)
{
    Progress progress;
    if (position != m_history.position())
        announce(m_history.travel(m_galaxy, position, progress));
}

void Document::apply(PreparedJump jump)
{
    std::swap(m_galaxy, jump.galaxy);
    std::swap(m_history, jump.history);
    announce(jump.change);
    freeOffThread(std::move(jump));
}

void Document::apply(PreparedReload reload)
{
    m_galaxy = std::move(reload.galaxy);
    m_history = std::move(reload.history);
    m_savedGalaxy = std::move(reload.saved.galaxy);
    m_file = std::move(reload.saved.file);
    m_savedState = reload.unsavedRows ? noState : m_history.state();
    m_unsavedRows = reload.unsavedRows.value_or(StarSet());
    if (reload.change)
        announce(*reload.change);
    else
        Q_EMIT statusChanged();
    if (!isModified())
        m_unsavedRows = {};
}

void Document::selectStars(Scope stars)
{
    if (setSelection(std::move(stars)))
        Q_EMIT selectionChanged();
}

void Document::markModified()
{
    m_savedState = noState;
    Q_EMIT statusChanged();
}

SaveJob Document::prepareSave(const QString& path) const
{
    // A file that has been deleted since it was opened is written anew.
    const bool isOwnFile = m_file && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_file->path);
    return {m_galaxy, path, isOwnFile ? m_file : std::nullopt, m_unsavedRows, m_history.state()};
}

void Document::finishSave(const SaveJob& job, GalaxyFile file)
{
    const GalaxyFile beforeFile = std::exchange(m_file, std::move(file)).value_or(GalaxyFile());
    const Galaxy before = std::exchange(m_savedGalaxy, job.galaxy);
    m_savedState = job.state;
    // After an edit during the save, its rows stay unsaved with the rest: writing a row twice does no harm.
    if (!isModified())
        m_unsavedRows = {};
    Q_EMIT saved(before, beforeFile);
    Q_EMIT statusChanged();
}

Result<Done> Document::save(const QString& path, Progress& progress)
{
    return attempt([&] {
        const SaveJob job = prepareSave(path);
        finishSave(job, job.run(progress).value());
        return Done();
    });
}

void Document::announce(const GalaxyChange& change)
{
    m_unsavedRows |= change.rows;
    const bool losesSelection = change.fields.contains(Field::Id) && setSelection(m_selection);
    Q_EMIT changed(change);
    if (losesSelection)
        Q_EMIT selectionChanged();
    Q_EMIT statusChanged();
}

/// Returns whether other stars are selected now.
bool Document::setSelection(Scope stars)
{
    stars.stars &= m_galaxy.stars();
    m_selectedStar = stars.stars.count() == 1 ? std::optional(stars.stars.rows().front()) : std::nullopt;
    const StarSet before = std::exchange(m_selection, std::move(stars)).stars;
    return before != m_selection.stars;
}

} // namespace starwright
