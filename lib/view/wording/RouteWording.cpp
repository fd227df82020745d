#include "view/wording/RouteWording.h"

#include "view/wording/Wording.h"

namespace starwright {
namespace {

QString describeWayOut(const Journey& journey, const Route& route)
{
    if (route.rangeNeededLy)
        return Tr::tr("The least range that works is %1.").arg(displayRange(roundedUpRange(*route.rangeNeededLy)));
    if (route.gap)
        return Tr::tr("A lane there would join the two parts.");
    return journey.refuelEvery > 0 ? Tr::tr("The ship cannot refuel often enough.") : QString();
}

} // namespace

QString describeDrive(const Drive& drive)
{
    const QString text = drive.kind == Drive::Kind::Lanes  ? Tr::tr("Lanes")
                         : drive.kind == Drive::Kind::Jump ? Tr::tr("Jump, %1").arg(displayRange(drive.rangeLy))
                                                           : Tr::tr("Gravity, %1").arg(displayRange(drive.rangeLy));
    return drive.usesWormholes ? text : Tr::tr("%1, no wormholes").arg(text);
}

QString describeRoute(const Galaxy& galaxy, const Journey& journey, const Route& route)
{
    if (route.isFound)
        return Tr::tr("%Ln jump(s), %1 in all.", nullptr, route.jumps()).arg(displayDistance(route.distanceLy));
    const auto nameOfStop = [&](std::size_t stop) {
        return displayName(galaxy, galaxy.rowOf(journey.stops.at(stop)).value());
    };
    QStringList sentences{
        Tr::tr("No route to %1: %2 reaches %Ln other star(s).", nullptr, int(route.reached.count() - 1))
            .arg(nameOfStop(route.blockedLeg + 1), nameOfStop(route.blockedLeg))};
    if (const std::optional<RouteGap>& gap = route.gap) {
        const double gapLy = glm::distance(galaxy.position(gap->from), galaxy.position(gap->to));
        sentences.append(
            Tr::tr("The gap from %1 to %2 is %3.")
                .arg(displayName(galaxy, gap->from), displayName(galaxy, gap->to), displayDistance(gapLy)));
    }
    sentences.append(describeWayOut(journey, route));
    return sentences.join(u' ').trimmed();
}

} // namespace starwright
