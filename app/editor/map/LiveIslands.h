#pragma once

#include "document/Document.h"
#include "document/Worker.h"

namespace starwright {

class LiveScene;

/// While it is on, colours the map by the islands of the lane network, which a worker finds anew as lanes change.
class LiveIslands : public QObject {
    Q_OBJECT

public:
    LiveIslands(const Document& document, LiveScene& scene, QObject* parent);

    void setShown(bool isShown);

Q_SIGNALS:
    /// It has turned itself off, because the map has been given other colours or another galaxy.
    void ended();

private:
    void recolor();
    void end();

    const Document& m_document;
    LiveScene& m_scene;
    bool m_isShown = false;
    bool m_holdsColors = false;
    bool m_isSettingColors = false;
    Worker m_worker;
};

} // namespace starwright
