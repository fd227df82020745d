#include "editor/tools/AmountBox.h"

namespace starwright {

AmountBox::AmountBox(double value, const QString& suffix, QWidget* parent)
    : QDoubleSpinBox(parent)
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

QString AmountBox::textFromValue(double value) const
{
    return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

} // namespace starwright
