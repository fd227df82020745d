#include "editor/controls/ColorButton.h"

#include "core/Text.h"

#include <QApplication>
#include <QColorDialog>
#include <QPainter>

namespace starwright {

ColorButton::ColorButton(QWidget* parent)
    : QToolButton(parent)
{
    setToolTip(tr("Choose a colour"));
    setAccessibleName(toolTip());
    setColor({});
    connect(this, &QToolButton::clicked, this, &ColorButton::choose);
}

void ColorButton::setColor(const std::string& color)
{
    m_color = color;
    setIcon(colorSwatch(color));
}

void ColorButton::choose()
{
    const QColor start = m_color.empty() ? QColor(Qt::white) : QColor(toQString(m_color));
    const QColor chosen = QColorDialog::getColor(start, window(), tr("Choose a Colour"));
    if (!chosen.isValid())
        return;
    const std::string color = chosen.name().toStdString();
    setColor(color);
    Q_EMIT colorChosen(color);
}

QIcon colorSwatch(const std::string& color)
{
    constexpr int sidePx = 64; // Enough for any screen's scale.
    QPixmap swatch(sidePx, sidePx);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QApplication::palette().light(), 4));
    painter.setBrush(color.empty() ? QBrush() : QBrush(QColor(toQString(color))));
    painter.drawRoundedRect(swatch.rect().adjusted(2, 2, -2, -2), 12, 12);
    painter.end();
    return swatch;
}

} // namespace starwright
