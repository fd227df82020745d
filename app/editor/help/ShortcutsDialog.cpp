#include "editor/help/ShortcutsDialog.h"

#include "editor/actions/ActionRegistry.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Theme.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace starwright {
namespace {

QTreeWidgetItem* addGroup(QTreeWidget* list, const QString& title, const QList<QStringList>& rows = {})
{
    auto* group = new QTreeWidgetItem(list, {title});
    QFont font = list->font();
    font.setWeight(QFont::DemiBold);
    group->setFont(0, font);
    group->setForeground(0, list->palette().link());
    for (const QStringList& row : rows)
        (new QTreeWidgetItem(group, row))->setToolTip(1, row.last());
    return group;
}

/// Adds the commands of `menu` and of its submenus that have keys.
void addCommands(QTreeWidgetItem* group, const QMenu& menu)
{
    for (const QAction* action : menu.actions()) {
        if (const QMenu* submenu = action->menu()) {
            addCommands(group, *submenu);
        } else if (!action->shortcuts().isEmpty()) {
            QStringList keys;
            for (const QKeySequence& key : action->shortcuts())
                keys.append(key.toString(QKeySequence::NativeText));
            keys.removeDuplicates();
            (new QTreeWidgetItem(group, {action->iconText(), keys.join(u", ")}))->setToolTip(0, action->toolTip());
        }
    }
}

} // namespace

ShortcutsDialog::ShortcutsDialog(const ActionRegistry& actions, QWidget* parent)
    : QDialog(parent)
    , m_list(new QTreeWidget)
    , m_noMatch(makeLabel(LabelRole::Hint, tr("No command with a shortcut matches. Try fewer words.")))
{
    setWindowTitle(tr("Keyboard and Mouse"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search for a command or a key"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::showMatches);

    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("Command"), tr("Keys or mouse")});
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    addControls();
    for (int menu = 0; menu <= int(Menu::Help); ++menu) {
        const QMenu& listed = *actions.menu(Menu(menu));
        addCommands(addGroup(m_list, listed.menuAction()->iconText()), listed);
    }
    m_list->expandAll();
    m_list->header()->resizeSection(0, 260);
    showMatches({});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(m_list);
    layout->addWidget(m_noMatch);
    layout->addWidget(buttons);
    resize(780, 600);
}

void ShortcutsDialog::addControls()
{
    addGroup(m_list, tr("On the map"),
             {{tr("Orbit"), tr("Drag, or in any tool middle-drag, Alt and drag, or the arrow keys")},
              {tr("Pan"), tr("Right-drag, Shift and drag or scroll, or W, A, S, D")},
              {tr("Zoom"), tr("Scroll, pinch, or + and −")},
              {tr("Select and centre"), tr("Click a star, or Enter for the one nearest the centre")},
              {tr("Select and stay"), tr("Alt and click")},
              {tr("Select several"), tr("Shift and click adds, and Ctrl and click adds or removes")},
              {tr("Leave a tool"), tr("Esc")},
              {tr("Enter a system"), tr("Double-click a star, or keep zooming on it")},
              {tr("Context menu"), tr("Right-click, the Menu key, or Shift+F10")}});
    addGroup(m_list, tr("In a system"),
             {{tr("Select a body"), tr("Click it")},
              {tr("Leave a system"), tr("%1, or keep zooming out").arg(keyOf("leave-system"))}});
}

void ShortcutsDialog::showMatches(const QString& text)
{
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    bool hasAny = false;
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem& group = *m_list->topLevelItem(index);
        group.setHidden(true);
        for (int row = 0; row < group.childCount(); ++row) {
            QTreeWidgetItem& item = *group.child(row);
            const QString all = QStringList{group.text(0), item.text(0), item.text(1), item.toolTip(0)}.join(u' ');
            const bool matches = std::ranges::all_of(
                words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
            item.setHidden(!matches);
            if (matches)
                group.setHidden(false);
        }
        hasAny = hasAny || !group.isHidden();
    }
    m_noMatch->setVisible(!hasAny);
}

} // namespace starwright
