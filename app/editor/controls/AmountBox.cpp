#include "editor/controls/AmountBox.h"

namespace starwright {

AmountBox::AmountBox(double value, const QString& suffix, QWidget* parent)
    : NumberBox(parent)
{
    setDecimals(6);
    setRange(1e-6, 1e13);
    setValue(value);
    setSuffix(suffix);
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setStepType(AdaptiveDecimalStepType);
    setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 9 + 10);
}

AmountBox::AmountBox(double lengthLy)
    : AmountBox(lengthLy, {})
{
    holdLength();
}

QString AmountBox::textFromValue(double value) const
{
    return locale().toString(shownValue(value), 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

} // namespace starwright
