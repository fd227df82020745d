#include "view/lanes/LaneField.h"

#include "query/Staleness.h"

#include <algorithm>

namespace starwright {
namespace {

/// The lanes of this many stars are packed in a few milliseconds.
constexpr std::int64_t maxFreshStars = 10'000;

} // namespace

Result<LaneField> LaneField::pack(const Galaxy& galaxy, Progress& progress)
{
    return attempt([&] {
        LaneField field;
        field.m_drawing.packed = std::make_shared<LaneCloud>(galaxy, galaxy.lanes(), progress);
        return field;
    });
}

void LaneField::note(const GalaxyChange& change)
{
    if (touchesLanes(change))
        m_drawing.changedRows |= change.rows;
    if (movesStars(change))
        m_drawing.movedRows |= change.rows;
}

bool LaneField::needsPacking(const Galaxy& /*galaxy*/) const
{
    return m_drawing.changedRows.count() > maxFreshStars / 5;
}

std::shared_ptr<const LaneDrawing> LaneField::drawingOf(const Galaxy& galaxy) const
{
    if (galaxy.lanes().size() == 0)
        return nullptr;
    auto drawing = std::make_shared<LaneDrawing>(m_drawing);
    if (const std::int64_t changed = m_drawing.changedRows.count(); changed > 0 && changed <= maxFreshStars) {
        Progress progress;
        drawing->fresh = std::make_shared<LaneCloud>(galaxy, staleLanesNow(galaxy), progress);
    }
    return drawing;
}

Lanes LaneField::staleLanesNow(const Galaxy& galaxy) const
{
    std::vector<Lane> lanes;
    (m_drawing.changedRows & galaxy.stars()).forEach([&](Row row) {
        std::ranges::copy(galaxy.lanes().startingAt(galaxy.id(row)), std::back_inserter(lanes));
    });
    // Only the packed lanes can tell which ones end at a moved star.
    if (m_drawing.packed && !m_drawing.movedRows.isEmpty()) {
        for (const CloudLane lane : m_drawing.packed->lanes()) {
            if (m_drawing.movedRows.contains(lane.second) && !m_drawing.changedRows.contains(lane.first))
                lanes.push_back(galaxy.lanes().between(galaxy.id(lane.first), galaxy.id(lane.second)));
        }
    }
    std::ranges::sort(lanes, {}, &Lane::pair);
    return Lanes(lanes);
}

bool touchesLanes(const GalaxyChange& change)
{
    return change.lanes || movesStars(change);
}

} // namespace starwright
