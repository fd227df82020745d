#include "ops/lanes/LaneRecords.h"

#include "ops/shaping/PassSettings.h"

namespace starwright {
namespace {

/// Its settings have a key such as `12-40` for each pair.
constexpr std::string_view cutsPass = "cut lanes";

/// None if either star is gone.
std::optional<StarPair> starsOf(const Galaxy& galaxy, std::int64_t pair)
{
    const Lane lane = laneOfPair(pair);
    const std::optional<Row> first = galaxy.rowOf(lane.first);
    const std::optional<Row> second = galaxy.rowOf(lane.second);
    return first && second ? std::optional(StarPair{*first, *second}) : std::nullopt;
}

} // namespace

Pass networkPass(const std::optional<NetworkShape>& shape)
{
    Pass pass{std::string(lanesPass), {}};
    if (!shape)
        return pass;
    pass.settings = {{"density", formatValue(shape->density)},
                     {"connected", shape->isConnected ? "1" : "0"},
                     {"flat", shape->isFlat == true ? "1" : "0"},
                     {"seed", std::to_string(shape->seed)}};
    if (shape->maxLengthLy)
        pass.settings["max_length"] = formatValue(*shape->maxLengthLy);
    return pass;
}

std::optional<NetworkShape> networkShapeOf(const Pass& pass)
{
    const std::optional<double> density = passNumber(pass, "density", 0, 1);
    if (!density)
        return std::nullopt;
    return NetworkShape{.density = *density,
                        .maxLengthLy = passNumber(pass, "max_length", 0, std::numeric_limits<double>::max()),
                        .isConnected = passNumber(pass, "connected", 0, 1) == 1,
                        .isFlat = passNumber(pass, "flat", 0, 1) == 1,
                        .seed = passSeed(pass)};
}

CutPairs cutPairsOf(const Chart& chart)
{
    CutPairs cuts;
    const auto pass = std::ranges::find(chart.passes, cutsPass, &Pass::kind);
    if (pass == chart.passes.end())
        return cuts;
    for (const auto& [key, unused] : pass->settings) {
        const QByteArrayList ids = QByteArray::fromStdString(key).split('-');
        cuts.insert(Lane::between(StarId{ids.first().toInt()}, StarId{ids.last().toInt()}).pair());
    }
    return cuts;
}

Chart withoutCutPairs(Chart chart)
{
    std::erase_if(chart.passes, [](const Pass& pass) { return pass.kind == cutsPass; });
    return chart;
}

void recordCutPairs(Draft& draft, const CutPairs& cuts)
{
    Pass pass{std::string(cutsPass), {}};
    for (const std::int64_t pair : cuts) {
        if (const Lane lane = laneOfPair(pair); starsOf(draft.galaxy(), pair))
            pass.settings[std::to_string(int(lane.first)) + '-' + std::to_string(int(lane.second))] = "";
    }
    Chart chart = withoutCutPairs(draft.galaxy().chart());
    if (!pass.settings.empty())
        chart.passes.insert(chart.passes.begin(), std::move(pass));
    draft.setChart(std::move(chart));
}

void forgetCutsAmong(Draft& draft, const StarSet& stars)
{
    CutPairs cuts = cutPairsOf(draft.galaxy().chart());
    std::erase_if(cuts, [&](std::int64_t pair) {
        const std::optional<StarPair> ends = starsOf(draft.galaxy(), pair);
        return ends && stars.contains(ends->one) && stars.contains(ends->other);
    });
    recordCutPairs(draft, cuts);
}

IsBarred handBars(const Galaxy& galaxy)
{
    CutPairs pairs = cutPairsOf(galaxy.chart());
    galaxy.lanes().forEach([&](const Lane& lane) {
        if (lane.isHandMade && lane.way != Lane::Way::Both)
            pairs.insert(lane.pair());
    });
    StarSet ends;
    for (const std::int64_t pair : pairs) {
        if (const std::optional<StarPair> stars = starsOf(galaxy, pair)) {
            ends.insert(stars->one);
            ends.insert(stars->other);
        }
    }
    return [&galaxy, pairs = std::move(pairs), ends](StarPair stars) {
        return ends.contains(stars.one) && ends.contains(stars.other)
               && pairs.contains(Lane::between(galaxy.id(stars.one), galaxy.id(stars.other)).pair());
    };
}

} // namespace starwright
