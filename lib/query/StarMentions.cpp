#include "query/StarMentions.h"

#include "core/Text.h"
#include "query/Names.h"
#include "query/Terms.h"

#include <algorithm>

namespace starwright {
namespace {

bool measuresFromStar(const WrittenTerm& term)
{
    return term.isCallOf("within") && term.values.size() == 2;
}

bool listsStars(const WrittenTerm& term, const FieldTable& fields)
{
    return term.testsEquality() && std::ranges::any_of(fields, [&](const FieldInfo& info) {
               return info.type == FieldType::Star && term.isAbout(foldCase(info.name));
           });
}

/// Only a whole galaxy can tell that no other star has a name.
std::optional<Row> starMeant(const Galaxy& galaxy, std::string_view reference)
{
    if (const std::optional<StarId> id = referencedId(reference))
        return galaxy.rowOf(*id);
    if (galaxy.header().loadedIds != IdRange())
        return std::nullopt;
    const StarSet stars = starsNamed(galaxy, reference);
    return stars.count() == 1 ? std::optional(stars.rows().front()) : std::nullopt;
}

} // namespace

std::string withStarsRespelled(std::string_view query, const FieldTable& fields,
                               const std::function<std::string(const std::string&)>& respell)
{
    const auto replace = [&](Token& value, const std::string& reference) {
        if (const std::string spelling = respell(reference); spelling != reference)
            value = Token::of(spelling);
    };
    return rewriteTerms(query, [&](WrittenTerm term) {
        if (measuresFromStar(term)) {
            replace(term.values[1], term.values[1].text);
        } else if (listsStars(term, fields)) {
            for (Token& value : term.values) {
                if (const std::optional<std::string> reference = starInField(value))
                    replace(value, *reference);
            }
        }
        return term.spelling();
    });
}

std::map<std::string, Row> starsByReference(std::string_view query, const Galaxy& galaxy)
{
    std::map<std::string, Row> stars;
    withStarsRespelled(query, galaxy.fields(), [&](const std::string& reference) {
        if (const std::optional<Row> star = stars.contains(reference) ? std::nullopt : starMeant(galaxy, reference))
            stars.emplace(reference, *star);
        return reference;
    });
    return stars;
}

StarSet starsMentioned(std::string_view query, const Galaxy& galaxy)
{
    StarSet stars;
    for (const auto& [reference, star] : starsByReference(query, galaxy))
        stars.insert(star);
    return stars;
}

std::string idReference(StarId id)
{
    return "id:" + std::to_string(std::int32_t(id));
}

std::string plainestReference(const Galaxy& galaxy, Row star)
{
    const std::string name(galaxy.name(star));
    const bool isClear = starInField(Token::of(name)) == name && starMeant(galaxy, name) == star;
    return isClear ? name : idReference(galaxy.id(star));
}

std::string withStarIds(std::string_view query, const Galaxy& galaxy)
{
    return withStarsRespelled(query, galaxy.fields(), [&](const std::string& reference) {
        const std::optional<Row> star = starMeant(galaxy, reference);
        return star ? idReference(galaxy.id(*star)) : reference;
    });
}

std::string withStarNames(std::string_view query, const Galaxy& galaxy)
{
    return withStarsRespelled(query, galaxy.fields(), [&](const std::string& reference) {
        const std::optional<Row> star = starMeant(galaxy, reference);
        return star ? plainestReference(galaxy, *star) : reference;
    });
}

std::string withoutStars(std::string_view query, const Galaxy& galaxy, const StarSet& stars)
{
    const auto going = [&](const std::optional<std::string>& reference) {
        const std::optional<Row> star = reference ? starMeant(galaxy, *reference) : std::nullopt;
        return star && stars.contains(*star) ? star : std::nullopt;
    };
    return rewriteTerms(query, [&](WrittenTerm term) {
        if (listsStars(term, galaxy.fields()))
            term.eraseValues([&](const Token& value) { return going(starInField(value)).has_value(); });
        else if (const std::optional<Row> star = measuresFromStar(term) ? going(term.values[1].text) : std::nullopt)
            centerOnPoint(term, galaxy.position(*star));
        return term.spelling();
    });
}

void centerOnPoint(WrittenTerm& within, const Vec3& point)
{
    within.values.resize(1);
    for (const double coordinate : {point.x, point.y, point.z})
        within.values.push_back(Token::of(formatValue(coordinate)));
}

} // namespace starwright
