#pragma once

#include "editor/controls/NumberBox.h"

namespace starwright {

class Workspace;

/// A small box for a positive amount of any size, shown without trailing zeros. Its value changes when it is entered,
/// not with every key. What it refuses gets a warning of the workspace.
class AmountBox : public NumberBox {
public:
    /// `suffix` holds the unit.
    AmountBox(Workspace& workspace, double value, const QString& suffix);
    /// Holds a length.
    AmountBox(Workspace& workspace, double lengthLy);

    QString textFromValue(double value) const override;
};

} // namespace starwright
