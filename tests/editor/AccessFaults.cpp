#include "AccessFaults.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QRadioButton>
#include <QStyleOptionComboBox>
#include <QTest>
#include <QToolButton>

#include <algorithm>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

/// The panel, bar or centre of a main window that holds `widget`, or else its window.
const QWidget* regionOf(const QWidget* widget)
{
    while (!widget->isWindow() && !qobject_cast<QMainWindow*>(widget->parentWidget()))
        widget = widget->parentWidget();
    return widget;
}

template <class Widget>
QList<Widget*> shownIn(const QWidget& window)
{
    QList<Widget*> widgets = window.findChildren<Widget*>();
    widgets.removeIf([&](const Widget* widget) {
        return widget->window() != &window || !widget->isVisible() || regionOf(widget)->visibleRegion().isEmpty();
    });
    return widgets;
}

QList<QWidget*> controlsOf(const QWidget& window)
{
    QList<QWidget*> controls = shownIn<QWidget>(window);
    controls.removeIf([](QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() || !widget->isEnabled();
    });
    controls.removeIf([all = controls](QWidget* widget) {
        const auto isInside = [&](const QWidget* other) { return other != widget && widget->isAncestorOf(other); };
        return qobject_cast<QAbstractScrollArea*>(widget) && std::ranges::any_of(all, isInside);
    });
    return controls;
}

QString spokenName(QWidget* control)
{
    // On Unix a combo box's name is its current item, which does not say what it is for.
    const bool isCombo = qobject_cast<QComboBox*>(control) && !control->accessibleDescription().isEmpty();
    if (qobject_cast<QComboBox*>(control) && !isCombo)
        return {};
    return QAccessible::queryAccessibleInterface(control)->text(isCombo ? QAccessible::Description : QAccessible::Name);
}

QString describe(QWidget* widget)
{
    return uR"(%1 "%2" (%3) in %4)"_s.arg(QLatin1StringView(widget->metaObject()->className()), spokenName(widget),
                                          widget->objectName(),
                                          QLatin1StringView(widget->parent()->metaObject()->className()));
}

QString describe(const QList<QWidget*>& trail)
{
    QStringList names;
    for (QWidget* widget : trail)
        names.append(widget ? describe(widget) : u"nothing"_s);
    return names.join(u'\n');
}

/// Whether `next` is further left on the same line, or further up without beginning another column.
bool goesBack(const QWidget& from, const QWidget& next)
{
    if (regionOf(&from) != regionOf(&next) || from.isAncestorOf(&next))
        return false;
    const QRect before(from.mapToGlobal(QPoint()), from.size());
    const QRect after(next.mapToGlobal(QPoint()), next.size());
    return (after.right() < before.left() && after.top() < before.bottom())
           || (after.bottom() < before.top() && after.left() < before.center().x());
}

/// Where a key leads, from the focus until it comes to a control for the second time.
QList<QWidget*> stopsOf(Qt::Key key)
{
    QList<QWidget*> stops;
    while (QApplication::focusWidget() && !stops.contains(QApplication::focusWidget())) {
        stops.append(QApplication::focusWidget());
        // In a page of text it goes through the links first.
        const int maxPresses = stops.last()->inherits("QTextBrowser") ? 500 : 1;
        for (int press = 0; press < maxPresses && stops.last()->hasFocus(); ++press)
            QTest::keyClick(stops.last(), key);
    }
    return stops;
}

QStringList clashesAmong(const QStringList& texts)
{
    QStringList keys;
    for (const QString& text : texts)
        keys.append(QKeySequence::mnemonic(text).toString().section(u'+', -1));
    QStringList faults;
    for (qsizetype index = 0; index < keys.size(); ++index) {
        if (const qsizetype first = keys.indexOf(keys[index]); first != index && !keys[index].isEmpty()) {
            faults.append(uR"("%1" and "%2" have the same access key. These are taken: %3)"_s.arg(
                texts[first], texts[index], keys.join(QString())));
        }
    }
    return faults;
}

QStringList titlesIn(const QWidget& menu)
{
    QStringList titles;
    for (const QAction* action : menu.actions())
        titles.append(action->isVisible() ? action->text() : QString());
    return titles;
}

} // namespace

