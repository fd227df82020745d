#pragma once

#include "core/Result.h"

#include <string>
#include <string_view>
#include <vector>

namespace starwright {

/// One word, quoted text or symbol of a query.
struct Token {
    enum class Kind {
        End,
        Word,
        Quoted,
        Open,
        Close,
        Comma,
        And,
        Or,
        Not,
        In,
        Equal,
        NotEqual,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Like,
        NotLike,
    };

    Kind kind = Kind::End;
    std::size_t column = 1; ///< Of its first character, counted in characters from 1.
    std::string text{};     ///< As written, but without quotes and with escapes resolved.
    std::string pattern{};  ///< The same for a Pattern: an escaped `*`, `?` or `\` keeps its backslash.
    std::size_t end = 1;    ///< The column after its last character.

    /// The value `text`, in quotes if it needs them.
    static Token of(std::string_view text);
    /// What to write for it in a query.
    std::string spelling() const;
    bool isValue() const { return kind == Kind::Word || kind == Kind::Quoted; }
    bool isOperator() const { return kind >= Kind::In; }
};

/// An error that points at a column of the query.
class QueryFault : public Error {
public:
    QueryFault(std::size_t column, const QString& cause);

    std::size_t column() const { return m_column; }
    /// The message without the column.
    const QString& cause() const { return m_cause; }

private:
    std::size_t m_column;
    QString m_cause;
};

/// Cuts a query into tokens, one at a time.
class Lexer {
public:
    explicit Lexer(std::string_view query);

    /// The next token, and End ever after the last. Throws on an unclosed quote or an unknown escape.
    Token next();
    /// The query from one column to just before another.
    std::string between(std::size_t column, std::size_t end) const;

private:
    Token read();
    Token readWord();
    Token readQuoted(std::u32string_view closingQuotes);
    char32_t readEscape();

    std::u32string m_query;
    std::size_t m_position = 0;
};

/// All the tokens of `query`, without the End. Throws as `Lexer::next` does.
std::vector<Token> tokensOf(std::string_view query);

/// `text` with a backslash before each of `specials`, and `\n` for each line break.
std::string escaped(std::string_view text, std::string_view specials);

} // namespace starwright
