#include "model/Kepler.h"

#include "core/Random.h"
#include "core/Units.h"
#include "support/OrbitPosition.h"

#include <QTest>

using namespace starwright;

class KeplerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theEarthHasItsYearAndItsHillSphere()
    {
        QCOMPARE(orbitalPeriodDays(1, 1), 365.25);
        const Body earth{.massSolar = 3.003e-6, .orbit = {.semiMajorAxisAu = 1, .eccentricity = 0.0167}};
        QCOMPARE_LT(std::abs(hillRadiusAu(earth, 1) * kmPerAu - 1.47e6), 0.01e6);
    }

    void anomalySolvesKeplersEquationAtAnyEccentricity()
    {
        Random random(1);
        for (int i = 0; i < 20'000; ++i) {
            const Orbit orbit{.eccentricity = 1 - std::pow(10.0, random.uniform(-6, 0)), .periodDays = 1};
            const double day = random.uniform(-0.5, 0.5);
            const double anomaly = eccentricAnomaly(orbit, day + random.below(100));
            QCOMPARE_LT(std::abs(anomaly - orbit.eccentricity * std::sin(anomaly) - day * fullTurnRadians), 1e-9);
        }
    }

    void anglesTurnTheEllipse()
    {
        // It rises through the plane along +y, and is nearest a quarter turn later, straight above its parent.
        const Orbit orbit{.semiMajorAxisAu = 2,
                          .eccentricity = 0.5,
                          .inclinationDeg = 90,
                          .ascendingNodeDeg = 90,
                          .periapsisArgumentDeg = 90,
                          .periodDays = 10};
        QCOMPARE_LT(glm::distance(positionOnDayAu(orbit, 0), Vec3(0, 0, 1)), 1e-9);
        QCOMPARE_LT(glm::distance(positionOnDayAu(orbit, 5), Vec3(0, 0, -3)), 1e-9);
        QCOMPARE_LT(glm::distance(pointOnOrbitAu(orbit, -fullTurnRadians / 6), Vec3(0, 1.5, 0)), 1e-9);
    }
};

QTEST_GUILESS_MAIN(KeplerTest)
#include "KeplerTest.moc"
