#pragma once

#include "model/Galaxy.h"

// What could be typed next. Suggesting stars or tags reads a whole column, so a large galaxy needs a worker.

namespace starwright {

struct Suggestion {
    std::string label;  ///< What to show.
    QString detail{};   ///< A few words on what it is.
    std::string text{}; ///< What to write in a query: in quotes if need be, and with what must follow.
};

/// Suggestions for one stretch of a text, which is counted in code points from 0.
struct Completions {
    std::size_t start = 0;
    std::size_t length = 0;
    std::vector<Suggestion> suggestions{};
};

/// What fits at `cursor`: fields, functions, operators, keywords or values. Those that begin with the word being typed
/// come before those that only hold it. `query` may be unfinished or faulty.
Completions completeQuery(const Galaxy& galaxy, std::string_view query, std::size_t cursor);

/// The values of a field that hold `part`: its choices, the tags in use, the sectors' given names, or stars' names.
std::vector<Suggestion> suggestValues(const Galaxy& galaxy, const FieldInfo& field, std::string_view part);

} // namespace starwright
