#include "query/Completion.h"

#include "core/Text.h"
#include "model/Tags.h"
#include "query/Lexer.h"
#include "query/Names.h"
#include "query/StarMentions.h"

#include <algorithm>
#include <unordered_set>

namespace starwright {
namespace {

using enum Token::Kind;
using Suggestions = std::vector<Suggestion>;

constexpr std::size_t maxSuggestions = 200;
constexpr std::size_t maxSuggestedStars = 10;

Suggestion value(std::string_view text, const QString& detail = {})
{
    return {std::string(text), detail, Token::of(text).spelling()};
}

Suggestion keyword(const std::string& word, const QString& detail)
{
    return {word, detail, word + (word.ends_with('(') ? "" : " ")};
}

Suggestions holding(Suggestions suggestions, std::string_view part)
{
    const auto place = [folded = foldCase(part)](const Suggestion& each) { return foldCase(each.label).find(folded); };
    std::erase_if(suggestions, [&](const Suggestion& each) { return place(each) == std::string::npos; });
    std::ranges::stable_partition(suggestions, [&](const Suggestion& each) { return place(each) == 0; });
    suggestions.resize(std::min(suggestions.size(), maxSuggestions));
    return suggestions;
}

Suggestions tagsInUse(const Galaxy& galaxy, Field field)
{
    const TextColumn& column = galaxy.table().typed<std::string_view>(field);
    std::unordered_set<std::string_view> texts;
    galaxy.stars().forEach([&](Row row) {
        if (!column[row].empty())
            texts.insert(column[row]);
    });
    std::map<std::string, std::string_view> tags;
    for (const std::string_view text : texts) {
        for (const std::string_view tag : splitTags(text))
            tags.try_emplace(foldCase(tag), tag);
    }
    Suggestions suggestions;
    for (const auto& [folded, tag] : tags)
        suggestions.push_back(value(tag));
    return suggestions;
}

/// With `mustBeClear`, a star whose name others share is written by its id.
Suggestions starsHolding(const Galaxy& galaxy, std::string_view part, bool mustBeClear)
{
    Suggestions suggestions;
    for (const Row star : searchNames(galaxy, part, maxSuggestedStars)) {
        const std::string name(galaxy.name(star));
        const std::string label = mustBeClear ? plainestReference(galaxy, star) : name;
        const std::string address = galaxy.grid().addressText(galaxy.grid().cellAt(galaxy.position(star)));
        if (std::ranges::count(suggestions, label, &Suggestion::label) == 0)
            suggestions.push_back(
                value(label, toQString(address) + (label == name ? QString() : u' ' + toQString(name))));
    }
    return suggestions;
}

Suggestions beginnings(const Galaxy& galaxy)
{
    Suggestions suggestions;
    for (const FieldInfo& info : galaxy.fields()) {
        if (info.visibility != FieldVisibility::Internal)
            suggestions.push_back({info.name, info.help, Token::of(info.name).spelling() + ' '});
    }
    for (const SavedFilter& filter : galaxy.chart().savedFilters) {
        const std::string call = "filter(" + Token::of(filter.name).spelling() + ')';
        suggestions.push_back({call, Tr::tr("A saved filter"), call + ' '});
    }
    for (const Journey& route : galaxy.chart().routes) {
        const std::string call = "route(" + Token::of(route.name).spelling() + ')';
        suggestions.push_back({call, Tr::tr("The stars of a saved route"), call + ' '});
    }
    suggestions.insert(suggestions.end(), {keyword("not", Tr::tr("The opposite of what follows")),
                                           keyword("within(", Tr::tr("A distance, then a star or x, y, z")),
                                           keyword("along(", Tr::tr("A distance, then x, y of a path's points")),
                                           keyword("inside(", Tr::tr("x, y of a polygon's corners"))});
    return suggestions;
}

Suggestions joints()
{
    return {keyword("and", Tr::tr("Both must hold")), keyword("or", Tr::tr("Either will do"))};
}

Suggestions operators(const FieldInfo& field)
{
    const bool isTags = field.type == FieldType::Tags;
    Suggestions suggestions = field.type == FieldType::Boolean ? joints() : Suggestions();
    const auto add = [&](const Suggestions& more) { suggestions.insert(suggestions.end(), more.begin(), more.end()); };
    add({keyword("=", isTags ? Tr::tr("has the tag") : Tr::tr("is")),
         keyword("!=", isTags ? Tr::tr("lacks the tag") : Tr::tr("is not"))});
    if (field.type == FieldType::Boolean)
        return suggestions;
    if (field.isNumeric() || (field.isCustom() && field.type == FieldType::Text)) {
        add({keyword("<", Tr::tr("is under")), keyword("<=", Tr::tr("is at most")), keyword(">", Tr::tr("is over")),
             keyword(">=", Tr::tr("is at least"))});
    }
    if (!field.isNumeric() && field.type != FieldType::Star) {
        add({keyword("~", Tr::tr("fits a pattern with * and ?")), keyword("!~", Tr::tr("does not fit a pattern"))});
    }
    add({keyword("in (", Tr::tr("is any of a list")), keyword("not in (", Tr::tr("is none of a list"))});
    if (!field.isNumeric())
        add(joints());
    return suggestions;
}

/// Follows the tokens of an unfinished query, to know what the grammar allows next.
struct Context {
    enum class Next { Term, Operator, InKeyword, List, Operand, Item, Comma, Joint };

