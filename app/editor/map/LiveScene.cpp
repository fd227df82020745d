#include "editor/map/LiveScene.h"

#include "document/OneThread.h"
#include "editor/map/LiveLanes.h"
#include "model/HandWork.h"

namespace starwright {
namespace {

/// What follows a worker's packing of stars or lanes.
auto showingPacked(LiveScene* scene, std::function<void()> invalidate)
{
    return [scene, invalidate = std::move(invalidate)](const Result<Done>& packed) {
        invalidate();
        if (!packed)
            Q_EMIT scene->failed(packed.error().message());
    };
}

/// A scene can be the last to hold a galaxy's old columns.
std::shared_ptr<const MapScene> makeScene(MapScene::Parts parts)
{
    return {new MapScene(std::move(parts)),
            [](const MapScene* scene) { freeOffThread(std::unique_ptr<const MapScene>(scene)); }};
}

} // namespace

LiveScene::LiveScene(const Document& document, const Filter& filter)
    : m_document(document)
    , m_filter(filter)
    , m_field(document, showingPacked(this, [this] { invalidate(); }))
    , m_lanes(new LiveLanes(document, showingPacked(this, [this] { invalidate(); }), this))
{
    const auto followGalaxy = [this] {
        followFields();
        if (m_style.colorField)
            recolor();
        invalidate();
    };
    connect(&document, &Document::replaced, this, [this] {
        m_coloring = Coloring::byTemperature();
        m_route.clear();
        setColoring(std::nullopt);
    });
    connect(&document, &Document::replaced, this, &LiveScene::findPinsAndLocks);
    connect(&document, &Document::changed, this, [this](const GalaxyChange& change) {
        if (change.fields.intersects({Field::Id, Field::Pinned, Field::Locked}))
            findPinsAndLocks();
    });
    connect(&document, &Document::replaced, this, followGalaxy);
    connect(&document, &Document::changed, this, followGalaxy);
    connect(&document, &Document::replaced, this, [this] {
        // It would make every star grey.
        if (MapStyle style = m_style; std::exchange(style.colorField, std::nullopt) == Field::Faction
                                      && m_document.galaxy().chart().factions.empty())
            setStyle(style);
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        m_selection = MarkedStars(m_document.selection().stars);
        invalidate();
    });
    connect(&filter, &Filter::changed, this, &LiveScene::invalidate);
}

std::shared_ptr<const MapScene> LiveScene::current() const
{
    if (!m_scene) {
        m_scene = makeScene({.galaxy = m_document.galaxy(),
                             .field = m_field.current(),
                             .politics = m_politics.current(),
                             .lanes = m_lanes->current(),
                             .style = m_style,
                             .coloring = m_overridingColoring.value_or(m_coloring),
                             .matches = m_filter.isActive() ? std::optional(m_filter.matches()) : std::nullopt,
                             .selected = m_document.selectedStar(),
                             .selection = m_selection,
                             .pinned = m_pinned,
                             .locked = m_locked,
                             .spotlit = StarSet::of(m_route),
                             .route = m_route});
    }
    return m_scene;
}

void LiveScene::setStyle(const MapStyle& style)
{
    const MapStyle old = std::exchange(m_style, style);
    if (old == style)
        return;
    m_politics.setStyle(style);
    if (old.colorField != style.colorField)
        setColoring(std::nullopt);
    if (old.colorField != style.colorField || old.palette != style.palette)
        recolor();
    invalidate();
    Q_EMIT styleChanged();
}

void LiveScene::setRoute(std::vector<Row> route)
{
    if (route == m_route)
        return;
    m_route = std::move(route);
    invalidate();
}

void LiveScene::setColoring(std::optional<Coloring> coloring)
{
    if (!coloring && !m_overridingColoring)
        return;
    m_overridingColoring = std::move(coloring);
    invalidate();
    Q_EMIT coloringOverridden();
}

/// A custom field can move in the field table, or go.
void LiveScene::followFields()
{
    const FieldTable old = std::exchange(m_fields, m_document.galaxy().fields());
    if (m_style.colorField && old[*m_style.colorField].isCustom()) {
        const FieldInfo* now = m_fields.counterpart(old[*m_style.colorField]);
        MapStyle style = m_style;
        style.colorField = now ? std::optional(now->field) : std::nullopt;
        setStyle(style);
    }
}

void LiveScene::findPinsAndLocks()
{
    m_pinned = MarkedStars(flaggedStars(m_document.galaxy(), Field::Pinned));
    m_locked = MarkedStars(flaggedStars(m_document.galaxy(), Field::Locked));
}

void LiveScene::invalidate()
{
    m_scene.reset();
    Q_EMIT changed();
}

void LiveScene::recolor()
{
    m_colorWorker.start([this, galaxy = m_document.galaxy(), style = m_style](Progress&) {
        return [this, coloring = attempt([&] { return style.coloringOf(galaxy); })] {
            m_coloring = coloring ? coloring.value() : Coloring::byTemperature();
            invalidate();
        };
    });
}

} // namespace starwright
