#include "ops/chart/Factions.h"

#include "model/Factions.h"
#include "ops/chart/Territories.h"
#include "ops/stars/Edit.h"
#include "query/Query.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"

#include <QRegularExpression>

using namespace starwright;

namespace {

Galaxy done(const Galaxy& galaxy, const Result<Outcome>& outcome)
{
    return after(galaxy, outcome->changes);
}

/// Random stars, of which the first are capitals of factions `F0`, `F1` and so on, with random weights and reaches.
Galaxy withCapitals(int factions, std::uint64_t seed = 1)
{
    Galaxy galaxy = sampleGalaxy(3000, seed);
    Random random(seed);
    for (int index = 0; index < factions; ++index) {
        const double weight = random.uniform(0.5, 2);
        const auto reachLy = index % 2 == 1 || seed % 2 == 0 ? std::optional(random.uniform(200, 900)) : std::nullopt;
        galaxy = done(
            galaxy, addFaction(galaxy, {"F" + std::to_string(index), {}, galaxy.id(Row(index)), {}, weight, reachLy}));
    }
    return galaxy;
}

Galaxy grown(const Galaxy& galaxy, GrowTerritories request = {})
{
    Progress progress;
    if (request.scope.stars.isEmpty())
        request.scope = {galaxy.stars(), ""};
    return done(galaxy, growTerritories(galaxy, request, progress));
}

Galaxy edited(const Galaxy& galaxy, const StarSet& stars, Field field, const Value& value)
{
    return done(galaxy, editStars(galaxy, {stars, {{field, value}}}));
}

Galaxy changed(const Galaxy& galaxy, std::size_t place, const std::function<void(Faction&)>& change)
{
    Faction faction = galaxy.chart().factions[place];
    change(faction);
    return done(galaxy, changeFaction(galaxy, galaxy.chart().factions[place].name, faction));
}

Holder nearestByWeight(const Galaxy& galaxy, Row star)
{
    Holder best = 0;
    double bestCost = 1e99;
    for (Holder holder = 1; const Faction& faction : galaxy.chart().factions) {
        const Row capital = galaxy.rowOf(faction.capital.value_or(StarId())).value_or(0);
        const double distance = glm::distance(galaxy.position(star), galaxy.position(capital));
        if (distance <= faction.reachLy.value_or(1e99) && distance / faction.weight < bestCost) {
            bestCost = distance / faction.weight;
            best = holder;
        }
        ++holder;
    }
    return best;
}

/// The holders once every faction has been wiped from the stars but the capitals, and the last pass laid again.
std::vector<Holder> laidAgain(const Galaxy& galaxy)
{
    Draft draft(galaxy);
    Progress progress;
    draft.set(Field::Faction, galaxy.stars(), std::string());
    layTerritories(draft, galaxy.chart().passes.back(), galaxy.stars(), progress);
    return holdersOfRows(draft.galaxy());
}

} // namespace

