#pragma once

#include "editor/controls/NumberBox.h"

namespace starwright {

/// A small box for a positive amount of any size, shown without trailing zeros. Its value changes when it is entered,
/// not with every key.
class AmountBox : public NumberBox {
public:
    /// `suffix` holds the unit.
    AmountBox(double value, const QString& suffix, QWidget* parent = nullptr);
    /// Holds a length.
    explicit AmountBox(double lengthLy);

    QString textFromValue(double value) const override;
};

} // namespace starwright
