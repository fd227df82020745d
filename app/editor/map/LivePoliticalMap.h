#pragma once

#include "document/Document.h"
#include "document/Worker.h"

namespace starwright {

struct MapStyle;
struct PoliticalMap;

/// The PoliticalMap of a document. A worker draws it anew when factions or their stars change, if it is shown.
class LivePoliticalMap : public QObject {
public:
    /// `onChanged` is called each time that another map has taken over.
    LivePoliticalMap(const Document& document, std::function<void()> onChanged);

    /// Null if there is nothing to show.
    const std::shared_ptr<const PoliticalMap>& current() const { return m_current; }
    void setStyle(const MapStyle& style);

private:
    void redraw();

    const Document& m_document;
    std::function<void()> m_onChanged;
    bool m_isShown = true;
    std::shared_ptr<const PoliticalMap> m_current;
    Worker m_worker;
};

} // namespace starwright
