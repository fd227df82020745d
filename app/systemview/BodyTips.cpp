#include "systemview/BodyTips.h"

#include "core/Text.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "model/BodyWords.h"
#include "systemview/Labels.h"

#include <QLocale>
#include <QStringList>

namespace starwright {
namespace {

/// A moon may be a single pixel, which is too small to point at.
constexpr qreal slackPx = 4;
constexpr int beltSamples = 256;

/// How far `point` is outside a ball on the screen; negative inside it.
qreal gapPx(QPointF point, const QVector3D& center, float radius, const OrreryCamera& camera)
{
    const std::optional<QPointF> onScreen = camera.project(center);
    return onScreen ? QLineF(point, *onScreen).length() - radius * camera.pixelsPerUnit(center) : qInf();
}

/// How far `point` is from what is drawn of a figure. Anywhere on a belt counts as only just near enough.
qreal gapPx(QPointF point, BodyKind kind, const Orrery::Figure& figure, const Orrery& orrery,
            const OrreryCamera& camera)
{
    if (kind == BodyKind::Station)
        return stationIconBox(figure, orrery, camera).contains(point) ? -qInf() : qInf();
    if (kind != BodyKind::Belt)
        return gapPx(point, figure.position, figure.radius, camera);
    for (int sample = 0; sample < beltSamples; ++sample) {
        const QVector3D place = orrery.pointOnOrbit(figure, fullTurnRadians * sample / beltSamples);
        if (gapPx(point, place, figure.radius, camera) <= slackPx)
            return slackPx;
    }
    return qInf();
}

QString threeDigits(double number)
{
    return QLocale().toString(QString::number(number, 'g', 3).toDouble(), 'f', QLocale::FloatingPointShortest);
}

} // namespace

const Body* bodyAt(QPointF point, const StarSystem& system, const Orrery& orrery, const OrreryCamera& camera)
{
    const Body* nearest = nullptr;
    qreal leastPx = slackPx;
    for (std::size_t index = 0; index < system.bodies.size(); ++index) {
        const Body& body = system.bodies[index];
        if (const qreal gap = gapPx(point, body.kind, orrery.figures()[index], orrery, camera); gap <= leastPx) {
            nearest = &body;
            leastPx = gap;
        }
    }
    return nearest;
}

QString describeBody(const StarSystem& system, const Body& body)
{
    QStringList lines{toQString(body.name).simplified(), displayKind(system, body)};
    if (body.parent) {
        const double au = body.orbit.semiMajorAxisAu;
        const double days = body.orbit.periodDays;
        lines.append(au < 0.02 ? Tr::tr("Orbit: %1 km").arg(threeDigits(au * kmPerAu))
                               : Tr::tr("Orbit: %1 AU").arg(threeDigits(au)));
        lines.append(days < 1000 ? Tr::tr("Period: %1 days").arg(threeDigits(days))
                                 : Tr::tr("Period: %1 years").arg(threeDigits(days / daysPerYear)));
    }
    return lines.join(u'\n').trimmed();
}

} // namespace starwright
