#include "editor/shell/Workspace.h"

#include "core/Text.h"
#include "model/FieldValues.h"
#include "view/Moves.h"
#include "view/overlays/Legend.h"

#include <QClipboard>
#include <QGuiApplication>

namespace starwright {

Workspace::Workspace()
{
    connect(&m_document, &Document::replaced, this,
            [this] { m_navigator.reset(overview(galaxy(), m_navigator.camera().sizePx())); });
}

bool Workspace::perform(Result<Outcome> outcome)
{
    if (!outcome) {
        warn(outcome.error());
        return false;
    }
    m_document.apply(std::move(outcome->changes));
    if (!outcome->report.warnings.isEmpty())
        Q_EMIT reported({.warnings = outcome->report.warnings});
    return true;
}

void Workspace::warn(const Error& error)
{
    if (!error.isCancellation())
        Q_EMIT reported({.warnings = {error.message()}});
}

void Workspace::centerOnSelection()
{
    if (const std::optional<Row> star = m_document.selectedStar()) {
        Viewpoint view = m_navigator.destination();
        view.target = galaxy().position(*star);
        m_navigator.travelTo(view);
    }
}

void Workspace::goTo(const Place& place)
{
    if (const auto* id = std::get_if<StarId>(&place.target)) {
        if (const std::optional<Row> star = galaxy().rowOf(*id))
            goToStar(*star);
    } else if (const auto* point = std::get_if<Place::Point>(&place.target)) {
        goCloseTo(point->position);
    } else if (const auto* area = std::get_if<Place::Area>(&place.target)) {
        Viewpoint view = m_navigator.destination();
        view.target = area->center;
        view.spanLy = 1.3 * area->sideLy;
        m_navigator.travelTo(view);
    } else {
        m_navigator.travelTo(std::get<Viewpoint>(place.target));
    }
}

void Workspace::goToStar(Row star)
{
    if (!galaxy().stars().contains(star))
        return;
    m_document.select(star);
    goCloseTo(galaxy().position(star));
}

void Workspace::goToStars(const StarSet& stars)
{
    if (stars.count() == 1)
        goToStar(stars.rows().front());
    else
        frame(stars);
}

void Workspace::frame(const StarSet& stars, double room)
{
    const Camera camera(m_navigator.destination(), m_navigator.camera().sizePx());
    const Vec2 cornerPx = m_scene.style().shows(Layer::Legend) ? legendCornerPx : Vec2(0);
    m_navigator.travelTo(framingBeside(cornerPx, camera, galaxy(), stars, room));
}

void Workspace::goToMarker()
{
    if (const std::optional<StarId> marker = galaxy().chart().marker)
        goToStar(galaxy().rowOf(*marker).value());
}

void Workspace::copyAddress(Row star)
{
    const QString address = toQString(formatValue(fieldValue(galaxy(), star, Field::Address)));
    QGuiApplication::clipboard()->setText(address);
    Q_EMIT reported({tr("Copied %1").arg(address)});
}

void Workspace::goCloseTo(const Vec3& position)
{
    m_navigator.travelTo(
        closeUp(m_navigator.destination(), position, m_scene.current()->field().cloud().spacingNear(position)));
}

} // namespace starwright
