#include "recovery/WorkKeeper.h"

#include "document/OneThread.h"
#include "recovery/EarlierVersions.h"

namespace starwright {
namespace {

/// So that another process finds the file, wherever it was started.
GalaxyFile withAbsolutePath(const GalaxyFile& file)
{
    return {file.path.isEmpty() ? QString() : QFileInfo(file.path).absoluteFilePath(), file.revision};
}

} // namespace

WorkKeeper::WorkKeeper(Document& document, int delayMs)
    : m_document(document)
{
    m_recoveryThread.setMaxThreadCount(1);
    m_versionThread.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    connect(&m_timer, &QTimer::timeout, this, &WorkKeeper::write);
    connect(&document, &Document::statusChanged, this, &WorkKeeper::follow);
    connect(&document, &Document::saved, this, &WorkKeeper::keepReplaced);
    connect(&document, &Document::replaced, this, &WorkKeeper::discard);
}

WorkKeeper::~WorkKeeper()
{
    cancelWrite();
    waitFor(m_recoveryThread);
    waitForVersions();
}

void WorkKeeper::waitForVersions()
{
    waitFor(m_versionThread);
}

void WorkKeeper::takeOver(const std::shared_ptr<WorkFolder>& folder)
{
    runOn(m_recoveryThread, [this, folder] { m_writer.takeOver(folder); });
    follow();
}

void WorkKeeper::discard()
{
    m_timer.stop();
    cancelWrite();
    runOn(m_recoveryThread, [this] { m_writer.remove(); });
}

void WorkKeeper::follow()
{
    if (!m_document.isModified())
        discard();
    else if (!m_timer.isActive())
        m_timer.start();
}

void WorkKeeper::write()
{
    m_isWriteDue = m_writing != nullptr;
    if (m_isWriteDue)
        return;
    m_writing = std::make_shared<Progress>();
    WorkSnapshot snapshot{m_document.savedGalaxy(), withAbsolutePath(m_document.file().value_or(GalaxyFile())),
                          m_document.galaxy()};
    runOnAndReturn(
        m_recoveryThread, this,
        [this, work = std::move(snapshot), progress = m_writing] { return m_writer.write(work, *progress).value(); },
        [this, progress = m_writing](const Result<Done>& written) {
            if (progress == m_writing)
                finishWrite(written);
        });
}

void WorkKeeper::finishWrite(const Result<Done>& written)
{
    m_writing.reset();
    const bool hadFailed = std::exchange(m_hasRecoveryFailed, !written);
    if (m_isWriteDue)
        write();
    if (!written && !hadFailed)
        Q_EMIT recoveryFailed(written.error().message());
}

void WorkKeeper::cancelWrite()
{
    m_isWriteDue = false;
    if (m_writing)
        std::exchange(m_writing, nullptr)->cancel();
}

void WorkKeeper::keepReplaced(const Galaxy& before, const GalaxyFile& beforeFile)
{
    LoadedGalaxy now{m_document.savedGalaxy(), m_document.file().value_or(GalaxyFile())};
    runOnAndReturn(
        m_versionThread, this,
        [replaced = LoadedGalaxy{before, beforeFile}, after = std::move(now)] {
            Progress unwatched;
            return keepVersion(replaced, after, unwatched).value();
        },
        [this](const Result<Done>& kept) {
            if (const bool hadFailed = std::exchange(m_hasVersionFailed, !kept); !kept && !hadFailed)
                Q_EMIT versionFailed(kept.error().message());
        });
}

} // namespace starwright
