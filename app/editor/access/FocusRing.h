#pragma once

#include <QFocusFrame>

namespace starwright {

/// A line in the accent colour round the control that has the keyboard.
class FocusRing : public QFocusFrame {
    Q_OBJECT

public:
    using QFocusFrame::QFocusFrame;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace starwright
