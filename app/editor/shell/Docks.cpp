#include "editor/shell/Docks.h"

#include "editor/access/ReadingOrder.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QScrollArea>

namespace starwright {
namespace {

constexpr QSize tabSizePx{600, 270};

/// Closes a dock that can be seen. One that is closed or behind another tab is revealed, and gets the keyboard.
void toggle(QDockWidget* dock, const QMainWindow& window)
{
    if (dock->visibleRegion().isEmpty()) {
        Docks::reveal(dock);
        focusInside(*dock->widget());
        return;
    }
    if (dock->isAncestorOf(QApplication::focusWidget()))
        window.centralWidget()->setFocus();
    dock->close();
}

} // namespace

Docks::Docks(QMainWindow* window)
    : QObject(window)
    , m_window(window)
{
    window->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Docks::addBeside(Qt::DockWidgetArea area, QSize sizePx, const char* id, const QString& title,
                              QWidget* panel)
{
    return add(area, sizePx, {id, title, tr("Show or hide this panel")}, panel);
}

QDockWidget* Docks::addBelow(const ActionRegistry::Spec& spec, QWidget* panel)
{
    return add(Qt::BottomDockWidgetArea, tabSizePx, spec, panel);
}

void Docks::addActions(ActionRegistry& actions, QMenu* menu)
{
    for (const Berth& berth : m_berths) {
        QDockWidget* dock = berth.dock;
        const QByteArray id = "panel-" + dock->objectName().toUtf8();
        QAction* action = actions.add(menu, {id.constData(), dock->windowTitle(), berth.help, berth.keys},
                                      [this, dock] { toggle(dock, *m_window); });
        action->setCheckable(true);
        action->setIconVisibleInMenu(false); // An icon would take the place of the tick.
        const auto follow = [dock, action] { action->setChecked(dock->toggleViewAction()->isChecked()); };
        connect(dock->toggleViewAction(), &QAction::toggled, action, follow);
        connect(action, &QAction::triggered, action, follow);
    }
    actions.add(menu, {"reset-layout", tr("&Reset Layout"), tr("Put every panel back in its place")},
                [this] { resetLayout(); });
}

void Docks::resetLayout()
{
    QList<QDockWidget*> docks;
    QList<int> widths;
    QList<int> heights;
    QDockWidget* lastTab = nullptr;
    for (const Berth& berth : m_berths) {
        berth.dock->setFloating(false);
        m_window->addDockWidget(berth.area, berth.dock);
        berth.dock->setVisible(berth.area != Qt::BottomDockWidgetArea);
        if (berth.area != Qt::BottomDockWidgetArea) {
            docks.append(berth.dock);
            widths.append(berth.sizePx.width());
            heights.append(berth.sizePx.height());
        } else if (QDockWidget* neighbor = std::exchange(lastTab, berth.dock)) {
            m_window->tabifyDockWidget(neighbor, berth.dock);
        }
    }
    m_window->resizeDocks(docks, widths, Qt::Horizontal);
    m_window->resizeDocks(docks, heights, Qt::Vertical);
}

void Docks::setSidesAway(bool areAway)
{
    areAway ? putAway(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea) : bringBack();
}

void Docks::putAllAway()
{
    putAway(Qt::AllDockWidgetAreas);
}

void Docks::reveal(QDockWidget* dock)
{
    auto* window = qobject_cast<QMainWindow*>(dock->parentWidget());
    const auto isOpenBelow = [&](QDockWidget* other) {
        return !other->isHidden() && !other->isFloating() && window->dockWidgetArea(other) == Qt::BottomDockWidgetArea;
    };
    const bool hadRoomBelow = std::ranges::any_of(window->findChildren<QDockWidget*>(), isOpenBelow);
    dock->show();
    dock->raise();
    if (!hadRoomBelow && isOpenBelow(dock))
        window->resizeDocks({dock}, {std::max(tabSizePx.height(), window->height() / 3)}, Qt::Vertical);
}

QWidget* Docks::scrolling(QWidget* panel)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(panel);
    area->setMinimumWidth(panel->minimumSizeHint().width() + 10);
    return area;
}

void Docks::putAway(Qt::DockWidgetAreas areas)
{
    // All are measured before any is hidden, since the others would take its room.
    std::vector<Away> leaving;
    for (const Berth& berth : m_berths) {
        if (areas.testFlag(berth.area) && !berth.dock->isHidden() && !berth.dock->isFloating())
            leaving.push_back({berth.dock, berth.dock->size(), m_window->rect().intersects(berth.dock->geometry())});
    }
    for (const Away& away : leaving) {
        away.dock->hide();
        m_away.push_back(away);
    }
    m_window->layout()->activate();
}

void Docks::bringBack()
{
    QList<QDockWidget*> docks;
    QList<int> widths;
    QList<int> heights;
    for (const Away& away : std::exchange(m_away, {})) {
        away.dock->show();
        if (away.wasInFront) {
            docks.append(away.dock);
            widths.append(away.sizePx.width());
            heights.append(away.sizePx.height());
        }
    }
    for (QDockWidget* dock : std::as_const(docks))
        dock->raise();
    m_window->resizeDocks(docks, widths, Qt::Horizontal);
    m_window->resizeDocks(docks, heights, Qt::Vertical);
    m_window->layout()->activate();
    // A row of tabs takes its room out of the height that is asked for.
    for (qsizetype i = 0; i < docks.size(); ++i) {
        if (!m_window->tabifiedDockWidgets(docks[i]).isEmpty())
            heights[i] += heights[i] - docks[i]->height();
    }
    m_window->resizeDocks(docks, heights, Qt::Vertical);
    m_window->layout()->activate();
}

QDockWidget* Docks::add(Qt::DockWidgetArea area, QSize sizePx, const ActionRegistry::Spec& spec, QWidget* panel)
{
    auto* dock = new QDockWidget(spec.text, m_window);
    dock->setObjectName(spec.id);
    dock->setWidget(panel);
    m_berths.push_back({dock, area, sizePx, spec.help, spec.keys});
    return dock;
}

} // namespace starwright
