#include "editor/tools/ToolStrip.h"

#include <QToolButton>

namespace starwright {
namespace {

constexpr int buttonPx = 32;
constexpr int marginPx = 3;
constexpr int groupGapPx = 10;

} // namespace

ToolStrip::ToolStrip(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("toolStrip");
    setFixedWidth(buttonPx + 2 * marginPx);
}

void ToolStrip::addButton(QAction* action)
{
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::NoFocus);
    m_groups.last().append(button);
}

void ToolStrip::resizeEvent(QResizeEvent* /*event*/)
{
    QPoint corner(marginPx, marginPx);
    for (const QList<QToolButton*>& group : std::as_const(m_groups)) {
        if (corner.y() > marginPx && corner.y() + group.size() * buttonPx > height())
            corner = {corner.x() + buttonPx, marginPx};
        for (QToolButton* button : group) {
            button->setGeometry({corner, QSize(buttonPx, buttonPx)});
            corner.ry() += buttonPx;
        }
        corner.ry() += groupGapPx;
    }
    setFixedWidth(corner.x() + buttonPx + marginPx);
}

} // namespace starwright
