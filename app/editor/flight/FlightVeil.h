#pragma once

#include <QWidget>

namespace starwright {

class Flight;
class Scenery;

/// Blends the view from the ship with the galaxy map, and marks the ship and its path there. It covers the map and
/// lets the mouse through, so the map seems translucent and works as it always does.
class FlightVeil : public QWidget {
    Q_OBJECT

public:
    FlightVeil(const Flight& flight, Scenery& scenery, QWidget* map);

protected:
    /// Keeps the size of the map.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPath(QPainter& painter) const;
    void paintShip(QPainter& painter) const;

    const Flight& m_flight;
    Scenery& m_scenery;
};

} // namespace starwright
