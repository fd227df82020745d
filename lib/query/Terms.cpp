#include "query/Terms.h"

#include "core/Text.h"
#include "model/Tags.h"
#include "query/Address.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace starwright {
namespace {

using enum Token::Kind;

constexpr double infinity = std::numeric_limits<double>::infinity();

Value readValue(const FieldInfo& field, const Token& value)
{
    const Result<Value> parsed = field.parse(value.text);
    return parsed ? parsed.value() : throw QueryFault(value.column, parsed.error().message());
}

/// `value` as `numberBlock` would give it. A number need not be one that the field can hold.
double readAsNumber(const FieldInfo& field, const Token& value)
{
    if (field.type == FieldType::Integer || field.type == FieldType::Number)
        return readNumber(value);
    const Value parsed = readValue(field, value);
    if (field.type == FieldType::Boolean)
        return std::get<bool>(parsed) ? 1 : 0;
    return double(std::ranges::find(field.choices, std::get<std::string>(parsed)) - field.choices.begin());
}

std::string readText(const Token& value)
{
    if (value.kind == Word && value.text.find('*') != std::string::npos) {
        throw QueryFault(value.column, Tr::tr("\"%1\" looks like a pattern. Compare it with ~, or put it in quotes if "
                                              "you mean the asterisk itself.")
                                           .arg(toQString(value.text)));
    }
    return foldCase(value.text);
}

Condition likeness(const FieldInfo& field, const Token& operation, const Token& value)
{
    Pattern pattern(value.pattern);
    if (field.type == FieldType::Tags)
        return {TagLike{field.field, std::move(pattern)}};
    if (field.isTextual())
        return {TextLike{field.field, std::move(pattern)}};
    if (field.type != FieldType::Choice) {
        throw QueryFault(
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
    if (!field.isNumeric() && field.type != FieldType::Text) {
        throw QueryFault(
            operation.column,
            Tr::tr("The values of \"%1\" have no order. Use = for one of them, or \"in (...)\" for several.")
                .arg(toQString(field.name)));
    }
    // "Greater" is "not less or equal".
    const bool isNegated = operation.kind == Greater || operation.kind == GreaterOrEqual;
    const bool includesBound = operation.kind == LessOrEqual || operation.kind == Greater;
    // A column of numbers with blanks in it is imported as text.
    if (const std::optional<double> number = parseNumber(value.text);
        number && field.isTextual() && field.isCustom() && value.kind == Word) {
        const double atMost = includesBound ? *number : std::nextafter(*number, -infinity);
        return {isNegated ? TextInRange{field.field, std::nextafter(atMost, infinity), infinity}
                          : TextInRange{field.field, -infinity, atMost}};
    }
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

/// A value with commas asks for all of its tags, and an empty one for none at all.
Condition tagMembership(const FieldInfo& field, std::span<const Token> values)
{
    std::vector<Condition> alternatives;
    for (const Token& value : values) {
        const std::string text = readText(value);
        std::vector<Condition> parts;
        for (const std::string_view tag : splitTags(text))
            parts.push_back({TagAmong{field.field, {std::string(tag)}}});
        if (parts.empty())
            parts.push_back({TextAmong{field.field, {""}}});
        alternatives.push_back(conjunction(std::move(parts)));
    }
    return disjunction(std::move(alternatives));
}

Condition starMembership(const FieldInfo& field, std::span<const Token> values)
{
    std::vector<Condition> alternatives;
    StarAmong among{field.field, {}};
    for (const Token& value : values) {
        if (const std::optional<std::string> star = starInField(value))
            among.stars.push_back({*star, value.column});
        else
            alternatives.push_back({NumberAmong{field.field, {double(noStar)}}});
    }
    if (!among.stars.empty())
        alternatives.push_back({std::move(among)});
    return disjunction(std::move(alternatives));
}

/// Beside its place in its quadrant, such as `1-0`, a single sector goes by its given name or by its address.
Condition sectorMembership(const Grid& grid, std::span<const Token> values)
{
    const std::vector<std::string> texts = readSorted(values, readText);
    std::vector<Condition> alternatives{{TextAmong{Field::Sector, texts}}};
    const auto add = [&](GridCell cell) {
        alternatives.push_back(conjunction({{TextAmong{Field::Sector, {grid.sectorText(cell)}}},
                                            {TextAmong{Field::Quadrant, {grid.quadrantText(cell)}}}}));
    };
    for (const auto& [cell, name] : grid.sectorNames) {
        if (isSectorName(name) && std::ranges::binary_search(texts, foldCase(name)))
            add(cell);
    }
    for (const std::string& text : texts) {
        if (const std::optional<Address> address = Address::parse(text, grid);
            address && address->cellsPerSide == 1 && address->name.empty() && text.find('(') != std::string::npos)
            add(address->firstCell);
    }
    return disjunction(std::move(alternatives));
}

Condition membership(const FieldInfo& field, const Grid& grid, std::span<const Token> values)
{
    if (field.field == Field::Sector)
        return sectorMembership(grid, values);
    const auto readColor = [&](const Token& value) { return std::get<std::string>(readValue(field, value)); };
    const auto readOther = [&](const Token& value) { return readAsNumber(field, value); };
    switch (field.type) {
    case FieldType::Text:
        return {TextAmong{field.field, readSorted(values, readText)}};
    case FieldType::Color:
        return {TextAmong{field.field, readSorted(values, readColor)}};
    case FieldType::Tags:
        return tagMembership(field, values);
    case FieldType::Star:
        return starMembership(field, values);
    default:
        return {NumberAmong{field.field, readSorted(values, readOther)}};
    }
}

/// A field alone.
Condition presence(const FieldInfo& field, const Grid& grid, const WrittenTerm& term)
{
    if (field.isNumeric()) {
        throw QueryFault(
            term.operation.column,
            Tr::tr("\"%1\" must be compared with something, by one of = != < <= > >= in.").arg(toQString(field.name)));
    }
    const Token nothing{.kind = Quoted, .text = field.type == FieldType::Boolean ? "false" : ""};
    return negated(membership(field, grid, {&nothing, 1}));
}

} // namespace

double readNumber(const Token& value)
{
    // Typeset text has a minus sign of its own.
    const QString text = toQString(value.text);
    if (const std::optional<double> number = parseNumber(text.trimmed().replace(u'−', u'-').toStdString()))
        return *number;
    throw QueryFault(value.column, Tr::tr("\"%1\" is not a number.").arg(text));
}

std::optional<std::string> starInField(const Token& value)
{
    const std::string text(trimmed(value.text));
    if (text.find_first_not_of('0') == std::string::npos)
        return std::nullopt;
    return text.find_first_not_of("0123456789") == std::string::npos ? "id:" + text : text;
}

bool isSectorName(std::string_view text)
{
    const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
    const bool isPlace = text.size() == 3 && isDigit(text[0]) && text[1] == '-' && isDigit(text[2]);
    return !text.empty() && !isPlace;
}

Condition comparison(const FieldInfo& field, const Grid& grid, const WrittenTerm& term)
{
    Condition condition;
    if (term.form == WrittenTerm::Form::Alone)
        condition = presence(field, grid, term);
    else if (term.testsEquality())
        condition = membership(field, grid, term.values);
    else if (term.operation.kind == Like || term.operation.kind == NotLike)
        condition = likeness(field, term.operation, term.values.front());
    else
        condition = ordering(field, term.operation, term.values.front());
    return term.isNegative() ? negated(std::move(condition)) : condition;
}

Condition conjunction(std::vector<Condition> parts)
{
    mergeExclusions<NumberAmong>(parts);
    mergeExclusions<TextAmong>(parts);
    mergeExclusions<TagAmong>(parts);
    return parts.size() == 1 ? std::move(parts.front()) : Condition{AllOf{std::move(parts)}};
}

Condition disjunction(std::vector<Condition> parts)
{
    for (Condition& part : parts)
        part.isNegated = !part.isNegated;
    return negated(conjunction(std::move(parts)));
}

} // namespace starwright
