#include "editor/actions/ActionRegistry.h"

#include "editor/actions/ActionTitles.h"
#include "editor/preferences/Shortcuts.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"

#include <QFile>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>

namespace starwright {

using namespace Qt::StringLiterals;

ActionRegistry::ActionRegistry(Workspace& workspace, QMainWindow* window)
    : QObject(window)
    , m_workspace(workspace)
{
    const QStringList titles{tr("&File"),   tr("&Edit"), tr("&Select"), tr("&Tools"), tr("&Design"), tr("T&ravel"),
                             tr("S&ystem"), tr("&View"), tr("&Go"),     tr("&Chart"), tr("&Help")};
    for (std::size_t index = 0; index < m_menus.size(); ++index) {
        m_menus[index] = window->menuBar()->addMenu(titles[qsizetype(index)]);
        m_menus[index]->setToolTipsVisible(true);
        keepTitlePlain(*m_menus[index]->menuAction());
    }
    QCoreApplication::instance()->installEventFilter(this);
}

QAction* ActionRegistry::add(QMenu* menu, const Spec& spec, std::function<void()> run)
{
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    action->setWhatsThis(spec.help);
    keepTitlePlain(*action);
    setActionKeys(*action, spec.keys);
    if (QFile::exists(u":/icons/%1.svg"_s.arg(action->objectName())))
        action->setIcon(themeIcon(spec.id));
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
        Q_EMIT m_workspace.aboutToAct();
        run();
    });
    menu->addAction(action);
    return action;
}

QAction* ActionRegistry::addForStar(QMenu* menu, const Spec& spec, std::function<void(Row)> run)
{
    const Document& document = m_workspace.document();
    QAction* action = add(menu, spec, [&document, run = std::move(run)] { run(document.selectedStar().value()); });
    const auto follow = [&document, action] { action->setEnabled(document.selectedStar().has_value()); };
    connect(&document, &Document::selectionChanged, action, follow);
    follow();
    return action;
}

QAction* ActionRegistry::addForSelection(QMenu* menu, const Spec& spec, std::function<void()> run)
{
    const Document& document = m_workspace.document();
    QAction* action = add(menu, spec, std::move(run));
    const auto follow = [&document, action] { action->setEnabled(!document.selection().stars.isEmpty()); };
    connect(&document, &Document::selectionChanged, action, follow);
    follow();
    return action;
}

QList<QAction*> ActionRegistry::list(std::initializer_list<const char*> ids)
{
    QList<QAction*> actions;
    for (const QLatin1StringView id : QList<QLatin1StringView>(ids.begin(), ids.end())) {
        actions.append(id.isEmpty() ? new QAction(parent()) : findChild<QAction*>(id));
        actions.last()->setSeparator(id.isEmpty());
    }
    return actions;
}

QList<QAction*> ActionRegistry::find(const QString& text, Within within) const
{
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    QList<QAction*> found = findChildren<QAction*>();
    found.removeIf([&](const QAction* action) {
        const QString help = within == Within::TitleAndHelp ? action->whatsThis() : QString();
        const QString texts = u' ' + action->iconText() + u' ' + help;
        const auto begins = [&](const QString& word) { return texts.contains(u' ' + word, Qt::CaseInsensitive); };
        return words.isEmpty() || !action->isEnabled() || !std::ranges::all_of(words, begins);
    });
    return found;
}

bool ActionRegistry::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const auto editsText = [&](QKeySequence::StandardKey standard) { return key.matches(standard); };
    constexpr std::array textKeys{QKeySequence::Cut,       QKeySequence::Copy, QKeySequence::Paste,
                                  QKeySequence::SelectAll, QKeySequence::Undo, QKeySequence::Redo};
    if (!key.modifiers().testFlag(Qt::ControlModifier) || std::ranges::any_of(textKeys, editsText))
        return false;
    return std::ranges::any_of(findChildren<QAction*>(), [&](const QAction* action) {
        return action->shortcuts().contains(key.keyCombination());
    });
}

} // namespace starwright
