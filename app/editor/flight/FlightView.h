#pragma once

#include "model/StarId.h"

#include <QWidget>

#include <optional>

namespace starwright {

class Flight;
class Scenery;

/// The view from the ship, with a crosshair that names the star it is on. A drag or the arrow keys look round.
class FlightView : public QWidget {
    Q_OBJECT

public:
    FlightView(Flight& flight, Scenery& scenery, QWidget* parent = nullptr);

    /// The star under the crosshair. One that stands out is taken before the specks of the sky.
    std::optional<Row> aimedStar() const;

Q_SIGNALS:
    /// Enter has been pressed.
    void flyThereWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintCrosshair(QPainter& painter) const;
    /// Writes on a dark plate, in the middle of the view's width.
    void paintCaption(QPainter& painter, int top, const QString& text, QRgb color) const;

    Flight& m_flight;
    Scenery& m_scenery;
    QPointF m_dragPoint;
};

} // namespace starwright