QStringList namelessControls(QWidget& window)
{
    QStringList faults;
    for (QWidget* control : controlsOf(window)) {
        if (spokenName(control).trimmed().isEmpty())
            faults.append(describe(control) + u" has no name."_s);
    }
    return faults;
}

QStringList tabFaults(QWidget& window)
{
    // Once one radio button has had the keyboard, the others of its group are left to the arrow keys.
    for (QRadioButton* button : shownIn<QRadioButton>(window)) {
        if (button->isChecked())
            button->setFocus();
    }
    const QList<QWidget*> controls = controlsOf(window);
    if (controls.isEmpty())
        return {u"Nothing takes the keyboard."_s};
    controls.front()->setFocus();
    const QList<QWidget*> stops = stopsOf(Qt::Key_Tab);
    if (QApplication::focusWidget() != controls.front())
        return {u"Tab is trapped: "_s + describe(stops + QList{QApplication::focusWidget()})};

    QStringList faults;
    QStringList backSteps;
    const QList<QWidget*> controlsAfter = controlsOf(window); // A list may enable buttons when it gets the keyboard.
    for (QWidget* control : controls) {
        if (!stops.contains(control))
            faults.append(u"Tab misses "_s + describe(control));
    }
    for (qsizetype index = 0; index < stops.size(); ++index) {
        QWidget* next = stops[(index + 1) % stops.size()];
        if (!controlsAfter.contains(next))
            faults.append(u"Tab stops out of sight, at "_s + describe(next));
        if (goesBack(*stops[index], *next))
            backSteps.append(u"Tab goes back from %1 to %2"_s.arg(describe(stops[index]), describe(next)));
    }
    // In a dialog, one step leads from the end to the beginning.
    if (backSteps.size() > (qobject_cast<QMainWindow*>(&window) ? 0 : 1))
        faults.append(backSteps);
    if (const QList<QWidget*> back = stopsOf(Qt::Key_Backtab);
        !std::equal(back.begin() + 1, back.end(), stops.rbegin(), stops.rend() - 1))
        faults.append(u"Shift+Tab does not retrace Tab."_s);
    return faults;
}

QStringList accessKeyClashes(QWidget& window)
{
    QStringList faults;
    QStringList texts;
    for (const QMenuBar* bar : shownIn<QMenuBar>(window)) {
        texts.append(titlesIn(*bar));
        for (const QMenu* menu : bar->findChildren<QMenu*>())
            faults.append(clashesAmong(titlesIn(*menu)));
    }
    for (const QAbstractButton* button : shownIn<QAbstractButton>(window))
        texts.append(button->text());
    for (const QLabel* label : shownIn<QLabel>(window))
        texts.append(label->buddy() ? label->text() : QString());
    for (const QTabBar* tabs : shownIn<QTabBar>(window)) {
        for (int tab = 0; tab < tabs->count(); ++tab)
            texts.append(tabs->tabText(tab));
    }
    return faults + clashesAmong(texts);
}

QStringList clippedTexts(QWidget& window)
{
    QStringList faults;
    if (window.width() > 1366 || window.height() > 740)
        faults.append(u"The window takes %1 by %2 pixels."_s.arg(window.width()).arg(window.height()));
    const auto check = [&](QWidget* widget, const QString& text, int neededPx, int roomPx) {
        constexpr int paddingPx = 4;
        if (!text.isEmpty() && neededPx > roomPx + paddingPx)
            faults.append(uR"("%1" lacks %2 pixels in %3)"_s.arg(text).arg(neededPx - roomPx).arg(describe(widget)));
    };
    for (QAbstractButton* button : shownIn<QAbstractButton>(window)) {
        // A tool button with an icon may show no text, or shorten it.
        if (!qobject_cast<QToolButton*>(button) || button->icon().isNull())
            check(button, button->text(), button->sizeHint().width(), button->width());
    }
    for (QLabel* label : shownIn<QLabel>(window)) {
        if (!label->wordWrap())
            check(label, label->text(), label->sizeHint().width(), label->width());
    }
    for (QComboBox* list : shownIn<QComboBox>(window)) {
        QStyleOptionComboBox option;
        option.initFrom(list);
        const QRect room =
            list->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, list);
        const QString text = list->currentIndex() < 0 ? list->placeholderText() : list->currentText();
        check(list, text, list->fontMetrics().horizontalAdvance(text), room.width());
    }
    return faults;
}

} // namespace starwright
