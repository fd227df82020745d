#include "editor/table/CellPainting.h"

#include "core/Text.h"
#include "model/ShownUnit.h"
#include "view/wording/Wording.h"

#include <QLocale>
#include <QPainter>

namespace starwright {
namespace {

constexpr int marginPx = 8;
constexpr int boxPx = 12;
/// More than any cell shows, and few enough to lay out quickly.
constexpr qsizetype maxLetters = 300;

void paintTick(QPainter& painter, const QRectF& box, bool isTicked)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (isTicked) {
        painter.setPen(QPen(painter.pen().color(), 1.6));
        painter.drawPolyline(QPolygonF({{2.5, 6.5}, {5, 9}, {9.5, 3.5}}).translated(box.topLeft()));
    }
    painter.setPen(painter.pen().color());
    painter.setOpacity(0.35);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.restore();
}

QColor swatchOf(const Galaxy& galaxy, const FieldInfo& info, const Value& value)
{
    if (info.type == FieldType::Color)
        return {toQString(std::get<std::string>(value))};
    if (info.field != Field::Faction)
        return {};
    const std::vector<Faction>& factions = galaxy.chart().factions;
    const auto faction = std::ranges::find(factions, std::get<std::string>(value), &Faction::name);
    return faction == factions.end() ? QColor() : QColor(toQString(faction->color));
}

} // namespace

QString cellWords(const Galaxy& galaxy, Row star, Field field)
{
    const FieldInfo& info = galaxy.fields()[field];
    if (info.type != FieldType::Number)
        return displayValue(galaxy, star, field).left(maxLetters).simplified();
    // A column of numbers reads best with its points in line.
    const double number = std::get<double>(fieldValue(galaxy, star, field));
    return numberLocale().toString(number / storedPerShown(info), 'f', info.decimals);
}

void paintCell(QPainter& painter, const QRect& cell, const Galaxy& galaxy, Row star, Field field)
{
    const FieldInfo& info = galaxy.fields()[field];
    const Value value = fieldValue(galaxy, star, field);
    if (info.type == FieldType::Boolean) {
        paintTick(painter, tickBoxIn(cell), std::get<bool>(value));
        return;
    }
    QRect room = cell.adjusted(marginPx, 0, -marginPx, 0);
    if (const QColor color = swatchOf(galaxy, info, value); color.isValid()) {
        painter.fillRect(tickBoxIn(cell).adjusted(1, 1, -1, -1), color);
        room.setLeft(room.left() + boxPx + 4);
    }
    painter.drawText(room, int(Qt::AlignVCenter | (info.isNumeric() ? Qt::AlignRight : Qt::AlignLeft)),
                     painter.fontMetrics().elidedText(cellWords(galaxy, star, field), Qt::ElideRight, room.width()));
}

QRect tickBoxIn(const QRect& cell)
{
    return {cell.left() + marginPx, cell.top() + (cell.height() - boxPx) / 2, boxPx, boxPx};
}

} // namespace starwright
