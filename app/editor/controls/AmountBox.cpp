#include "editor/controls/AmountBox.h"

#include "editor/shell/Workspace.h"

namespace starwright {

AmountBox::AmountBox(Workspace& workspace, double value, const QString& suffix)
{
    connect(this, &NumberBox::refused, &workspace, &Workspace::warn);
    setDecimals(6);
    setRange(1e-6, 1e13);
    setValue(value);
    setSuffix(suffix);
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setStepType(AdaptiveDecimalStepType);
    setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 9 + 10);
}

AmountBox::AmountBox(Workspace& workspace, double lengthLy)
    : AmountBox(workspace, lengthLy, {})
{
    holdLength();
}

QString AmountBox::textFromValue(double value) const
{
    return locale().toString(shownValue(value), 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

} // namespace starwright
