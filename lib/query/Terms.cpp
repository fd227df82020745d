#include "query/Terms.h"

#include "core/Text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace starwright {
namespace {

using enum Token::Kind;

constexpr double infinity = std::numeric_limits<double>::infinity();

double readNumber(const Token& value)
{
    // Typeset text has a minus sign of its own.
    const QString text = toQString(value.text);
    if (const std::optional<double> number = parseNumber(text.trimmed().replace(u'−', u'-').toStdString()))
        return *number;
    throw errorAt(value.column, Tr::tr("\"%1\" is not a number.").arg(text));
}

/// `value` as `numberBlock` would give it. A number need not be one that the field can hold.
double readAsNumber(const FieldInfo& field, const Token& value)
{
    if (field.type == FieldType::Integer || field.type == FieldType::Number)
        return readNumber(value);
    const Result<Value> parsed = field.parse(value.text);
    if (!parsed)
        throw errorAt(value.column, parsed.error().message());
    if (field.type == FieldType::Boolean)
        return std::get<bool>(parsed.value()) ? 1 : 0;
    return double(std::ranges::find(field.choices, std::get<std::string>(parsed.value())) - field.choices.begin());
}

std::string readText(const Token& value)
{
    if (value.kind == Word && value.text.find('*') != std::string::npos) {
        throw errorAt(value.column, Tr::tr("\"%1\" looks like a pattern. Compare it with ~, or put it in quotes if "
                                           "you mean the asterisk itself.")
                                        .arg(toQString(value.text)));
    }
    return foldCase(value.text);
}

Condition likeness(const FieldInfo& field, const Token& operation, const Token& value)
{
    Pattern pattern(value.pattern);
    if (field.isTextual())
        return {TextLike{field.field, std::move(pattern)}};
    if (field.type != FieldType::Choice) {
        throw errorAt(
            operation.column,
            Tr::tr("Only text can match a pattern. Compare \"%1\" with = instead.").arg(toQString(field.name)));
    }
    std::vector<double> matching;
    for (std::size_t index = 0; index < field.choices.size(); ++index) {
        if (pattern.matches(foldCase(field.choices[index])))
            matching.push_back(double(index));
    }
    return {NumberAmong{field.field, std::move(matching)}};
}

Condition ordering(const FieldInfo& field, const Token& operation, const Token& value)
{
    if (field.type == FieldType::Boolean || field.type == FieldType::Choice) {
        throw errorAt(operation.column,
                      Tr::tr("The values of \"%1\" have no order. Use = for one of them, or \"in (...)\" for several.")
                          .arg(toQString(field.name)));
    }
    // "Greater" is "not less or equal".
    const bool isNegated = operation.kind == Greater || operation.kind == GreaterOrEqual;
    const bool includesBound = operation.kind == LessOrEqual || operation.kind == Greater;
    if (field.isTextual())
        return {TextBefore{field.field, readText(value), includesBound}, isNegated};
    const double bound = readNumber(value);
    return {NumberAtMost{field.field, includesBound ? bound : std::nextafter(bound, -infinity)}, isNegated};
}

/// Moves the values of each negated `Among` into the first one on the same field.
template <class Among>
void mergeExclusions(std::vector<Condition>& parts)
{
    std::vector<Condition> kept;
    std::map<Field, std::size_t> firstOfField;
    for (Condition& part : parts) {
        if (auto* among = std::get_if<Among>(&part.test); among && part.isNegated) {
            if (const auto [first, isNew] = firstOfField.try_emplace(among->field, kept.size()); !isNew) {
                std::ranges::move(among->values, std::back_inserter(std::get<Among>(kept[first->second].test).values));
                continue;
            }
        }
        kept.push_back(std::move(part));
    }
    for (const auto& [field, index] : firstOfField)
        std::ranges::sort(std::get<Among>(kept[index].test).values);
    parts = std::move(kept);
}

template <class Read>
auto readSorted(std::span<const Token> tokens, Read read)
{
    std::vector<std::invoke_result_t<Read, Token>> values;
    std::ranges::transform(tokens, std::back_inserter(values), read);
    std::ranges::sort(values);
    return values;
}

} // namespace

Condition comparison(const FieldInfo& field, const Token& operation, const Token& value)
{
    switch (operation.kind) {
    case Equal:
        return membership(field, {&value, 1});
    case NotEqual:
        return negated(membership(field, {&value, 1}));
    case Like:
        return likeness(field, operation, value);
    case NotLike:
        return negated(likeness(field, operation, value));
    default:
        return ordering(field, operation, value);
    }
}

Condition membership(const FieldInfo& field, std::span<const Token> values)
{
    if (field.isTextual())
        return {TextAmong{field.field, readSorted(values, readText)}};
    return {
        NumberAmong{field.field, readSorted(values, [&](const Token& value) { return readAsNumber(field, value); })}};
}

Condition proximity(std::size_t column, std::span<const Token> arguments)
{
    if (arguments.size() != 2 && arguments.size() != 4) {
        throw errorAt(column, Tr::tr("Give a distance in light years and then a star or a point, as in "
                                     "within(40, \"Sol\") or within(40, 0, 0, 0)."));
    }
    const double radiusLy = readNumber(arguments[0]);
    if (radiusLy < 0)
        throw errorAt(arguments[0].column, Tr::tr("A distance cannot be negative."));
    if (arguments.size() == 2)
        return {Within{radiusLy, StarReference{arguments[1].text, arguments[1].column}}};
    return {Within{radiusLy, Vec3{readNumber(arguments[1]), readNumber(arguments[2]), readNumber(arguments[3])}}};
}

Condition conjunction(std::vector<Condition> parts)
{
    mergeExclusions<NumberAmong>(parts);
    mergeExclusions<TextAmong>(parts);
    return parts.size() == 1 ? std::move(parts.front()) : Condition{AllOf{std::move(parts)}};
}

} // namespace starwright
