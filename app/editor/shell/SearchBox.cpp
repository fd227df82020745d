#include "editor/shell/SearchBox.h"

#include "editor/access/KeyOverride.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "view/wording/TypedNumbers.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeWidget>

namespace starwright {
namespace {

constexpr std::size_t maxPlaces = 9;
constexpr qsizetype maxCommands = 4;

} // namespace

SearchBox::SearchBox(Workspace& workspace, const ActionRegistry& actions, QWidget* window)
    : QLineEdit(window)
    , m_workspace(workspace)
    , m_actions(actions)
    , m_list(new QTreeWidget(window))
{
    setObjectName("search");
    setAccessibleName(tr("Search"));
    followKeys(this,
               [this] { setPlaceholderText(tr("Star, address, coordinates or command (%1)").arg(keyOf("search"))); });
    addAction(themeIcon("search"), LeadingPosition);
    setMinimumWidth(160);
    setMaximumWidth(420);

    m_list->setObjectName("searchResults");
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->header()->setMaximumSectionSize(260);
    m_list->hide();

    connect(this, &QLineEdit::textEdited, this, &SearchBox::search);
    connect(m_list, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { take(index.row()); });
    new KeyOverride(this, {Qt::Key_Escape}, [this] { finish(); });
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        QCoreApplication::sendEvent(m_list, event);
    else if (key != Qt::Key_Return && key != Qt::Key_Enter)
        QLineEdit::keyPressEvent(event);
    else if (m_worker.isBusy())
        m_takesFirstChoice = true;
    else if (m_list->isVisible())
        take(m_list->currentIndex().row());
    else
        search();
}

void SearchBox::focusOutEvent(QFocusEvent* event)
{
    m_worker.abandon();
    m_list->hide();
    QLineEdit::focusOutEvent(event);
}

void SearchBox::search()
{
    m_takesFirstChoice = false;
    m_worker.start([this, galaxy = m_workspace.galaxy(), wanted = text()](Progress&) {
        return [this, places = attempt([&] { return findPlaces(galaxy, wanted, maxPlaces); })] {
            showChoices(places ? places.value() : std::vector<Place>());
            if (m_takesFirstChoice)
                take(0);
        };
    });
}

void SearchBox::showChoices(const std::vector<Place>& places)
{
    // Commands come first, unless a place has just the name that was typed.
    const QString wanted = text().trimmed();
    QList<QAction*> commands = m_actions.find(wanted, ActionRegistry::Within::Title);
    if (commands.empty() && places.empty())
        commands = m_actions.find(wanted, ActionRegistry::Within::TitleAndHelp);
    commands = commands.mid(0, maxCommands);
    const auto isExact = [&](const Place& place) { return place.title.compare(wanted, Qt::CaseInsensitive) == 0; };
    m_choices.assign(places.begin(), places.end());
    m_choices.insert(std::ranges::any_of(places, isExact) || wanted.size() < 4 ? m_choices.end() : m_choices.begin(),
                     commands.begin(), commands.end());

    m_list->clear();
    for (const Choice& choice : m_choices) {
        auto* item = new QTreeWidgetItem(m_list);
        if (const auto* place = std::get_if<Place>(&choice)) {
            item->setText(0, place->title.simplified());
            item->setText(1, place->detail.simplified());
        } else {
            const QAction* action = std::get<QAction*>(choice);
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            item->setText(0, action->iconText());
            item->setText(1, keys.isEmpty() ? tr("Command") : tr("Command · %1").arg(keys));
        }
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(1, QApplication::palette().placeholderText());
    }
    if (m_choices.empty()) {
        const Result<std::vector<double>> numbers = readNumbers(wanted);
        const QString reason = numbers ? tr("No star, place or command matches.") : numbers.error().message();
        (new QTreeWidgetItem(m_list, {reason}))->setDisabled(true);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));

    const QSize size(maximumWidth(),
                     m_list->sizeHintForRow(0) * m_list->topLevelItemCount() + 2 * m_list->frameWidth());
    m_list->setGeometry(QRect(mapTo(window(), QPoint(width() - size.width(), height() + 2)), size));
    m_list->raise();
    m_list->setVisible(!wanted.isEmpty());
}

void SearchBox::take(int index)
{
    if (index < 0 || index >= std::ssize(m_choices))
        return;
    const Choice choice = m_choices[index];
    finish();
    if (const auto* place = std::get_if<Place>(&choice))
        m_workspace.goTo(*place);
    else
        std::get<QAction*>(choice)->trigger();
}

void SearchBox::finish()
{
    clear();
    m_list->hide();
    Q_EMIT finished();
}

} // namespace starwright
