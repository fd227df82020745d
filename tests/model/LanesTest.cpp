#include "model/Lanes.h"

#include "core/Random.h"

#include <QTest>

#include <map>

using namespace starwright;

namespace {

using LaneMap = std::map<std::int64_t, Lane>;

std::vector<Lane> listOf(const LaneMap& map)
{
    std::vector<Lane> list;
    for (const auto& [pair, lane] : map)
        list.push_back(lane);
    return list;
}

std::vector<Lane> listOf(const Lanes& lanes)
{
    std::vector<Lane> list;
    lanes.forEach([&](const Lane& lane) { list.push_back(lane); });
    return list;
}

/// Few or very many, in a narrow or a wide range of stars, so that blocks are shared, split and emptied.
std::vector<Lane> randomChanges(Random& random)
{
    const std::uint32_t start = random.below(100);
    const std::uint32_t width = random.chance(0.5) ? 3 : 200;
    const double cutShare = random.chance(0.3) ? 1 : 0.1;
    LaneMap changes;
    for (std::uint32_t left = random.below(random.chance(0.5) ? 5 : 100'000); left > 0; --left) {
        const std::uint32_t first = 1 + start + random.below(width);
        const Lane lane{StarId(first), StarId(first + 1 + random.below(150)),
                        random.chance(cutShare) ? Lane::Kind::None : Lane::Kind(1 + random.below(2)),
                        Lane::Way(random.below(3)), random.chance(0.5)};
        changes[lane.pair()] = lane;
    }
    return listOf(changes);
}

} // namespace

class LanesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void behavesAsAMapOfPairs()
    {
        Random random(1);
        Lanes lanes;
        LaneMap map;
        qsizetype mostBlocks = 0;
        for (int step = 0; step < 60; ++step) {
            const Lanes before = lanes;
            const std::vector<Lane> oldList = listOf(map);
            std::vector<Lane> changes = randomChanges(random);
            for (const Lane& lane : changes) {
                if (lane.kind == Lane::Kind::None)
                    map.erase(lane.pair());
                else
                    map[lane.pair()] = lane;
            }
            lanes.exchange(changes);
            const std::vector<Lane> list = listOf(map);
            QVERIFY(listOf(lanes) == list);
            QCOMPARE(lanes.size(), std::ssize(list));
            QVERIFY(listOf(before) == oldList);
            mostBlocks = std::max(mostBlocks, lanes.blocks().size());

            const auto star = StarId(1 + random.below(300));
            std::vector<Lane> starting = list;
            std::erase_if(starting, [&](const Lane& lane) { return lane.first != star; });
            QVERIFY(lanes.startingAt(star) == starting);
            for (int other = 1; other < 460; ++other) {
                const Lane found = lanes.between(StarId{other}, star);
                const auto known = map.find(Lane::between(star, StarId{other}).pair());
                QVERIFY(known == map.end() ? found.kind == Lane::Kind::None : found == known->second);
            }

            Lanes replayed = before;
            std::vector<Lane> difference = lanes.changesSince(before);
            replayed.exchange(difference);
            QVERIFY(listOf(replayed) == list);
            replayed.exchange(changes);
            QVERIFY(listOf(replayed) == oldList);
        }
        QVERIFY(mostBlocks > 2);
    }
};

QTEST_GUILESS_MAIN(LanesTest)
#include "LanesTest.moc"
