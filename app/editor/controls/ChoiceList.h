#pragma once

#include <QComboBox>

namespace starwright {

/// Whether a key is a letter or the like, which a control that takes text must keep from the window's shortcuts.
bool typesText(const QKeyEvent& key);

/// A combo box for a dock. A letter chooses an item, though it may also be one of the window's shortcuts, and the wheel
/// scrolls the dock instead of changing the choice. A choice that does not fit ends in an ellipsis, and is whole in the
/// open list.
class ChoiceList : public QComboBox {
public:
    using QComboBox::QComboBox;

    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace starwright
