#pragma once

#include <QToolButton>

namespace starwright {

/// A swatch of a colour, which opens a colour chooser when it is clicked.
class ColorButton : public QToolButton {
    Q_OBJECT

public:
    explicit ColorButton(QWidget* parent = nullptr);

    /// `#rrggbb`, or empty for no colour.
    const std::string& color() const { return m_color; }
    /// It does not emit `colorChosen`.
    void setColor(const std::string& color);

Q_SIGNALS:
    void colorChosen(const std::string& color);

private:
    void choose();

    std::string m_color;
};

/// A rounded square of `color`, or an empty frame if that is empty.
QIcon colorSwatch(const std::string& color);

} // namespace starwright
