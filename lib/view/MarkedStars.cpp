#include "view/MarkedStars.h"

#include "view/Sampling.h"

namespace starwright {

MarkedStars::MarkedStars(StarSet stars)
    : m_stars(std::move(stars))
    , m_count(m_stars.count())
{
    constexpr std::size_t sampleSize = 4000;
    const std::vector<Row> rows = sampleRows(m_stars, sampleSize);
    m_sample = {rows.begin(), rows.end()};
}

} // namespace starwright
