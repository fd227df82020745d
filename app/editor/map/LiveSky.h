#pragma once

#include "document/Worker.h"
#include "render/Sky.h"

#include <QTimer>

namespace starwright {

class Workspace;

/// The sky from one star of a workspace, in the galaxy's frame. A worker draws it once the choice of star has rested,
/// and again after each edit that could show in it.
class LiveSky : public QObject {
    Q_OBJECT

public:
    explicit LiveSky(Workspace& workspace, QObject* parent = nullptr);

    /// With none, nothing is drawn. Another galaxy in the workspace also leaves none.
    void setStar(std::optional<Row> star);

Q_SIGNALS:
    void changed(const starwright::CubeMap& faces);

private:
    void invalidate();
    void draw();

    Workspace& m_workspace;
    std::optional<Row> m_star;
    std::optional<StarField> m_drawnField; ///< None while the sky is out of date.
    QTimer m_rest;
    Worker m_worker;
};

} // namespace starwright
