#include "query/Parser.h"

#include "core/Text.h"
#include "query/Terms.h"

namespace starwright {
namespace {

using enum Token::Kind;

/// Far more than anyone writes, and little enough for a worker thread's stack.
constexpr int maxDepth = 100;

/// Recursive descent over this grammar:
///
///     any   = all {"or" all}
///     all   = unary {"and" unary}
///     unary = "not" unary | "(" any ")" | term
///     term  = function list | field ["not"] "in" list | field [operator value]
///     list  = "(" [value {"," value} [","]] ")"
class Parser {
public:
    Parser(std::string_view text, const TermReader& readTerm)
        : m_readTerm(readTerm)
        , m_lexer(text)
        , m_next(m_lexer.next())
    {
    }

    std::optional<Condition> parse(int depth)
    {
        if (m_next.kind == End)
            return std::nullopt;
        Condition condition = parseAny(depth);
        if (m_next.kind == Close)
            throw QueryFault(m_next.column, Tr::tr("This bracket was never opened."));
        if (m_next.kind != End)
            throw unjoinedError();
        return condition;
    }

private:
    Token take()
    {
        m_end = m_next.end;
        return std::exchange(m_next, m_lexer.next());
    }

    bool accept(Token::Kind kind)
    {
        if (m_next.kind != kind)
            return false;
        take();
        return true;
    }

    Condition parseAny(int depth)
    {
        std::vector<Condition> parts;
        do
            parts.push_back(parseAll(depth));
        while (accept(Or));
        return disjunction(std::move(parts));
    }

    Condition parseAll(int depth)
    {
        std::vector<Condition> parts;
        do
            parts.push_back(parseUnary(depth));
        while (accept(And));
        return conjunction(std::move(parts));
    }

    Condition parseUnary(int depth)
    {
        const std::size_t column = m_next.column;
        if (depth > maxDepth)
            throw QueryFault(column, Tr::tr("Brackets and \"not\" can be nested only %1 deep.").arg(maxDepth));
        if (accept(Not))
            return negated(parseUnary(depth + 1));
        if (!accept(Open))
            return m_readTerm(parseTerm(), depth);
        Condition inner = parseAny(depth + 1);
        if (!accept(Close))
            throw m_next.kind == End ? unclosedError(column) : unjoinedError();
        return inner;
    }

    WrittenTerm parseTerm()
    {
        if (!m_next.isValue())
            throw QueryFault(m_next.column, Tr::tr("A condition is missing here, such as mass > 2."));
        WrittenTerm term{.name = take(), .operation = m_next};
        if (m_next.kind == Open) {
            term.form = WrittenTerm::Form::Call;
            term.values = parseList();
        } else if (m_next.kind == Not || m_next.kind == In) {
            if (take().kind == Not && !accept(In))
                throw QueryFault(m_next.column, Tr::tr(R"(After a field, "not" must be followed by "in". Or use !=.)"));
            term.form = WrittenTerm::Form::List;
            term.values = parseList();
        } else if (m_next.isOperator()) {
            take();
            term.form = WrittenTerm::Form::Comparison;
            term.values = {takeValue()};
        }
        term.end = m_end;
        return term;
    }

    std::vector<Token> parseList()
    {
        const std::size_t column = m_next.column;
        if (!accept(Open))
            throw QueryFault(column, Tr::tr("A list in brackets is missing here, as in class in (G, K)."));
        std::vector<Token> values;
        while (m_next.kind != Close && m_next.kind != End) {
            values.push_back(takeValue());
            if (m_next.isValue()) {
                throw QueryFault(m_next.column,
                                 Tr::tr("A comma is missing here. A text that holds spaces must be in quotes."));
            }
            if (!accept(Comma))
                break;
        }
        if (!accept(Close))
            throw unclosedError(column);
        return values;
    }

    Token takeValue()
    {
        if (!m_next.isValue())
            throw QueryFault(m_next.column, Tr::tr("A value is missing here."));
        return take();
    }

    static QueryFault unclosedError(std::size_t column)
    {
        return QueryFault(column, Tr::tr("This bracket is never closed."));
    }

    /// For a token that follows a whole condition.
    QueryFault unjoinedError() const
    {
        const QString message =
            m_next.isValue()
                ? Tr::tr(R"(Expected "and" or "or" before "%1". A text that holds spaces must be in quotes.)")
                : Tr::tr(R"(Expected "and" or "or" instead of "%1".)");
        return QueryFault(m_next.column, message.arg(toQString(m_next.text)));
    }

    const TermReader& m_readTerm;
    Lexer m_lexer;
    Token m_next;
    std::size_t m_end = 1; ///< Of the token before.
};

} // namespace

std::optional<Condition> parseCondition(std::string_view text, const TermReader& readTerm, int depth)
{
    return Parser(text, readTerm).parse(depth);
}

} // namespace starwright
