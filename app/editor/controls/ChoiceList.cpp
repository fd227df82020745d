#include "editor/controls/ChoiceList.h"

#include <QKeyEvent>

namespace starwright {

bool typesText(const QKeyEvent& key)
{
    return !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)
           && !key.text().isEmpty() && key.text().front().isPrint();
}

bool ChoiceList::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !typesText(*static_cast<QKeyEvent*>(event)))
        return QComboBox::event(event);
    event->accept();
    return true;
}

void ChoiceList::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace starwright
