#include "editor/preferences/ShortcutsPage.h"

#include "editor/access/KeyOverride.h"
#include "editor/preferences/KeyBox.h"
#include "editor/shell/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace starwright {
namespace {

enum Column { CommandColumn, MenuColumn, KeysColumn, ConflictColumn };

QString menuTitleOf(const QAction& action)
{
    for (const QObject* holder : action.associatedObjects()) {
        if (const auto* menu = qobject_cast<const QMenu*>(holder))
            return menu->menuAction()->iconText();
    }
    return {};
}

} // namespace

ShortcutsPage::ShortcutsPage(QList<Shortcut> shortcuts)
    : m_shortcuts(std::move(shortcuts))
    , m_search(new QLineEdit)
    , m_list(new QTreeWidget)
    , m_keys(new KeyBox)
    , m_note(makeLabel(LabelRole::Hint))
{
    m_search->setObjectName("shortcutSearch");
    m_search->setPlaceholderText(tr("Search for a command, a menu or a key"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_list->setObjectName("shortcutList");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys"), tr("Conflict")});
    m_list->setRootIsDecorated(false);
    m_list->setMinimumSize(660, 280);
    for (const auto& [column, widthPx] : {std::pair{CommandColumn, 230}, {MenuColumn, 120}, {KeysColumn, 140}})
        m_list->setColumnWidth(column, widthPx);
    std::ranges::stable_sort(m_shortcuts, {}, [](const Shortcut& shortcut) { return menuTitleOf(*shortcut.action); });
    for (const Shortcut& shortcut : std::as_const(m_shortcuts)) {
        auto* item = new QTreeWidgetItem(m_list, {shortcut.action->iconText(), menuTitleOf(*shortcut.action)});
        item->setToolTip(CommandColumn, shortcut.action->whatsThis());
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addLayout(makeEditingRow());
    layout->addWidget(m_note);

    connect(m_search, &QLineEdit::textChanged, this, &ShortcutsPage::showMatches);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutsPage::showCurrent);
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_keys, qOverload<>(&QWidget::setFocus));
    new KeyOverride(m_list, {Qt::Key_Return, Qt::Key_Enter}, [this] { m_keys->setFocus(); });
    connect(m_keys, &KeyBox::pressed, this, [this](QKeyCombination keys) { setKeys({keys}); });
    showKeys();
}

QString ShortcutsPage::conflict() const
{
    for (const Shortcut& shortcut : m_shortcuts) {
        if (const Shortcut* rival = rivalOf(shortcut)) {
            return tr(R"("%1" and "%2" have the same key. Change or clear one of them.)")
                .arg(shortcut.action->iconText(), rival->action->iconText());
        }
    }
    return {};
}

QLayout* ShortcutsPage::makeEditingRow()
{
    m_keys->setObjectName("shortcutKeys");
    m_keys->setAccessibleName(tr("New key"));
    auto* label = new QLabel(tr("New &key"));
    label->setBuddy(m_keys);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_keys, 1);
    const auto addButton = [this, row](const QString& text, const QString& help, const auto& run) {
        auto* button = new QPushButton(text);
        button->setToolTip(help);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    m_forCurrent = {m_keys, addButton(tr("C&lear"), tr("Leave this command without a key"), [this] { setKeys({}); }),
                    addButton(tr("&Default"), tr("Give this command its usual keys"),
                              [this] { setKeys(m_shortcuts.at(current()).defaultKeys); })};
    addButton(tr("Reset &All"), tr("Give every command its usual keys"), [this] {
        for (Shortcut& shortcut : m_shortcuts)
            shortcut.keys = shortcut.defaultKeys;
        showKeys();
    });
    return row;
}

void ShortcutsPage::setKeys(const QList<QKeySequence>& keys)
{
    if (current() < 0)
        return;
    m_shortcuts[current()].keys = keys;
    showKeys();
}

int ShortcutsPage::current() const
{
    return m_list->currentIndex().row();
}

const Shortcut* ShortcutsPage::rivalOf(const Shortcut& shortcut) const
{
    const auto found =
        std::ranges::find_if(m_shortcuts, [&](const Shortcut& other) { return shortcut.conflictsWith(other); });
    return found == m_shortcuts.end() ? nullptr : &*found;
}

void ShortcutsPage::showKeys()
{
    for (int row = 0; const Shortcut& shortcut : std::as_const(m_shortcuts)) {
        QTreeWidgetItem* item = m_list->topLevelItem(row++);
        item->setText(KeysColumn, QKeySequence::listToString(shortcut.keys, QKeySequence::NativeText));
        QFont keysFont = font();
        keysFont.setBold(shortcut.keys != shortcut.defaultKeys);
        item->setFont(KeysColumn, keysFont);
        const Shortcut* rival = rivalOf(shortcut);
        item->setText(ConflictColumn, rival ? tr("⚠ %1").arg(rival->action->iconText()) : QString());
        item->setForeground(ConflictColumn, palette().brightText());
    }
    showCurrent();
    showMatches();
    if (QTreeWidgetItem* item = m_list->currentItem())
        item->setHidden(false); // It may have been found by the key that it no longer has.
}

void ShortcutsPage::showCurrent()
{
    for (QWidget* control : std::as_const(m_forCurrent))
        control->setEnabled(current() >= 0);
    m_keys->setText(current() < 0 ? QString() : m_list->currentItem()->text(KeysColumn));
    m_note->setText(current() < 0 ? tr("Choose a command, and then press its new key in the box.")
                                  : m_shortcuts.at(current()).action->whatsThis());
}

void ShortcutsPage::showMatches()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const QString text =
            QStringList{item->text(CommandColumn), item->text(MenuColumn), item->text(KeysColumn)}.join(u' ');
        const auto isFound = [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); };
        // A conflict stays in sight, so that its other side can be changed.
        item->setHidden(!std::ranges::all_of(words, isFound) && item->text(ConflictColumn).isEmpty());
    }
}

} // namespace starwright
