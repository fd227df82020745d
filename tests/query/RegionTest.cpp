#include "query/Region.h"

#include "query/Query.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

template <class Holds>
StarSet starsWhere(const Galaxy& galaxy, Holds holds)
{
    StarSet stars;
    galaxy.stars().forEach([&](Row row) {
        if (holds(galaxy.position(row)))
            stars.insert(row);
    });
    return stars;
}

/// Checks that a scan, the region's points and the region's own text all give `expected`.
void checkRegion(const Galaxy& galaxy, const std::string& query, const StarSet& expected)
{
    const Result<Region> region = Region::of(galaxy, query);
    VERIFY_OK(region);
    QVERIFY2(scopeOf(galaxy, query)->stars == expected, query.c_str());
    QVERIFY2(starsWhere(galaxy, [&](const Vec3& point) { return region->contains(point); }) == expected, query.c_str());
    QVERIFY2(scopeOf(after(galaxy, {.chart = Chart()}), region->text())->stars == expected, region->text().c_str());
}

/// A walk on whole light years, which the builders do not round.
std::vector<Vec2> randomWalk(Random& random, int points, double stepLy)
{
    std::vector<Vec2> walk{Vec2(0)};
    while (std::ssize(walk) < points)
        walk.push_back(walk.back()
                       + glm::round(Vec2{random.uniform(-stepLy, stepLy), random.uniform(-stepLy, stepLy)}));
    return walk;
}

bool isNear(const std::vector<Vec2>& path, double radiusLy, const Vec2& point)
{
    for (std::size_t index = 0; index < path.size(); ++index) {
        const Vec2 offset = point - path[index];
        const Vec2 run = path[(index + 1) % path.size()] - path[index];
        const bool isBeside =
            index + 1 < path.size() && glm::dot(offset, run) > 0 && glm::dot(offset, run) < glm::dot(run, run);
        if ((isBeside ? std::abs(offset.x * run.y - offset.y * run.x) / glm::length(run) : glm::length(offset))
            <= radiusLy)
            return true;
    }
    return false;
}

/// By the crossings of a line that goes upward.
bool isInside(const std::vector<Vec2>& corners, const Vec2& point)
{
    bool isIn = false;
    Vec2 from = corners.back();
    for (const Vec2& to : corners) {
        if ((from.x < point.x) != (to.x < point.x))
            isIn ^= from.y + (point.x - from.x) / (to.x - from.x) * (to.y - from.y) > point.y;
        from = to;
    }
    return isIn;
}

} // namespace

class RegionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void strokesAndOutlinesAgreeWithPlainGeometry()
    {
        const Galaxy galaxy = sampleGalaxy(3000);
        Random random(1);
        for (const int points : {1, 2, 3, 4, 10, 60, 400}) {
            const std::vector<Vec2> walk = randomWalk(random, points, 900 / std::sqrt(points));
            for (const double radiusLy : {0.0, 12.0, 300.0}) {
                checkRegion(galaxy, strokeQuery(walk, radiusLy),
                            starsWhere(galaxy, [&](const Vec3& point) { return isNear(walk, radiusLy, point); }));
            }
            checkRegion(galaxy, outlineQuery(walk),
                        starsWhere(galaxy, [&](const Vec3& point) { return isInside(walk, point); }));
        }
    }

    void aSightHoldsWhatProjectsIntoItsOutline()
    {
        const Galaxy galaxy = sampleGalaxy(3000);
        Random random(2);
        const Vec3 target(30, -20, 10);
        const Vec3 forward(0.6, 0, -0.8);
        const Vec3 right(0, 1, 0);
        const Vec3 up(0.8, 0, 0.6);
        for (const double depthPerLy : {0.0, 0.001, 0.01}) {
            const std::vector<Vec2> outline = randomWalk(random, 30, 150);
            std::vector<Vec3> corners(outline.size());
            std::ranges::transform(outline, corners.begin(),
                                   [&](const Vec2& corner) { return target + corner.x * right + corner.y * up; });
            const StarSet expected = starsWhere(galaxy, [&](const Vec3& point) {
                const Vec3 offset = point - target;
                const double depth = 1 + depthPerLy * glm::dot(offset, forward);
                return depth > 0 && isInside(outline, Vec2(glm::dot(offset, right), glm::dot(offset, up)) / depth);
            });
            QVERIFY(expected.count() > 10);
            checkRegion(galaxy, sightQuery(target, forward, depthPerLy, corners), expected);
        }
    }

    void itsTextOutlivesStarsSectorsAndFilters()
    {
        // Many of these stars are on the grid's lines, or outside it.
        std::vector<PlacedStar> stars{{"Sol", {1.5, 2, 3}}};
        for (int x = -70; x <= 70; x += 5) {
            for (int y = -70; y <= 70; y += 5)
                stars.push_back({"", {x, y, 0}});
        }
        Chart chart;
        chart.grid = {.sizeLy = 120, .quadrantsPerSide = 3};
        chart.grid.sectorNames[{2, 3}] = "The Reach";
        chart.savedFilters = {{"Home", "within(30, Sol) or quadrant = 1-1"}, {"Away", "!filter(home)"}};
        const Galaxy galaxy = after(galaxyOf(stars), {.chart = chart});
        for (const char* query : {"sector = 1-0", "quadrant = 3-3 and sector != 0-0", "not quadrant", "quadrant ~ 2*",
                                  "sector in ('the reach', '#3-1 (1-0)')", "quadrant < 2-2", "filter(Away) and x > 0",
                                  "y in (5, 10) or z > 1"}) {
            const StarSet expected = scopeOf(galaxy, query)->stars;
            QVERIFY2(!expected.isEmpty() && expected != galaxy.stars(), query);
            checkRegion(galaxy, query, expected);
        }
        QCOMPARE(Region::of(galaxy, "sector = 'The Reach'")->text(), "(x >= -20 and x < 0 and y <= 0 and y > -20)");
        QVERIFY(Region::of(galaxy, " ")->isEverywhere());
        VERIFY_ERROR(Region::of(galaxy, "x > 0 and mass>2"), "\"mass > 2\" is not about a place");
    }

    void buildersWriteShortNumbersAndFewBrackets()
    {
        QCOMPARE(sphereQuery({1.0 / 3, -1e-9, 12'345.678}, 40.00001), "within(40, 0.33, 0, 12345.68)");
        QCOMPARE(strokeQuery(std::vector<Vec2>{{0.1, 0}, {0.2, 0}, {700.7, 9}}, 2500), "along(2500, 0, 0, 701, 9)");
        QCOMPARE(sightQuery({}, {0, 0, -1}, 0, std::vector<Vec3>{{0, 0, 5}, {9, 0, 5}, {0, 9, 5}}),
                 "inside(0, 0, 9, 0, 0, 9)");
        QCOMPARE(bothOf("a or b", "c and (d or e)"), "(a or b) and c and (d or e)");
        QCOMPARE(bothOf("", "name = 'a or b'"), "name = 'a or b'");
        QCOMPARE(eitherOf("a", " "), "");
        QCOMPARE(oppositeOf("not a and b"), "not (not a and b)");
        QCOMPARE(oppositeOf(oppositeOf("a or b")), "a or b");

        const Galaxy galaxy = sampleGalaxy(300);
        std::string chain = oppositeOf("");
        checkRegion(galaxy, chain, {});
        galaxy.stars().forEach([&](Row row) { chain = eitherOf(chain, sphereQuery(galaxy.position(row), 1)); });
        checkRegion(galaxy, chain, galaxy.stars());
    }
};

QTEST_GUILESS_MAIN(RegionTest)
#include "RegionTest.moc"
