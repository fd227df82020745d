#include "query/Query.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "query/BlockScan.h"
#include "query/Interpreter.h"
#include "query/Journeys.h"
#include "query/Lexer.h"
#include "query/Names.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

std::vector<StarReference> starReferences(const Condition& condition)
{
    std::vector<StarReference> references;
    if (const auto* within = std::get_if<Within>(&condition.test)) {
        if (const auto* star = std::get_if<StarReference>(&within->center))
            references.push_back(*star);
    } else if (const auto* among = std::get_if<StarAmong>(&condition.test)) {
        references = among->stars;
    } else if (const auto* all = std::get_if<AllOf>(&condition.test)) {
        for (const Condition& part : all->parts)
            std::ranges::move(starReferences(part), std::back_inserter(references));
    }
    return references;
}

NamedStars findNamedStars(const Condition& condition, const Galaxy& galaxy)
{
    NamedStars stars;
    for (const StarReference& reference : starReferences(condition)) {
        if (stars.rows.contains(reference.text))
            continue;
        const Result<Row> row = findStar(galaxy, reference.text);
        if (!row)
            throw QueryFault(reference.column, row.error().message());
        stars.rows.emplace(reference.text, row.value());
    }
    return stars;
}

std::vector<OnRoute> routeTerms(const Condition& condition)
{
    std::vector<OnRoute> terms;
    if (const auto* route = std::get_if<OnRoute>(&condition.test)) {
        terms.push_back(*route);
    } else if (const auto* all = std::get_if<AllOf>(&condition.test)) {
        for (const Condition& part : all->parts)
            std::ranges::move(routeTerms(part), std::back_inserter(terms));
    }
    return terms;
}

/// A route that has no way has no stars.
StarSet starsOnRoute(const OnRoute& term, const Galaxy& galaxy, Progress& progress)
{
    const Result<Route> route = routeOf(galaxy, *findSavedRoute(galaxy.chart(), term.name).value(), progress);
    if (!route && !route.error().isCancellation()) {
        throw QueryFault(term.column,
                         Tr::tr("The route \"%1\" has a fault. %2").arg(toQString(term.name), route.error().message()));
    }
    return route->isFound ? StarSet::of(route->stars) : StarSet();
}

/// The matches: found by a scan in each block that holds any of `staleRows`, and taken from `known` in the others.
StarSet scan(const Condition& condition, const Galaxy& galaxy, const NamedStars& namedStars, const StarSet& staleRows,
             const StarSet& known)
{
    const std::size_t blocks = blockCount(galaxy.table().size());
    constexpr std::size_t blockWords = std::tuple_size_v<BlockBits>;
    QList<StarSet::Word> words(qsizetype(blocks * blockWords));
    parallelFor(blocks, [&, out = words.data()](std::size_t block) {
        const bool isStale = blockBits(staleRows, block) != BlockBits{};
        BlockBits rows = blockBits(isStale ? galaxy.stars() : known, block);
        if (isStale)
            BlockScan(galaxy, block, namedStars).narrow(rows, condition);
        std::ranges::copy(rows, out + block * blockWords);
    });
    return StarSet(std::move(words));
}

