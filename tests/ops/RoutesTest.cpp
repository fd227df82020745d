#include "ops/chart/Routes.h"

#include "document/Filter.h"
#include "model/HandWork.h"
#include "ops/References.h"
#include "ops/chart/SavedFilters.h"
#include "ops/lanes/Bridges.h"
#include "ops/stars/Delete.h"
#include "ops/stars/Edit.h"
#include "query/Journeys.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"
#include "view/wording/RouteWording.h"

using namespace starwright;

namespace {

Journey run(const char* name, const char* avoid = "")
{
    return {.name = name,
            .stops = {StarId{1}, StarId{3}},
            .drive = {.rangeLy = 12},
            .objective = Journey::Objective::Distance,
            .avoid = avoid};
}

/// It has the route "Run", from A through B to C, and a detour through Side.
Galaxy routedGalaxy()
{
    const Galaxy galaxy = galaxyOf({{"A", {0, 0, 0}}, {"B", {10, 0, 0}}, {"C", {20, 0, 0}}, {"Side", {10, 5, 0}}});
    return after(galaxy, saveRoute(galaxy, run("Run"))->changes);
}

using Rows = std::vector<Row>;

} // namespace

class RoutesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void routesCanUseEachOtherButNotInACircle()
    {
        Galaxy galaxy = routedGalaxy();
        QCOMPARE(flaggedStars(galaxy, Field::Pinned).rows(), (Rows{0, 2}));
        galaxy = after(galaxy, saveRoute(galaxy, run("Other", "route(Run)"))->changes);
        galaxy = after(galaxy, saveFilter(galaxy, {"Busy", "route(Other)"})->changes);
        QCOMPARE(scopeOf(galaxy, "filter(Busy)")->stars.rows(), (Rows{0, 2, 3}));
        VERIFY_ERROR(saveRoute(galaxy, run("Run", "filter(Busy)")), "cannot use itself");
        VERIFY_ERROR(removeRoute(galaxy, "run"), "\"Other\" uses");

        galaxy = after(galaxy, renameRoute(galaxy, "Run", "Dash")->changes);
        QCOMPARE(galaxy.chart().routes[1].avoid, "route(Dash)");
    }

    void deletingARoutesEndLeavesItsUsersSound()
    {
        Galaxy galaxy = routedGalaxy();
        galaxy = after(galaxy, saveFilter(galaxy, {"Off", "not route(Run)"})->changes);
        Progress progress;
        QVERIFY(describeDetours(galaxy, StarSet::of(1), progress).join(u' ').contains(u"\"Run\" passes B"));
        QVERIFY(describeDependents(galaxy, StarSet::of(0)).join(u' ').contains(u"\"Off\" uses \"Run\""));
        galaxy = after(galaxy, deleteStars(galaxy, {StarSet::of(0)}, Dependents::Told)->changes);
        QCOMPARE(scopeOf(galaxy, "filter(Off)")->stars.rows(), (Rows{1, 2, 3}));
    }

    void theFilterFollowsARouteThroughEdits()
    {
        Document document;
        document.reset(routedGalaxy());
        Filter filter(document);
        filter.setQuery(u"route(Run)"_s);
        QTRY_COMPARE(filter.matches().rows(), (Rows{0, 1, 2}));
        document.apply(editStars(document.galaxy(), {StarSet::of(1), {{Field::Y, -50.0}}})->changes);
        QTRY_COMPARE(filter.matches().rows(), (Rows{0, 2, 3}));
        document.apply(renameRoute(document.galaxy(), "Run", "Dash")->changes);
        QCOMPARE(filter.text(), u"route(Dash)");
    }

    void bridgingOpensTheRouteWithPinnedStars()
    {
        Progress progress;
        std::int64_t addedCount = 0;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            const Galaxy galaxy = sampleGalaxy(40, seed);
            const Journey journey{.stops = galaxy.ids(Rows{0, 1, 2}),
                                  .drive = {.kind = Drive::Kind(seed % 2), .rangeLy = 200}};
            const Galaxy bridged = after(galaxy, addBridges(galaxy, journey, progress)->changes);
            const StarSet added = bridged.stars() - galaxy.stars();
            QVERIFY(routeOf(bridged, journey, progress)->isFound);
            QVERIFY((added - flaggedStars(bridged, Field::Pinned)).isEmpty());
            QVERIFY(addBridges(bridged, journey, progress)->changes.isEmpty());
            addedCount += added.count();
        }
        QVERIFY(addedCount > 12);
    }

    void bridgingThatCannotHelpIsRefused()
    {
        Progress progress;
        Journey journey = run("", "id > 0");
        VERIFY_ERROR(addBridges(routedGalaxy(), journey, progress), "would not open");
        journey.drive.rangeLy = 1e-6;
        VERIFY_ERROR(addBridges(routedGalaxy(), journey, progress), "longer range");
    }

    void theRangeThatIsShownIsNeverTooShort()
    {
        QCOMPARE(roundedUpRange(25), 25.0);
        QCOMPARE(roundedUpRange(12.3401), 12.35);
        QCOMPARE(roundedUpRange(999.91), 1000.0);
    }
};

QTEST_GUILESS_MAIN(RoutesTest)
#include "RoutesTest.moc"
