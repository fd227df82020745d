#include "editor/access/ReadingOrder.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QDockWidget>
#include <QFormLayout>
#include <QGridLayout>
#include <QMainWindow>
#include <QScrollArea>
#include <QTabBar>

#include <algorithm>
#include <map>

namespace starwright {
namespace {

/// The row and the column of a layout's item.
std::pair<int, int> placeIn(const QLayout& layout, int index)
{
    std::pair place(index, 0);
    if (const auto* grid = qobject_cast<const QGridLayout*>(&layout)) {
        int rows = 0;
        int columns = 0;
        grid->getItemPosition(index, &place.first, &place.second, &rows, &columns);
        place.first += rows - 1; // A tall item comes after all that is on its left.
    } else if (const auto* form = qobject_cast<const QFormLayout*>(&layout)) {
        QFormLayout::ItemRole role{};
        form->getItemPosition(index, &place.first, &role);
        place.second = role;
    }
    return place;
}

QList<QWidget*> widgetsOf(const QLayout& layout)
{
    std::multimap<std::pair<int, int>, QLayoutItem*> items;
    for (int index = 0; index < layout.count(); ++index)
        items.emplace(placeIn(layout, index), layout.itemAt(index));
    QList<QWidget*> widgets;
    for (const auto& [place, item] : items) {
        if (item->layout())
            widgets.append(widgetsOf(*item->layout()));
        else if (item->widget())
            widgets.append(item->widget());
    }
    return widgets;
}

enum class Side { Top, Left, Center, Below, Right, Bottom };

Side sideOf(const QWidget& part, const QRect& center)
{
    const QRect area = part.geometry();
    if (area.bottom() < center.top())
        return Side::Top;
    if (area.right() < center.left())
        return Side::Left;
    if (area.left() > center.right())
        return Side::Right;
    if (area.top() <= center.bottom())
        return Side::Center;
    return qobject_cast<const QDockWidget*>(&part) || qobject_cast<const QTabBar*>(&part) ? Side::Below : Side::Bottom;
}

} // namespace

QList<QWidget*> partsInReadingOrder(const QWidget& widget)
{
    QList<QWidget*> parts = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    parts.removeIf([](const QWidget* part) { return part->isWindow() || part->isHidden(); });
    std::ranges::stable_sort(parts, {}, [](const QWidget* part) { return std::pair(part->y(), part->x()); });

    if (const auto* window = qobject_cast<const QMainWindow*>(&widget); window && window->centralWidget()) {
        // Qt keeps a panel that is behind another's tab shown, and moves it out of the window.
        parts.removeIf([&](const QWidget* part) { return !window->rect().intersects(part->geometry()); });
        const QRect center = window->centralWidget()->geometry();
        std::ranges::stable_sort(parts, {}, [&](const QWidget* part) { return sideOf(*part, center); });
    } else if (widget.layout()) {
        const QList<QWidget*> laidOut = widgetsOf(*widget.layout());
        std::ranges::stable_sort(parts, {},
                                 [&](QWidget* part) { return std::ranges::find(laidOut, part) - laidOut.begin(); });
    }
    return parts;
}

QList<QWidget*> controlsInReadingOrder(QWidget& widget, const QWidget* extra)
{
    QList<QWidget*> controls;
    for (QWidget* part : partsInReadingOrder(widget))
        controls.append(controlsInReadingOrder(*part, extra));
    const bool takesTab = widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy();
    // An area that holds controls scrolls to whichever has the keyboard, and so needs no stop of its own.
    const bool onlyScrolls = qobject_cast<QAbstractScrollArea*>(&widget) && !controls.isEmpty();
    if (&widget == extra || (takesTab && !onlyScrolls))
        controls.prepend(&widget);
    return controls;
}

bool focusInside(QWidget& panel)
{
    const QList<QWidget*> controls = controlsInReadingOrder(panel);
    if (controls.isEmpty())
        return false;
    QWidget* main = &panel;
    while (main->focusProxy())
        main = main->focusProxy();
    QWidget* chosen = controls.contains(main)                  ? main
                      : controls.contains(panel.focusWidget()) ? panel.focusWidget()
                                                               : controls.front();
    if (chosen->window() != QApplication::activeWindow())
        chosen->activateWindow();
    chosen->setFocus(Qt::TabFocusReason);
    return true;
}

void scrollTo(QWidget& control)
{
    constexpr int marginPx = 12;
    for (QWidget* holder = &control; !holder->isWindow(); holder = holder->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(holder); area && area != &control)
            area->ensureWidgetVisible(&control, 0, marginPx);
    }
}

} // namespace starwright
