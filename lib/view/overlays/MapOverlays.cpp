#include "view/overlays/MapOverlays.h"

#include "view/overlays/GridOverlay.h"
#include "view/overlays/Legend.h"
#include "view/overlays/PoliticalOverlays.h"
#include "view/overlays/RouteOverlay.h"
#include "view/overlays/ScaleBar.h"
#include "view/overlays/SetMarks.h"
#include "view/overlays/SpecialLanes.h"
#include "view/overlays/StarMarks.h"

namespace starwright {

MapOverlays::MapOverlays(Handlers handlers)
    : m_handlers(std::move(handlers))
{
}

std::vector<Overlay> MapOverlays::compose(const MapScene& scene, const Camera& camera)
{
    const Galaxy& galaxy = scene.galaxy();
    const MapStyle& style = scene.style();
    if (std::exchange(m_galaxyIdentity, galaxy.header().identity) != galaxy.header().identity)
        m_labels.forget();

    OverlayFrame frame{scene, camera, m_lettering, LabelSpace(camera.sizePx())};
    if (style.shows(Layer::ScaleBar))
        addScaleBar(frame);
    if (style.shows(Layer::Minimap))
        m_minimap.add(frame, m_handlers.moveTo);
    if (style.shows(Layer::Legend))
        addLegend(frame);

    addSpecialLanes(frame);
    reserveRouteLine(frame);
    addSelectedStars(frame);
    std::vector<Row> named;
    if (const std::optional<StarId> marker = galaxy.chart().marker; marker && style.shows(Layer::Marker)) {
        named.push_back(galaxy.rowOf(*marker).value());
        addMarker(frame, named.back(), m_handlers.goToMarker);
    }
    if (scene.selected()) {
        addSelection(frame, *scene.selected(), std::ranges::count(named, *scene.selected()) > 0);
        named.push_back(*scene.selected());
    }
    addRouteLine(frame, named);
    if (style.shows(Layer::Labels)) {
        std::vector<Row> forced;
        for (const StarId id : galaxy.chart().labelledStars) {
            const Row row = galaxy.rowOf(id).value();
            const std::optional<ScreenPoint> point = camera.project(galaxy.position(row));
            if (point && camera.isOnScreen(*point) && std::ranges::count(named, row) == 0)
                forced.push_back(row);
        }
        addForcedLabels(frame, forced);
        named.insert(named.end(), forced.begin(), forced.end());
    }
    if (style.shows(Layer::Territories))
        addFactions(frame, named);
    addHopNames(frame, named);
    // From afar the grid's labels matter more than the stars', and from close by less.
    const bool isGridFirst = crowdingOf(frame) > 0.5;
    if (style.shows(Layer::Grid) && isGridFirst)
        addGrid(frame);
    if (style.shows(Layer::Labels)) {
        const std::vector<Row>& labelled = m_labels.add(frame, named);
        named.insert(named.end(), labelled.begin(), labelled.end());
    }
    if (style.shows(Layer::Grid) && !isGridFirst)
        addGrid(frame);
    if (style.shows(Layer::Pins))
        addPinsAndLocks(frame, named);
    if (style.shows(Layer::HeightLines))
        addHeightLines(frame, named);

    m_fixedCount = std::ssize(frame.above);
    std::ranges::move(frame.above, std::back_inserter(frame.below));
    return std::move(frame.below);
}

} // namespace starwright
