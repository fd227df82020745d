#include "query/Lexer.h"

#include "core/Text.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

using enum Token::Kind;

struct Spelling {
    std::u32string_view text;
    Token::Kind kind;
};

/// Those that other languages teach are here too. Each comes before any that it begins with.
constexpr auto symbols = std::to_array<Spelling>({
    {U"==", Equal},   {U"!=", NotEqual},   {U"<>", NotEqual}, {U"<=", LessOrEqual},   {U">=", GreaterOrEqual},
    {U"!~", NotLike}, {U"&&", And},        {U"||", Or},       {U"=", Equal},          {U"≠", NotEqual},
    {U"<", Less},     {U"≤", LessOrEqual}, {U">", Greater},   {U"≥", GreaterOrEqual}, {U"~", Like},
    {U"&", And},      {U"|", Or},          {U"!", Not},       {U"(", Open},           {U"[", Open},
    {U")", Close},    {U"]", Close},       {U",", Comma},
});

constexpr auto keywords = std::to_array<Spelling>({{U"and", And}, {U"or", Or}, {U"not", Not}, {U"in", In}});

/// The quotes that end a text begun with `opening`; none if that is no quote. Word processors curl quotes, and each
/// language pairs them in its own way. Straight quotes end only with their like, so that they can hold any other.
std::u32string_view closingQuotesFor(char32_t opening)
{
    if (opening == U'"')
        return U"\"";
    if (opening == U'\'')
        return U"'";
    for (const std::u32string_view family : {U"“”„«»\"", U"‘’‚'"}) {
        if (family.find(opening) != std::u32string_view::npos)
            return family;
    }
    return {};
}

/// An apostrophe does not, for the sake of O'Neil.
bool endsWord(char32_t character)
{
    return QChar::isSpace(character) || character == U'"'
           || std::ranges::any_of(symbols, [&](const Spelling& symbol) { return symbol.text.front() == character; });
}

std::string toUtf8(std::u32string_view text)
{
    return QString::fromUcs4(text.data(), qsizetype(text.size())).toStdString();
}

} // namespace

Token Token::of(std::string_view text)
{
    const Result<Token> read = attempt([&] { return Lexer(text).next(); });
    if (read && read->kind == Word && read->text == text && text.find_first_of("*?\\") == std::string_view::npos)
        return read.value();
    Token quoted{.kind = Quoted, .text = std::string(text)};
    for (const char byte : text) {
        if (byte == '*' || byte == '?' || byte == '\\')
            quoted.pattern += '\\';
        quoted.pattern += byte;
    }
    return quoted;
}

std::string Token::spelling() const
{
    return kind == Quoted ? '"' + escaped(pattern, "\"") + '"' : text;
}

QueryFault::QueryFault(std::size_t column, const QString& cause)
    : Error(Tr::tr("Column %1 of the query: %2").arg(QString::number(column), cause))
    , m_column(column)
    , m_cause(cause)
{
}

Lexer::Lexer(std::string_view query)
    : m_query(toQString(query).toStdU32String())
{
}

Token Lexer::next()
{
    Token token = read();
    token.end = m_position + 1;
    return token;
}

std::string Lexer::between(std::size_t column, std::size_t end) const
{
    return toUtf8(std::u32string_view(m_query).substr(column - 1, end - column));
}

Token Lexer::read()
{
    while (m_position < m_query.size() && QChar::isSpace(m_query[m_position]))
        ++m_position;
    const std::size_t column = m_position + 1;
    const std::u32string_view rest = std::u32string_view(m_query).substr(m_position);
    if (rest.empty())
        return {End, column};
    if (const std::u32string_view closingQuotes = closingQuotesFor(rest.front()); !closingQuotes.empty())
        return readQuoted(closingQuotes);
    for (const Spelling& symbol : symbols) {
        if (rest.starts_with(symbol.text)) {
            m_position += symbol.text.size();
            return {symbol.kind, column, toUtf8(symbol.text)};
        }
    }
    return readWord();
}

Token Lexer::readWord()
{
    const std::size_t start = m_position;
    while (m_position < m_query.size() && !endsWord(m_query[m_position]))
        ++m_position;
    const std::u32string_view word = std::u32string_view(m_query).substr(start, m_position - start);
    const auto isKeyword = [&](const Spelling& keyword) {
        return std::ranges::equal(word, keyword.text, {}, [](char32_t letter) { return QChar::toLower(letter); });
    };
    const auto keyword = std::ranges::find_if(keywords, isKeyword);
    const std::string text = toUtf8(word);
    return {keyword == keywords.end() ? Word : keyword->kind, start + 1, text, text};
}

Token Lexer::readQuoted(std::u32string_view closingQuotes)
{
    const std::size_t column = ++m_position;
    std::u32string text;
    std::u32string pattern;
    while (m_position < m_query.size()) {
        char32_t character = m_query[m_position++];
        if (closingQuotes.find(character) != std::u32string_view::npos)
            return {Quoted, column, toUtf8(text), toUtf8(pattern)};
        if (character == U'\\' && m_position < m_query.size()) {
            character = readEscape();
            if (character == U'*' || character == U'?' || character == U'\\')
                pattern += U'\\';
        }
        text += character;
        pattern += character;
    }
    throw QueryFault(column, Tr::tr("This quote is never closed."));
}

char32_t Lexer::readEscape()
{
    const std::size_t backslashColumn = m_position;
    const char32_t character = m_query[m_position++];
    if (character == U'n')
        return U'\n';
    if (character == U't')
        return U'\t';
    if (QChar::isLetterOrNumber(character))
        throw QueryFault(backslashColumn, Tr::tr("This is not an escape. For a backslash itself, write two."));
    return character;
}

std::vector<Token> tokensOf(std::string_view query)
{
    std::vector<Token> tokens;
    Lexer lexer(query);
    for (Token token = lexer.next(); token.kind != End; token = lexer.next())
        tokens.push_back(token);
    return tokens;
}

std::string escaped(std::string_view text, std::string_view specials)
{
    std::string result;
    for (const char byte : text) {
        if (byte == '\n' || specials.find(byte) != std::string_view::npos)
            result += '\\';
        result += byte == '\n' ? 'n' : byte;
    }
    return result;
}

} // namespace starwright
