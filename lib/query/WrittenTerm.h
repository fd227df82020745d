#pragma once

#include "query/Lexer.h"

#include <functional>
#include <vector>

namespace starwright {

/// One condition of a query as it is written, before anyone asks what its words mean.
struct WrittenTerm {
    enum class Form {
        Alone,      ///< `station`
        Comparison, ///< `mass > 2`
        List,       ///< `class in (G, K)`
        Call,       ///< `within(40, Sol)`
    };

    Token name;
    Token operation{}; ///< The token after the name. That of a list is `In`, or `Not` for "not in".
    Form form = Form::Alone;
    std::vector<Token> values{};
    std::size_t end = 1; ///< The column after its last character.

    /// Whether it is about the field whose folded name is `field`.
    bool isAbout(std::string_view field) const;
    bool isCallOf(std::string_view function) const;
    /// Whether its operator is `=`, `!=`, `in` or `not in`.
    bool testsEquality() const;
    /// Whether its operator is `!=`, `!~` or `not in`.
    bool isNegative() const;
    /// Takes out the values that are unwanted, from a term that `testsEquality`. It becomes a list if there are any.
    void eraseValues(const std::function<bool(const Token&)>& isUnwanted);
    /// What to write for it in a query.
    std::string spelling() const;
};

/// The terms of `query`, in order. It has none if its grammar is faulty.
std::vector<WrittenTerm> termsOf(std::string_view query);

/// `query` with each term replaced by what `rewrite` gives for it. Where that is the term's own spelling, and between
/// the terms, the text stays exactly as it is.
std::string rewriteTerms(std::string_view query, const std::function<std::string(WrittenTerm)>& rewrite);

} // namespace starwright
