#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"
#include "model/Scope.h"

#include <memory>

namespace starwright {

struct Condition;

/// A condition on stars, in the language that the filter box and `--where` share. Copying it is cheap.
///
/// It is parsed with a galaxy's chart, for its fields and saved filters, and without its stars. A star that it names is
/// looked up each time that the query is run, so running it fails if there is no such star, or more than one.
class Query {
public:
    /// Matches every star.
    Query() = default;
    /// Blank text matches every star. An error names the column of the fault.
    static Result<Query> parse(std::string_view text, const Chart& chart);

    bool matchesEverything() const { return !m_root; }
    /// Whether it names a star, which each run must then look for among all the names, or `followsARoute`.
    bool namesAStar() const;
    /// Whether it uses a saved route, whose way each run must then find through the whole galaxy.
    bool followsARoute() const;
    /// Whether it picks stars by id or by name, so that no star that is generated later can be meant.
    bool listsItsStars() const;
    /// The stars that match.
    Result<StarSet> matches(const Galaxy& galaxy) const;
    /// The same, with a way to cancel the search for its routes.
    Result<StarSet> matches(const Galaxy& galaxy, Progress& progress) const;
    /// Turns the matches from just before `change` into those after it, reading only the blocks that it can have
    /// affected. A failure leaves them as they were, which is out of date: start again with `matches`.
    Result<Done> update(StarSet& matches, const Galaxy& galaxy, const GalaxyChange& change) const;
    /// A range that holds the id of every match, and of every star that the query refers to, so that a command can
    /// load only that part of a file. It is never empty. `named` must hold every star with one of `boundingNames`.
    IdRange idBounds(IdRange named = {}) const;
    /// The names by which it picks stars, as in `name = Sol`, if only their ids could narrow `idBounds`.
    std::vector<std::string> boundingNames() const;

private:
    std::shared_ptr<const Condition> m_root;
};

/// The first fault of a query, for showing in place. Places count code points from 0.
struct FaultyPart {
    std::size_t start;
    std::size_t length; ///< 0 if something is missing at the end.
    QString cause;
    QString message; ///< The cause with its column, as `Query::parse` gives it.
};

/// None if `text` is sound. Looking for the stars that it names may take a scan of all names.
std::optional<FaultyPart> findFault(const Galaxy& galaxy, std::string_view text, bool looksForStars);

/// The stars that match the query `text`, with that text.
Result<Scope> scopeOf(const Galaxy& galaxy, std::string_view text);

/// `text` as a string literal of the language.
std::string quoteText(std::string_view text);

/// A pattern literal for `~` that matches every text containing `text`, whatever characters it holds.
std::string containsPattern(std::string_view text);

} // namespace starwright
