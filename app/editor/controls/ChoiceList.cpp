#include "editor/controls/ChoiceList.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QStylePainter>

namespace starwright {

bool typesText(const QKeyEvent& key)
{
    return !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)
           && !key.text().isEmpty() && key.text().front().isPrint();
}

void ChoiceList::showPopup()
{
    constexpr int widestPx = 480;
    constexpr int frameAndScrollBarPx = 28;
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + frameAndScrollBarPx, widestPx));
    QComboBox::showPopup();
}

void ChoiceList::paintEvent(QPaintEvent* event)
{
    if (currentIndex() < 0) {
        QComboBox::paintEvent(event);
        return;
    }
    QStyleOptionComboBox option;
    initStyleOption(&option);
    constexpr int iconGapPx = 4;
    const int roomPx = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width()
                       - (option.currentIcon.isNull() ? 0 : option.iconSize.width() + iconGapPx);
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, roomPx);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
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
