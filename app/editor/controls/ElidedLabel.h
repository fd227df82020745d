#pragma once

#include <QLabel>

namespace starwright {

/// One line of plain text, which never widens its parent and ends in an ellipsis where it does not fit. It runs from
/// left to right, even if it begins with a star's name in Arabic or Hebrew. With word wrap on, it takes more lines
/// if all of them fit.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace starwright
