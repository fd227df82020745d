#include "editor/tools/ToolBox.h"

#include "editor/controls/ElidedLabel.h"
#include "editor/map/MapView.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Theme.h"
#include "editor/tools/ToolStrip.h"
#include "view/tools/Tool.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>

namespace starwright {
namespace {

/// One height for every tool, so that the map does not jump when another is chosen.
constexpr int barHeightPx = 34;

} // namespace

ToolBox::ToolBox(MapView* map, ActionRegistry& actions, QWidget* parent)
    : QWidget(parent)
    , m_map(map)
    , m_actions(actions)
    , m_group(new QActionGroup(this))
    , m_strip(new ToolStrip)
    , m_bar(new QWidget)
    , m_options(new QHBoxLayout)
    , m_title(makeLabel(LabelRole::Strong))
    , m_hint(new ElidedLabel)
{
    setRole(*m_hint, LabelRole::Caption);
    m_hint->setObjectName("toolHint");
    m_hint->setWordWrap(true);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_bar->setFixedHeight(barHeightPx);
    m_bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* row = new QHBoxLayout(m_bar);
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(12);
    row->addWidget(m_title);
    row->addLayout(m_options);
    row->addWidget(m_hint, 1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_strip, 0, 0, 2, 1);
    layout->addWidget(m_bar, 0, 1);
    layout->addWidget(map, 1, 1);
    layout->setColumnStretch(1, 1);

    connect(map, &MapView::toolUsed, this, &ToolBox::showHint);
    followKeys(this, [this] { showHint(); });
    QAction* first =
        add({"tool-select", tr("&Select"), tr("Click stars to select them, and drag to orbit"), {Qt::Key_V}}, nullptr);
    first->setChecked(true);
    choose(nullptr, first->iconText(), {});
}

ToolBox::~ToolBox()
{
    // They refer to the tools, so they must go first.
    delete m_map;
    delete m_bar;
}

QAction* ToolBox::add(const ActionRegistry::Spec& spec, std::unique_ptr<Tool> tool, const QList<QWidget*>& options)
{
    for (QWidget* option : options) {
        option->setParent(m_bar);
        option->hide();
    }
    QAction* action = m_actions.add(m_actions.menu(Menu::Tools), spec, [this, chosen = tool.get(), options] {
        choose(chosen, m_group->checkedAction()->iconText(), options);
    });
    action->setCheckable(true);
    m_group->addAction(action);
    m_strip->addButton(action);
    m_tools.push_back(std::move(tool));
    return action;
}

void ToolBox::addSeparator()
{
    m_strip->beginGroup();
    m_actions.menu(Menu::Tools)->addSeparator();
}

void ToolBox::refresh()
{
    m_map->update();
    showHint();
}

void ToolBox::focusMap()
{
    m_map->setFocus();
}

bool ToolBox::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !m_map->tool() || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    if (event->type() == QEvent::KeyPress && !m_map->cancelGesture())
        m_group->actions().constFirst()->trigger();
    event->accept();
    return true;
}

void ToolBox::choose(Tool* tool, const QString& title, const QList<QWidget*>& options)
{
    focusMap();
    while (const std::unique_ptr<QLayoutItem> item{m_options->takeAt(0)})
        item->widget()->hide();
    for (QWidget* option : options) {
        m_options->addWidget(option);
        option->show();
    }
    m_title->setText(title);
    m_map->setTool(tool);
}

void ToolBox::showHint()
{
    m_hint->setText(m_map->tool() ? m_map->tool()->hint()
                                  : tr("Click a star to select it. Shift adds it, and Ctrl adds or removes it."));
    m_hint->setToolTip(m_hint->text());
}

QWidget* captioned(const QString& caption, QWidget* control)
{
    auto* pair = new QWidget;
    auto* layout = new QHBoxLayout(pair);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(makeLabel(LabelRole::Plain, caption));
    layout->addWidget(control);
    control->setAccessibleName(caption);
    return pair;
}

} // namespace starwright
