#include "model/SystemPhysics.h"

#include "support/Checks.h"

using namespace starwright;

namespace {

enum Place : std::size_t { Sun, Earth, Moon, Jupiter };

StarSystem solarSystem()
{
    const auto world = [](int id, int parent, const char* name, double mass, double radiusKm, double au, double days) {
        return Body{.id = BodyId{id},
                    .parent = BodyId{parent},
                    .kind = parent == 0 ? BodyKind::Planet : BodyKind::Moon,
                    .name = name,
                    .massSolar = mass,
                    .radiusKm = radiusKm,
                    .orbit = {.semiMajorAxisAu = au, .periodDays = days}};
    };
    return {{{.kind = BodyKind::Star, .name = "Sun", .massSolar = 1, .radiusKm = 695'700, .luminositySolar = 1},
             world(1, 0, "Earth", 3e-6, 6371, 1, 365.25),
             world(2, 1, "Moon", 3.7e-8, 1737, 0.00257, 27.3),
             world(3, 0, "Jupiter", 9.5e-4, 69'911, 5.2, 4333)}};
}

/// Two suns 2 AU apart, with a planet round both.
StarSystem twinSuns()
{
    Body first = solarSystem().bodies[Sun];
    first.parent = BodyId{7};
    first.orbit = {.semiMajorAxisAu = 1, .periodDays = 730.5};
    Body second = first;
    second.id = BodyId{1};
    return {{{.id = BodyId{7}, .kind = BodyKind::Barycenter, .massSolar = 2},
             first,
             second,
             {.id = BodyId{2}, .parent = BodyId{7}, .orbit = {.semiMajorAxisAu = 8, .periodDays = 5844}}}};
}

bool says(const StarSystem& system, std::size_t place, QStringView words)
{
    return std::ranges::any_of(oddities(system), [&](const Oddity& oddity) {
        return oddity.body == system.bodies[place].id && oddity.text.contains(words);
    });
}

} // namespace

class SystemPhysicsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSolarSystemHasItsKnownTemperatures()
    {
        const StarSystem system = solarSystem();
        QCOMPARE(starTemperatureK(system.bodies[Sun]), 5772.0);
        QCOMPARE(qRound(temperatureK(system, system.bodies[Earth])), 255);
        QCOMPARE(qRound(temperatureK(system, system.bodies[Moon])), 255);
        QCOMPARE(qRound(temperatureK(system, system.bodies[Jupiter])), 112);
        QVERIFY(oddities(system).empty());
    }

    void aPairSharesItsPeriodAndAddsItsLight()
    {
        const StarSystem system = twinSuns();
        QCOMPARE(keplerPeriodDays(system, system.bodies[1]), 730.5);
        QCOMPARE(keplerPeriodDays(system, system.bodies[2]), 730.5);
        QCOMPARE(keplerPeriodDays(system, system.bodies[3]), 5844.0);
        QCOMPARE(zonesAround(system, BodyId{7}).frostLineAu, 2.7 * std::numbers::sqrt2);
        QVERIFY(oddities(system).empty());
    }

    void eachKindOfOddityIsFound()
    {
        const auto with = [](Place place, auto change) {
            StarSystem system = solarSystem();
            change(system.bodies[place]);
            return system;
        };
        const auto moved = [&](Place place, double au) {
            return with(place, [au](Body& body) { body.orbit.semiMajorAxisAu = au; });
        };
        QVERIFY(says(moved(Moon, 0.011), Moon, u"Hill sphere of Earth"));
        QVERIFY(!says(moved(Moon, 0.009), Moon, u"Hill sphere"));
        QVERIFY(says(moved(Moon, 0.00004), Moon, u"passes through Earth"));
        QVERIFY(says(moved(Jupiter, 4), Jupiter, u"Kepler"));
        QVERIFY(says(with(Jupiter, [](Body& body) { body.orbit.eccentricity = 0.9; }), Earth, u"that of Jupiter"));
        QVERIFY(says(with(Moon, [](Body& body) { body.massSolar = 1e-5; }), Moon, u"heavier than Earth"));
        QVERIFY(says(with(Jupiter, [](Body& body) { body.isHabitable = true; }), Jupiter, u"habitable zone"));
        QVERIFY(oddities(with(Moon, [](Body& body) { body.isHabitable = true; })).empty());

        StarSystem scorched = moved(Jupiter, 0.2);
        scorched.bodies[Jupiter].surface = Surface::Ice;
        QVERIFY(says(scorched, Jupiter, u"boil"));
    }

    void orbitsNearAPairDoNotLast()
    {
        StarSystem system = twinSuns();
        system.bodies[3].orbit.semiMajorAxisAu = 4;
        QVERIFY(says(system, 3, u"throw it out"));
        system.bodies[3].parent = primaryStar;
        system.bodies[3].orbit.semiMajorAxisAu = 0.6;
        QVERIFY(says(system, 3, u"pull it away"));
        system.bodies[2].orbit.semiMajorAxisAu = 3;
        QVERIFY(!says(system, 3, u"pull it away"));
        QVERIFY(says(system, 2, u"balance"));
    }
};

QTEST_GUILESS_MAIN(SystemPhysicsTest)
#include "SystemPhysicsTest.moc"
