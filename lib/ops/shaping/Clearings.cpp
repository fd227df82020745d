#include "ops/shaping/Clearings.h"

#include "core/Text.h"
#include "ops/chart/ChartEntries.h"
#include "query/RegionBounds.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace starwright {

Clearings::Clearings(const Galaxy& galaxy)
    : m_corner(galaxy.grid().center - galaxy.grid().sizeLy / 2)
    , m_cellsPerLy(cellsPerSide / galaxy.grid().sizeLy)
    , m_cells(std::size_t{cellsPerSide} * cellsPerSide)
{
    const auto add = [this](const Region& region) {
        const PlaneBox box = boundsOf(region);
        const glm::ivec2 first = cellAt(box.min);
        const glm::ivec2 last = cellAt(box.max);
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column)
                m_cells[row * cellsPerSide + column].push_back(&region);
        }
    };
    for (const std::string& text : galaxy.chart().clearings) {
        if (const Result<Region> whole = Region::of(galaxy, text); !whole) {
            throw Error(Tr::tr("An erased region cannot be read: %1 Forget the erased regions (--forget-erased).")
                            .arg(whole.error().message()));
        }
        // The copies of a symmetric stroke lie far apart, so each gets its own box.
        for (const std::string& part : alternativesOf(text))
            add(m_regions.emplace_back(Region::of(galaxy, part).value()));
    }
}

glm::ivec2 Clearings::cellAt(Vec2 place) const
{
    return glm::clamp((place - m_corner) * m_cellsPerLy, 0.0, cellsPerSide - 1.0);
}

bool Clearings::contains(const Vec3& position) const
{
    const glm::ivec2 cell = cellAt(position);
    return std::ranges::any_of(m_cells[cell.y * cellsPerSide + cell.x],
                               [&](const Region* region) { return region->contains(position); });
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

Result<Region> regionMeant(const Galaxy& galaxy, std::string_view query)
{
    static const QRegularExpression sparing(
        QStringLiteral(R"(^\s*((not\s+|!\s*)(pinned|locked)|(pinned|locked)\s*==?\s*(false|no|0))\s*$)"),
        QRegularExpression::CaseInsensitiveOption);
    std::vector<std::string> parts = requirementsOf(query);
    if (std::erase_if(parts, [](const std::string& part) { return sparing.match(toQString(part)).hasMatch(); }) == 0)
        return Region::of(galaxy, query);
    return Region::of(galaxy, std::accumulate(parts.begin(), parts.end(), std::string(), bothOf));
}

void addClearing(Draft& draft, std::string_view query)
{
    const Result<Region> region = regionMeant(draft.original(), query);
    if (!region || region->isEverywhere())
        return;
    Chart chart = draft.galaxy().chart();
    std::erase(chart.clearings, region->text());
    chart.clearings.push_back(region->text());
    draft.setChart(std::move(chart));
}

Outcome forgetClearings(const Galaxy& galaxy)
{
    Chart chart = galaxy.chart();
    const int count = int(std::exchange(chart.clearings, {}).size());
    return chartOutcome(galaxy, std::move(chart), Tr::tr("Forget Erased Regions"),
                        Tr::tr("%Ln erased region(s) forgotten.", nullptr, count));
}

} // namespace starwright
