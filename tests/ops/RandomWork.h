#pragma once

#include "core/Progress.h"
#include "core/Random.h"
#include "model/Galaxy.h"
#include "ops/Outcome.h"

#include <functional>

namespace starwright {

/// One of the editor's operations, with arguments drawn at random. It may well be refused.
struct RandomWork {
    const char* name;
    std::function<Result<Outcome>(const Galaxy&, Random&, Progress&)> make;
};

/// Every operation that changes a galaxy, for one whose radius is about 1,000 ly.
std::span<const RandomWork> allRandomWork();
/// Those of them that edit one system.
std::span<const RandomWork> randomBodyWork();

} // namespace starwright
