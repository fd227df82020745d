#include "editor/help/MapHints.h"

#include "editor/map/MapView.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QSettings>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

constexpr auto usedKey = "help/usedControls";
constexpr int marginPx = 10;

struct ControlHint {
    QString control;
    QString text;
};

QList<ControlHint> controlHints()
{
    return {{u"orbit"_s, MapHints::tr("Drag to turn the galaxy.")},
            {u"zoom"_s, MapHints::tr("Scroll to zoom toward the cursor.")},
            {u"pan"_s, MapHints::tr("Drag with the right button to pan.")},
            {u"enter"_s, MapHints::tr("Double-click a star to enter its system.")},
            {u"menu"_s, MapHints::tr("Right-click a star for its commands.")}};
}

} // namespace

MapHints::MapHints(MapView& map)
    : QLabel(&map)
    , m_used(QSettings().value(usedKey).toStringList())
{
    setObjectName("mapHints");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    map.installEventFilter(this);
    connect(&map, &MapView::starEntered, this, [this] { noteUse(u"enter"_s); });
    connect(&map, &MapView::toolUsed, this, &MapHints::refresh);
}

void MapHints::setSuspended(bool isSuspended)
{
    m_isSuspended = isSuspended;
    refresh();
}

bool MapHints::hasAnyLeft() const
{
    return std::ranges::any_of(controlHints(), [&](const ControlHint& hint) { return !m_used.contains(hint.control); });
}

void MapHints::setAllLeft(bool areLeft)
{
    QStringList used;
    if (!areLeft)
        std::ranges::transform(controlHints(), std::back_inserter(used), &ControlHint::control);
    setUsed(used);
}

bool MapHints::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        refresh();
    } else if (event->type() == QEvent::MouseButtonPress) {
        m_pressPoint = static_cast<QMouseEvent*>(event)->position();
    } else if (event->type() == QEvent::MouseMove) {
        const auto& move = *static_cast<QMouseEvent*>(event);
        const bool isForTool = move.buttons() == Qt::LeftButton && static_cast<MapView*>(watched)->tool();
        const bool isFar = (move.position() - m_pressPoint).manhattanLength() > QApplication::startDragDistance();
        const bool pans = move.buttons() == Qt::RightButton || move.modifiers().testFlag(Qt::ShiftModifier);
        if (move.buttons() != Qt::NoButton && isFar && !isForTool)
            noteUse(pans ? u"pan"_s : u"orbit"_s);
    } else if (event->type() == QEvent::Wheel || event->type() == QEvent::NativeGesture) {
        noteUse(u"zoom"_s);
    } else if (event->type() == QEvent::ChildPolished
               && qobject_cast<QMenu*>(static_cast<QChildEvent*>(event)->child())) {
        noteUse(u"menu"_s);
    }
    return false;
}

void MapHints::noteUse(const QString& control)
{
    if (!m_used.contains(control))
        setUsed(m_used + QStringList{control});
}

void MapHints::setUsed(const QStringList& controls)
{
    m_used = controls;
    QSettings().setValue(usedKey, m_used);
    refresh();
}

void MapHints::refresh()
{
    QList<ControlHint> left = controlHints();
    left.removeIf([this](const ControlHint& hint) { return m_used.contains(hint.control); });
    setText(left.value(0).text);
    adjustSize();
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - marginPx);
    const bool dragIsForTool = static_cast<MapView*>(parentWidget())->tool() != nullptr;
    setVisible(!m_isSuspended && !dragIsForTool && !left.isEmpty());
}

} // namespace starwright
