#include "model/FieldTable.h"

#include "core/Digits.h"
#include "core/EncodingFault.h"
#include "core/Named.h"
#include "core/Text.h"
#include "model/BuiltInFields.h"
#include "model/Chart.h"
#include "model/Tags.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace starwright {
namespace {

/// The fewest letters to insert, delete or replace to turn `from` into `to`.
std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t i = 1; i <= to.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(costs[i], std::min({replaced, costs[i] + 1, costs[i - 1] + 1}));
        }
    }
    return costs.back();
}

Result<Value> parseBoolean(std::string_view text)
{
    const std::string word = foldCase(text);
    if (word == "true" || word == "yes" || word == "1")
        return Value(true);
    if (word == "false" || word == "no" || word == "0")
        return Value(false);
    return Error(Tr::tr("\"%1\" is neither true nor false.").arg(toQString(text)));
}

Result<Value> findChoice(const std::vector<std::string>& choices, std::string_view text)
{
    if (const std::string* choice = findNamed(choices, text))
        return Value(*choice);
    QStringList names;
    for (const std::string& choice : choices) {
        if (!choice.empty())
            names.append(toQString(choice));
    }
    if (names.isEmpty())
        return Error(Tr::tr("There is no \"%1\" to choose: none has been defined yet.").arg(toQString(text)));
    return Error(Tr::tr("\"%1\" is not one of %2.").arg(toQString(text), names.join(u", ")));
}

Result<Value> checkColor(std::string_view text)
{
    if (text.empty())
        return Value(std::string());
    std::string digits = foldCase(text.substr(text.starts_with('#') ? 1 : 0));
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos)
        return Error(Tr::tr("\"%1\" is not a colour. Write one as #rrggbb, such as #ff8800.").arg(toQString(text)));
    return Value('#' + digits);
}

Error outOfRange(const FieldInfo& info, double number)
{
    const auto limit = [&](double value) { return (displayNumber(value) + u' ' + info.unit).trimmed(); };
    return Error(Tr::tr("%1 is outside the range from %2 to %3.")
                     .arg(toQString(formatValue(number)), limit(info.min), limit(info.max)));
}

} // namespace

Result<Value> FieldInfo::check(Value value) const
{
    const auto inRange = [&](double number) -> Result<Value> {
        if (number >= min && number <= max)
            return std::move(value);
        return outOfRange(*this, number);
    };
    const auto* text = std::get_if<std::string>(&value);
    if (type == FieldType::Color && text)
        return checkColor(*text);
    if (isTextual() && text) {
        if (const std::optional<QString> fault = encodingFault(*text))
            return Error(*fault);
        // Tags are stored with a space after each comma, and that is the text which must load again.
        std::string stored = type == FieldType::Tags ? withTags(*text) : *text;
        if (double(stored.size()) > max)
            return Error(Tr::tr("The text is longer than the limit of %1 bytes.").arg(displayCount(qint64(max))));
        return Value(std::move(stored));
    }
    if (type == FieldType::Choice && text)
        return findChoice(choices, *text);
    if ((type == FieldType::Integer || type == FieldType::Star) && std::holds_alternative<std::int64_t>(value))
        return inRange(double(std::get<std::int64_t>(value)));
    if (type == FieldType::Number && std::holds_alternative<double>(value))
        return inRange(std::get<double>(value));
    if (type == FieldType::Boolean && std::holds_alternative<bool>(value))
        return value;
    return Error(Tr::tr("\"%1\" is the wrong type of value.").arg(toQString(formatValue(value))));
}

Result<Value> FieldInfo::parse(std::string_view text) const
{
    if (type == FieldType::Text)
        return check(std::string(text));
    text = trimmed(text);
    if (isTextual() || type == FieldType::Choice)
        return check(std::string(text));
    if (type == FieldType::Star && text.empty())
        return Value(noStar);
    if (type == FieldType::Boolean)
        return parseBoolean(text);

    const std::optional<double> number = parseNumber(text);
    if (!number)
        return Error(Tr::tr("\"%1\" is not a number.").arg(toQString(text)));
    if (type == FieldType::Number)
        return check(*number);
    if (*number != std::floor(*number))
        return Error(Tr::tr("\"%1\" is not a whole number.").arg(toQString(text)));
    if (std::abs(*number) > 0x1p53)
        return outOfRange(*this, *number);
    return check(std::int64_t(*number));
}

FieldTable::FieldTable(std::vector<FieldInfo> fields)
    : m_fields(std::make_shared<const std::vector<FieldInfo>>(std::move(fields)))
{
}

const FieldTable& FieldTable::builtIn()
{
    static const FieldTable table(builtInFields());
    return table;
}

FieldTable FieldTable::of(const Chart& chart)
{
    std::vector<FieldInfo> fields(builtIn().begin(), builtIn().end());
    for (const Faction& faction : chart.factions)
        fields[std::size_t(Field::Faction)].choices.push_back(faction.name);
    for (const CustomField& custom : chart.customFields)
        fields.push_back(custom.infoAt(Field(fields.size())));
    return FieldTable(std::move(fields));
}

const FieldInfo* FieldTable::counterpart(const FieldInfo& other) const
{
    const auto found = other.isCustom() ? std::ranges::find(*this, other.name, &FieldInfo::name)
                                        : begin() + std::ptrdiff_t(other.field);
    return found != end() && found->isStored() && found->type == other.type ? &*found : nullptr;
}

Result<Field> FieldTable::find(std::string_view name) const
{
    const std::string wanted = foldCase(trimmed(name));
    const auto distance = [&](const FieldInfo& info) {
        return info.visibility == FieldVisibility::Internal ? SIZE_MAX : editDistance(wanted, foldCase(info.name));
    };
    const FieldInfo& nearest = *std::ranges::min_element(*this, {}, distance);
    if (distance(nearest) == 0)
        return nearest.field;
    if (distance(nearest) <= (wanted.size() + 1) / 2) {
        return Error(
            Tr::tr(R"(There is no field "%1". Did you mean "%2"?)").arg(toQString(name), toQString(nearest.name)));
    }
    QStringList names;
    for (const FieldInfo& info : *this) {
        if (info.visibility != FieldVisibility::Internal)
            names.append(toQString(info.name));
    }
    return Error(Tr::tr("There is no field \"%1\". The fields are: %2.").arg(toQString(name), names.join(u", ")));
}

} // namespace starwright
