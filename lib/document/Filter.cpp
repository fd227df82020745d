#include "document/Filter.h"

#include "core/Text.h"
#include "query/Mention.h"
#include "query/Names.h"
#include "query/StarMentions.h"

namespace starwright {
namespace {

/// Up to here even a name pattern takes less than a frame, so the answer comes at once.
constexpr Row maxRowsOnMainThread = 500'000;

bool isQuickToScan(const Galaxy& galaxy)
{
    return galaxy.table().size() <= maxRowsOnMainThread;
}

/// What to write for `reference`, which meant the star `id`, so that it means no other now.
std::string followedReference(const Galaxy& galaxy, const std::string& reference, StarId id)
{
    const std::optional<Row> star = galaxy.rowOf(id);
    if (const Result<Row> meant = findStar(galaxy, reference); meant ? meant.value() == star : !star)
        return reference;
    return star ? plainestReference(galaxy, *star) : idReference(id);
}

} // namespace

struct Filter::Answer {
    std::string text;
    Result<Query> query;
    Result<StarSet> matches;
    KnownStars knownStars{};
};

Filter::Filter(const Document& document)
    : m_document(document)
    , m_chart(document.galaxy().chart())
{
    connect(&document, &Document::changed, this, &Filter::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_chart = m_document.galaxy().chart();
        m_knownStars.clear();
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
    m_knownStars.clear();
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
    if (!isBusy())
        return Scope{matches(), m_text.toStdString()};
    Progress progress;
    const Answer now = answer(m_document.galaxy(), m_text.toStdString(), m_knownStars, progress);
    return attempt([&] { return Scope{now.matches.value(), now.text}; });
}

Filter::Answer Filter::answer(const Galaxy& galaxy, std::string_view text, const KnownStars& knownStars,
                              Progress& progress)
{
    const std::string followed = withStarsRespelled(text, galaxy.fields(), [&](const std::string& reference) {
        const auto known = knownStars.find(reference);
        return known == knownStars.end() ? reference : followedReference(galaxy, reference, known->second);
    });
    const Result<Query> query = Query::parse(followed, galaxy.chart());
    Answer result{followed, query, query ? query->matches(galaxy, progress) : query.error()};
    for (const auto& [reference, star] : starsByReference(followed, galaxy))
        result.knownStars.emplace(reference, galaxy.id(star));
    return result;
}

void Filter::run()
{
    m_worker.abandon();
    m_error.clear();
    const std::string text = m_text.toStdString();
    m_query = Query::parse(text, m_chart);
    if (!m_query) {
        finish({text, m_query, m_query.error(), m_knownStars});
    } else if (m_query->matchesEverything()) {
        m_matches.reset();
        Q_EMIT changed();
    } else if (isQuickToScan(m_document.galaxy()) && !m_query->followsARoute()) {
        Progress progress;
        finish(answer(m_document.galaxy(), text, m_knownStars, progress));
    } else {
        m_worker.start(
            [this, text, knownStars = m_knownStars, galaxy = m_document.galaxy()](Progress& progress) {
                return [this, result = answer(galaxy, text, knownStars, progress)] { finish(result); };
            },
            [this, text](const Error& error) { finish({text, m_query, error, m_knownStars}); });
    }
}

void Filter::follow(const GalaxyChange& change)
{
    const Galaxy& galaxy = m_document.galaxy();
    if (change.chart)
        m_text = toQString(withRenames(m_text.toStdString(), std::exchange(m_chart, galaxy.chart()), galaxy.chart()));
    const bool isQuick = m_matches && !isBusy() && !change.chart && change.rows.count() <= 64
                         && !m_query->followsARoute()
                         && (!m_query->namesAStar() || (isQuickToScan(galaxy) && !change.fields.contains(Field::Name)));
    if (isQuick && m_query->update(*m_matches, galaxy, change)) {
        Q_EMIT changed();
        return;
    }
    if (m_matches)
        *m_matches &= galaxy.stars();
    run();
}

void Filter::finish(const Answer& answer)
{
    m_text = toQString(answer.text);
    m_query = answer.query;
    m_knownStars = answer.knownStars;
    m_matches = answer.matches ? std::optional(answer.matches.value()) : std::nullopt;
    m_error = answer.matches ? QString() : answer.matches.error().message();
    Q_EMIT changed();
}

} // namespace starwright
