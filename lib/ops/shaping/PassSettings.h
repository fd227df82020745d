#pragma once

#include "model/Scope.h"
#include "ops/Draft.h"

#include <functional>

// The numbers in a Pass, and its place in the chart.

namespace starwright {

/// The number under `key`; none if there is no such key. It throws if that is not a number from `min` to `max`.
std::optional<double> passNumber(const Pass& pass, const std::string& key, double min, double max);
/// The whole number under `seed`. It throws if there is none.
std::uint64_t passSeed(const Pass& pass);

/// Makes generated work last through a new seed. `pass` goes to the end of the chart's, in place of any of its kind and
/// `where` unless it `buildsOnThem`. If the scope's stars were picked by hand, `changed` are marked instead.
void recordWork(Draft& draft, const Scope& scope, const StarSet& changed, Pass pass, bool buildsOnThem = false);

/// Lets `lay` work on the draft. If that fails, the draft is as it was, and `report` says that `pass` was left out.
void layOrWarn(Draft& draft, const Pass& pass, Report& report, const std::function<void(Draft&)>& lay);

} // namespace starwright
