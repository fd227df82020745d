#pragma once

#include "document/Filter.h"
#include "document/Follower.h"
#include "editor/map/LivePoliticalMap.h"
#include "view/MapScene.h"

namespace starwright {

/// The MapScene of a document, kept current as the galaxy, the filter, the selection and the style change.
class LiveScene : public QObject {
    Q_OBJECT

public:
    LiveScene(const Document& document, const Filter& filter);

    /// Made when it is asked for, so a burst of changes costs one scene.
    std::shared_ptr<const MapScene> current() const;
    /// Whether a galaxy has come whose stars cannot be drawn yet.
    bool isPreparing() const { return m_field.isPacking() && m_field.current().cloud().size() == 0; }

    const MapStyle& style() const { return m_style; }
    void setStyle(const MapStyle& style);

Q_SIGNALS:
    void changed();
    void styleChanged();
    /// The stars could not be prepared for drawing.
    void failed(const QString& message);

private:
    void followFields();
    void findPinsAndLocks();
    void invalidate();
    void recolor();

    const Document& m_document;
    const Filter& m_filter;
    Follower<StarField> m_field;
    LivePoliticalMap m_politics{m_document, [this] { invalidate(); }};
    FieldTable m_fields = m_document.galaxy().fields();
    MapStyle m_style;
    Coloring m_coloring = Coloring::byTemperature();
    MarkedStars m_selection;
    MarkedStars m_pinned;
    MarkedStars m_locked;
    Worker m_colorWorker;
    mutable std::shared_ptr<const MapScene> m_scene;
};

} // namespace starwright
