#include "editor/names/NamingEditor.h"

#include "core/Text.h"
#include "editor/actions/Menus.h"
#include "editor/names/NameStylesDialog.h"
#include "editor/names/StyleItems.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "generate/NameStyles.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace starwright {
namespace {

QWidget* makeTab(QWidget* control, QPushButton* button, const QString& hint)
{
    button->setAutoDefault(false);
    auto* tab = new QWidget;
    auto* layout = new QGridLayout(tab);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addWidget(control, 0, 0);
    layout->addWidget(button, 0, 1);
    layout->addWidget(makeLabel(LabelRole::Hint, hint), 1, 0, 1, 2, Qt::AlignTop);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 1);
    return tab;
}

} // namespace

NamingEditor::NamingEditor(Workspace& workspace, QWidget* parent)
    : QTabWidget(parent)
    , m_workspace(workspace)
    , m_style(new QComboBox)
    , m_pattern(new QLineEdit(QStringLiteral("Survey {class}-{nth:03}")))
    , m_find(new QLineEdit)
    , m_replacement(new QLineEdit)
    , m_matchesCase(new QCheckBox(tr("Match case")))
    , m_isExpression(new QCheckBox(tr("Regular expression")))
{
    setDocumentMode(true);
    addTab(makeStyleTab(), tr("Style"));
    addTab(makePatternTab(), tr("Pattern"));
    addTab(makeReplaceTab(), tr("Find and Replace"));
    const bool factionsHaveStyles = std::ranges::any_of(
        workspace.galaxy().chart().factions, [](const Faction& faction) { return !faction.nameStyle.empty(); });
    listStyles(toQString(factionsHaveStyles ? factionStyle : classicalStyle));

    connect(this, &QTabWidget::currentChanged, this, &NamingEditor::edited);
    connect(m_style, &QComboBox::activated, this, &NamingEditor::edited);
    for (const QLineEdit* text : {m_pattern, m_find, m_replacement})
        connect(text, &QLineEdit::textChanged, this, &NamingEditor::edited);
    for (const QCheckBox* box : {m_matchesCase, m_isExpression})
        connect(box, &QCheckBox::toggled, this, &NamingEditor::edited);
}

Naming NamingEditor::naming() const
{
    if (currentIndex() == StyleTab)
        return StyledNames{m_style->currentData().toString().toStdString()};
    if (currentIndex() == PatternTab)
        return PatternNames{m_pattern->text().toStdString()};
    return ReplacedNames{m_find->text().toStdString(), m_replacement->text().toStdString(), m_matchesCase->isChecked(),
                         m_isExpression->isChecked()};
}

QWidget* NamingEditor::makeStyleTab()
{
    m_style->setObjectName("style");
    m_style->setAccessibleName(tr("Style"));
    m_style->setMaxVisibleItems(20);
    m_style->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* edit = new QPushButton(tr("Name Styles…"));
    connect(edit, &QPushButton::clicked, this, &NamingEditor::editStyles);
    return makeTab(m_style, edit, tr("For a style of your own, open Name Styles and paste in some examples."));
}

QWidget* NamingEditor::makePatternTab()
{
    m_pattern->setObjectName("pattern");
    m_pattern->setAccessibleName(tr("Pattern"));
    auto* insert = new QPushButton(tr("Insert"));
    auto* menu = new QMenu(insert);
    insert->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerPatternParts(*menu); });
    return makeTab(m_pattern, insert,
                   tr("Braces hold a field or a counter. {n} counts all the stars, and {nth} those whose names are "
                      "otherwise alike. {n:03} gives three digits."));
}

QWidget* NamingEditor::makeReplaceTab()
{
    m_find->setObjectName("find");
    m_replacement->setObjectName("replacement");
    m_isExpression->setToolTip(tr("In the replacement, \\1 stands for what the first brackets matched."));
    auto* tab = new QWidget;
    auto* layout = new QGridLayout(tab);
    layout->setContentsMargins(0, 10, 0, 0);
    const auto addRow = [&](int row, const QString& text, QLineEdit* edit, QCheckBox* box) {
        QLabel* label = makeLabel(LabelRole::Plain, text);
        label->setBuddy(edit);
        layout->addWidget(label, row, 0);
        layout->addWidget(edit, row, 1);
        layout->addWidget(box, row, 2);
    };
    addRow(0, tr("Find"), m_find, m_matchesCase);
    addRow(1, tr("Replace with"), m_replacement, m_isExpression);
    return tab;
}

void NamingEditor::listStyles(const QString& chosen)
{
    const Chart& chart = m_workspace.galaxy().chart();
    m_style->clear();
    addStyleItems(*m_style, chart);
    if (!chart.factions.empty())
        m_style->addItem(tr("The style of each star's faction"), toQString(factionStyle));
    m_style->setCurrentIndex(std::max(0, m_style->findData(chosen)));
}

void NamingEditor::editStyles()
{
    const QString before = m_style->currentData().toString();
    NameStylesDialog dialog(m_workspace, this);
    listStyles(dialog.exec() == QDialog::Accepted ? dialog.styleName() : before);
    Q_EMIT edited();
}

void NamingEditor::offerPatternParts(QMenu& menu)
{
    const auto offer = [this](QMenu& parent, const QString& label, const std::string& key) {
        const QString part = u'{' + toQString(key) + u'}';
        parent.addAction(menuText(label) + u'\t' + menuText(part), this, [this, part] {
            m_pattern->insert(part);
            m_pattern->setFocus();
        });
    };
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    offer(menu, tr("Counter"), "n:03");
    offer(menu, tr("Counter among like names"), "nth:03");
    offer(menu, tr("Old name"), "name");
    offer(menu, tr("Sector's name"), "sector_name");
    QMenu* fields = menu.addMenu(tr("Field"));
    for (const FieldInfo& info : m_workspace.galaxy().fields()) {
        if (info.visibility == FieldVisibility::Public)
            offer(*fields, info.label, info.name);
    }
    QMenu* styles = menu.addMenu(tr("Name in a Style"));
    for (const std::string& name : nameStyleNames(m_workspace.galaxy().chart()))
        offer(*styles, toQString(name), "style:" + name);
}

} // namespace starwright
