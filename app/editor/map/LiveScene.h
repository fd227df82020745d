#pragma once

#include "document/Filter.h"
#include "document/Follower.h"
#include "editor/map/LivePoliticalMap.h"
#include "view/MapScene.h"

namespace starwright {

class LiveLanes;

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
    /// Draws a line through these stars, and keeps them bright and named whatever the filter. Empty for none.
    void setRoute(std::vector<Row> route);
    /// Colours the stars so instead of as the style says. That ends with none, with another galaxy, and when the
    /// style is given another field to colour by.
    void setColoring(std::optional<Coloring> coloring);

Q_SIGNALS:
    void changed();
    void styleChanged();
    /// What `setColoring` was last given has been set, replaced or dropped.
    void coloringOverridden();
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
    LiveLanes* m_lanes = nullptr;
    FieldTable m_fields = m_document.galaxy().fields();
    MapStyle m_style;
    Coloring m_coloring = Coloring::byTemperature();
    std::optional<Coloring> m_overridingColoring;
    std::vector<Row> m_route;
    MarkedStars m_selection;
    MarkedStars m_pinned;
    MarkedStars m_locked;
    Worker m_colorWorker;
    mutable std::shared_ptr<const MapScene> m_scene;
};

} // namespace starwright
