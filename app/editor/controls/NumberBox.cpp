#include "editor/controls/NumberBox.h"

#include "core/Digits.h"
#include "model/ShownUnit.h"
#include "view/wording/TypedNumbers.h"

#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>
#include <cmath>
#include <utility>

namespace starwright {

NumberBox::NumberBox(QWidget* parent)
    : QDoubleSpinBox(parent)
{
    // On its way to 2.375, the value follows the keys to 2.37.
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] {
        m_valueBeforeTyping = m_valueBeforeTyping.value_or(value());
        m_refusal.reset();
    });
}

void NumberBox::holdLength()
{
    m_valuePerShown = lyPerShownUnit();
    setSuffix(u' ' + shownUnitSymbol());
}

std::optional<Error> NumberBox::takeRefusal()
{
    return std::exchange(m_refusal, std::nullopt);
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

std::optional<Error> NumberBox::faultIn(const QString& number) const
{
    const Result<std::string> plain = plainNumber(number);
    return plain || decimals() == 0 ? std::nullopt : std::optional(plain.error());
}

void NumberBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        finishTyping();
    QDoubleSpinBox::keyPressEvent(event);
}

void NumberBox::focusOutEvent(QFocusEvent* event)
{
    finishTyping();
    QDoubleSpinBox::focusOutEvent(event);
}

double NumberBox::shownValue(double value) const
{
    if (m_valuePerShown == 1)
        return value;
    constexpr int mostDecimals = 3; // A converted length has no last digit.
    const double exact = value / m_valuePerShown;
    const double rounded = QString::number(exact, 'f', std::min(decimals(), mostDecimals)).toDouble();
    return rounded != 0 ? rounded : withDigits(exact, 2);
}

void NumberBox::finishTyping()
{
    const std::optional<double> before = std::exchange(m_valueBeforeTyping, std::nullopt);
    const std::optional<Error> fault = hasAcceptableInput() ? std::nullopt : faultIn(withoutSuffix(text()));
    if (!fault)
        return;
    m_refusal = fault;
    setValue(before.value_or(value()));
    Q_EMIT refused(*fault);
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
    if (number && !plainNumber(digits)) {
        if (std::abs(*number) * m_valuePerShown > maximum())
            *number /= 1000;
        else if (decimals() > 0)
            return std::nullopt;
    }
    if (!number) // A comma that groups no digits can only be decimal.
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