/// The numbers from `low` to `high`, both included.
struct Interval {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    static Interval empty() { return {Interval().high, Interval().low}; }
    Interval spanning(const Interval& other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
    Interval clipped(const Interval& other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
};

std::vector<std::string> namesTested(const Condition& condition)
{
    std::vector<std::string> names;
    if (const auto* test = std::get_if<TextAmong>(&condition.test); test && test->field == Field::Name) {
        names = test->values;
    } else if (const auto* all = std::get_if<AllOf>(&condition.test)) {
        for (const Condition& part : all->parts)
            std::ranges::move(namesTested(part), std::back_inserter(names));
    }
    return names;
}

/// Holds every id for which `condition` can come out as `outcome`, if `named` holds the stars with its `namesTested`.
Interval possibleIds(const Condition& condition, bool outcome, const Interval& named = {})
{
    const bool passes = outcome != condition.isNegated;
    if (const auto* test = std::get_if<TextAmong>(&condition.test); test && test->field == Field::Name && passes)
        return named;
    if (const auto* test = std::get_if<NumberAtMost>(&condition.test); test && test->field == Field::Id)
        return passes ? Interval{.high = std::floor(test->bound)} : Interval{.low = std::floor(test->bound) + 1};
    if (const auto* test = std::get_if<NumberAmong>(&condition.test); test && test->field == Field::Id && passes)
        return test->values.empty() ? Interval::empty() : Interval{test->values.front(), test->values.back()};
    const auto* all = std::get_if<AllOf>(&condition.test);
    if (!all)
        return {};
    Interval ids = passes ? Interval() : Interval::empty();
    for (const Condition& part : all->parts)
        ids = passes ? ids.clipped(possibleIds(part, true, named)) : ids.spanning(possibleIds(part, false, named));
    return ids;
}

/// Whether `condition` can come out as `outcome` only for stars whose ids or names it gives.
bool singlesOut(const Condition& condition, bool outcome)
{
    const bool passes = outcome != condition.isNegated;
    if (std::holds_alternative<OnRoute>(condition.test))
        return passes;
    if (const auto* test = std::get_if<TextAmong>(&condition.test))
        return passes && FieldMask{Field::Name, Field::Address, Field::SourceId}.contains(test->field);
    if (const auto* all = std::get_if<AllOf>(&condition.test)) {
        const auto isSingledOut = [&](const Condition& part) { return singlesOut(part, passes); };
        return passes ? std::ranges::any_of(all->parts, isSingledOut) : std::ranges::all_of(all->parts, isSingledOut);
    }
    return possibleIds(condition, outcome).high < double(IdRange().last);
}

} // namespace

Result<Query> Query::parse(std::string_view text, const Chart& chart)
{
    return attempt([&] {
        Query query;
        if (std::optional<Condition> condition = interpret(text, chart))
            query.m_root = std::make_shared<const Condition>(std::move(*condition));
        return query;
    });
}

bool Query::listsItsStars() const
{
    return m_root && singlesOut(*m_root, true);
}

bool Query::namesAStar() const
{
    return m_root && (!starReferences(*m_root).empty() || followsARoute());
}

bool Query::followsARoute() const
{
    return m_root && !routeTerms(*m_root).empty();
}

Result<StarSet> Query::matches(const Galaxy& galaxy) const
{
    Progress progress;
    return matches(galaxy, progress);
}

Result<StarSet> Query::matches(const Galaxy& galaxy, Progress& progress) const
{
    if (!m_root)
        return galaxy.stars();
    return attempt([&] {
        NamedStars namedStars = findNamedStars(*m_root, galaxy);
        for (const OnRoute& term : routeTerms(*m_root)) {
            if (!namedStars.routes.contains(term.name))
                namedStars.routes.emplace(term.name, starsOnRoute(term, galaxy, progress));
        }
        return scan(*m_root, galaxy, namedStars, galaxy.stars(), {});
    });
}

Result<Done> Query::update(StarSet& matches, const Galaxy& galaxy, const GalaxyChange& change) const
{
    return attempt([&] {
        // Any change to any star can send a route another way.
        if (!m_root || followsARoute()) {
            matches = this->matches(galaxy).value();
            return Done();
        }
        // The grid gives every star its address, and a named star is the centre from which all others are measured.
        const NamedStars namedStars = findNamedStars(*m_root, galaxy);
        const auto isChanged = [&](const auto& named) { return change.rows.contains(named.second); };
        if (change.chart || std::ranges::any_of(namedStars.rows, isChanged))
            matches = scan(*m_root, galaxy, namedStars, galaxy.stars(), {});
        else
            matches = scan(*m_root, galaxy, namedStars, change.rows, matches);
        return Done();
    });
}

std::vector<std::string> Query::boundingNames() const
{
    constexpr IdRange anyOneStar{StarId{1}, StarId{1}};
    return idBounds() == IdRange() && idBounds(anyOneStar) != IdRange() ? namesTested(*m_root)
                                                                        : std::vector<std::string>();
}

IdRange Query::idBounds(IdRange named) const
{
    const IdRange all;
    if (!m_root || followsARoute())
        return all;
    Interval ids = possibleIds(*m_root, true, {double(named.first), double(named.last)});
    for (const StarReference& reference : starReferences(*m_root)) {
        const std::optional<StarId> id = referencedId(reference.text);
        ids = ids.spanning(id ? Interval{double(*id), double(*id)} : Interval());
    }
    const auto toId = [&](double id) {
        return StarId{std::int32_t(std::clamp(id, double(all.first), double(all.last)))};
    };
    return {toId(ids.low), std::max(toId(ids.low), toId(ids.high))};
}

std::optional<FaultyPart> findFault(const Galaxy& galaxy, std::string_view text, bool looksForStars)
{
    try {
        if (const std::optional<Condition> condition = interpret(text, galaxy.chart()); condition && looksForStars)
            findNamedStars(*condition, galaxy);
        return std::nullopt;
    } catch (const QueryFault& fault) {
        const std::string rest = Lexer(text).between(fault.column(), SIZE_MAX);
        const Result<Token> token = attempt([&] { return Lexer(rest).next(); });
        const std::size_t length = token ? token->end - 1 : std::size_t(toQString(rest).toUcs4().size());
        return FaultyPart{fault.column() - 1, length, fault.cause(), fault.message()};
    }
}

Result<Scope> scopeOf(const Galaxy& galaxy, std::string_view text)
{
    return attempt(
        [&] { return Scope{Query::parse(text, galaxy.chart())->matches(galaxy).value(), std::string(text)}; });
}

std::string quoteText(std::string_view text)
{
    return '"' + escaped(text, R"("\)") + '"';
}

std::string containsPattern(std::string_view text)
{
    return "\"*" + escaped(text, R"("\*?)") + "*\"";
}

} // namespace starwright
