#include "ops/shaping/Regenerate.h"

#include "WorkedGalaxy.h"
#include "core/Parallel.h"
#include "core/Random.h"
#include "generate/Systems.h"
#include "model/StoredSystem.h"
#include "ops/References.h"
#include "ops/chart/Territories.h"
#include "ops/names/Rename.h"
#include "ops/shaping/Clearings.h"
#include "ops/stars/Delete.h"
#include "ops/systems/GenerateSystems.h"
#include "ops/systems/Stations.h"
#include "ops/systems/StoredSystems.h"
#include "support/Checks.h"

#include <QRegularExpression>

using namespace starwright;

namespace {

constexpr std::string_view east = "x > 0";

Result<Outcome> outcomeOf(const Galaxy& galaxy, std::string_view where, Regenerate request)
{
    Progress progress;
    request.scope = scopeOf(galaxy, where).value();
    return regenerate(galaxy, request, progress);
}

Galaxy regenerated(const Galaxy& galaxy, std::string_view where, const Regenerate& request)
{
    return after(galaxy, outcomeOf(galaxy, where, request)->changes);
}

Regenerate reseeding(std::uint64_t seed, std::string_view layers = "stars,names,systems,stations")
{
    return {.layers = RegenerationLayers::parse(layers).value(), .seed = seed};
}

/// Stars 1 to 100 are pinned, the next 100 locked, and 100 each have a note, a name and stations by hand.
/// Star 501 is referred to, and is not pinned.
Galaxy workedGalaxy()
{
    Galaxy galaxy = spiralOf(4000);
    galaxy = edited(galaxy, "id <= 100", "pinned=true");
    galaxy = edited(galaxy, "id > 100 and id <= 200", "locked=true");
    galaxy = edited(galaxy, "id > 200 and id <= 300", "notes=mine");
    galaxy = edited(galaxy, "id > 300 and id <= 400", "name=Mine");
    galaxy = edited(galaxy, "id > 400 and id <= 500", "stations=9");
    Chart chart = galaxy.chart();
    chart.marker = StarId{501};
    return after(galaxy, {.chart = chart});
}

/// The mean distance from a star to the nearest other.
double meanSpacingLy(const Galaxy& galaxy)
{
    std::vector<Vec3> places;
    galaxy.stars().forEach([&](Row row) { places.push_back(galaxy.position(row)); });
    double sum = 0;
    for (const Vec3& place : places) {
        double least = std::numeric_limits<double>::infinity();
        for (const Vec3& other : places)
            least = &other == &place ? least : std::min(least, glm::distance(place, other));
        sum += least;
    }
    return sum / double(places.size());
}

Galaxy flatSquare(int count)
{
    Random random(3);
    std::vector<PlacedStar> stars(count);
    for (PlacedStar& star : stars)
        star.position = {random.uniform(-500, 500), random.uniform(-500, 500), 7};
    return galaxyOf(stars);
}

} // namespace

class RegenerateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomRequestsKeepHandWorkAndStayInTheirScope()
    {
        Galaxy galaxy = workedGalaxy();
        const StarSet kept = matching(galaxy, "id <= 200 or id = 501");
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            const std::string where =
                sphereQuery({random.uniform(-2e4, 2e4), random.uniform(-2e4, 2e4), 0}, random.uniform(1e3, 3e4));
            Regenerate request{.layers = {true, random.chance(0.5), random.chance(0.5), random.chance(0.5)}};
            if (random.chance(0.6))
                request.density = random.uniform(0.5, 1.6);
            if (random.chance(0.6))
                request.seed = random.bits();
            const StarSet scope = matching(galaxy, where);
            ChangeSet changes = outcomeOf(galaxy, where, request)->changes;
            Galaxy now = galaxy;
            now.swap(changes);

            QVERIFY((((galaxy.stars() - scope) | kept) - unchanged(galaxy, now)).isEmpty());
            const StarSet added = now.stars() - galaxy.stars();
            QVERIFY((added - matching(now, where)).isEmpty());
            added.forEach([&](Row row) { QVERIFY(galaxy.isUnused({now.id(row), now.id(row)})); });
            const std::int64_t wanted = std::llround(double(scope.count()) * request.density.value_or(1));
            QCOMPARE(countOf(now, where), std::max(wanted, (scope & kept).count()));
            QCOMPARE(difference(after(now, changes), galaxy), QString());
            galaxy = now;
        }
    }

    void aNewSeedReplacesUntouchedStarsAndLeavesEditedOnesWhole()
    {
        const Galaxy before = workedGalaxy();
        const Outcome outcome = outcomeOf(before, "", reseeding(5)).value();
        const Galaxy now = after(before, outcome.changes);
        QCOMPARE(now.stars() & before.stars(), matching(before, "id <= 501"));
        QCOMPARE(unchanged(before, now), matching(before, "id <= 501"));
        QCOMPARE(countOf(now, "notes = mine"), 100);
        QCOMPARE(countOf(now, "name = Mine"), 100);
        QCOMPARE(countOf(now, "stations = 9"), 100);
        QCOMPARE(keptStars(now), keptStars(before));
        QCOMPARE(countOf(now, "planets = 0 or name = \"\""), 0);
        QVERIFY(std::abs(countOf(now, "station and id > 4000") - 175) < 50);
        const QRegularExpression counts(uR"(^3,?499 .* removed.\n3,?499 .* added.\n201 pinned.*\n300 edited)"_s);
        QVERIFY2(outcome.report.summary.contains(counts), qPrintable(outcome.report.summary));
    }

    void theOtherLayersRedrawEditedStarsAndSpareHandSetValues()
    {
        const Galaxy before = workedGalaxy();
        const Galaxy now = regenerated(before, "", reseeding(5, "names,systems,stations"));
        QVERIFY((unchanged(before, now, Field::Name) & matching(before, "notes = mine")).isEmpty());
        for (const char* query : {"notes = mine", "name = Mine", "stations = 9"})
            QCOMPARE(matching(now, query), matching(before, query));
    }

    void newStarsHaveDistinctNames()
    {
        QVERIFY(hasDistinctNames(regenerated(spiralOf(5000), east, {.seed = 1, .density = 3})));
    }

    void aLayerChangesOnlyItsOwnFields()
    {
        const Galaxy before = workedGalaxy();
        const std::map<std::string, FieldMask> layers{
            {"names", {Field::Name}},
            {"systems", {Field::SystemSeed, Field::Planets, Field::Habitable}},
            {"stations", {Field::Stations}}};
        for (const auto& [layer, fields] : layers) {
            const Galaxy now = regenerated(before, "class = M", reseeding(9, layer));
            QCOMPARE(now.stars(), before.stars());
            for (const FieldInfo& info : before.fields())
                QCOMPARE(unchanged(before, now, info.field) != before.stars(), fields.contains(info.field));
            QVERIFY((matching(before, "class != M or id <= 200 or id = 501") - unchanged(before, now)).isEmpty());
        }
    }

    void thinningTakesUntouchedStarsThenEditedOnesAndNeverKeptOnes()
    {
        const Galaxy before = workedGalaxy();
        const Galaxy thinner = regenerated(before, "", {.density = 0.7});
        QCOMPARE(thinner.starCount(), 2800);
        QCOMPARE(unchanged(before, thinner), thinner.stars());
        QCOMPARE(countOf(thinner, "id <= 501"), 501);

        const Galaxy thin = regenerated(before, "", {.density = 0.1});
        QCOMPARE(countOf(thin, "id <= 501"), 400);
        QCOMPARE(thin.starCount(), 400);

        const Outcome bare = outcomeOf(before, "", {.density = 0}).value();
        QCOMPARE(after(before, bare.changes).stars(), keptStars(before));
        QVERIFY(bare.report.warnings.last().contains(u"leaves 201 star"));
    }

    void keptStarsComeWithAWayOutThatWorks()
    {
        const Galaxy pinned = edited(spiralOf(100), "", "pinned=true");
        const QString advice = outcomeOf(pinned, "", {.seed = 1})->report.warnings.join(u' ');
        QVERIFY2(advice.contains(u"unpin them") && !advice.contains(u"lanes"), qPrintable(advice));

        Chart chart = pinned.chart();
        chart.marker = pinned.id(0);
        const Galaxy held = after(pinned, {.chart = chart});
        const QString other = outcomeOf(held, "id = 1", {.density = 0})->report.warnings.join(u' ');
        QVERIFY2(other.contains(u"hold 1 star") && !other.contains(u"unpin them"), qPrintable(other));
    }

    void thinningIsEvenAfterAnEarlierThinning()
    {
        const Galaxy before = regenerated(spiralOf(8000), east, {.density = 0.5});
        const double share =
            double(countOf(regenerated(before, "", {.density = 0.5}), east)) / double(countOf(before, east));
        QVERIFY2(std::abs(share - 0.5) < 0.04, qPrintable(QString::number(share)));
    }

    void aDensityAloneOnlyAddsStars()
    {
        const Galaxy before = workedGalaxy();
        const Galaxy now = regenerated(before, "", {.density = 1.5});
        QCOMPARE(now.starCount(), 6000);
        QCOMPARE(unchanged(before, now), before.stars());
    }

    void theSameRequestGivesTheSameStarsOnAnyThreadCount()
    {
        const Galaxy before = spiralOf(20'000);
        const Regenerate request{.seed = 4, .density = 1.2};
        const Galaxy now = regenerated(before, "", request);
        const ThreadLimit limit(1);
        QVERIFY(starsApartFromIds(regenerated(before, "", request)) == starsApartFromIds(now));
        QVERIFY(starsApartFromIds(regenerated(before, "", {.seed = 5, .density = 1.2})) != starsApartFromIds(now));
    }

    void aChosenSeedIsReportedAndGivesTheSameStarsAgain()
    {
        const Galaxy before = spiralOf(500);
        const Outcome outcome = outcomeOf(before, east, {}).value();
        const QRegularExpressionMatch seed = QRegularExpression(u"Seed (\\d+)"_s).match(outcome.report.summary);
        QVERIFY(seed.hasMatch());
        QVERIFY(starsApartFromIds(regenerated(before, east, {.seed = seed.captured(1).toULongLong()}))
                == starsApartFromIds(after(before, outcome.changes)));
    }

    void badRequestsAreRefusedWithTheWayOut()
    {
        const Galaxy galaxy = spiralOf(200);
        Progress progress;
        VERIFY_ERROR(outcomeOf(galaxy, "class = G", reseeding(1)), "names, systems and stations");
        VERIFY_ERROR(outcomeOf(galaxy, "class = G", {.density = 2}), "region of space");
        VERIFY_OK(outcomeOf(galaxy, "class = G", {.density = 0.5}));
        VERIFY_ERROR(regenerate(galaxy, {.scope = {StarSet::of(3)}, .seed = 1}, progress), "lasso");
        VERIFY_ERROR(outcomeOf(galaxy, "", {.density = -1}), "from 0 to 100");
        VERIFY_ERROR(outcomeOf(galaxy, "", {.layers = {.stars = false}, .density = 2}), "stars layer");
        VERIFY_ERROR(RegenerationLayers::parse("stars,moons"), "no layer \"moons\"");
        progress.cancel();
        QVERIFY(
            regenerate(galaxy, {.scope = scopeOf(galaxy, "").value(), .seed = 1}, progress).error().isCancellation());
    }

    void aDeletedRegionStaysEmptyUntilItIsForgotten()
    {
        constexpr std::string_view rift = "x > -20 and x < 20";
        const Galaxy whole = flatSquare(2000);
        QVERIFY(!deleteStars(whole, scopeOf(whole, "id < 9").value())->changes.chart);
        QVERIFY(!deleteStars(whole, scopeOf(whole, "").value())->changes.chart);
        const Galaxy cut = after(whole, deleteStars(whole, scopeOf(whole, rift).value())->changes);
        Regenerate request{.seed = 2, .density = 4};
        const Galaxy denser = regenerated(cut, "", request);
        QCOMPARE(countOf(denser, rift), 0);
        QCOMPARE(denser.starCount(), 4 * cut.starCount());

        request.forgetsClearings = true;
        const Galaxy refilled = regenerated(cut, "", request);
        QVERIFY(countOf(refilled, rift) > 0);
        QVERIFY(refilled.chart().clearings.empty());
    }

    void clearingsAgreeWithTheirQueries()
    {
        const Galaxy galaxy = flatSquare(3000);
        Random random(2);
        const auto term = [&] {
            const Vec3 place{random.uniform(-600, 600), random.uniform(-600, 600), 0};
            const std::array terms{sphereQuery(place, 200), strokeQuery(std::array{Vec2(place), Vec2(0)}, 50),
                                   "x < " + formatValue(place.x), "y >= " + formatValue(place.y), std::string("z > 0")};
            const std::string& chosen = terms[random.below(terms.size())];
            return random.chance(0.3) ? oppositeOf(chosen) : chosen;
        };
        for (int round = 0; round < 100; ++round) {
            std::string query = term();
            for (std::uint32_t more = random.below(4); more > 0; --more) {
                query = random.chance(0.5) ? bothOf(query, term()) : eitherOf(query, term());
                query = random.chance(0.2) ? oppositeOf(query) : query;
            }
            Draft draft(galaxy);
            addClearing(draft, query);
            QVERIFY2(Clearings(draft.galaxy()).starsInside(galaxy, galaxy.stars()) == matching(galaxy, query),
                     query.c_str());
        }
    }

    void everyClearingIsRememberedOnce()
    {
        Draft draft(flatSquare(1));
        for (int index = 0; index < 1200; ++index)
            addClearing(draft, "x = " + std::to_string(index / 2));
        QCOMPARE(draft.galaxy().chart().clearings.size(), 600U);
        const Clearings clearings(draft.galaxy());
        QVERIFY(clearings.contains({0, 0, 0}));
        QVERIFY(!clearings.contains({0.5, 0, 0}));
    }

    void reseedingOftenKeepsAMapFlatEvenAndInItsPlace()
    {
        const Galaxy before = flatSquare(2000);
        Galaxy now = before;
        for (std::uint64_t seed = 0; seed < 10; ++seed)
            now = regenerated(now, "", reseeding(seed));
        QCOMPARE(countOf(now, "z = 7"), 2000);
        now.stars().forEach([&](Row row) { QVERIFY(now.grid().cellAt(now.position(row))); });
        QVERIFY(countOf(now, "x < -500 or x > 500 or y < -500 or y > 500") < 50);
        QVERIFY(std::abs(meanSpacingLy(now) / meanSpacingLy(before) - 1) < 0.06);
        // Four times the stars in a plane are half as far apart, unless they come in pairs.
        QVERIFY(meanSpacingLy(regenerated(before, "", {.density = 4})) > 0.44 * meanSpacingLy(before));
    }

    void aNarrowRegionKeepsItsCountAndALoneStarGainsCompany()
    {
        constexpr std::string_view sliver = "y > 0 and y < 5";
        const Galaxy before = flatSquare(2000);
        const Galaxy now = regenerated(before, sliver, reseeding(1));
        QCOMPARE(countOf(now, sliver), countOf(before, sliver));
        QVERIFY(!matching(now, sliver).isEmpty() && (matching(now, sliver) & before.stars()).isEmpty());

        const std::string ball = sphereQuery(before.position(0), 2);
        QCOMPARE(countOf(before, ball), 1);
        const Galaxy crowded = regenerated(before, ball, {.density = 5});
        QCOMPARE(countOf(crowded, ball), 5);
        QCOMPARE(countOf(crowded, sphereQuery(before.position(0), 0.01)), 1);
    }

    void generatedWorkIsLaidOverTheNewStars()
    {
        Progress progress;
        Galaxy galaxy = spiralOf(3000);
        Chart chart = galaxy.chart();
        chart.factions = {{.name = "League", .color = "#ff0000", .capital = StarId{1}}};
        galaxy = after(galaxy, {.chart = chart});
        const auto scope = [&](std::string_view query) { return scopeOf(galaxy, query).value(); };
        galaxy = after(galaxy, growTerritories(galaxy, {scope(east)}, progress)->changes);
        galaxy =
            after(galaxy, placeStations(galaxy, {.scope = scope("faction = League"), .share = 0.5}, progress)->changes);
        galaxy =
            after(galaxy, renameStars(galaxy, {scope("faction = League"), PatternNames{"L-{n}"}}, progress)->changes);

        const Galaxy now = regenerated(galaxy, "", reseeding(8));
        QCOMPARE((now.stars() & galaxy.stars()).count(), 1);
        const StarSet newEast = matching(now, "x > 0 and id != 1");
        QCOMPARE(matching(now, "faction = League and id != 1"), newEast);
        QCOMPARE(matching(now, "name ~ \"L-*\" and id != 1"), newEast);
        QVERIFY(std::abs(2 * countOf(now, "x > 0 and station") - newEast.count()) < 5);
        QVERIFY(hasDistinctNames(now));
        QCOMPARE(now.chart(), galaxy.chart());
        QVERIFY(starsApartFromIds(regenerated(galaxy, "", reseeding(8))) == starsApartFromIds(now));

        const Galaxy again = regenerated(galaxy, "", reseeding(8, "names,stations"));
        QCOMPARE(matching(again, "name ~ \"L-*\""), matching(galaxy, "name ~ \"L-*\""));
        QVERIFY(countOf(again, "x > 0 and station") > 600);
        QVERIFY((matching(again, "x > 0 and station") - matching(galaxy, "station")).count() > 200);
    }

    void aPassThatNoLongerWorksIsOnlyAWarning()
    {
        const Galaxy galaxy = spiralOf(100);
        Chart chart = galaxy.chart();
        chart.passes = {{"stations", "within(5, \"Nowhere\")", {{"seed", "1"}}}};
        const Outcome outcome = outcomeOf(after(galaxy, {.chart = chart}), "", reseeding(1)).value();
        QCOMPARE(outcome.changes.added.size(), 100U);
        QVERIFY(outcome.report.warnings.join(u' ').contains(u"Nowhere"));
    }

    void systemsGoToUnlockedStarsThatHaveNone()
    {
        Galaxy before = edited(edited(flatSquare(400), "id > 0", "pinned=true"), "id <= 10", "locked=true");
        before = edited(before, "id > 390", "stations=3");
        const Galaxy now = after(before, generateSystems(before, {before.stars(), 1, 0.5})->changes);
        QCOMPARE(matching(now, "planets = 0"), matching(now, "locked"));
        QCOMPARE(countOf(now, "id > 390 and stations = 3"), 10);
        QVERIFY(std::abs(countOf(now, "station") - 200) < 40);
        QVERIFY(generateSystems(now, {now.stars(), 2})->changes.isEmpty());
    }

    void aStoredSystemOfOnlyStationsGetsPlanetsAndKeepsThem()
    {
        Draft draft(edited(flatSquare(40), "id > 0", "stations=2"));
        for (const Row row : draft.galaxy().stars().rows()) {
            StarSystem system = markedSystemOf(draft.galaxy(), row);
            system.bodies.back().name = "Navy Yard";
            storeSystem(draft, row, system);
        }
        const Galaxy now =
            after(draft.galaxy(), generateSystems(draft.galaxy(), {draft.galaxy().stars(), 1, 1})->changes);
        QCOMPARE(countOf(now, "planets > 0 and stations = 2"), 40);
        for (const Row row : now.stars().rows()) {
            const StarSystem system = systemOf(now, row);
            QCOMPARE(countsOf(system).planets, now.table().typed<std::uint8_t>(Field::Planets)[row]);
            QCOMPARE(std::ranges::count(system.bodies, "Navy Yard", &Body::name), 1);
        }
    }
};

QTEST_GUILESS_MAIN(RegenerateTest)
#include "RegenerateTest.moc"
