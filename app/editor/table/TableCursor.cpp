#include "editor/table/TableCursor.h"

#include "document/Listing.h"
#include "editor/shell/Workspace.h"

namespace starwright {

TableCursor::TableCursor(Workspace& workspace, const Listing& listing)
    : m_workspace(workspace)
    , m_listing(listing)
{
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(120);
    connect(&m_restTimer, &QTimer::timeout, this, &TableCursor::settle);
    connect(&workspace, &Workspace::aboutToAct, this, &TableCursor::settle);
    connect(&workspace.document(), &Document::selectionChanged, this, &TableCursor::followSelection);
    connect(&listing, &Listing::changed, this, &TableCursor::followRows);
}

std::optional<Row> TableCursor::star() const
{
    return m_listing.rows().empty() ? std::nullopt : std::optional(m_listing.rows()[m_place]);
}

const StarSet& TableCursor::selection() const
{
    return m_waiting ? *m_waiting : m_workspace.document().selection().stars;
}

void TableCursor::moveTo(int place, Qt::KeyboardModifiers modifiers, bool isPassing)
{
    const std::span rows = m_listing.rows();
    if (rows.empty())
        return;
    m_place = std::clamp(place, 0, int(rows.size()) - 1);
    m_star = rows[m_place];
    if (!modifiers.testFlag(Qt::ShiftModifier))
        m_anchor = m_place;
    StarSet stars = StarSet::of(rows.subspan(std::min(m_anchor, m_place), std::abs(m_place - m_anchor) + 1));
    if (modifiers.testFlag(Qt::ControlModifier)) {
        const bool takesAway = !modifiers.testFlag(Qt::ShiftModifier) && selection().contains(*m_star);
        stars = takesAway ? selection() - stars : selection() | stars;
    }
    m_waiting = std::move(stars);
    if (isPassing)
        m_restTimer.start();
    else
        settle();
    Q_EMIT moved();
    Q_EMIT changed();
}

void TableCursor::selectAll()
{
    const Result<Scope> matches = m_workspace.filter().scope();
    select(matches && matches->stars == m_listing.stars() ? matches.value() : Scope{m_listing.stars()});
}

void TableCursor::settle()
{
    if (m_waiting)
        select({*m_waiting});
}

void TableCursor::select(Scope stars)
{
    const QScopedValueRollback selecting(m_isSelecting, true);
    m_waiting.reset();
    m_seeksSelection = false;
    m_workspace.document().selectStars(std::move(stars));
    Q_EMIT changed();
}

void TableCursor::followSelection()
{
    if (m_isSelecting)
        return;
    m_waiting.reset();
    const std::optional<Row> current = star();
    const std::optional<int> place = current && selection().contains(*current) ? m_place : placeOf(selection());
    m_seeksSelection = !place && !selection().isEmpty();
    if (place) {
        m_place = m_anchor = *place;
        m_star = star();
        Q_EMIT moved();
    }
    Q_EMIT changed();
}

void TableCursor::followRows(bool isNewList)
{
    const int last = std::max(int(m_listing.rows().size()) - 1, 0);
    const std::optional<int> place = m_star ? placeOf(StarSet::of(*m_star)) : std::nullopt;
    m_place = m_anchor = place.value_or(isNewList ? 0 : std::min(m_place, last));
    if (!place)
        m_star.reset();
    if (m_seeksSelection)
        followSelection();
}

/// Of the first of `stars` that is listed.
std::optional<int> TableCursor::placeOf(const StarSet& stars) const
{
    if ((stars & m_listing.stars()).isEmpty())
        return std::nullopt;
    const std::span rows = m_listing.rows();
    return int(std::ranges::find_if(rows, [&](Row row) { return stars.contains(row); }) - rows.begin());
}

} // namespace starwright
