#include "view/wording/TypedNumbers.h"

#include "core/Digits.h"
#include "core/Text.h"
#include "model/ShownUnit.h"
#include "view/wording/Wording.h"

#include <QRegularExpression>

#include <cmath>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

bool hasDecimalComma()
{
    return QLocale().decimalPoint() == u",";
}

/// Takes the separators out of `text` if they cut it into whole groups. QLocale would also read 0.125 as 125.
QString ungrouped(QString text)
{
    const QString separator = QLocale().groupSeparator();
    const QString group = separator.trimmed().isEmpty() ? u"\\p{Zs}"_s : QRegularExpression::escape(separator);
    const QRegularExpression grouped(
        uR"(^[-+]?[1-9]\d{0,2}(%1\d{3})+(%2\d*)?$)"_s.arg(group, QRegularExpression::escape(QLocale().decimalPoint())));
    return text.contains(grouped) ? text.remove(QRegularExpression(group)) : text;
}

/// Why `typed` is refused, if its one separator is a group's here and a decimal one elsewhere.
std::optional<Error> ambiguityOf(const QString& typed)
{
    static const QRegularExpression loneGroup(uR"(^[-+−]?[1-9]\d{0,2}([.,])\d{3}$)"_s);
    const std::optional<double> number = readNumber(typed);
    if (!number || loneGroup.match(typed.trimmed()).captured(1) != QLocale().groupSeparator())
        return std::nullopt;
    return Error(Tr::tr("\"%1\" can be read in two ways. Write %2 or %3.")
                     .arg(typed, typedNumber(*number), typedNumber(*number / 1000)));
}

} // namespace

std::optional<double> readNumber(const QString& typed)
{
    const QString text = ungrouped(typed.trimmed().replace(u'−', u'-'));
    bool isNumber = false;
    const double number = numberLocale().toDouble(text, &isNumber);
    return isNumber && std::isfinite(number) ? number : parseNumber(text.toStdString());
}

Result<std::vector<double>> readNumbers(const QString& typed)
{
    static const QRegularExpression separator(uR"(\s*;\s*|\s*,\s+|\s+,?)"_s);
    static const QRegularExpression brackets(uR"([()\[\]])"_s);
    const QString list = QString(typed).remove(brackets).trimmed();
    QStringList parts = list.split(separator);
    if (parts.size() == 1 && !hasDecimalComma())
        parts = list.split(u',');
    std::vector<double> numbers;
    for (const QString& part : std::as_const(parts)) {
        const std::optional<double> number = readNumber(part);
        if (!number)
            return std::vector<double>();
        numbers.push_back(*number);
    }
    for (const QString& part : std::as_const(parts)) {
        if (const std::optional<Error> ambiguity = ambiguityOf(part))
            return *ambiguity;
    }
    return numbers;
}

QString typedNumber(double number)
{
    return toQString(formatValue(number)).replace(u'.', QLocale().decimalPoint());
}

QString typedNumbers(std::span<const double> numbers)
{
    QStringList parts;
    for (const double number : numbers)
        parts.append(typedNumber(number));
    return parts.join(hasDecimalComma() ? u"; "_s : u", "_s);
}

QString typedValue(const Value& value)
{
    const auto* number = std::get_if<double>(&value);
    return number ? typedNumber(*number) : toQString(formatValue(value));
}

Result<std::string> plainNumber(const QString& typed)
{
    return plainValue({.field = Field::FirstCustom, .name = {}, .type = FieldType::Number}, typed);
}

Result<std::string> plainValue(const FieldInfo& field, const QString& typed)
{
    if (const std::optional<Error> ambiguity = field.type == FieldType::Number ? ambiguityOf(typed) : std::nullopt)
        return *ambiguity;
    const std::optional<double> number = field.isNumeric() ? readNumber(typed) : std::nullopt;
    return number ? formatValue(*number * storedPerShown(field)) : typed.toStdString();
}

QString typedValue(const FieldInfo& field, const std::string& plain)
{
    const std::optional<double> number = field.isNumeric() ? parseNumber(plain) : std::nullopt;
    if (!number)
        return toQString(plain);
    // Converting a length there and back leaves noise in its last digits.
    const double factor = storedPerShown(field);
    return typedNumber(factor == 1 ? *number : withDigits(*number / factor, 15));
}

} // namespace starwright
