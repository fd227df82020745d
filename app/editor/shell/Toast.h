#pragma once

#include "ops/Outcome.h"

#include <QLabel>
#include <QTimer>

namespace starwright {

/// A report that shows for a while: over the top of its parent, or where its layout puts it. A click dismisses it.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void showReport(const Report& report);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTimer m_timer;
};

} // namespace starwright
