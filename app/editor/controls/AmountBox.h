#pragma once

#include "core/Result.h"
#include "editor/controls/NumberBox.h"

namespace starwright {

class Workspace;

/// A small box for a positive amount of any size, shown without trailing zeros. Its value changes when it is entered,
/// not with every key. It has room for three decimals, so it refuses 1,000 in English and 1.000 in German, with a
/// warning.
class AmountBox : public NumberBox {
public:
    /// `suffix` holds the unit.
    AmountBox(Workspace& workspace, double value, const QString& suffix);
    /// Holds a length.
    AmountBox(Workspace& workspace, double lengthLy);

    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
    QString textFromValue(double value) const override;

protected:
    /// Why `text` is refused; none if that goes without saying.
    virtual std::optional<Error> faultIn(const QString& text) const;

private:
    Workspace& m_workspace;
};

} // namespace starwright
