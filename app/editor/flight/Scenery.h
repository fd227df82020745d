#pragma once

#include "document/Worker.h"
#include "render/CubeMap.h"
#include "view/Camera.h"
#include "view/flight/NearStars.h"

#include <QElapsedTimer>

namespace starwright {

class Flight;

/// What is seen from a flight's ship: the near stars, and the sky of all the others behind them. As the ship travels,
/// one worker chooses the near stars afresh and another draws the sky again, which then fades in.
class Scenery : public QObject {
    Q_OBJECT

public:
    explicit Scenery(const Flight& flight);

    /// The stars that are drawn one by one.
    const StarSet& nearRows() const { return m_near.rows; }
    /// The view as it is now, with `scale` pixels for each of `sizePx`.
    const QImage& picture(QSize sizePx, double scale);

Q_SIGNALS:
    /// There is another picture to be had.
    void changed();

private:
    void forget();
    void followShip();
    void chooseStars();
    void drawFarStars();
    void fadeInSky();

    const Flight& m_flight;
    NearStars m_near;
    std::optional<Vec3> m_nearEye; ///< Where the stars were last chosen from; none if they are out of date.
    std::optional<Vec3> m_skyEye;
    CubeMap m_sky;
    std::optional<CubeMap> m_nextSky;
    double m_fadedShare = 0;
    QElapsedTimer m_skyAge;
    QImage m_backdrop;
    std::optional<Vec3> m_backdropForward; ///< None if the backdrop is out of date.
    QImage m_picture;
    bool m_isPictureCurrent = false;
    Worker m_nearWorker;
    Worker m_skyWorker;
};

} // namespace starwright
