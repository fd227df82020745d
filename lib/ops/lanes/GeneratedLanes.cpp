#include "ops/lanes/GeneratedLanes.h"

#include "model/LanesAmong.h"
#include "model/ShownUnit.h"
#include "ops/lanes/LaneRecords.h"

#include <QLocale>

#include <boost/sort/spreadsort/integer_sort.hpp>

namespace starwright {

std::int64_t cutGeneratedLanes(Draft& draft, const StarSet& stars, const std::function<bool(StarPair)>& stay)
{
    std::vector<Lane> cuts;
    forEachLaneAmong(draft.galaxy(), stars, [&](const Lane& lane, Row first, Row second) {
        if (!lane.isHandMade && !(stay && stay({first, second})))
            cuts.push_back({lane.first, lane.second, Lane::Kind::None});
    });
    const std::int64_t count = std::ssize(cuts);
    draft.setLanes(std::move(cuts));
    return count;
}

std::int64_t addGeneratedLanes(Draft& draft, const ChosenNetwork& network, std::optional<double> maxLengthLy,
                               Report& report)
{
    const Galaxy& galaxy = draft.galaxy();
    std::vector<std::int64_t> keys;
    keys.reserve(network.pairs.size());
    for (const auto& [one, other] : network.pairs)
        keys.push_back(Lane::between(galaxy.id(one), galaxy.id(other)).pair());
    boost::sort::spreadsort::integer_sort(keys.begin(), keys.end());

    std::vector<Lane> lanes;
    lanes.reserve(keys.size());
    int longCount = 0;
    double longestLy = 0;
    for (const std::int64_t key : keys) {
        const Lane lane = laneOfPair(key);
        if (galaxy.lanes().between(lane.first, lane.second).kind != Lane::Kind::None)
            continue;
        lanes.push_back(lane);
        if (maxLengthLy) {
            const double lengthLy =
                glm::distance(galaxy.position(*galaxy.rowOf(lane.first)), galaxy.position(*galaxy.rowOf(lane.second)));
            longCount += lengthLy > *maxLengthLy ? 1 : 0;
            longestLy = std::max(longestLy, lengthLy);
        }
    }
    if (longCount > 0) {
        report.warnings.append(
            Tr::tr("Keeping the network connected takes %Ln lane(s) longer than %1, up to %2.", nullptr, longCount)
                .arg(displayLength(*maxLengthLy), displayLength(longestLy)));
    }
    if (network.crossingCount > 0) {
        report.warnings.append(Tr::tr("Keeping the network connected takes %Ln lane(s) across other lanes.", nullptr,
                                      network.crossingCount));
    }
    const std::int64_t count = std::ssize(lanes);
    draft.setLanes(std::move(lanes));
    return count;
}

void keepLinksAmong(std::vector<NeighborLink>& links, const StarSet& stars)
{
    std::erase_if(links, [&](const NeighborLink& link) {
        return !stars.contains(link.pair.one) || !stars.contains(link.pair.other);
    });
}

} // namespace starwright
