#include "ops/Clearings.h"

#include <algorithm>

namespace starwright {

Clearings::Clearings(const Galaxy& galaxy)
{
    for (const std::string& text : galaxy.chart().clearings) {
        Result<Region> region = Region::of(galaxy, text);
        if (!region) {
            throw Error(Tr::tr("An erased region cannot be read: %1 Forget the erased regions (--forget-erased).")
                            .arg(region.error().message()));
        }
        m_regions.push_back(std::move(region).value());
    }
}

bool Clearings::contains(const Vec3& position) const
{
    return std::ranges::any_of(m_regions, [&](const Region& region) { return region.contains(position); });
}

StarSet Clearings::starsInside(const Galaxy& galaxy, const StarSet& stars) const
{
    StarSet inside;
    if (!m_regions.empty()) {
        stars.forEach([&](Row row) {
            if (contains(galaxy.position(row)))
                inside.insert(row);
        });
    }
    return inside;
}

void addClearing(Draft& draft, std::string_view query)
{
    const Result<Region> region = Region::of(draft.original(), query);
    if (!region || region->isEverywhere())
        return;
    Chart chart = draft.galaxy().chart();
    std::erase(chart.clearings, region->text());
    chart.clearings.push_back(region->text());
    if (chart.clearings.size() > Clearings::maxCount)
        chart.clearings.erase(chart.clearings.begin());
    draft.setChart(std::move(chart));
}

Outcome forgetClearings(const Galaxy& galaxy)
{
    Chart chart = galaxy.chart();
    const int count = int(std::exchange(chart.clearings, {}).size());
    Draft draft(galaxy);
    draft.setChart(std::move(chart));
    return {draft.changes(Tr::tr("Forget Erased Regions")),
            {Tr::tr("%Ln erased region(s) forgotten.", nullptr, count)}};
}

} // namespace starwright
