#include "editor/flight/Scenery.h"

#include "editor/flight/Flight.h"
#include "editor/shell/Workspace.h"
#include "render/Sky.h"
#include "render/StreakPainter.h"
#include "view/overlays/MapColors.h"

#include <QPainter>

#include <cstring>

namespace starwright {
namespace {

/// Under way the sky is coarse and seldom drawn, which leaves the processor to the frames.
constexpr int movingFacePx = 512;
constexpr int restingFacePx = 1024;
constexpr int skyLifeMs = 1500;
constexpr double fadeMs = 600;
/// The near stars are chosen again when the ship has gone this share of their `halfSizeLy`.
constexpr double nearLifeShare = 0.4;

} // namespace

Scenery::Scenery(const Flight& flight)
    : m_flight(flight)
{
    connect(&flight, &Flight::aboardChanged, this, &Scenery::forget);
    connect(&flight, &Flight::moved, this, &Scenery::followShip);
    connect(&flight.workspace().scene(), &LiveScene::changed, this, [this] {
        m_nearEye.reset();
        m_skyEye.reset();
        followShip();
    });
}

const QImage& Scenery::picture(QSize sizePx, double scale)
{
    if (m_picture.size() != sizePx * scale) {
        m_picture = QImage(sizePx * scale, QImage::Format_RGB32);
        m_backdrop = QImage(sizePx * scale, QImage::Format_RGB32);
        m_backdropForward.reset();
    } else if (m_isPictureCurrent) {
        return m_picture;
    }
    fadeInSky();
    const Camera camera = m_flight.ship().camera({sizePx.width(), sizePx.height()});
    if (m_sky[0].isNull())
        m_backdrop.fill(mapColors::space);
    else if (std::exchange(m_backdropForward, camera.forward()) != camera.forward())
        paintViewOf(m_sky, {camera.right(), -camera.up(), camera.forward()}, camera.pxPerLy() * scale, m_backdrop);
    std::memcpy(m_picture.bits(), m_backdrop.constBits(), m_backdrop.sizeInBytes());
    paintStreaks(m_picture, streaksOf(m_near, camera, m_flight.warp()), scale);
    m_isPictureCurrent = true;
    return m_picture;
}

void Scenery::forget()
{
    m_nearWorker.abandon();
    m_skyWorker.abandon();
    m_near = {};
    m_nearEye.reset();
    m_skyEye.reset();
    m_sky = {};
    m_nextSky.reset();
    m_picture = {};
}

void Scenery::followShip()
{
    if (!m_flight.isAboard())
        return;
    const Vec3 eye = m_flight.ship().position();
    const double lifeLy = m_flight.isRunning() ? nearLifeShare * m_near.halfSizeLy : 0;
    if (!m_nearWorker.isBusy() && (!m_nearEye || glm::distance(*m_nearEye, eye) > lifeLy))
        chooseStars();
    const bool isSkyDue =
        m_flight.isRunning() ? !m_skyEye || m_skyAge.hasExpired(skyLifeMs) : m_skyEye != eye && !m_nearWorker.isBusy();
    if (isSkyDue && !m_skyWorker.isBusy() && !m_near.stars.empty())
        drawFarStars();
    m_isPictureCurrent = false;
    Q_EMIT changed();
}

void Scenery::chooseStars()
{
    m_nearEye = m_flight.ship().position();
    m_nearWorker.start([this, scene = m_flight.workspace().scene().current(), eye = *m_nearEye](Progress& progress) {
        return [this, found = NearStars::around(scene->galaxy(), scene->field(), eye, progress)] {
            if (found)
                m_near = found.value();
            followShip();
        };
    });
}

void Scenery::drawFarStars()
{
    const SkyView view{.eye = m_flight.ship().position(),
                       .facePx = m_flight.isRunning() ? movingFacePx : restingFacePx,
                       .leftOut = m_near.rows};
    m_skyEye = view.eye;
    m_skyWorker.start([this, scene = m_flight.workspace().scene().current(), view](Progress& progress) {
        return [this, faces = drawSky(scene->galaxy(), scene->field(), view, progress)] {
            if (faces)
                m_nextSky = faces.value();
            m_fadedShare = 0;
            m_skyAge.start();
            followShip();
        };
    });
}

void Scenery::fadeInSky()
{
    if (!m_nextSky)
        return;
    m_backdropForward.reset();
    const double share = double(m_skyAge.elapsed()) / fadeMs;
    if (share >= 1 || !m_flight.isRunning() || m_sky[0].size() != m_nextSky->front().size()) {
        m_sky = *std::exchange(m_nextSky, std::nullopt);
        return;
    }
    // A few steps look as smooth as one in each frame, and cost far less.
    if (share - m_fadedShare < 0.12)
        return;
    for (std::size_t face = 0; face < m_sky.size(); ++face) {
        QPainter painter(&m_sky[face]);
        painter.setOpacity((share - m_fadedShare) / (1 - m_fadedShare));
        painter.drawImage(0, 0, (*m_nextSky)[face]);
    }
    m_fadedShare = share;
}

} // namespace starwright
