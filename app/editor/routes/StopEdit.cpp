#include "editor/routes/StopEdit.h"

#include "core/Text.h"
#include "editor/routes/LiveRoute.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "query/Names.h"
#include "query/StarMentions.h"

namespace starwright {
namespace {

/// The star that `reference` names or, if there is none, the only one whose name begins with it.
Result<Row> findStarByBeginning(const Galaxy& galaxy, const std::string& reference)
{
    Result<Row> named = findStar(galaxy, reference);
    std::vector<Row> rows = named ? std::vector<Row>() : searchNames(galaxy, reference, 2);
    std::erase_if(rows, [&](Row row) { return !foldCase(galaxy.name(row)).starts_with(foldCase(reference)); });
    return rows.size() == 1 ? Result<Row>(rows.front()) : named;
}

} // namespace

StopEdit::StopEdit(Workspace& workspace, const char* id, const QString& placeholder)
    : SuggestingEdit(workspace, starNames())
{
    setObjectName(id);
    setPlaceholderText(placeholder);
    setToolTip(tr("Type a star's name or id:N, or right-click a star on the map"));
    connect(this, &QLineEdit::editingFinished, this, [this] { commit(false); });
    connect(&workspace, &Workspace::aboutToAct, this, [this] { commit(true); });
    connect(this, &QLineEdit::textEdited, this, [this] { markRefused(*this, false); });
    // Queued, so that a suggestion which has been taken is in the text by then.
    connect(
        this, &SuggestingEdit::suggestingChanged, this,
        [this] {
            if (!isSuggesting() && !text().isEmpty())
                commit(true);
        },
        Qt::QueuedConnection);
    connect(&workspace.document(), &Document::changed, this, [this](const GalaxyChange& change) {
        if (change.fields.contains(Field::Name))
            showStar();
    });
}

void StopEdit::setStar(StarId star)
{
    if (std::exchange(m_star, star) != star || !hasFocus())
        showStar();
}

void StopEdit::commit(bool mayBeUnfinished)
{
    if (!isModified())
        return;
    const Galaxy& galaxy = workspace().galaxy();
    const std::string reference = text().trimmed().toStdString();
    const Result<StarId> star = attempt([&] {
        if (reference.empty())
            return LiveRoute::noStop;
        return galaxy.id(
            (mayBeUnfinished ? findStar(galaxy, reference) : findStarByBeginning(galaxy, reference)).value());
    });
    if (star) {
        setModified(false);
        if (std::exchange(m_star, star.value()) != star.value())
            Q_EMIT chosen(m_star);
        if (!mayBeUnfinished)
            showStar();
    } else if (!mayBeUnfinished) {
        markRefused(*this, true);
        workspace().warn(star.error());
    }
}

void StopEdit::showStar()
{
    const Galaxy& galaxy = workspace().galaxy();
    const std::optional<Row> row = m_star == LiveRoute::noStop ? std::nullopt : galaxy.rowOf(m_star);
    const bool isDeleted = !row && m_star != LiveRoute::noStop;
    setText(toQString(row ? plainestReference(galaxy, *row) : isDeleted ? idReference(m_star) : std::string()));
    markRefused(*this, isDeleted);
}

} // namespace starwright
