#pragma once

#include "model/StarSet.h"

namespace starwright {

/// Stars that the map is to mark, with a sample of them that is small enough to read in every frame. Copying it is
/// cheap.
class MarkedStars {
public:
    MarkedStars() = default;
    explicit MarkedStars(StarSet stars);

    const StarSet& stars() const { return m_stars; }
    std::int64_t count() const { return m_count; }
    const QList<Row>& sample() const { return m_sample; }

private:
    StarSet m_stars;
    std::int64_t m_count = 0;
    QList<Row> m_sample;
};

} // namespace starwright
