#include "ops/systems/Stations.h"

#include "ops/stars/Edit.h"
#include "query/Query.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

Galaxy withoutStations(std::uint64_t seed = 1)
{
    Draft draft(sampleGalaxy(2000, seed));
    draft.set(Field::Stations, draft.galaxy().stars(), std::int64_t{0});
    return draft.galaxy();
}

StarSet matches(const Galaxy& galaxy, const char* query)
{
    return scopeOf(galaxy, query)->stars;
}

Result<Outcome> place(const Galaxy& galaxy, const char* query, PlaceStations request)
{
    Progress progress;
    request.scope = scopeOf(galaxy, query).value();
    return placeStations(galaxy, request, progress);
}

Galaxy placed(const Galaxy& galaxy, const char* query, const PlaceStations& request)
{
    return after(galaxy, place(galaxy, query, request)->changes);
}

double toNearestStation(const Galaxy& galaxy, Row star)
{
    double nearest = 1e99;
    (matches(galaxy, "station") - StarSet::of(star)).forEach([&](Row other) {
        nearest = std::min(nearest, glm::distance(galaxy.position(star), galaxy.position(other)));
    });
    return nearest;
}

} // namespace

/// Placing stations, and laying them again.
class StationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStarThatGetsAStationAgainIsNotCountedAsLosingOne()
    {
        const Galaxy galaxy = placed(withoutStations(), "id <= 20", {.scope = {}, .share = 1});
        const Report report = place(galaxy, "id <= 20", {.scope = {}, .count = 5, .replace = true})->report;
        QVERIFY2(report.summary.contains(u"from 15 star"), qPrintable(report.summary));
    }

    void replacingIsAdvisedOnlyWhereItWouldHelp()
    {
        const auto advice = [](const Galaxy& galaxy) {
            return place(galaxy, "id <= 20", {.scope = {}, .count = 5})->report.warnings.join(u' ');
        };
        const Galaxy empty = withoutStations();
        QVERIFY(advice(placed(empty, "id <= 20", {.scope = {}, .share = 1})).contains(u"Replace them"));
        const EditStars byHand{matches(empty, "id <= 20"), {{Field::Stations, std::int64_t{2}}}};
        QVERIFY(advice(after(empty, editStars(empty, byHand)->changes)).contains(u"imported, edited or locked"));
    }

    void aFullScopeKeepsTheSpacingAndLeavesNoRoom()
    {
        for (const int seed : {1, 2, 3}) {
            const double spacingLy = 130.0 * seed;
            const Galaxy before = placed(withoutStations(seed), "x < 0", {.scope = {}, .count = 100});
            const Result<Outcome> outcome = place(before, "x >= 0", {.scope = {}, .share = 1, .spacingLy = spacingLy});
            QVERIFY(outcome->report.warnings.join(u' ').contains(u"leaves room for only"));
            const Galaxy galaxy = after(before, outcome->changes);
            const StarSet stations = matches(galaxy, "station");
            QCOMPARE(matches(galaxy, "station and x < 0").count(), 100);
            for (const Row star : matches(galaxy, "x >= 0").rows())
                QCOMPARE(toNearestStation(galaxy, star) >= spacingLy, stations.contains(star));
        }
    }

    void askingTwiceAddsNoMore()
    {
        for (const char* query : {"", "not station"}) {
            for (const bool replace : {false, true}) {
                const PlaceStations request{.scope = {}, .share = 0.03, .spacingLy = 50, .replace = replace};
                const Galaxy galaxy = placed(withoutStations(), query, request);
                QCOMPARE(matches(galaxy, "station").count(), 60);
                QVERIFY(place(galaxy, query, request)->changes.isEmpty());
                QVERIFY(matches(galaxy, "pinned") == matches(withoutStations(), "pinned"));
            }
        }
    }

    void replacingSparesHandSetAndLockedStations()
    {
        Galaxy galaxy = placed(withoutStations(), "id <= 20", {.scope = {}, .share = 1});
        galaxy = after(galaxy,
                       editStars(galaxy, {matches(galaxy, "id <= 2"), {{Field::Stations, std::int64_t{3}}}})->changes);
        galaxy = after(galaxy, editStars(galaxy, {matches(galaxy, "id = 3"), {{Field::Locked, true}}})->changes);
        QVERIFY(place(galaxy, "", {.scope = {}, .count = 3})->report.warnings.join(u' ').contains(u"already"));
        galaxy = placed(galaxy, "", {.scope = {}, .count = 3, .replace = true});
        QVERIFY(matches(galaxy, "station") == matches(galaxy, "id <= 3"));
    }

    void layingRestoresTheShareAmongTheNewStarsOnly()
    {
        const Galaxy galaxy = placed(withoutStations(), "y > 0", {.scope = {}, .share = 0.1, .spacingLy = 70});
        const StarSet fresh = matches(galaxy, "x > 0");
        Draft draft(galaxy);
        draft.set(Field::Stations, fresh, std::int64_t{0});
        Progress progress;
        layStations(draft, galaxy.chart().passes.at(0), fresh, progress);

        const Galaxy& laid = draft.galaxy();
        QVERIFY(matches(laid, "station") - fresh == matches(galaxy, "station") - fresh);
        QCOMPARE(matches(laid, "station and x > 0").count(),
                 qRound(0.1 * double(matches(laid, "x > 0 and y > 0").count())));
        QVERIFY(matches(laid, "station and y <= 0").isEmpty());
        for (const Row star : matches(laid, "station").rows())
            QVERIFY(toNearestStation(laid, star) >= 70);
    }

    void badNumbersAreRefused()
    {
        const Galaxy galaxy = withoutStations();
        VERIFY_ERROR(place(galaxy, "", {.scope = {}, .share = 1.5}), "100%");
        VERIFY_ERROR(place(galaxy, "", {.scope = {}, .count = -1}), "negative");
        VERIFY_ERROR(place(galaxy, "", {.scope = {}, .spacingLy = std::nan("")}), "spacing");
    }
};

QTEST_GUILESS_MAIN(StationsTest)
#include "StationsTest.moc"
