#include "formats/endlesssky/DataText.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace starwright::endlesssky {
namespace {

bool has(std::string_view text, char character)
{
    return text.find(character) != std::string_view::npos;
}

} // namespace

std::string holdable(std::string_view text)
{
    std::string held(text);
    std::ranges::replace(held, '\n', ' ');
    std::ranges::replace(held, '\r', ' ');
    if (has(held, '"') && !canStandBare(held))
        std::ranges::replace(held, '`', '\'');
    return held;
}

std::string tokenText(std::string_view text, std::optional<char> quote)
{
    const bool isPlain = canStandBare(text) && text.find_first_of("\"`#") == std::string_view::npos;
    if ((isPlain && !quote) || (has(text, '"') && has(text, '`')))
        return std::string(text);
    const char mark = has(text, '"') ? '`' : has(text, '`') ? '"' : quote.value_or('"');
    return mark + std::string(text) + mark;
}

std::optional<char> usualQuote(const DataStyle& style, std::string_view key)
{
    const auto found = style.quotesAfterKey.find(key);
    return found != style.quotesAfterKey.end() && found->second ? std::optional('"') : std::nullopt;
}

std::string numberText(double number)
{
    constexpr std::size_t maxDigits = 18;
    constexpr double greatest = 1e17;
    std::array<char, 400> buffer; // The least double has 324 decimals.
    const double size = std::min(std::abs(number), greatest);
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), size, std::chars_format::fixed);
    std::string text(number < 0 ? 1 : 0, '-');
    return text.append(std::string_view(buffer.data(), written.ptr).substr(0, maxDigits + 1));
}

std::string nodeText(const NewNode& node, const DataStyle& style, std::string_view indent)
{
    std::string text = std::string(indent) + node.key;
    if (node.name)
        text.append(" ").append(tokenText(*node.name, usualQuote(style, node.key)));
    if (!node.rest.empty())
        text.append(" ").append(node.rest);
    text += style.lineEnd;
    for (const NewNode& child : node.children)
        text += nodeText(child, style, std::string(indent).append(style.indentStep));
    return text;
}

} // namespace starwright::endlesssky
