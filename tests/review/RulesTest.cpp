#include "review/Rules.h"

#include "cli/Workshop.h"
#include "core/Random.h"
#include "navigation/PlainRouter.h"
#include "ops/References.h"
#include "ops/WorkedGalaxy.h"
#include "ops/chart/DesignRules.h"
#include "ops/chart/Drives.h"
#include "ops/chart/Factions.h"
#include "ops/chart/Routes.h"
#include "ops/chart/SavedFilters.h"
#include "ops/stars/Delete.h"
#include "ops/stars/Fields.h"
#include "review/RouteProblems.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"

using namespace starwright;

namespace {

using Kind = DesignRule::Kind;

Galaxy chain()
{
    return galaxyOf({{"A", {0, 0, 0}}, {"B", {10, 0, 0}}, {"C", {20, 0, 0}}, {"Far", {45, 0, 0}}});
}

Galaxy with(const Galaxy& galaxy, const Result<Outcome>& outcome)
{
    return after(galaxy, outcome->changes);
}

DesignRule routeRule(Kind kind, int to, const Drive& drive = {.rangeLy = 10})
{
    return {.name = "way", .kind = kind, .journey = {.stops = {StarId{1}, StarId{to}}, .drive = drive}};
}

RuleVerdict verdictOf(const Galaxy& galaxy, const DesignRule& rule)
{
    Progress progress;
    return checkRule(galaxy, rule, progress).value();
}

RuleVerdict lastVerdict(const Galaxy& galaxy)
{
    return verdictOf(galaxy, galaxy.chart().rules.back());
}

Galaxy randomNetwork(Random& random)
{
    constexpr int count = 24;
    std::vector<PlacedStar> stars(count);
    for (PlacedStar& star : stars)
        star.position = {random.uniform(0, 100), random.uniform(0, 100), random.uniform(0, 20)};
    std::vector<Lane> lanes;
    for (int one = 1; one < count; ++one) {
        for (int other = one + 1; other <= count; ++other) {
            if (random.chance(0.1))
                lanes.push_back({StarId{one}, StarId{other},
                                 random.chance(0.2) ? Lane::Kind::Wormhole : Lane::Kind::Ordinary,
                                 Lane::Way(random.below(3))});
        }
    }
    return after(galaxyOf(stars), {.lanes = lanes});
}

/// A search for every pair of a match and a target.
StarSet plainlyTooFar(const Galaxy& galaxy, const DesignRule& rule)
{
    StarSet tooFar = matching(galaxy, rule.query);
    for (const Row from : tooFar.rows()) {
        for (const Row to : matching(galaxy, rule.targets).rows()) {
            const RouteRequest request{
                .stops = {from, to}, .drive = rule.journey.drive, .avoided = matching(galaxy, rule.journey.avoid)};
            if (const auto best = PlainRouter(galaxy, request).best(); best && best->first <= rule.jumps)
                tooFar.erase(from);
        }
    }
    return tooFar;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRangeNeededIsThatWhichRoutesTell()
    {
        const QString sentence = describeBlockage({.rangeNeededLy = 0.0012341});
        QVERIFY2(sentence.contains(u"0.001235 ly"), qPrintable(sentence));
    }

    void countsAreHeldToBothBounds()
    {
        for (const int bound : {2, 3, 4}) {
            QCOMPARE(verdictOf(chain(), {.query = "x > 5", .min = bound}).holds, bound <= 3);
            QCOMPARE(verdictOf(chain(), {.query = "x > 5", .max = bound}).holds, bound >= 3);
        }
        VERIFY_ERROR(saveRule(chain(), {.name = "n", .min = 3, .max = 2}), "above the greatest");
    }

    void brokenRouteRulesShowTheirEvidence()
    {
        QVERIFY(verdictOf(chain(), routeRule(Kind::Route, 3)).holds);
        QVERIFY(verdictOf(chain(), routeRule(Kind::NoRoute, 4)).holds);
        const RuleVerdict unwanted = verdictOf(chain(), routeRule(Kind::NoRoute, 3));
        QVERIFY(!unwanted.holds && unwanted.route == (std::vector<Row>{0, 1, 2}));
        const RuleVerdict missing = verdictOf(chain(), routeRule(Kind::Route, 4));
        QVERIFY(!missing.holds && missing.evidence == StarSet::firstRows(3) && missing.gap == (RouteGap{2, 3}));
    }

    void nearAgreesWithASearchForEveryPair()
    {
        Random random(8);
        std::set<bool> outcomes;
        for (int round = 0; round < 60; ++round) {
            const Galaxy galaxy = randomNetwork(random);
            const Drive drive{
                .kind = Drive::Kind(round % 3), .rangeLy = random.uniform(15, 45), .usesWormholes = random.chance(0.5)};
            const DesignRule rule{.kind = Kind::Near,
                                  .query = "id > 2",
                                  .journey = {.drive = drive, .avoid = round % 2 == 0 ? "id < 0" : "z < 6"},
                                  .targets = "id < 5",
                                  .jumps = int(random.below(6))};
            const RuleVerdict verdict = verdictOf(galaxy, rule);
            QCOMPARE(verdict.evidence.rows(), plainlyTooFar(galaxy, rule).rows());
            QCOMPARE(verdict.holds, verdict.evidence.isEmpty());
            outcomes.insert(verdict.holds);
        }
        QCOMPARE(outcomes.size(), 2U);
    }

    void aRuleOutlastsRenamingButNotDeleting()
    {
        const DesignRule count{.name = "few", .query = "within(11, Far)", .max = 1};
        for (const DesignRule& rule : {count, routeRule(Kind::NoRoute, 4)}) {
            Galaxy galaxy = with(chain(), saveRule(chain(), rule));
            QVERIFY(matching(galaxy, "pinned").contains(3));
            galaxy = edited(edited(galaxy, "id = 4", "name=Gone"), "id = 2", "name=Far");
            QVERIFY(lastVerdict(galaxy).holds);
            QVERIFY(describeDependents(galaxy, StarSet::of(3)).join(u' ').contains(u"names Gone, and would be broken"));
            galaxy = ScratchFile(with(galaxy, deleteStars(galaxy, {StarSet::of(3)}))).load()->galaxy;
            QCOMPARE(galaxy.chart().rules.size(), 1U);
            QVERIFY(!lastVerdict(galaxy).holds && lastVerdict(galaxy).isFaulty);
        }
    }

    void aRuleBreaksWithItsFieldFactionOrRoute()
    {
        Galaxy start = designedGalaxy(20);
        start = with(start, saveRoute(start, {.name = "r", .stops = {StarId{5}, StarId{6}}, .drive = {.rangeLy = 1}}));
        const auto ruled = [&](const char* query) {
            return with(start, saveRule(start, {.name = "n", .query = query, .max = 99}));
        };
        const Galaxy field = ruled("tier > 1");
        QVERIFY(removeField(field, "tier")->report.warnings.join(u' ').contains(u"breaks the rule"));
        QVERIFY(lastVerdict(with(field, removeField(field, "tier"))).isFaulty);
        const Galaxy faction = ruled("faction = \"Outer League\"");
        QVERIFY(lastVerdict(with(faction, removeFaction(faction, "Outer League"))).isFaulty);
        const Galaxy route = ruled("route(r)");
        QVERIFY(lastVerdict(with(route, renameRoute(route, "r", "s"))).holds);
        VERIFY_ERROR(removeRoute(route, "r"), "The rule \"n\"");
        QVERIFY(lastVerdict(with(route, deleteStars(route, scopeOf(route, "id = 5").value()))).isFaulty);
    }

    void aRuleBreaksThroughTheFiltersAndRoutesThatItUses()
    {
        Galaxy start = with(chain(), saveFilter(chain(), {"near", "within(1, Far)"}));
        start = with(start, saveFilter(start, {"outer", "filter(near) or x < -99"}));
        const Drive drive{.rangeLy = 999};
        start = with(start, saveRoute(start, {.name = "out", .stops = {StarId{1}, StarId{4}}, .drive = drive}));
        start = with(start, saveFilter(start, {"way", "route(out)"}));
        start = with(
            start,
            saveRoute(start,
                      {.name = "round", .stops = {StarId{1}, StarId{2}}, .drive = drive, .avoid = "filter(near)"}));
        for (const char* query : {"filter(near)", "not filter(outer)", "filter(way)", "route(round)"}) {
            const Galaxy galaxy = with(start, saveRule(start, {.name = "n", .query = query, .max = 99}));
            const Galaxy spared = with(galaxy, deleteStars(galaxy, {StarSet::of(2)}));
            QCOMPARE(spared.chart().rules.front().query, query);
            QVERIFY2(lastVerdict(spared).holds, query);
            QVERIFY2(describeDependents(galaxy, StarSet::of(3)).join(u' ').contains(u"The rule \"n\""), query);
            const Galaxy bereft = with(galaxy, deleteStars(galaxy, {StarSet::of(3)}));
            QVERIFY2(lastVerdict(bereft).isFaulty, query);
            VERIFY_OK(scopeOf(bereft, query));
        }
    }

    void aRuleFollowsItsDrive()
    {
        Galaxy galaxy = with(chain(), saveDrive(chain(), {.name = "scout", .rangeLy = 10}));
        galaxy = with(galaxy, saveRule(galaxy, routeRule(Kind::NoRoute, 4, {.name = "Scout"})));
        galaxy = with(galaxy, renameDrive(galaxy, "scout", "probe"));
        QVERIFY(lastVerdict(galaxy).holds);
        QCOMPARE(lastVerdict(with(galaxy, saveDrive(galaxy, {.name = "probe", .rangeLy = 25}))).route.back(), 3U);
        galaxy = ScratchFile(with(galaxy, removeDrive(galaxy, "probe"))).load()->galaxy;
        QVERIFY(!lastVerdict(galaxy).holds && lastVerdict(galaxy).sentence.contains(u"no saved drive \"probe\""));
    }

    void theCommandLineStoresAndChecksRules()
    {
        const Workshop shop(chain());
        shop.output("rule test.galaxy few --count x>5 --max 3");
        shop.output("rule test.galaxy way --route A C --range 10");
        shop.output("rule test.galaxy close --near x<30 --to id=1 --jumps 2 --range 10");
        QVERIFY(shop.output("check test.galaxy --strict --json").contains(u"\"ok\":true"));
        shop.output("rule test.galaxy apart --no-route A C --range 10");
        const Run broken = shop.run("check test.galaxy");
        QCOMPARE(broken.exitCode, 3);
        QVERIFY(broken.out.contains(u"A (id:1) > B (id:2) > C (id:3)"));
        shop.output("rule test.galaxy apart --rename sealed");
        QCOMPARE(shop.run("rule test.galaxy sealed").exitCode, 3);
        shop.output("rule test.galaxy sealed --remove");
        QCOMPARE(shop.output("rule test.galaxy").count(u'\n'), 3);
        QCOMPARE(shop.run("rule test.galaxy n --count station --range 5").exitCode, 2);

        shop.output("edit test.galaxy --where id=2 --set name=A");
        QCOMPARE(shop.run("check test.galaxy").exitCode, 0);
        QCOMPARE(shop.run("check test.galaxy --strict").exitCode, 3);
        shop.output("check test.galaxy --fix duplicate-names");
        QCOMPARE(shop.run("check test.galaxy --strict").exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "RulesTest.moc"
