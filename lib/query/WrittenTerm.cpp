#include "query/WrittenTerm.h"

#include "core/Text.h"
#include "query/Parser.h"

namespace starwright {

using enum Token::Kind;

bool WrittenTerm::isAbout(std::string_view field) const
{
    return form != Form::Call && foldsTo(trimmed(name.text), field);
}

bool WrittenTerm::isCallOf(std::string_view function) const
{
    return form == Form::Call && foldsTo(name.text, function);
}

bool WrittenTerm::testsEquality() const
{
    return form == Form::List || (form == Form::Comparison && (operation.kind == Equal || operation.kind == NotEqual));
}

bool WrittenTerm::isNegative() const
{
    return operation.kind == NotEqual || operation.kind == NotLike || operation.kind == Not;
}

void WrittenTerm::eraseValues(const std::function<bool(const Token&)>& isUnwanted)
{
    if (std::erase_if(values, isUnwanted) > 0)
        form = Form::List;
}

std::string WrittenTerm::spelling() const
{
    std::string list;
    for (const Token& value : values)
        list.append(list.empty() ? "" : ", ").append(value.spelling());
    switch (form) {
    case Form::Alone:
        break;
    case Form::Comparison:
        return name.spelling() + ' ' + operation.text + ' ' + list;
    case Form::List:
        return name.spelling() + (isNegative() ? " not in (" : " in (") + list + ')';
    case Form::Call:
        return name.spelling() + '(' + list + ')';
    }
    return name.spelling();
}

std::vector<WrittenTerm> termsOf(std::string_view query)
{
    std::vector<WrittenTerm> terms;
    const auto collect = [&](const WrittenTerm& term, int) {
        terms.push_back(term);
        return Condition{AllOf{}};
    };
    if (!attempt([&] { return parseCondition(query, collect); }))
        terms.clear();
    return terms;
}

std::string rewriteTerms(std::string_view query, const std::function<std::string(WrittenTerm)>& rewrite)
{
    const Lexer source(query);
    std::string result;
    std::size_t column = 1;
    for (const WrittenTerm& term : termsOf(query)) {
        if (const std::string text = rewrite(term); text != term.spelling()) {
            result.append(source.between(column, term.name.column)).append(text);
            column = term.end;
        }
    }
    return result + source.between(column, SIZE_MAX);
}

} // namespace starwright
