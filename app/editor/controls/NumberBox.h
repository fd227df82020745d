#pragma once

#include <QDoubleSpinBox>

#include <optional>

namespace starwright {

/// A spin box that reads numbers as the rest of the editor does. Qt's own drops a group separator wherever it stands,
/// and so takes 1.5 for 15 in German.
class NumberBox : public QDoubleSpinBox {
public:
    using QDoubleSpinBox::QDoubleSpinBox;

    /// Shows and takes the user's unit of length, while the value and the range stay in light years.
    void holdLength();

    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
    QString textFromValue(double value) const override;
    double valueFromText(const QString& text) const override;

protected:
    /// `value` as it is shown: in the user's unit, and rounded.
    double shownValue(double value) const;
    QString withoutSuffix(QString text) const;

private:
    std::optional<double> read(const QString& text) const;

    double m_valuePerShown = 1;
};

/// A NumberBox that holds a length.
NumberBox* makeLengthBox();

} // namespace starwright
