#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

/// The names in a list as people paste or save one: parted by line ends, tabs, commas or semicolons, and perhaps in
/// quotes. Blanks and repeats are dropped. Fails past 20,000 names, or at one of more than 100 characters.
Result<std::vector<std::string>> parseExamples(const QString& text);
/// `parseExamples` for a text file, in UTF-8 or whatever its byte order mark says.
Result<std::vector<std::string>> readExamples(const QString& path);

struct LearnStyle {
    LearnedStyle style;
    /// The learned style that it takes the place of. Factions and passes follow a change of name.
    std::optional<std::string> replaces{};
};

/// Stores a style in the chart. Stars keep the names that they have.
Result<Outcome> learnStyle(const Galaxy& galaxy, const LearnStyle& request);

/// Keeps the chart's factions and passes true to a style that is renamed.
void followStyleRename(Chart& chart, std::string_view oldName, std::string_view newName);

/// Removes a learned style, takes it from the factions that have it, and forgets the passes that use it.
Result<Outcome> removeStyle(const Galaxy& galaxy, std::string_view name);

/// The chart's own style of this name, in any case. The error says so if it is a built-in one.
Result<LearnedStyle> findLearnedStyle(const Chart& chart, std::string_view name);

} // namespace starwright
