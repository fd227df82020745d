#include "spatial/StarIndex.h"

#include "support/Checks.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

/// Sample stars, each moved to `place(position)`.
Galaxy arrangedGalaxy(Row count, const std::function<Vec3(const Vec3&)>& place)
{
    StarTable table = sampleStars(count, 7);
    std::array<Column<double>, 3> columns;
    for (Row row = 0; row < count; ++row) {
        const Vec3 position = place(table.position(row));
        for (int axis = 0; axis < 3; ++axis)
            columns[axis].append(position[axis]);
    }
    table.column(Field::X) = columns[0];
    table.column(Field::Y) = columns[1];
    table.column(Field::Z) = columns[2];
    return Galaxy::create(table);
}

Vec3 randomDirection(Random& random)
{
    return glm::normalize(Vec3{random.bell(), random.bell(), random.bell()});
}

/// A cone aimed within a few pixels of `target`, from anywhere between a few light seconds and far outside the galaxy.
Cone randomCone(const Vec3& target, Random& random)
{
    const double distance = std::pow(10.0, random.uniform(-7, 5));
    const Vec3 forward = random.chance(0.2) ? Vec3(0, 0, -1) : randomDirection(random);
    const Vec3 right = glm::normalize(glm::cross(forward, randomDirection(random)));
    const Vec3 up = glm::cross(right, forward);
    const Vec2 missPx{random.uniform(-8, 8), random.uniform(-8, 8)};
    const double focalPx = 900;
    Cone cone{.origin = target - forward * distance, .radiusPx = random.uniform(1, 20)};
    if (random.chance(0.5)) {
        cone.right = {right * focalPx - forward * missPx.x};
        cone.up = {up * focalPx - forward * missPx.y};
        cone.depth = {forward};
        cone.minDepth = distance * random.uniform(0.001, 1.1);
    } else {
        cone.right = {right * focalPx / distance, -missPx.x};
        cone.up = {up * focalPx / distance, -missPx.y};
        cone.depth = {.offset = 1};
        cone.minDepth = 1;
    }
    return cone;
}

std::optional<Row> nearestByBruteForce(const Galaxy& galaxy, const Cone& cone, const StarSet& among)
{
    std::vector<std::pair<double, Row>> inside;
    among.forEach([&](Row row) {
        const auto read = [offset = galaxy.position(row) - cone.origin](const Gauge& gauge) {
            return glm::dot(gauge.gradient, offset) + gauge.offset;
        };
        const double x = read(cone.right) / read(cone.depth);
        const double y = read(cone.up) / read(cone.depth);
        if (read(cone.depth) >= cone.minDepth && x * x + y * y <= cone.radiusPx * cone.radiusPx)
            inside.emplace_back(x * x + y * y, row);
    });
    return inside.empty() ? std::nullopt : std::optional(std::ranges::min(inside).second);
}

StarSet randomShare(const StarSet& stars, double share, Random& random)
{
    StarSet some;
    stars.forEach([&](Row row) {
        if (random.chance(share))
            some.insert(row);
    });
    return some;
}

StarIndex packed(const Galaxy& galaxy)
{
    Progress progress;
    return StarIndex::pack(galaxy, progress).value();
}

/// Compares `index` with brute force on a cone aimed at each of `targets`, and counts those that found a star.
void compareSearches(const StarIndex& index, const Galaxy& galaxy, const StarSet& among,
                     const std::vector<Vec3>& targets, Random& random, int& found)
{
    for (const Vec3& target : targets) {
        const Cone cone = randomCone(target, random);
        const std::optional<Row> expected = nearestByBruteForce(galaxy, cone, among);
        QCOMPARE(index.nearestInCone(galaxy, cone, among), expected);
        found += expected ? 1 : 0;
    }
}

std::vector<Vec3> positionsOf(const Galaxy& galaxy, const StarSet& rows)
{
    std::vector<Vec3> positions;
    rows.forEach([&](Row row) { positions.push_back(galaxy.position(row)); });
    return positions;
}

} // namespace

class StarIndexTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithBruteForce_data()
    {
        QTest::addColumn<Galaxy>("galaxy");
        const Row count = 10'000;
        QTest::newRow("scattered") << sampleGalaxy(count);
        QTest::newRow("a tree of three levels") << sampleGalaxy(135'000);
        QTest::newRow("few") << sampleGalaxy(40);
        QTest::newRow("flat") << arrangedGalaxy(count, [](const Vec3& at) { return Vec3(at.x, at.y, 0); });
        QTest::newRow("far from zero") << arrangedGalaxy(count, [](const Vec3& at) { return at + 9e11; });
        QTest::newRow("two clusters, each within a float's step")
            << arrangedGalaxy(count, [](const Vec3& at) { return at / 1e3 + (at.z > 0 ? 1e9 : -1e9); });
        QTest::newRow("coincident in groups")
            << arrangedGalaxy(count, [](const Vec3& at) { return glm::round(at / 100.0) * 33.3; });
        QTest::newRow("all at one point") << arrangedGalaxy(3000, [](const Vec3&) { return Vec3(0.1, 2, 3); });
    }

    void agreesWithBruteForce()
    {
        QFETCH(Galaxy, galaxy);
        Random random(1);
        const StarIndex index = packed(galaxy);
        int found = 0;
        for (const double share : {1.0, 1.0, 0.3, 0.02, 0.002}) {
            const StarSet among = randomShare(galaxy.stars(), share, random);
            const auto targets = positionsOf(galaxy, randomShare(among, 150 / (1.0 + among.count()), random));
            compareSearches(index, galaxy, among, targets, random, found);
        }
        QVERIFY(found > 30);
    }

    void staysRightThroughChangesAndUndo()
    {
        Galaxy galaxy = sampleGalaxy(3000);
        Random random(2);
        StarIndex index = packed(galaxy);
        StarIndex unpacked;
        std::vector<ChangeSet> history;
        int found = 0;
        for (int step = 0; step < 150; ++step) {
            const Galaxy before = galaxy;
            const bool isUndo = !history.empty() && random.chance(0.3);
            if (!isUndo)
                history.push_back(randomChange(galaxy, random));
            const GalaxyChange change = galaxy.swap(history.back());
            if (isUndo)
                history.pop_back();
            index.note(change);
            unpacked.note(change);

            // Aim at where the changed stars are, and at where they were.
            StarSet earlierRows = change.rows;
            earlierRows &= before.stars();
            compareSearches(index, galaxy, galaxy.stars(), positionsOf(galaxy, change.rows), random, found);
            compareSearches(index, galaxy, galaxy.stars(), positionsOf(before, earlierRows), random, found);
            compareSearches(unpacked, galaxy, galaxy.stars(), positionsOf(galaxy, change.rows), random, found);
            if (step % 20 == 19)
                index = packed(galaxy);
        }
        QVERIFY(found > 500);
    }

    void findsNothingInAnEmptyGalaxy()
    {
        Random random(3);
        Galaxy galaxy;
        QVERIFY(!packed(galaxy).nearestInCone(galaxy, randomCone(Vec3(0), random), galaxy.stars()));

        galaxy = sampleGalaxy(1);
        ChangeSet removal{.removed = {galaxy.id(0)}};
        galaxy.swap(removal);
        QVERIFY(!packed(galaxy).nearestInCone(galaxy, randomCone(galaxy.position(0), random), galaxy.stars()));
    }

    void needsPackingOnlyAfterManyStarsMove()
    {
        const Galaxy galaxy = sampleGalaxy(20'000);
        QVERIFY(StarIndex().needsPacking(galaxy));
        StarIndex index = packed(galaxy);
        index.note({.rows = galaxy.stars(), .fields = {Field::Name}});
        for (int drag = 0; drag < 100; ++drag)
            index.note({.rows = StarSet::firstRows(100), .fields = {Field::X}});
        QVERIFY(!index.needsPacking(galaxy));
        index.note({.rows = galaxy.stars(), .fields = {Field::Z}});
        QVERIFY(index.needsPacking(galaxy));
    }

    void packingCanBeCancelled()
    {
        Progress progress;
        progress.cancel();
        const Result<StarIndex> index = StarIndex::pack(sampleGalaxy(20'000), progress);
        QVERIFY(!index && index.error().isCancellation());
    }
};

QTEST_GUILESS_MAIN(StarIndexTest)
#include "StarIndexTest.moc"
