#include "view/MapScene.h"

#include "model/HandWork.h"
#include "view/PoliticalMap.h"
#include "view/lanes/LaneField.h"

namespace starwright {
namespace {

/// Packing this many takes a few milliseconds.
constexpr std::int64_t maxSpotlitStars = 30'000;

} // namespace

MapScene::MapScene(Parts parts)
    : m_parts(std::move(parts))
    , m_litCount(matches() ? matches()->count() : galaxy().starCount())
{
    // After a larger change the stars stay where they were for the moment that it takes to pack the field again.
    StarSet spotlit = field().changedRows().count() <= maxSpotlitStars ? field().changedRows() : StarSet();
    if (matches() && m_litCount <= maxSpotlitStars)
        spotlit |= *matches();
    if (m_parts.spotlit.count() <= maxSpotlitStars)
        spotlit |= m_parts.spotlit;
    if (selected())
        spotlit.insert(*selected());
    spotlit &= galaxy().stars();

    Progress progress;
    m_spotlight = std::make_shared<StarCloud>(galaxy(), spotlit, progress);
    if (!spotlit.isEmpty() || !field().changedRows().isEmpty()) {
        m_crowd = galaxy().stars();
        spotlit.forEach([&](Row row) { m_crowd->erase(row); });
    }
}

Result<MapScene> MapScene::of(const Galaxy& galaxy, const MapStyle& style, std::optional<StarSet> matches,
                              Progress& progress)
{
    const auto flagged = [&](Field flag) { return MarkedStars(flaggedStars(galaxy, flag)); };
    return attempt([&] {
        return MapScene(
            {.galaxy = galaxy,
             .field = StarField::pack(galaxy, progress).value(),
             .politics = style.shows(Layer::Territories) ? PoliticalMap::of(galaxy, progress).value() : nullptr,
             .lanes = style.shows(Layer::Lanes) ? LaneField::pack(galaxy, progress)->drawingOf(galaxy) : nullptr,
             .style = style,
             .coloring = style.coloringOf(galaxy),
             .matches = std::move(matches),
             .pinned = flagged(Field::Pinned),
             .locked = flagged(Field::Locked)});
    });
}

std::array<MapScene::Share, 2> MapScene::shares() const
{
    return {{{field().cloud(), m_crowd ? &*m_crowd : nullptr, true}, {*m_spotlight, nullptr, false}}};
}

} // namespace starwright
