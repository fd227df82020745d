#pragma once

#include <QList>

class QWidget;

// The order in which a window is read. It follows from the layouts, whatever the order in which the widgets were made.

namespace starwright {

/// The children of `widget` that are shown in its window. Those of a main window go from the top bars to the left
/// panels, the centre, the panels below, the right panels and the bottom bars.
QList<QWidget*> partsInReadingOrder(const QWidget& widget);

/// The controls in `widget` at which Tab stops. `extra` is listed in its place even if it is not one of them.
QList<QWidget*> controlsInReadingOrder(QWidget& widget, const QWidget* extra = nullptr);

/// Gives the keyboard to the main control of `panel`, or else to the one that had it last, or else to its first.
/// False if it has none.
bool focusInside(QWidget& panel);

/// Brings `control` into view in every scroll area that holds it.
void scrollTo(QWidget& control);

} // namespace starwright
