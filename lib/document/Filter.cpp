#include "document/Filter.h"

namespace starwright {
namespace {

/// Up to here even a name pattern takes less than a frame, so the answer comes at once.
constexpr Row maxRowsOnMainThread = 500'000;

bool isQuickToScan(const Galaxy& galaxy)
{
    return galaxy.table().size() <= maxRowsOnMainThread;
}

} // namespace

Filter::Filter(const Document& document)
    : m_document(document)
{
    connect(&document, &Document::changed, this, &Filter::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_matches.reset();
        run();
    });
}

void Filter::setQuery(const QString& text, const QString& omittedError)
{
    if (m_text == text && m_omittedError == omittedError)
        return;
    m_text = text;
    m_omittedError = omittedError;

    run();
}

Result<Query> Filter::query() const
{
    return error().isEmpty() ? m_query : Error(tr("The filter has a fault. %1").arg(error()));
}

Result<Scope> Filter::scope() const
{
    if (const Result<Query> sound = query(); !sound)
        return sound.error();
    return isBusy() ? scopeOf(m_document.galaxy(), m_text.toStdString()) : Scope{matches(), m_text.toStdString()};
}

void Filter::run()
{
    m_worker.abandon();
    m_error.clear();
    m_query = Query::parse(m_text.toStdString(), m_document.galaxy().chart());
    if (!m_query) {
        finish(m_query.error());
    } else if (m_query->matchesEverything()) {
        m_matches.reset();
        Q_EMIT changed();
    } else if (isQuickToScan(m_document.galaxy())) {
        finish(m_query->matches(m_document.galaxy()));
    } else {
        m_worker.start([this, query = m_query.value(), galaxy = m_document.galaxy()](Progress&) {
            return [this, matches = query.matches(galaxy)] { finish(matches); };
        });
    }
}

void Filter::follow(const GalaxyChange& change)
{
    const bool isQuick = m_matches && !isBusy() && !change.chart && change.rows.count() <= 64
                         && (isQuickToScan(m_document.galaxy()) || !m_query->namesAStar());
    if (isQuick && m_query->update(*m_matches, m_document.galaxy(), change)) {
        Q_EMIT changed();
        return;
    }
    if (m_matches)
        *m_matches &= m_document.galaxy().stars();
    run();
}

void Filter::finish(const Result<StarSet>& matches)
{
    m_matches = matches ? std::optional(matches.value()) : std::nullopt;
    m_error = matches ? QString() : matches.error().message();
    Q_EMIT changed();
}

} // namespace starwright
