#include "editor/controls/WholeNumberBox.h"

#include "view/wording/TypedNumbers.h"

#include <algorithm>
#include <cmath>

namespace starwright {

QValidator::State WholeNumberBox::validate(QString& text, int& /*position*/) const
{
    if (read(text))
        return QValidator::Acceptable;
    const QString digits = withoutAffixes(text);
    const bool hasLetters = std::ranges::any_of(digits, [](QChar sign) { return sign.isLetter(); });
    const bool isHopeless = hasLetters ? !specialValueText().contains(text) : readNumber(digits) > double(maximum());
    return isHopeless ? QValidator::Invalid : QValidator::Intermediate;
}

void WholeNumberBox::fixup(QString& /*text*/) const
{
    // What cannot be read is not guessed at: the box goes back to its last value.
}

int WholeNumberBox::valueFromText(const QString& text) const
{
    return read(text).value_or(value());
}

QString WholeNumberBox::withoutAffixes(QString text) const
{
    if (text.startsWith(prefix()))
        text.remove(0, prefix().size());
    if (text.endsWith(suffix()))
        text.chop(suffix().size());
    return text.trimmed();
}

std::optional<int> WholeNumberBox::read(const QString& text) const
{
    if (!text.isEmpty() && text == specialValueText())
        return minimum();
    const std::optional<double> number = readNumber(withoutAffixes(text));
    if (!number || *number != std::floor(*number) || *number < minimum() || *number > maximum())
        return std::nullopt;
    return int(*number);
}

} // namespace starwright
