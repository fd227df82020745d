#include "ops/stars/Transform.h"

#include "core/Units.h"
#include "ops/stars/Edit.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

Result<Outcome> transform(const Galaxy& galaxy, const StarSet& stars, const Transform& transform)
{
    Progress progress;
    return transformStars(galaxy, {stars, transform}, progress);
}

Galaxy transformed(const Galaxy& galaxy, const Transform& how)
{
    return after(galaxy, transform(galaxy, galaxy.stars(), how)->changes);
}

Galaxy pair()
{
    return galaxyOf({{"West", {-10, 0, 0.1}}, {"East", {30, 0, 0.1}}});
}

} // namespace

class TransformTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithPlainTrigonometryAndUndoes()
    {
        const Galaxy galaxy = sampleGalaxy(20'000);
        Random random(4);
        for (int round = 0; round < 6; ++round) {
            StarSet stars;
            galaxy.stars().forEach([&](Row row) { random.chance(0.6) ? stars.insert(row) : void(); });
            const auto point = [&](double low, double high) {
                return Vec3{random.uniform(low, high), random.uniform(low, high), random.uniform(low, high)};
            };
            const Vec3 pivot = point(-500, 500);
            const Transform how{point(-90, 90), random.uniform(-400, 400), Axis(round % 3), point(0.2, 3), pivot};
            ChangeSet changes = transform(galaxy, stars, how)->changes;
            Galaxy moved = galaxy;
            moved.swap(changes);

            const StarSet free = stars - flaggedStars(galaxy, Field::Locked);
            const Vec3 axis = directionOf(how.axis);
            const double angle = how.rotateDeg * radiansPerDegree;
            for (const Row row : galaxy.stars().rows()) {
                const Vec3 arm = (galaxy.position(row) - pivot) * how.scale;
                const Vec3 turned = arm * std::cos(angle) + glm::cross(axis, arm) * std::sin(angle)
                                    + axis * glm::dot(axis, arm) * (1 - std::cos(angle));
                if (free.contains(row))
                    QCOMPARE_LT(glm::distance(moved.position(row), pivot + turned + how.byLy), 0.001);
                else
                    QVERIFY(moved.position(row) == galaxy.position(row));
            }
            moved.swap(changes);
            QCOMPARE(difference(moved, galaxy), QString());
        }
    }

    void turnsAnticlockwiseAboutTheCentreByDefault()
    {
        const Galaxy turned = transformed(pair(), {.rotateDeg = 90});
        QVERIFY(turned.position(0) == Vec3(10, -20, 0.1));
        QVERIFY(turned.position(1) == Vec3(10, 20, 0.1));
        QVERIFY(transformed(pair(), {.rotateDeg = 30}).position(1) == Vec3(27.321, 10, 0.1));
    }

    void tidiesWithoutLosingDigitsThatMatter()
    {
        QVERIFY(transformed(pair(), {.byLy = {0, 0, 0.2}}).position(0).z == 0.3);
        QVERIFY(transformed(pair(), {.byLy = {0.00005, 0, 0}}).position(0).x == -9.99995);
        QVERIFY(transformed(pair(), {.scale = Vec3(1e-5), .pivot = Vec3(0)}).position(1) == Vec3(0.0003, 0, 1e-6));
        const Galaxy fine = galaxyOf({{"Companion", {4.36702, 1.0 / 3, 0}}, {"Primary", {4.36701, 0, 0}}});
        const Galaxy moved = transformed(fine, {.byLy = {10, 0, 0}});
        QVERIFY(moved.position(0).y == 1.0 / 3);
        QVERIFY(moved.position(1).x == 14.36701);
    }

    void pinsALoneStarAndOnlyMarksMany()
    {
        const Galaxy galaxy = pair();
        const Galaxy one = after(galaxy, transform(galaxy, StarSet::of(1), {.byLy = {1, 0, 0}})->changes);
        QVERIFY(flaggedStars(one, Field::Pinned) == StarSet::of(1));
        const Galaxy both = transformed(galaxy, {.byLy = {1, 0, 0}});
        QVERIFY(flaggedStars(both, Field::Pinned).isEmpty());
        QVERIFY(handEditedStars(both) == both.stars());
        QVERIFY(transform(galaxy, StarSet::of(1), {.rotateDeg = 45})->changes.isEmpty());
    }

    void passesOverLockedStars()
    {
        const Galaxy galaxy = after(pair(), editStars(pair(), {StarSet::of(0), {{Field::Locked, true}}})->changes);
        const Outcome outcome = transform(galaxy, galaxy.stars(), {.byLy = {0, 0, 5}}).value();
        QVERIFY(outcome.report.warnings.join(u' ').contains(u"1 locked"));
        QVERIFY(after(galaxy, outcome.changes).position(0) == galaxy.position(0));
        VERIFY_ERROR(transform(galaxy, StarSet::of(0), {.byLy = {0, 0, 5}}), "West is locked");
    }

    void warnsOfLeavingTheGridAndRefusesLeavingTheRange()
    {
        const Galaxy galaxy = pair();
        QVERIFY(transform(galaxy, galaxy.stars(), {.byLy = {0, 0, 1e6}})->report.warnings.isEmpty());
        QVERIFY(transform(galaxy, galaxy.stars(), {.byLy = {1e6, 0, 0}})->report.warnings.value(0).contains(u"2 star"));
        VERIFY_ERROR(transform(galaxy, galaxy.stars(), {.byLy = {1e12, 0, 0}}), "put East out of range");
        VERIFY_ERROR(transform(galaxy, galaxy.stars(), {.scale = Vec3(1e308)}), "out of range");
        VERIFY_ERROR(transform(galaxy, galaxy.stars(), {.scale = Vec3(0)}), "more than 0");
    }

    void readsTypedAmounts()
    {
        QVERIFY(parseOffset(" 1, -2.5").value() == Vec3(1, -2.5, 0));
        QVERIFY(parseScale("2").value() == Vec3(2));
        QVERIFY(parsePivot(pair(), "east").value() == pair().position(1));
        for (const char* text : {"", "1", "1,2,3,4", "1,,2", "1,nan,2"})
            VERIFY_ERROR(parseOffset(text), "is not X,Y,Z");
        VERIFY_ERROR(parseScale("1,5"), "is not a scale");
        VERIFY_ERROR(parseAngle("left"), "is not an angle");
    }
};

QTEST_GUILESS_MAIN(TransformTest)
#include "TransformTest.moc"