    Next next = Next::Term;
    std::string name{}; ///< Of the latest term's field or function.
    bool isCall = false;
    int item = 0;

    void pass(const Token& token)
    {
        if (token.kind == And || token.kind == Or) {
            next = Next::Term;
        } else if (token.kind == Close) {
            next = Next::Joint;
        } else if (next == Next::Term) {
            if (token.isValue())
                *this = {Next::Operator, token.text};
        } else if (token.kind == Open) {
            isCall = next == Next::Operator;
            next = Next::Item;
        } else if (token.kind == Comma) {
            ++item;
            next = Next::Item;
        } else if (token.isValue()) {
            next = next == Next::Item ? Next::Comma : Next::Joint;
        } else {
            next = token.kind == Not ? Next::InKeyword : token.kind == In ? Next::List : Next::Operand;
        }
    }
};

Suggestions suggest(const Galaxy& galaxy, const Context& context, std::string_view part)
{
    using Next = Context::Next;
    const Result<Field> field = galaxy.fields().find(context.name);
    if (context.next == Next::Term)
        return holding(beginnings(galaxy), part);
    if (context.next == Next::Joint)
        return holding(joints(), part);
    if (context.next == Next::InKeyword)
        return holding({keyword("in (", Tr::tr("is none of a list"))}, part);
    if (context.next == Next::Operator && field)
        return holding(operators(galaxy.fields()[field.value()]), part);
    if (context.next != Next::Operand && context.next != Next::Item)
        return {};
    if (!context.isCall)
        return field ? suggestValues(galaxy, galaxy.fields()[field.value()], part) : Suggestions();
    if (foldsTo(context.name, "within") && context.item == 1 && !parseNumber(part))
        return starsHolding(galaxy, part, true);
    if (foldsTo(context.name, "route")) {
        Suggestions routes;
        for (const Journey& route : galaxy.chart().routes)
            routes.push_back(value(route.name, {}));
        return holding(routes, part);
    }
    Suggestions filters;
    for (const SavedFilter& filter : galaxy.chart().savedFilters)
        filters.push_back(value(filter.name, toQString(filter.query)));
    return foldsTo(context.name, "filter") ? holding(filters, part) : Suggestions();
}

/// The tokens of `text`; none if it cannot be read.
std::optional<std::vector<Token>> tokensIfSound(std::string_view text)
{
    const Result<std::vector<Token>> tokens = attempt([&] { return tokensOf(text); });
    return tokens ? std::optional(tokens.value()) : std::nullopt;
}

} // namespace

Completions completeQuery(const Galaxy& galaxy, std::string_view query, std::size_t cursor)
{
    const std::string before = Lexer(query).between(1, cursor + 1);
    std::optional<std::vector<Token>> tokens = tokensIfSound(before);
    const bool isInQuotes = !tokens;
    for (const char* closingQuote : {"\"", "'"})
        tokens = tokens ? tokens : tokensIfSound(before + closingQuote);
    if (!tokens)
        return {};

    Token typed{.column = cursor + 1, .end = cursor + 1};
    if (!tokens->empty() && tokens->back().end > cursor) {
        if (tokens->back().kind == Quoted && !isInQuotes)
            return {};
        if (!tokens->back().pattern.empty() || isInQuotes) { // A word or a text, as opposed to a symbol.
            typed = {.column = tokens->back().column, .text = tokens->back().text, .end = cursor + 1};
            tokens->pop_back();
        }
    }
    for (const Token& whole : tokensIfSound(query).value_or(std::vector<Token>())) {
        if (whole.column == typed.column && typed.column <= cursor)
            typed.end = whole.end;
    }
    Context context;
    for (const Token& token : *tokens)
        context.pass(token);
    return {typed.column - 1, typed.end - typed.column, suggest(galaxy, context, typed.text)};
}

std::vector<Suggestion> suggestValues(const Galaxy& galaxy, const FieldInfo& field, std::string_view part)
{
    if (field.type == FieldType::Star || field.field == Field::Name)
        return starsHolding(galaxy, part, field.type == FieldType::Star);
    Suggestions values = field.type == FieldType::Tags ? tagsInUse(galaxy, field.field) : Suggestions();
    if (field.type == FieldType::Boolean)
        values = {value("true"), value("false")};
    for (const std::string& choice : field.choices) {
        if (!choice.empty())
            values.push_back(value(choice));
    }
    if (field.field == Field::Sector) {
        for (const auto& [cell, name] : galaxy.grid().sectorNames)
            values.push_back(value(name, toQString(galaxy.grid().addressText(cell))));
    }
    return holding(std::move(values), part);
}

} // namespace starwright
