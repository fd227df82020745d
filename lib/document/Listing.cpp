#include "document/Listing.h"

#include "query/Sort.h"

namespace starwright {
namespace {

/// Up to these, a new order takes a few milliseconds, and so comes at once.
constexpr Row maxRowsOnMainThread = 500'000;
constexpr std::int64_t maxSortedOnMainThread = 200;

/// Whether a change may give its stars other values of `field`.
bool affects(const GalaxyChange& change, const FieldInfo& field)
{
    if (field.isStored())
        return change.fields.contains(field.field);
    return change.fields.intersects({Field::Name, Field::X, Field::Y, Field::Spectral, Field::Stations});
}

/// Whether a change may give all stars another order: by the grid, or by the order of the choices.
bool affectsAll(const GalaxyChange& change, const FieldInfo& field)
{
    if (field.isStored())
        return change.fieldTable && (field.isCustom() || field.type == FieldType::Choice);
    return change.chart && field.isTextual();
}

} // namespace

Listing::Listing(const Document& document, const Filter& filter)
    : m_document(document)
    , m_filter(filter)
{
    // The timer lets the filter and the document both tell of an edit before anything is done about it.
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Listing::update);
    connect(&document, &Document::replaced, this, &Listing::restart);
    connect(&document, &Document::changed, this, &Listing::note);
    connect(&filter, &Filter::changed, this, [this] {
        if (std::exchange(m_query, m_filter.text()) != m_filter.text()) {
            m_isNewList = true;
            m_isHeld = false;
        }
        m_timer.start();
    });
}

bool Listing::isStale() const
{
    return !m_misplaced.isEmpty() || m_listed != m_filter.matches();
}

void Listing::setActive(bool isActive)
{
    m_isActive = isActive;
    if (!isActive)
        m_worker.abandon();
    release();
}

void Listing::sortBy(Field field, Qt::SortOrder order)
{
    m_worker.abandon();
    m_field = field;
    m_fieldName = m_document.galaxy().fields()[field].name;
    m_order = order;
    m_misplaced = m_listed;
    m_isNewList = true;
    release();
}

void Listing::hold()
{
    m_isHeld = true;
    m_worker.abandon();
    Q_EMIT statusChanged();
}

void Listing::release()
{
    m_isHeld = false;
    m_timer.start();
}

void Listing::restart()
{
    m_worker.abandon();
    findSortField();
    m_isNewList = true;
    takeOver(std::make_shared<std::vector<Row>>(), {});
    release();
}

void Listing::note(const GalaxyChange& change)
{
    const Field before = m_field;
    if (change.fieldTable)
        findSortField();
    const FieldInfo& field = m_document.galaxy().fields()[m_field];
    const bool movesAll = m_field != before || affectsAll(change, field);
    if (movesAll || affects(change, field)) {
        m_misplaced |= movesAll ? m_listed : change.rows & m_listed;
        m_worker.abandon();
    }
    m_isHeld = m_isHeld && m_isOwnEdit;
    m_timer.start();
}

void Listing::findSortField()
{
    const FieldTable& fields = m_document.galaxy().fields();
    const Result<Field> field = fields.find(m_fieldName);
    m_field = field ? field.value() : Field::Id;
    m_fieldName = fields[m_field].name;
}

void Listing::update()
{
    const StarSet& wanted = m_filter.matches();
    if (isBusy() && m_coming != wanted)
        m_worker.abandon();
    if (m_isActive && !m_isHeld && !isBusy() && !m_filter.isBusy() && isStale()) {
        const StarSet placed = (m_listed - m_misplaced) & wanted;
        const auto sort = [galaxy = m_document.galaxy(), rows = m_rows, placed, wanted, field = m_field,
                           order = m_order] {
            return std::make_shared<std::vector<Row>>(sortAgain(galaxy, *rows, placed, wanted - placed, field, order));
        };
        if (m_rows->size() <= maxRowsOnMainThread && (wanted - placed).count() <= maxSortedOnMainThread) {
            takeOver(sort(), wanted);
        } else {
            m_coming = wanted;
            m_worker.start(
                [this, sort, wanted](Progress&) { return [this, wanted, rows = sort()] { takeOver(rows, wanted); }; },
                [this](const Error&) { hold(); }); // Short of memory, it waits to be released.
        }
    }
    m_isNewList = m_isNewList && (isStale() || m_filter.isBusy());
    Q_EMIT statusChanged();
}

void Listing::takeOver(Rows rows, StarSet stars)
{
    m_rows = std::move(rows);
    m_listed = std::move(stars);
    m_misplaced = {};
    Q_EMIT changed(std::exchange(m_isNewList, false));
    Q_EMIT statusChanged();
}

} // namespace starwright
