#include "editor/map/LivePoliticalMap.h"

#include "view/MapStyle.h"
#include "view/PoliticalMap.h"

namespace starwright {

LivePoliticalMap::LivePoliticalMap(const Document& document, std::function<void()> onChanged)
    : m_document(document)
    , m_onChanged(std::move(onChanged))
{
    connect(&document, &Document::replaced, this, [this] {
        m_current.reset();
        redraw();
    });
    connect(&document, &Document::changed, this, [this](const GalaxyChange& change) {
        if (change.fieldTable || change.fields.intersects({Field::Faction, Field::X, Field::Y, Field::Z}))
            redraw();
    });
    redraw();
}

void LivePoliticalMap::setStyle(const MapStyle& style)
{
    if (std::exchange(m_isShown, style.shows(Layer::Territories)) != style.shows(Layer::Territories))
        redraw();
}

void LivePoliticalMap::redraw()
{
    if (!m_isShown || m_document.galaxy().chart().factions.empty()) {
        m_worker.abandon();
        if (std::exchange(m_current, nullptr))
            m_onChanged();
        return;
    }
    m_worker.start([this, galaxy = m_document.galaxy()](Progress& progress) {
        return [this, map = PoliticalMap::of(galaxy, progress)] {
            m_current = map ? map.value() : nullptr;
            m_onChanged();
        };
    });
}

} // namespace starwright
