#pragma once

#include "model/Galaxy.h"

class QPainter;
class QRect;

namespace starwright {

/// One star's value as a line of text.
QString cellWords(const Galaxy& galaxy, Row star, Field field);

/// Draws one star's value in a cell, with the painter's pen: as plain text, a tick, or a colour beside its text.
void paintCell(QPainter& painter, const QRect& cell, const Galaxy& galaxy, Row star, Field field);

/// Where a cell of a boolean field has its tick box.
QRect tickBoxIn(const QRect& cell);

} // namespace starwright
