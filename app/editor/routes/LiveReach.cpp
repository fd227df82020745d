#include "editor/routes/LiveReach.h"

#include "editor/routes/LiveRoute.h"
#include "view/TravelPictures.h"

namespace starwright {

LiveReach::LiveReach(const Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::replaced, this, [this] { setRequest(std::nullopt); });
    connect(&document, &Document::changed, this, [this](const GalaxyChange& change) {
        if (m_request && affectsTravel(change)) {
            m_map.reset();
            search();
        }
    });
}

void LiveReach::setRequest(std::optional<ReachRequest> request)
{
    m_isOutdated = isBusy() && request && m_request && request->start == m_request->start
                   && request->drive.kind == m_request->drive.kind;
    m_request = std::move(request);
    if (!m_isOutdated)
        search();
}

void LiveReach::search()
{
    m_worker.abandon();
    m_isOutdated = false;
    if (!m_request) {
        m_map.reset();
        m_answer.reset();
        m_error.clear();
        Q_EMIT changed();
        return;
    }
    m_worker.start([this, galaxy = m_document.galaxy(), request = *m_request, map = m_map](Progress& progress) mutable {
        const Result<Answer> answer = attempt([&] {
            if (!galaxy.stars().contains(request.start))
                throw Error(tr("This star has been deleted. Choose another."));
            if (!map || !map->suits(request.drive))
                map = TravelMap::prepare(galaxy, request.drive, progress).value();
            const Reach reach = findReach(*map, request, progress).value();
            return Answer{reach.counts, colorByJumps(galaxy, request.start, reach)};
        });
        return [this, map, answer] {
            m_map = map;
            m_answer = answer ? std::optional(answer.value()) : std::nullopt;
            m_error = answer ? QString() : answer.error().message();
            if (m_isOutdated)
                search();
            Q_EMIT changed();
        };
    });
}

} // namespace starwright
