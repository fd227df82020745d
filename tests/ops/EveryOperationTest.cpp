#include "RandomWork.h"
#include "core/Text.h"
#include "document/Filter.h"
#include "document/Follower.h"
#include "generate/Generator.h"
#include "generate/Systems.h"
#include "model/FieldValues.h"
#include "ops/References.h"
#include "spatial/StarIndex.h"
#include "support/Checks.h"
#include "support/ScratchFolder.h"
#include "view/Picking.h"

using namespace starwright;

namespace {

bool isTrue(const Galaxy& galaxy, Row row, Field field)
{
    return std::get<bool>(fieldValue(galaxy, row, field));
}

/// The plain scan for the filter that the test sets.
StarSet plainMatches(const Galaxy& galaxy)
{
    StarSet matches;
    galaxy.stars().forEach([&](Row row) {
        const bool isClaimed = !std::get<std::string>(fieldValue(galaxy, row, Field::Faction)).empty();
        if ((isTrue(galaxy, row, Field::Station) && galaxy.position(row).x > 0)
            || (isClaimed && !isTrue(galaxy, row, Field::Pinned)))
            matches.insert(row);
    });
    return matches;
}

/// Whether the index picks a star as near to the middle of a random view as a scan of them all does.
bool picksTheNearest(const StarIndex& index, const Galaxy& galaxy, Random& random)
{
    const Vec2 target(random.uniform(-500, 500), random.uniform(-500, 500));
    const auto distance = [&](Row row) { return glm::distance(Vec2(galaxy.position(row)), target); };
    const Camera camera({.target = {target, 0}, .spanLy = 1000, .lensDeg = 0}, {1000, 1000});
    const std::optional<Row> picked = pickStar(galaxy, index, galaxy.stars(), camera, {500, 500}, 2000);
    return picked && distance(*picked) <= distance(std::ranges::min(galaxy.stars().rows(), {}, distance)) + 1e-9;
}

/// The first value that its field could not be given, or that refers to nothing; empty if there is none.
QString firstFlaw(const Galaxy& galaxy)
{
    for (const FieldInfo& info : galaxy.fields()) {
        for (const Row row : info.isStored() ? galaxy.stars().rows() : std::vector<Row>()) {
            const Value value = fieldValue(galaxy, row, info.field);
            const Result<Value> checked = info.check(value);
            const bool dangles = info.type == FieldType::Star && value != Value(noStar)
                                 && !galaxy.rowOf(StarId(std::get<std::int64_t>(value)));
            if (!checked || checked.value() != value || dangles)
                return toQString(info.name + " = " + formatValue(value));
        }
    }
    for (const Faction& faction : galaxy.chart().factions) {
        if (faction.capital && !galaxy.rowOf(*faction.capital))
            return u"the capital of "_s + toQString(faction.name);
    }
    for (const SavedFilter& filter : galaxy.chart().savedFilters) {
        if (const Result<Scope> matches = scopeOf(galaxy, filter.query); !matches)
            return toQString(filter.query) + u": "_s + matches.error().message();
    }
    const auto isPinned = [&](Row row) { return isTrue(galaxy, row, Field::Pinned); };
    return std::ranges::all_of(referredStars(galaxy).rows(), isPinned) ? QString()
                                                                       : u"a star that is referred to is not pinned"_s;
}

bool systemsAgreeWithCounts(const Galaxy& galaxy, const StarSet& stars)
{
    return std::ranges::all_of((stars & galaxy.stars()).rows(), [&](Row row) {
        const StarSystem system = systemOf(galaxy, row);
        const auto isCounted = [&](Field field, std::int64_t count) {
            return fieldValue(galaxy, row, field) == Value(count);
        };
        return isCounted(Field::Planets, std::ranges::count(system.bodies, BodyKind::Planet, &Body::kind))
               && isCounted(Field::Stations, std::ranges::count(system.bodies, BodyKind::Station, &Body::kind))
               && isCounted(Field::Habitable, std::ranges::count(system.bodies, true, &Body::isHabitable));
    });
}

std::int64_t countStations(const Galaxy& galaxy)
{
    return std::ranges::count_if(galaxy.stars().rows(), [&](Row row) { return isTrue(galaxy, row, Field::Station); });
}

} // namespace

class EveryOperationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void longRandomRunsLoseNothing_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("%d", seed) << seed;
    }
    void longRandomRunsLoseNothing()
    {
        QFETCH(int, seed);
        Random random(seed);
        Progress progress;
        const ScratchFolder folder;
        const QString path = folder.filePath(u"run.galaxy"_s);
        Document document;
        document.reset(
            generateGalaxy({.seed = random.bits(), .stars = 700, .radiusLy = 1000, .thicknessLy = 50}, progress)
                .value());
        const Galaxy& galaxy = document.galaxy();
        const Follower<StarIndex> index(document);
        Filter filter(document);
        filter.setQuery(uR"(station and x > 0 or faction != "" and not pinned)"_s);
        StarSet touched;
        connect(&document, &Document::changed, this, [&](const GalaxyChange& change) { touched = change.rows; });

        std::vector<Galaxy> states{galaxy};
        std::set<std::string_view> done;
        for (int step = 0; step < 700 || done.size() < allRandomWork().size(); ++step) {
            QVERIFY2(step < 3000, "An operation is always refused.");
            const RandomWork& work = allRandomWork()[random.below(std::uint32_t(allRandomWork().size()))];
            Result<Outcome> outcome = attempt([&] { return work.make(galaxy, random, progress).value(); });
            if (random.chance(0.1)) {
                document.jumpTo(document.history().position()
                                - random.below(std::min<std::uint32_t>(4, document.history().position() + 1)));
                QCOMPARE(difference(galaxy, states[document.history().position()]), QString());
            } else if (outcome && !outcome->changes.isEmpty()) {
                states.resize(document.history().position() + 1);
                document.apply(std::move(outcome->changes));
                states.push_back(galaxy);
                done.insert(work.name);
            } else {
                continue;
            }

            QCoreApplication::processEvents();
            QVERIFY2(firstFlaw(galaxy).isEmpty(),
                     qPrintable(QString::fromUtf8(work.name) + u": "_s + firstFlaw(galaxy)));
            QCOMPARE(galaxy.starCount(), galaxy.stars().count());
            QCOMPARE(filter.matches(), plainMatches(galaxy));
            QVERIFY2(picksTheNearest(index.current(), galaxy, random), work.name);
            QVERIFY2(systemsAgreeWithCounts(galaxy, touched), work.name);
            if (random.chance(0.1)) {
                VERIFY_OK(document.save(path, progress));
                QCOMPARE(difference(loadGalaxy(path, progress)->galaxy, galaxy), QString());
                QCOMPARE(readSummary(path)->starsWithStation, countStations(galaxy));
            }
        }

        document.jumpTo(0);
        QCOMPARE(difference(galaxy, states.front()), QString());
        document.jumpTo(states.size() - 1);
        QCOMPARE(difference(galaxy, states.back()), QString());
    }
};

QTEST_GUILESS_MAIN(EveryOperationTest)
#include "EveryOperationTest.moc"
