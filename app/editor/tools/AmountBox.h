#pragma once

#include <QDoubleSpinBox>

namespace starwright {

/// A small box for a positive amount of any size, shown without trailing zeros. Its value changes when it is entered,
/// not with every key.
class AmountBox : public QDoubleSpinBox {
public:
    /// `suffix` holds the unit.
    AmountBox(double value, const QString& suffix, QWidget* parent = nullptr);

protected:
    QString textFromValue(double value) const override;
};

} // namespace starwright
