#pragma once

class QWidget;

namespace starwright {

/// Gives a control that has no accessible name the one that a sighted user would take for it: the label before it, its
/// placeholder or its tooltip. A list without any takes the title of its panel or dialog.
void nameControl(QWidget& control);

} // namespace starwright
