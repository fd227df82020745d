#include "ops/lanes/Lanes.h"

#include "model/FieldValues.h"
#include "ops/lanes/LaneRecords.h"

namespace starwright {

Result<Outcome> drawLane(const Galaxy& galaxy, const DrawLane& request)
{
    return attempt([&] {
        if (request.from == request.to)
            throw Error(Tr::tr("A lane joins two different stars."));
        for (const Row end : {request.from, request.to}) {
            if (!galaxy.stars().contains(end))
                throw Error(Tr::tr("A star of the lane has been deleted."));
            checkUnlocked(galaxy, end);
        }
        Lane lane = Lane::between(galaxy.id(request.from), galaxy.id(request.to), request.isOneWay);
        lane.kind = request.isWormhole ? Lane::Kind::Wormhole : Lane::Kind::Ordinary;
        lane.isHandMade = true;

        Draft draft(galaxy);
        draft.setLanes({lane});
        if (CutPairs cuts = cutPairsOf(galaxy.chart()); cuts.erase(lane.pair()) > 0)
            recordCutPairs(draft, cuts);
        const QString sentence = request.isOneWay ? Tr::tr("Joined %1 to %2, one way.") : Tr::tr("Joined %1 and %2.");
        const Report report{sentence.arg(displayName(galaxy, request.from), displayName(galaxy, request.to))};
        return Outcome{draft.changes(request.isWormhole ? Tr::tr("Draw Wormhole") : Tr::tr("Draw Lane")), report};
    });
}

Result<Outcome> cutLanes(const Galaxy& galaxy, const std::vector<Lane>& lanes)
{
    return attempt([&] {
        const StarSet locked = flaggedStars(galaxy, Field::Locked);
        const bool hasNetwork = std::ranges::count(galaxy.chart().passes, lanesPass, &Pass::kind) > 0;
        CutPairs cuts = cutPairsOf(galaxy.chart());
        StarSet refusing;
        std::vector<Lane> going;
        for (const Lane& pair : lanes) {
            const Lane lane = galaxy.lanes().between(pair.first, pair.second);
            if (lane.kind == Lane::Kind::None)
                continue;
            const Row first = galaxy.rowOf(lane.first).value();
            const Row second = galaxy.rowOf(lane.second).value();
            if (locked.contains(first) || locked.contains(second)) {
                refusing.insert(locked.contains(first) ? first : second);
                continue;
            }
            going.push_back({lane.first, lane.second, Lane::Kind::None});
            if (hasNetwork || !lane.isHandMade)
                cuts.insert(lane.pair());
        }

        Report report;
        if (going.empty() && refusing.isEmpty())
            throw Error(Tr::tr("There is no lane between these stars."));
        if (going.empty())
            checkUnlocked(galaxy, refusing.rows().front());
        if (!refusing.isEmpty())
            report.warnings.append(Tr::tr("Passed over %Ln locked star(s).", nullptr, int(refusing.count())));

        Draft draft(galaxy);
        draft.setLanes(std::move(going));
        recordCutPairs(draft, cuts);
        const int count = int(galaxy.lanes().size() - draft.galaxy().lanes().size());
        report.summary = Tr::tr("Cut %Ln lane(s).", nullptr, count);
        return Outcome{draft.changes(Tr::tr("Cut Lane(s)", nullptr, count)), report};
    });
}

} // namespace starwright
