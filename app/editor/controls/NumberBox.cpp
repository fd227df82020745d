#include "editor/controls/NumberBox.h"

#include "model/ShownUnit.h"
#include "view/wording/TypedNumbers.h"

#include <algorithm>
#include <cmath>

namespace starwright {

void NumberBox::holdLength()
{
    m_valuePerShown = lyPerShownUnit();
    setSuffix(u' ' + shownUnitSymbol());
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const
{
    if (const std::optional<double> number = read(text))
        return *number >= minimum() && *number <= maximum() ? QValidator::Acceptable
               : *number > maximum()                        ? QValidator::Invalid
                                                            : QValidator::Intermediate;
    const bool hasLetters = std::ranges::any_of(withoutSuffix(text), [](QChar sign) { return sign.isLetter(); });
    return hasLetters && !specialValueText().contains(text) ? QValidator::Invalid : QValidator::Intermediate;
}

void NumberBox::fixup(QString& /*text*/) const
{
    // What cannot be read is not guessed at: the box goes back to its last value.
}

QString NumberBox::textFromValue(double value) const
{
    const double shown = shownValue(value);
    return shown != 0 && std::abs(shown) < std::pow(10.0, -decimals()) ? typedNumber(shown)
                                                                       : QDoubleSpinBox::textFromValue(shown);
}

double NumberBox::valueFromText(const QString& text) const
{
    return read(text).value_or(value());
}

double NumberBox::shownValue(double value) const
{
    if (m_valuePerShown == 1)
        return value;
    constexpr int mostDecimals = 3; // A converted length has no last digit.
    const double exact = value / m_valuePerShown;
    const double rounded = QString::number(exact, 'f', std::min(decimals(), mostDecimals)).toDouble();
    return rounded != 0 ? rounded : QString::number(exact, 'g', 2).toDouble();
}

QString NumberBox::withoutSuffix(QString text) const
{
    if (text.endsWith(suffix()))
        text.chop(suffix().size());
    return text.trimmed();
}

std::optional<double> NumberBox::read(const QString& text) const
{
    if (!text.isEmpty() && text == specialValueText())
        return minimum();
    QString digits = withoutSuffix(text);
    if (digits == textFromValue(value()))
        return value(); // The rounded digits that are shown do not replace it.
    std::optional<double> number = readNumber(digits);
    if (!number) // A box cannot say why it refuses a text, so it takes a comma that can only be decimal.
        number = readNumber(digits.replace(u',', locale().decimalPoint()));
    if (!number)
        return std::nullopt;
    return m_valuePerShown == 1 ? QString::number(*number, 'f', decimals()).toDouble() : *number * m_valuePerShown;
}

NumberBox* makeLengthBox()
{
    auto* box = new NumberBox;
    box->holdLength();
    return box;
}

} // namespace starwright
