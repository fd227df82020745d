#include "ops/importing/ImportedLanes.h"

#include "model/FieldValues.h"

#include <algorithm>

namespace starwright {

int addImportedLanes(Draft& draft, JoinedImport& joined)
{
    const Galaxy& galaxy = draft.galaxy();
    std::vector<Lane> lanes;
    std::unordered_map<std::int64_t, std::size_t> placeOfPair;
    joined.forEachRow(&JoinedTable::lanes, Tr::tr("Adding lanes"), [&](const ListedLane& listed) {
        const Row from = joined.keys.find(listed.from);
        const Row to = joined.keys.find(listed.to);
        if (from == to)
            throw Error(Tr::tr("A lane cannot lead from %1 to itself.").arg(displayName(galaxy, from)));
        checkUnlocked(galaxy, from);
        checkUnlocked(galaxy, to);
        Lane lane = Lane::between(galaxy.id(from), galaxy.id(to), listed.isOneWay);
        lane.kind = listed.isWormhole ? Lane::Kind::Wormhole : Lane::Kind::Ordinary;
        lane.isHandMade = true;

        const auto [place, isFirst] = placeOfPair.try_emplace(lane.pair(), lanes.size());
        Lane& merged = isFirst ? lanes.emplace_back(lane) : lanes[place->second];
        if (merged.kind != lane.kind) {
            throw Error(
                Tr::tr("%1 and %2 are listed with both an ordinary lane and a wormhole, but a pair has one lane.")
                    .arg(displayName(galaxy, from), displayName(galaxy, to)));
        }
        if (merged.way != lane.way)
            merged.way = Lane::Way::Both;
    });

    const auto changed = std::ranges::count_if(lanes, [&](const Lane& lane) {
        const Lane old = galaxy.lanes().between(lane.first, lane.second);
        return old.kind != Lane::Kind::None && (old.kind != lane.kind || old.way != lane.way);
    });
    if (changed > 0) {
        joined.report.warnings.append(
            Tr::tr("The import changes the kind or direction of %Ln lane(s) of the galaxy.", nullptr, int(changed)));
    }
    draft.setLanes(std::move(lanes));
    return int(placeOfPair.size());
}

} // namespace starwright
