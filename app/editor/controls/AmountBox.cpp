#include "editor/controls/AmountBox.h"

#include "editor/shell/Workspace.h"
#include "view/wording/TypedNumbers.h"

namespace starwright {

AmountBox::AmountBox(Workspace& workspace, double value, const QString& suffix)
    : m_workspace(workspace)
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

AmountBox::AmountBox(Workspace& workspace, double lengthLy)
    : AmountBox(workspace, lengthLy, {})
{
    holdLength();
}

QValidator::State AmountBox::validate(QString& text, int& position) const
{
    return plainNumber(withoutSuffix(text)) ? NumberBox::validate(text, position) : QValidator::Intermediate;
}

void AmountBox::fixup(QString& text) const
{
    if (int position = 0; validate(text, position) == QValidator::Acceptable)
        return;
    if (const std::optional<Error> fault = faultIn(withoutSuffix(text)))
        m_workspace.warn(*fault);
}

std::optional<Error> AmountBox::faultIn(const QString& text) const
{
    const Result<std::string> plain = plainNumber(text);
    return plain ? std::nullopt : std::optional(plain.error());
}

QString AmountBox::textFromValue(double value) const
{
    return locale().toString(shownValue(value), 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

} // namespace starwright
