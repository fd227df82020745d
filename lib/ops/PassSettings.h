#pragma once

#include "model/Chart.h"

// The numbers in a Pass, and its place in the chart.

namespace starwright {

/// The number under `key`; none if there is no such key. It throws if that is not a number from `min` to `max`.
std::optional<double> passNumber(const Pass& pass, const std::string& key, double min, double max);
/// The whole number under `seed`. It throws if there is none.
std::uint64_t passSeed(const Pass& pass);

/// `chart` with `pass` instead of any of the same kind and `where`. The new one keeps the old one's place, ahead of
/// work that builds on it, unless a later pass of its kind would then undo it.
Chart chartWithPass(Chart chart, Pass pass);

} // namespace starwright
