#include "editor/controls/SuggestingEdit.h"

#include "core/Text.h"
#include "editor/shell/Workspace.h"

#include <QApplication>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStandardItemModel>
#include <QTreeView>

#include <utility>

namespace starwright {
namespace {

constexpr int detailedPopupWidthPx = 440;

QTreeView* makePopup()
{
    auto* list = new QTreeView;
    list->setObjectName("searchResults"); // It looks like the search box's list.
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return list;
}

} // namespace

SuggestingEdit::Suggester SuggestingEdit::valuesOf(const FieldInfo& field)
{
    return [field](const Galaxy& galaxy, std::string_view text, std::size_t) {
        Completions completions{0, std::size_t(toQString(text).toUcs4().size()),
                                suggestValues(galaxy, field, trimmed(text))};
        for (Suggestion& suggestion : completions.suggestions)
            suggestion.text = suggestion.label;
        return completions;
    };
}

SuggestingEdit::Suggester SuggestingEdit::starNames()
{
    return valuesOf({.field = Field::Id, .name = {}, .type = FieldType::Star});
}

SuggestingEdit::SuggestingEdit(Workspace& workspace, Suggester suggester, QWidget* parent)
    : QLineEdit(parent)
    , m_workspace(workspace)
    , m_suggester(std::move(suggester))
    , m_model(new QStandardItemModel(0, 2, this))
    , m_completer(new QCompleter(m_model, this))
{
    m_completer->setPopup(makePopup());
    m_completer->popup()->installEventFilter(this);
    m_completer->setWidget(this);
    m_completer->setMaxVisibleItems(10);
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (!text.isEmpty())
            return suggest();
        stopSuggesting();
    });
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { take(index.row()); });
}

int SuggestingEdit::positionOf(std::size_t codePoints) const
{
    const std::u32string before = text().toStdU32String().substr(0, codePoints);
    return int(QString::fromStdU32String(before).size());
}

bool SuggestingEdit::event(QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !m_completer->popup()->isVisible())
        return QLineEdit::event(event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const int row = m_completer->popup()->currentIndex().row();
    if (key == Qt::Key_Tab || (isEnter && row >= 0)) {
        take(std::max(row, 0));
        event->accept();
        return true;
    }
    if (isEnter || key == Qt::Key_Escape || key == Qt::Key_Left || key == Qt::Key_Right)
        stopSuggesting();
    return key == Qt::Key_Escape || QLineEdit::event(event);
}

bool SuggestingEdit::eventFilter(QObject* watched, QEvent* event)
{
    // The popup also closes by itself, as on a click elsewhere.
    if (event->type() == QEvent::Hide && watched == m_completer->popup())
        setSuggesting(false);
    return QLineEdit::eventFilter(watched, event);
}

void SuggestingEdit::keyPressEvent(QKeyEvent* event)
{
    // Suggestions that are still being looked for would open over whatever comes next.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        stopSuggesting();
    const bool asksForPopup = event->key() == Qt::Key_Down || event->keyCombination() == (Qt::CTRL | Qt::Key_Space);
    if (asksForPopup && !m_completer->popup()->isVisible())
        suggest();
    else
        QLineEdit::keyPressEvent(event);
}

void SuggestingEdit::suggest()
{
    setSuggesting(true);
    const auto cursor = std::size_t(text().left(cursorPosition()).toUcs4().size());
    m_worker.start([this, suggester = m_suggester, galaxy = m_workspace.galaxy(), typed = text(), cursor](Progress&) {
        return [this, typed, found = attempt([&] { return suggester(galaxy, typed.toStdString(), cursor); })] {
            showSuggestions(found && typed == text() && hasFocus() ? found.value() : Completions());
        };
    });
}

void SuggestingEdit::stopSuggesting()
{
    m_worker.abandon();
    m_completer->popup()->hide();
    setSuggesting(false);
}

void SuggestingEdit::setSuggesting(bool isSuggesting)
{
    if (std::exchange(m_isSuggesting, isSuggesting) != isSuggesting)
        Q_EMIT suggestingChanged();
}

void SuggestingEdit::showSuggestions(const Completions& completions)
{
    m_suggestions = completions.suggestions;
    m_keptBefore = positionOf(completions.start);
    m_keptAfter = int(text().size()) - positionOf(completions.start + completions.length);
    const QString word = text().chopped(m_keptAfter).mid(m_keptBefore);
    if (m_suggestions.empty() || (m_suggestions.size() == 1 && word == toQString(m_suggestions.front().label))) {
        stopSuggesting();
        return;
    }
    setSuggesting(true);
    m_model->setRowCount(0);
    QRect place = rect();
    for (const Suggestion& suggestion : m_suggestions) {
        auto* detail = new QStandardItem(suggestion.detail.simplified());
        detail->setForeground(QApplication::palette().placeholderText());
        m_model->appendRow({new QStandardItem(toQString(suggestion.label).simplified()), detail});
        if (!suggestion.detail.isEmpty())
            place.setWidth(std::max(width(), detailedPopupWidthPx));
    }
    QAbstractItemView* popup = m_completer->popup();
    const int rows = std::min(m_model->rowCount(), m_completer->maxVisibleItems());
    popup->setMinimumHeight(rows * popup->sizeHintForRow(0) + 2 * popup->frameWidth());
    m_completer->complete(place);
}

void SuggestingEdit::take(int row)
{
    m_completer->popup()->hide();
    if (row < 0 || row >= std::ssize(m_suggestions))
        return;
    QString word = toQString(m_suggestions[row].text);
    if (text().right(m_keptAfter).startsWith(u' '))
        word = word.trimmed();
    setSelection(m_keptBefore, std::max(int(text().size()) - m_keptAfter - m_keptBefore, 0));
    insert(word);
    if (!word.endsWith(u' ') && !word.endsWith(u'('))
        stopSuggesting(); // A value is complete, and needs no more suggestions.
}

} // namespace starwright
