#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

namespace starwright {

/// Stars that have been copied, in the galaxy that gives their values a meaning.
struct Clipping {
    Galaxy galaxy;
    StarSet stars;

    /// The middle of the box round the stars.
    Vec3 center() const;

    /// The stars and what they need, as a `.galaxy` file for the clipboard. Fails past the clipboard's limit.
    Result<QByteArray> toBytes(Progress& progress) const;
    /// The bytes may come from any program, and are checked as a file is.
    static Result<Clipping> fromBytes(const QByteArray& bytes, Progress& progress);
};

} // namespace starwright
