#pragma once

#include "navigation/Router.h"

namespace starwright {

/// Fails unless the journey has a sound drive, sound queries, and at least two stops, all of which exist.
Result<Done> checkJourney(const Galaxy& galaxy, const Journey& journey);

/// Runs the journey's queries, and finds its way. The galaxy must be wholly loaded.
Result<Route> routeOf(const Galaxy& galaxy, const Journey& journey, Progress& progress);

/// The stars that a query of stars to avoid keeps a ship from: none if it is blank.
Result<StarSet> avoidedStars(const Galaxy& galaxy, std::string_view query, Progress& progress);

/// The chart's route of this name, in any case.
Result<const Journey*> findSavedRoute(const Chart& chart, std::string_view name);
/// The chart's drive of this name, in any case.
Result<const Drive*> findSavedDrive(const Chart& chart, std::string_view name);

/// `jump`, `gravity` or `lanes`.
std::string_view driveKindWord(Drive::Kind kind);
/// The kind that this is the word for, in any case.
std::optional<Drive::Kind> driveKindNamed(std::string_view word);

/// The query that matches the stars of a saved route.
std::string routeTerm(std::string_view name);

} // namespace starwright
