#pragma once

#include "view/MapStyle.h"
#include "view/MarkedStars.h"
#include "view/stars/StarField.h"

namespace starwright {

struct LaneDrawing;
struct PoliticalMap;

/// All that the map draws, from whatever camera. It never changes, so a worker can draw it while the designer edits.
class MapScene {
public:
    struct Parts {
        Galaxy galaxy{};
        StarField field{};
        std::shared_ptr<const PoliticalMap> politics{}; ///< Null if no territories are to be drawn.
        std::shared_ptr<const LaneDrawing> lanes{};     ///< Null if there are no lanes to draw.
        MapStyle style{};
        Coloring coloring = Coloring::byTemperature();
        std::optional<StarSet> matches{}; ///< Of the filter, if there is one. The other stars are dimmed.
        std::optional<Row> selected{};    ///< If it is the only one.
        MarkedStars selection{};
        MarkedStars pinned{};
        MarkedStars locked{};
        StarSet spotlit{};        ///< Bright, even when the filter would dim them.
        std::vector<Row> route{}; ///< Drawn as a line, with its stars named.
    };

    /// The stars of one cloud that are to be drawn.
    struct Share {
        const StarCloud& cloud;
        const StarSet* rows; ///< Null for all of them.
        bool mayBeThinned;
    };

    MapScene()
        : MapScene(Parts())
    {
    }
    explicit MapScene(Parts parts);
    /// Packs and colours `galaxy` on this thread, for a single picture.
    static Result<MapScene> of(const Galaxy& galaxy, const MapStyle& style, std::optional<StarSet> matches,
                               Progress& progress);

    const Parts& parts() const { return m_parts; }
    const Galaxy& galaxy() const { return m_parts.galaxy; }
    const StarField& field() const { return m_parts.field; }
    const MapStyle& style() const { return m_parts.style; }
    const Coloring& coloring() const { return m_parts.coloring; }
    const std::optional<StarSet>& matches() const { return m_parts.matches; }
    bool isDimmed(Row row) const { return matches() && !matches()->contains(row) && !m_parts.spotlit.contains(row); }
    /// Whether the stars' colours stand for values, which the glow and the dust must then not disturb.
    bool isColoredByData() const { return style().colorField || !coloring().shadeOfRow.isEmpty(); }
    /// The number of stars that match the filter, or of all stars.
    std::int64_t litCount() const { return m_litCount; }
    std::optional<Row> selected() const { return m_parts.selected; }

    /// Every star, once: the crowd, then those that are selected, spotlit, just edited, or among a few matches.
    std::array<Share, 2> shares() const;

private:
    Parts m_parts;
    std::int64_t m_litCount;
    std::optional<StarSet> m_crowd;
    std::shared_ptr<const StarCloud> m_spotlight;
};

} // namespace starwright
