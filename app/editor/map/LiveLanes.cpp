#include "editor/map/LiveLanes.h"

namespace starwright {

LiveLanes::LiveLanes(const Document& document, const Follower<LaneField>::Listener& onPacked, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_field(document, [this, onPacked](const Result<Done>& packed) {
        m_drawing.reset();
        onPacked(packed);
    })
{
    connect(&document, &Document::replaced, this, [this] { m_drawing.reset(); });
    connect(&document, &Document::changed, this, [this](const GalaxyChange& change) {
        if (touchesLanes(change))
            m_drawing.reset();
    });
}

std::shared_ptr<const LaneDrawing> LiveLanes::current() const
{
    if (!m_drawing)
        m_drawing = m_field.current().drawingOf(m_document.galaxy());
    return m_drawing;
}

} // namespace starwright
