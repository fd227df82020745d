#include "editor/access/ControlNames.h"

#include "editor/access/ReadingOrder.h"
#include "editor/actions/ActionTitles.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QTextDocumentFragment>

namespace starwright {
namespace {

/// The label that comes just before `control`, or before the group that it begins or stands for.
QString labelOf(QWidget& control)
{
    for (QWidget* group = &control; !group->isWindow(); group = group->parentWidget()) {
        const QList<QWidget*> parts = partsInReadingOrder(*group->parentWidget());
        if (const qsizetype place = parts.indexOf(group); place != 0 && group->parentWidget()->focusProxy() != group) {
            const auto* label = qobject_cast<const QLabel*>(parts.value(place - 1));
            // A label that wraps is a sentence, and names nothing.
            return label && !label->wordWrap() ? plainTitle(label->text()) : QString();
        }
    }
    return {};
}

QString titleAround(const QWidget& control)
{
    const QWidget* holder = &control;
    while (!holder->isWindow() && !qobject_cast<const QDockWidget*>(holder))
        holder = holder->parentWidget();
    return holder->windowTitle();
}

QString nameFor(QWidget& control)
{
    if (qobject_cast<QAbstractItemView*>(&control))
        return titleAround(control);
    const QString tip = Qt::mightBeRichText(control.toolTip())
                            ? QTextDocumentFragment::fromHtml(control.toolTip()).toPlainText()
                            : control.toolTip();
    if (const auto* button = qobject_cast<QAbstractButton*>(&control))
        return button->text().isEmpty() ? tip : QString();
    QStringList names{labelOf(control), control.property("placeholderText").toString(), tip};
    names.removeAll(QString());
    return names.value(0);
}

} // namespace

void nameControl(QWidget& control)
{
    if ((control.focusPolicy() & Qt::TabFocus) == 0 || control.focusProxy())
        return;
    if (control.accessibleName().isEmpty())
        control.setAccessibleName(nameFor(control));
#ifdef Q_OS_UNIX
    // Here Qt gives a combo box's current item as its name.
    if (qobject_cast<QComboBox*>(&control) && control.accessibleDescription().isEmpty())
        control.setAccessibleDescription(control.accessibleName());
#endif
}

} // namespace starwright
