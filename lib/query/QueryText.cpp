#include "query/QueryText.h"

#include "core/Text.h"
#include "query/Lexer.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

using enum Token::Kind;

/// The decimals that give `sizeLy` so many significant digits. No place is rounded to more than whole light years.
int decimalsFor(double sizeLy, int digits)
{
    constexpr double mostDecimals = 15;
    return int(sizeLy > 0 ? std::clamp(digits - 1 - std::floor(std::log10(sizeLy)), 0.0, mostDecimals) : mostDecimals);
}

std::string numberText(double number, int decimals)
{
    const double scale = std::pow(10.0, decimals);
    std::string text;
    appendNumber(text, std::round(number * scale) / scale + 0.0); // Adding zero turns -0 into 0.
    return text;
}

/// A text such as ", 1, 2" for each point that differs from the one before it, once rounded.
template <class Point>
std::vector<std::string> pointTexts(std::span<const Point> points, int decimals)
{
    std::vector<std::string> texts;
    for (const Point& point : points) {
        std::string text;
        for (int axis = 0; axis < Point::length(); ++axis)
            text += ", " + numberText(point[axis], decimals);
        if (texts.empty() || texts.back() != text)
            texts.push_back(std::move(text));
    }
    return texts;
}

std::string joined(const std::vector<std::string>& texts)
{
    std::string whole;
    for (const std::string& text : texts)
        whole += text;
    return whole;
}

std::string pointText(const Vec3& point, int decimals)
{
    return pointTexts<Vec3>({&point, 1}, decimals).front();
}

template <class Point>
int decimalsForOutline(std::span<const Point> corners)
{
    double sizeLy = 0;
    for (const Point& corner : corners)
        sizeLy = std::max(sizeLy, glm::distance(corner, corners.front()));
    return decimalsFor(sizeLy, 5);
}

/// The tokens outside all brackets, and the outermost brackets themselves. None if the query cannot be read.
std::vector<Token> outerTokens(std::string_view query)
{
    const auto read = [&] {
        std::vector<Token> tokens;
        int depth = 0;
        for (const Token& token : tokensOf(query)) {
            depth -= int(token.kind == Close);
            if (depth == 0)
                tokens.push_back(token);
            depth += int(token.kind == Open);
        }
        return depth == 0 ? tokens : std::vector<Token>();
    };
    const Result<std::vector<Token>> tokens = attempt(read);
    return tokens ? tokens.value() : std::vector<Token>();
}

std::vector<std::string> splitAt(std::string_view query, Token::Kind joint)
{
    const Lexer source(query);
    std::vector<std::string> parts;
    std::size_t column = 1;
    for (const Token& token : outerTokens(query)) {
        if (token.kind == joint)
            parts.emplace_back(trimmed(source.between(std::exchange(column, token.end), token.column)));
    }
    parts.emplace_back(trimmed(source.between(column, SIZE_MAX)));
    return parts;
}

bool isBlank(std::string_view query)
{
    return toQString(query).trimmed().isEmpty();
}

bool isOneTerm(std::string_view query)
{
    return std::ranges::none_of(outerTokens(query),
                                [](const Token& token) { return token.kind == And || token.kind == Or; });
}

std::string bracketedIf(bool needsBrackets, std::string_view query)
{
    const std::string text(trimmed(query));
    return needsBrackets ? '(' + text + ')' : text;
}

} // namespace

std::string sphereQuery(const Vec3& center, double radiusLy)
{
    const int decimals = decimalsFor(radiusLy, 4);
    return "within(" + numberText(radiusLy, decimals) + pointText(center, decimals) + ')';
}

std::string strokeQuery(std::span<const Vec2> path, double radiusLy)
{
    const int decimals = decimalsFor(radiusLy, 4);
    if (path.empty())
        return std::string(nowhereQuery);
    return "along(" + numberText(radiusLy, decimals) + joined(pointTexts(path, decimals)) + ')';
}

std::string outlineQuery(std::span<const Vec2> corners)
{
    const std::vector<std::string> texts = pointTexts(corners, decimalsForOutline(corners));
    return texts.size() < 3 ? std::string(nowhereQuery) : "inside(" + joined(texts).substr(2) + ')';
}

std::string sightQuery(const Vec3& target, const Vec3& direction, double depthPerLy, std::span<const Vec3> corners)
{
    // An error in the direction grows with the depth, which may be a million times the outline's size.
    constexpr int directionDecimals = 10;
    const Vec3 forward = glm::normalize(direction);
    if (depthPerLy == 0 && glm::length(Vec2(forward)) < std::pow(10.0, -directionDecimals))
        return outlineQuery(std::vector<Vec2>(corners.begin(), corners.end()));
    const int decimals = decimalsForOutline(corners);
    const std::vector<std::string> texts = pointTexts(corners, decimals);
    if (texts.size() < 3)
        return std::string(nowhereQuery);
    return "seen(" + numberText(depthPerLy > 0 ? 1 / depthPerLy : 0, decimals) + pointText(target, decimals)
           + pointText(forward, directionDecimals) + joined(texts) + ')';
}

std::string bothOf(std::string_view first, std::string_view second)
{
    if (isBlank(first) || isBlank(second))
        return std::string(isBlank(first) ? second : first);
    const auto operand = [](std::string_view query) { return bracketedIf(alternativesOf(query).size() > 1, query); };
    return operand(first) + " and " + operand(second);
}

std::string eitherOf(std::string_view first, std::string_view second)
{
    if (isBlank(first) || isBlank(second))
        return {};
    if (first == nowhereQuery || second == nowhereQuery)
        return std::string(first == nowhereQuery ? second : first);
    return std::string(trimmed(first)).append(" or ").append(trimmed(second));
}

std::string oppositeOf(std::string_view query)
{
    if (isBlank(query))
        return std::string(nowhereQuery);
    if (query == nowhereQuery)
        return {};
    if (const std::vector<Token> tokens = outerTokens(query);
        !tokens.empty() && tokens.front().kind == Not && isOneTerm(query))
        return withoutBrackets(Lexer(query).between(tokens.front().end, SIZE_MAX));
    return "not " + asTerm(query);
}

std::string asTerm(std::string_view query)
{
    return isBlank(query) ? "not " + std::string(nowhereQuery) : bracketedIf(!isOneTerm(query), query);
}

std::string withoutBrackets(std::string_view query)
{
    const std::vector<Token> tokens = outerTokens(query);
    if (tokens.size() != 2 || tokens.front().kind != Open)
        return std::string(trimmed(query));
    return std::string(trimmed(Lexer(query).between(tokens.front().end, tokens.back().column)));
}

std::vector<std::string> alternativesOf(std::string_view query)
{
    return splitAt(query, Or);
}

std::vector<std::string> requirementsOf(std::string_view query)
{
    return alternativesOf(query).size() > 1 ? std::vector{std::string(trimmed(query))} : splitAt(query, And);
}

} // namespace starwright