/// Factions and their territories.
class FactionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFactionIsNamedAfterItsCapitalButNotAfterACode()
    {
        const auto nameFor = [](const std::string& capital) {
            const Galaxy galaxy = edited(sampleGalaxy(10), StarSet::of(0), Field::Name, capital);
            const Galaxy now = done(galaxy, addFaction(galaxy, {{}, {}, galaxy.id(0)}));
            return QString::fromStdString(now.chart().factions.at(0).name);
        };
        QCOMPARE(nameFor("Sol"), u"Sol Union"_s);
        QCOMPARE(nameFor("61 Cygni"), u"61 Cygni Union"_s);
        for (const char* code : {"WE-332", "Gl 551"})
            QVERIFY(nameFor(code).contains(QRegularExpression(u"^[A-Z][a-z]+ Union$"_s)));
    }

    void everyFactionUpToTheLimitGetsItsOwnNameAndColour()
    {
        Galaxy galaxy = sampleGalaxy(5);
        std::set<std::string> colors;
        for (std::size_t count = 0; count < maxFactions; ++count) {
            const std::string name = count < 3 ? "" : std::to_string(count);
            galaxy = done(galaxy, addFaction(galaxy, {name}));
            colors.insert(galaxy.chart().factions.back().color);
        }
        QCOMPARE(colors.size(), maxFactions);
        QCOMPARE(galaxy.chart().factions[2].name, "New Faction 3");
        VERIFY_ERROR(addFaction(galaxy, {"More"}), "at most 500");
    }

    void badFactionsAreRefused()
    {
        const Galaxy galaxy = withCapitals(2);
        VERIFY_ERROR(addFaction(galaxy, {" f0 "}), "\"F0\" already");
        VERIFY_ERROR(addFaction(galaxy, {"a\nb"}), "one line");
        VERIFY_ERROR(addFaction(galaxy, {std::string(81, 'a')}), "at most 80");
        VERIFY_ERROR(addFaction(galaxy, {"A", "#12"}), "#12");
        VERIFY_ERROR(addFaction(galaxy, {"A", {}, galaxy.id(1)}), "capital of F1");
        VERIFY_ERROR(addFaction(galaxy, {"A", {}, StarId{999'999}}), "no star");
        VERIFY_ERROR(addFaction(galaxy, {"A", {}, {}, "klingon"}), "klingon");
        VERIFY_ERROR(addFaction(galaxy, {"A", {}, {}, {}, 0}), "weight");
        VERIFY_ERROR(addFaction(galaxy, {"A", {}, {}, {}, 1, -5}), "reach");
        VERIFY_ERROR(changeFaction(galaxy, "F0", {""}), "needs a name");
        VERIFY_ERROR(removeFaction(galaxy, "F7"), "no faction");
    }

    void smoothTerritoriesAgreeWithBruteForce()
    {
        for (const int seed : {1, 2, 3, 4}) {
            const Galaxy galaxy = grown(withCapitals(seed * seed * 3, seed), {.scope = {}, .roughness = 0});
            const std::vector<Holder> holders = holdersOfRows(galaxy);
            for (const Row star : galaxy.stars().rows())
                QCOMPARE(holders[star], nearestByWeight(galaxy, star));
        }
    }

    void roughBordersWanderButKeepWithinReach()
    {
        const Galaxy start = withCapitals(6, 2);
        const Galaxy galaxy = grown(start, {.scope = {}, .roughness = 1});
        const std::vector<Holder> holders = holdersOfRows(galaxy);
        int strays = 0;
        for (const Row star : galaxy.stars().rows()) {
            strays += holders[star] != nearestByWeight(galaxy, star) ? 1 : 0;
            if (const Row capital = holders[star] - 1; holders[star] != 0)
                QVERIFY(glm::distance(galaxy.position(star), galaxy.position(capital))
                        <= galaxy.chart().factions[capital].reachLy);
        }
        QVERIFY(strays > 30 && strays < 1500);
        QVERIFY(holders != holdersOfRows(grown(start, {.scope = {}, .seed = 2, .roughness = 1})));
        QVERIFY(flaggedStars(galaxy, Field::Pinned) == flaggedStars(start, Field::Pinned));
        QVERIFY(handEditedStars(galaxy) == handEditedStars(start));
    }

    void growingSparesPaintedStarsUnlessToldAndLockedOnesAlways()
    {
        const Galaxy plain = grown(withCapitals(3));
        const std::vector<Row> own = (starsOfFaction(plain, 0) - StarSet::of(Row{0})).rows();
        Galaxy galaxy = edited(plain, StarSet::of(std::span(own).first(2)), Field::Faction, std::string("F1"));
        galaxy = edited(galaxy, StarSet::of(own[0]), Field::Locked, true);
        QCOMPARE(holdersOfRows(grown(galaxy)), holdersOfRows(galaxy));
        const Galaxy forced = grown(galaxy, {.scope = {}, .overwritePainted = true});
        QCOMPARE(holdersOfRows(forced)[own[0]], 2);
        QCOMPARE(holdersOfRows(forced)[own[1]], 1);
        QVERIFY(!handEditedStars(forced, HandEdit::Faction).contains(own[1]));
    }

    void aSmallerReachReleasesAllButTheCapital()
    {
        const Galaxy galaxy = grown(withCapitals(1));
        QCOMPARE(countHoldings(galaxy), (std::vector<std::int64_t>{0, 3000}));
        const Galaxy shrunk = grown(changed(galaxy, 0, [](Faction& faction) { faction.reachLy = 0.01; }));
        QCOMPARE(countHoldings(shrunk), (std::vector<std::int64_t>{2999, 1}));
        QCOMPARE(shrunk.chart().passes.size(), 1U);
    }

    void aPassKeepsItsBordersThroughLaterChanges()
    {
        Galaxy galaxy = grown(withCapitals(4));
        const std::vector<Holder> holders = holdersOfRows(galaxy);
        galaxy = changed(galaxy, 0, [](Faction& faction) { faction = {"Renamed", {}, {}, {}, 50, 10}; });
        QCOMPARE(holdersOfRows(galaxy), holders);
        QCOMPARE(laidAgain(galaxy), holders);
        galaxy = done(galaxy, removeFaction(galaxy, "f2"));
        galaxy = done(galaxy, addFaction(galaxy, {"F2"}));
        QCOMPARE(countHoldings(galaxy).back(), 0);
        QCOMPARE(laidAgain(galaxy), holdersOfRows(galaxy));
    }

    void aScopeWithoutAQueryIsMarkedAndNotRecorded()
    {
        const Galaxy galaxy = grown(withCapitals(1), {{StarSet::firstRows(10)}});
        QVERIFY(starsOfFaction(galaxy, 0) == StarSet::firstRows(10));
        QVERIFY(handEditedStars(galaxy, HandEdit::Picked).contains(9));
        QVERIFY(galaxy.chart().passes.empty());
    }

    void savedFiltersFollowARenameAndSurviveARemoval()
    {
        Galaxy galaxy = grown(withCapitals(2));
        Chart chart = galaxy.chart();
        chart.savedFilters.push_back({"Home", "faction = F0"});
        galaxy = changed(after(galaxy, {.chart = chart}), 0, [](Faction& faction) { faction.name = "The \"Rim\""; });
        QVERIFY(scopeOf(galaxy, galaxy.chart().savedFilters[0].query)->stars == starsOfFaction(galaxy, 0));

        const Result<Outcome> removal = removeFaction(galaxy, "the \"rim\"");
        QVERIFY(removal->report.warnings.join(u' ').contains(u"Home"));
        galaxy = done(galaxy, removal);
        QVERIFY(scopeOf(galaxy, galaxy.chart().savedFilters[0].query)->stars.isEmpty());
    }
};

QTEST_GUILESS_MAIN(FactionsTest)
#include "FactionsTest.moc"
