#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

#include <QStringList>

// Works out new names for stars, none of which any other star has in any case. Nothing here changes a galaxy, or heeds
// locks and hand work. Stars are named in the order of their ids. Failures are thrown.

namespace starwright {

/// Names made up in a style, or in each star's faction's if it is `factionStyle`.
struct StyledNames {
    std::string style;
};

/// Names spelled from a NamePattern.
struct PatternNames {
    std::string pattern;
};

/// The old names, with each occurrence of a text replaced.
struct ReplacedNames {
    std::string find;
    std::string replacement;
    bool matchesCase = false;
    bool isRegularExpression = false; ///< Then `\1` in the replacement is what the first brackets matched.
};

using Naming = std::variant<StyledNames, PatternNames, ReplacedNames>;

/// The star in `rows[i]` is to be called `names[i]`. Those whose names stay as they are, are left out.
struct NewNames {
    std::vector<Row> rows{};
    TextColumn names{};
    QStringList warnings{};
};

NewNames newNames(const Galaxy& galaxy, const StarSet& stars, const Naming& naming, std::uint64_t seed,
                  Progress& progress);

/// Names of the kinds that a generated galaxy has.
NewNames freshNames(const Galaxy& galaxy, const StarSet& stars, std::uint64_t seed, Progress& progress);

/// The stars' own names, each with a number after it if it would be shared.
NewNames numberedNames(const Galaxy& galaxy, const StarSet& stars, Progress& progress);

} // namespace starwright
