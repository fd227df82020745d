#include "editor/map/Navigator.h"

#include "editor/map/ReducedMotion.h"
#include "view/Moves.h"

namespace starwright {
namespace {

constexpr int travelMs = 600;
constexpr int nudgeMs = 140;

} // namespace

Navigator::Navigator()
{
    connect(&m_glide, &QAbstractAnimation::finished, this, &Navigator::moved);
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        if (isGliding()) {
            m_viewpoint = between(m_from, m_to, share.toDouble());
            Q_EMIT moved();
        }
    });
}

void Navigator::moveTo(const Viewpoint& viewpoint)
{
    m_glide.stop();
    m_viewpoint = viewpoint;
    Q_EMIT moved();
}

void Navigator::nudgeTo(const Viewpoint& viewpoint)
{
    glideTo(viewpoint, nudgeMs, QEasingCurve::OutQuad);
}

void Navigator::travelTo(const Viewpoint& viewpoint)
{
    if (viewpoint == destination())
        return;
    m_back.push_back(destination());
    m_forward.clear();
    glideTo(viewpoint, travelMs, QEasingCurve::InOutCubic);
    Q_EMIT historyChanged();
}

void Navigator::reset(const Viewpoint& viewpoint)
{
    m_back.clear();
    m_forward.clear();
    moveTo(viewpoint);
    Q_EMIT historyChanged();
}

void Navigator::glideTo(const Viewpoint& viewpoint, int milliseconds, QEasingCurve::Type easing)
{
    if (isMotionReduced()) {
        moveTo(viewpoint);
        return;
    }
    m_to = viewpoint;
    m_from = m_viewpoint;
    m_glide.stop();
    m_glide.setDuration(milliseconds);
    m_glide.setEasingCurve(easing);
    m_glide.start();
}

void Navigator::retrace(std::vector<Viewpoint>& source, std::vector<Viewpoint>& trail)
{
    if (source.empty())
        return;
    trail.push_back(destination());
    glideTo(source.back(), travelMs, QEasingCurve::InOutCubic);
    source.pop_back();
    Q_EMIT historyChanged();
}

} // namespace starwright
