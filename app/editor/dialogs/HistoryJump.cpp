#include "editor/dialogs/HistoryJump.h"

#include "document/Document.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"

namespace starwright {
namespace {

/// About 20,000 values, which are swapped within a frame.
constexpr std::size_t maxBytesOnMainThread = 256 << 10;

void jumpOnWorker(Document& document, QWidget* parent, std::size_t position)
{
    const QString title = position < document.history().position() ? Tr::tr("Undoing") : Tr::tr("Redoing");
    Result<PreparedJump> jump =
        runJob(parent, title, [position, galaxy = document.galaxy(), history = document.history()](Progress& progress) {
            return attempt([&] { return PreparedJump(galaxy, history, position, progress); });
        });
    if (jump)
        document.apply(std::move(jump).value());
    else
        showError(parent, Tr::tr("Nothing was undone or redone."), jump.error());
}

} // namespace

void jumpInHistory(Document& document, QWidget* parent, std::size_t position)
{
    const StarSet before = document.galaxy().stars();
    if (document.history().bytesTo(position) <= maxBytesOnMainThread)
        document.jumpTo(position);
    else
        jumpOnWorker(document, parent, position);
    if (const StarSet returned = document.galaxy().stars() - before; returned.count() == 1)
        document.selectStars({returned});
}

} // namespace starwright
