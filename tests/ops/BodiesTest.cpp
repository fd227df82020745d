#include "ops/systems/Bodies.h"

#include "RandomWork.h"
#include "WorkedGalaxy.h"
#include "generate/Systems.h"
#include "model/Kepler.h"
#include "model/StoredSystem.h"
#include "model/SystemPhysics.h"
#include "ops/shaping/Regenerate.h"
#include "ops/stars/Paste.h"
#include "ops/systems/GenerateSystems.h"
#include "ops/systems/Stations.h"
#include "support/Checks.h"
#include "support/OrbitPosition.h"

#include <QRegularExpression>

#include <cmath>

using namespace starwright;
using enum BodyKind;

namespace {

/// A galaxy whose first star is edited step by step. It begins with nothing round it.
struct Bench {
    Galaxy galaxy = galaxyOf({{"Sol", {0, 0, 0}}, {"Other", {10, 0, 0}}});
    Report report;

    Bench()
    {
        Draft draft(galaxy);
        draft.set(Field::SystemSeed, galaxy.stars(), SystemSeed{0, 1, 4.83}.pack());
        galaxy = draft.galaxy();
        while (system().bodies.front().id != primaryStar)
            apply(removeBody(galaxy, {0, partnerOf(system(), body(primaryStar))->id}));
    }
    StarSystem system() const { return systemOf(galaxy, 0); }
    Body body(BodyId id) const
    {
        StarSystem copy = system();
        return bodyOf(copy, id);
    }
    void apply(const Result<Outcome>& outcome)
    {
        report = outcome->report;
        galaxy = after(galaxy, outcome->changes);
    }
    BodyId add(BodyKind kind, BodyId parent = primaryStar, std::vector<BodySetting> settings = {})
    {
        const BodyId id = nextBodyId(system());
        apply(addBody(galaxy, {0, kind, parent, std::move(settings)}));
        return id;
    }
    void set(BodyId id, const char* property, const std::string& text)
    {
        apply(changeBody(galaxy, {0, id, {{property, text}}}));
    }
    void edit(const char* assignment)
    {
        apply(editStars(galaxy, {StarSet::of(Row{0}), {parseAssignment(galaxy, assignment).value()}}));
    }
};

bool isNear(double actual, double expected)
{
    return std::abs(actual - expected) <= 1e-3 * std::abs(expected);
}

/// Whether each pair's centre of mass stays on its barycentre, which weighs as much as they do.
bool pairsBalance(const StarSystem& system)
{
    return std::ranges::all_of(system.bodies, [&](const Body& body) {
        const Body* partner = partnerOf(system, body);
        if (!partner)
            return true;
        const auto moment = [](const Body& star) { return star.massSolar * positionOnDayAu(star.orbit, 777); };
        return glm::length(moment(body) + moment(*partner)) < 0.01 * glm::length(moment(body))
               && isNear(system.find(body.parent.value())->massSolar, body.massSolar + partner->massSolar);
    });
}

} // namespace

class BodiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void storedTextGivesBackEveryDigit()
    {
        const Galaxy galaxy = spiralOf(300);
        Random random(1);
        for (const Row row : galaxy.stars().rows()) {
            StarSystem system = systemOf(galaxy, row);
            system.bodies.back().radiusKm = std::exp(random.uniform(-60, 60));
            system.bodies.back().station = {"\"yard\"\n", "Émile", {"a", "b\\"}};
            VERIFY_OK(checkSystem(system));
            QVERIFY(parseStoredSystem(storedText(system, galaxy.name(row)), galaxy.name(row)).value() == system);
        }
    }

    void addedBodiesAreBelievable()
    {
        Bench bench;
        const BodyId planet = bench.add(Planet);
        QVERIFY(isNear(bench.body(planet).orbit.periodDays,
                       365.25 * std::pow(bench.body(planet).orbit.semiMajorAxisAu, 1.5)));
        for (const BodyKind kind : {Moon, Belt, Station, Moon, Station})
            bench.add(kind, planet);
        for (const BodyKind kind : {Planet, Belt, Station, Planet, Star, Star})
            bench.add(kind);
        for (const Oddity& oddity : oddities(bench.system()))
            QFAIL(qPrintable(QString::number(int(oddity.body)) + oddity.text));
        QVERIFY(pairsBalance(bench.system()));
        QCOMPARE(countOf(bench.galaxy, "planets = 3 and stations = 3 and pinned"), 1);
    }

    void onlyNamesThatCarryTheStarsFollowIt()
    {
        Bench bench;
        bench.edit("name=");
        const BodyId first = bench.add(Planet);
        const BodyId second = bench.add(Planet);
        const BodyId moon = bench.add(Moon, second);
        bench.set(second, "name", "Haven");
        bench.edit("name=Haven");
        bench.set(first, "eccentricity", "0.01");
        bench.set(primaryStar, "name", "Vega");
        QCOMPARE(bench.galaxy.name(0), "Vega");
        QCOMPARE(bench.body(first).name, "Vega b");
        QCOMPARE(bench.body(second).name, "Haven");
        QCOMPARE(bench.body(moon).name, "Haven I");
    }

    void periodsFollowKeplerUnlessGiven()
    {
        Bench bench;
        const BodyId planet = bench.add(Planet, primaryStar, {{"semi_major_axis_au", 4.0}});
        QVERIFY(isNear(bench.body(planet).orbit.periodDays, 8 * 365.25));
        bench.set(primaryStar, "mass_solar", "4");
        QVERIFY(isNear(bench.body(planet).orbit.periodDays, 4 * 365.25));
        bench.apply(changeBody(bench.galaxy, {0, planet, {{"period_days", 10.0}, {"semi_major_axis_au", 2.0}}}));
        QCOMPARE(bench.report.warnings.size(), 1);
        bench.set(planet, "inclination_deg", "3");
        QCOMPARE(bench.body(planet).orbit.periodDays, 10);
        QVERIFY(bench.report.warnings.isEmpty());
    }

    void removingOneOfAPairDissolvesIt()
    {
        Bench bench;
        bench.add(Planet);
        const StarSystem single = bench.system();
        const BodyId companion = bench.add(Star);
        QVERIFY(bench.system().bodies.front().kind == Barycenter);
        bench.add(Moon, bench.add(Planet, companion));
        VERIFY_ERROR(removeBody(bench.galaxy, {0, bench.system().bodies.front().id}), "primary star");
        bench.apply(removeBody(bench.galaxy, {0, companion}));
        QVERIFY(bench.report.summary.contains(u"2 satellite"));
        QVERIFY(bench.system() == single);
    }

    void worldsChangeKindWithTheirParentAndCopiesBringTheirMoons()
    {
        Bench bench;
        const BodyId first = bench.add(Planet);
        const BodyId second = bench.add(Planet);
        bench.apply(reparentBody(bench.galaxy, {0, second, first}));
        QVERIFY(bench.body(second).kind == Moon && bench.body(second).orbit.semiMajorAxisAu < 0.01);
        const BodyId copy = nextBodyId(bench.system());
        bench.apply(duplicateBody(bench.galaxy, {0, first}));
        QCOMPARE(familyOf(bench.system(), copy).size(), 2U);
        bench.apply(reparentBody(bench.galaxy, {0, second, primaryStar}));
        QCOMPARE(countOf(bench.galaxy, "planets = 3"), 1);
    }

    void impossibleThingsAreRefusedWithTheReason()
    {
        Bench bench;
        const BodyId planet = bench.add(Planet);
        const BodyId moon = bench.add(Moon, planet);
        const auto set = [&](const char* property, const Value& value) {
            return changeBody(bench.galaxy, {0, planet, {{property, value}}});
        };
        VERIFY_ERROR(set("mass_solar", -1.0), "cannot be negative");
        VERIFY_ERROR(set("eccentricity", 1.0), "would not close");
        VERIFY_ERROR(set("semi_major_axis_au", 0.0), "above 0");
        VERIFY_ERROR(set("period_days", 0.0), "period must be above 0");
        VERIFY_ERROR(changeBody(bench.galaxy, {0, primaryStar, {{"name", std::string()}}}), "needs a name");
        VERIFY_ERROR(set("radius_km", std::nan("")), "finite");
        VERIFY_ERROR(set("owner", std::string("me")), "has no \"owner\"");
        VERIFY_ERROR(reparentBody(bench.galaxy, {0, planet, planet}), "itself");
        VERIFY_ERROR(reparentBody(bench.galaxy, {0, planet, moon}), "goes round it");
        VERIFY_ERROR(removeBody(bench.galaxy, {0, BodyId{99}}), "no body with id 99");
        bench.edit("stations=255");
        VERIFY_ERROR(addBody(bench.galaxy, {0, Station}), "at most 255 stations");
        bench.edit("locked=true");
        VERIFY_ERROR(set("eccentricity", 0.1), "locked");
        VERIFY_ERROR(rerollSystem(bench.galaxy, {0}), "locked");
    }

    void theCountOfStationsTakesHandMadeOnesLastAndSaysSo()
    {
        Bench bench;
        const BodyId home = bench.add(Station, primaryStar, {{"name", std::string("Home")}});
        bench.edit("stations=3");
        QCOMPARE(countsOf(bench.system()).stations, 3);
        bench.edit("stations=1");
        QCOMPARE(bench.body(home).name, "Home");
        bench.edit("station=false");
        QVERIFY(bench.report.warnings.join(u' ').contains(u"removes 1 station"));
        QVERIFY(bench.galaxy.table().text(Field::System, 0).find("Home") == std::string_view::npos);
    }

    void theCountOfStationsTakesUntouchedOnesFirst()
    {
        for (const BodySetting& edit : {BodySetting{"name", std::string("Sol Customs")},
                                        {"owner", std::string("Me")},
                                        {"inclination_deg", 45.0}}) {
            for (const bool isStored : {false, true}) {
                Bench bench;
                bench.apply(rerollSystem(bench.galaxy, {0, 7}));
                if (isStored)
                    bench.set(primaryStar, "luminosity_solar", "1.01");
                bench.edit("stations=3");
                const BodyId last{int(nextBodyId(bench.system())) - 1};
                const Body untouched = bench.body(BodyId{int(last) - 1});
                bench.apply(changeBody(bench.galaxy, {0, last, {edit}}));
                bench.edit("stations=2");
                const StarSystem system = bench.system();
                QVERIFY(system.find(last) != nullptr && system.find(untouched.id) == nullptr);
                QVERIFY(bench.report.warnings.join(u' ').contains(QString::fromStdString(untouched.name)));
            }
        }
    }

    void aNewBodyFollowsFromWhatIsGiven()
    {
        Bench bench;
        const auto add = [&](BodyKind kind, const char* property, const Value& value) {
            return bench.body(bench.add(kind, primaryStar, {{property, value}}));
        };
        QCOMPARE(add(Planet, "semi_major_axis_au", 0.01).surface, Surface::Lava);
        const Body giant = add(Planet, "mass_earths", 318.0);
        QCOMPARE(giant.surface, Surface::GasGiant);
        QCOMPARE_GT(giant.radiusKm, 60'000);
        QCOMPARE(add(Planet, "habitable", true).surface, Surface::Ocean);
        QCOMPARE(bench.report.warnings.join(u' '), QString());
        QCOMPARE_GT(starTemperatureK(add(Star, "mass_solar", 20.0)), 25'000);
    }

    void aTemperatureHoldsInAnyOrder()
    {
        Bench bench;
        bench.apply(changeBody(bench.galaxy, {0, primaryStar, {{"temperature_k", 3000.0}, {"radius_km", 7e6}}}));
        QVERIFY(isNear(starTemperatureK(bench.body(primaryStar)), 3000));
    }

    void aTypedPeriodIsScaledByANewMass()
    {
        Bench bench;
        const BodyId planet = bench.add(Planet, primaryStar, {{"period_days", 100.0}});
        bench.set(planet, "mass_earths", "2");
        QVERIFY(isNear(bench.body(planet).orbit.periodDays, 100));
        bench.set(primaryStar, "mass_solar", "4");
        QVERIFY(isNear(bench.body(planet).orbit.periodDays, 50));
    }

    void generatedWorkSparesAnEditedSystem()
    {
        Bench bench;
        Progress progress;
        bench.add(Station);
        const StarSystem edited = bench.system();
        const auto regenerateSystems = [&] {
            bench.apply(regenerate(bench.galaxy,
                                   {.scope = {bench.galaxy.stars()}, .layers = {false, false, true, true}}, progress));
        };
        regenerateSystems();
        bench.edit("pinned=false");
        bench.apply(generateSystems(bench.galaxy, {bench.galaxy.stars()}));
        bench.apply(
            placeStations(bench.galaxy, {.scope = {bench.galaxy.stars()}, .share = 0, .replace = true}, progress));
        QVERIFY(bench.system() == edited);

        bench.apply(pasteStars(bench.galaxy, {{bench.galaxy, StarSet::of(Row{0})}, {1, 0, 0}}, progress));
        QVERIFY(withNamesReplaced(systemOf(bench.galaxy, 2), bench.galaxy.name(2), "Sol") == edited);
        regenerateSystems();
        QVERIFY(bench.report.warnings.join(u' ').contains(u"discards 1 edited"));
        QCOMPARE(starsWithStoredSystem(bench.galaxy), StarSet::of(Row{2}));
    }

    void rerollingGivesTheSameGeneratedSystemForTheSameSeed()
    {
        Bench edited;
        edited.add(Planet);
        edited.apply(rerollSystem(edited.galaxy, {0, 7}));
        QCOMPARE(edited.report.warnings.size(), 1);
        QVERIFY(starsWithStoredSystem(edited.galaxy).isEmpty());
        Bench plain;
        plain.apply(rerollSystem(plain.galaxy, {0, 7}));
        QVERIFY(plain.system() == edited.system());
        plain.apply(rerollSystem(plain.galaxy, {0, 8}));
        QVERIFY(plain.system() != edited.system());
    }

    void randomEditsKeepASystemWhole()
    {
        Random random(5);
        Progress progress;
        Galaxy galaxy = spiralOf(20);
        int done = 0;
        for (int step = 0; step < 1200; ++step) {
            const RandomWork& work = randomBodyWork()[random.below(std::uint32_t(randomBodyWork().size()))];
            const Result<Outcome> outcome = work.make(galaxy, random, progress);
            if (!outcome) {
                QVERIFY2(errorOf(outcome).contains(QRegularExpression(u"has no \"|cannot orbit|primary star"_s)),
                         qPrintable(errorOf(outcome)));
                continue;
            }
            ++done;
            const Galaxy before = std::exchange(galaxy, after(galaxy, outcome->changes));
            for (const Row row : (galaxy.stars() - unchanged(before, galaxy)).rows()) {
                const StarSystem system = systemOf(galaxy, row);
                VERIFY_OK(checkSystem(system));
                QVERIFY2(pairsBalance(system), work.name);
                for (const Body& body : system.bodies)
                    QVERIFY2(isNear(body.orbit.periodDays, keplerPeriodDays(system, body)), work.name);
            }
        }
        QVERIFY(done > 600);
    }
};

QTEST_GUILESS_MAIN(BodiesTest)
#include "BodiesTest.moc"
