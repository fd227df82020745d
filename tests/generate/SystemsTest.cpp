#include "core/Text.h"
#include "core/Units.h"
#include "generate/SystemBuilder.h"
#include "model/Kepler.h"
#include "model/SpectralType.h"
#include "model/SystemPhysics.h"
#include "store/GalaxyFile.h"
#include "support/Checks.h"
#include "support/OrbitPosition.h"
#include "support/SampleGalaxy.h"
#include "support/ScratchFolder.h"

#include <QCryptographicHash>

#include <set>

using namespace starwright;

namespace {

struct Sample {
    SystemSeed seed;
    PlanetCounts counts;
    int stations;
    StarSystem system;
};

/// Ordinary stars, and among them the most extreme seeds and counts that a file can hold.
std::vector<Sample> drawSamples()
{
    std::vector<Sample> samples;
    Random random(7);
    const auto anyCount = [&] { return random.chance(0.3) ? 255 * random.below(2) : random.below(256); };
    for (int i = 0; i < 4000; ++i) {
        const SpectralType type{StarClass(random.below(starClassCount)), double(random.below(10)),
                                StarSize(random.chance(0.7) ? 0 : random.below(4))};
        const SystemSeed ordinary{std::uint32_t(random.bits()), type.typicalMassSolar(), type.typicalMagnitude()};
        const SystemSeed wild{ordinary.randomBits, std::pow(10.0, random.uniform(-4, 4)), random.uniform(-20, 30)};
        const SystemSeed seed = SystemSeed::unpack((i % 3 == 0 ? wild : ordinary).pack());
        PlanetCounts counts = drawPlanetCounts(seed.massSolar, seed.magnitude, random);
        int stations = int(random.below(4));
        if (i % 10 == 0) {
            counts.planets = std::uint8_t(anyCount());
            counts.habitable = std::uint8_t(counts.planets * anyCount() / 255);
            stations = int(anyCount());
        }
        samples.push_back({seed, counts, stations, buildSystem("TX-82", seed, counts, stations)});
    }
    return samples;
}

const Body& parentOf(const Body& body, const StarSystem& system)
{
    return *std::ranges::find(system.bodies, body.parent.value(), &Body::id);
}

double nearestAu(const Body& body)
{
    return body.orbit.semiMajorAxisAu * (1 - body.orbit.eccentricity) - body.radiusKm / kmPerAu;
}

double farthestAu(const Body& body)
{
    return body.orbit.semiMajorAxisAu * (1 + body.orbit.eccentricity) + body.radiusKm / kmPerAu;
}

/// All but the stars and barycentres.
std::vector<Body> orbiting(const StarSystem& system)
{
    std::vector<Body> bodies = system.bodies;
    std::erase_if(bodies, isStellar);
    return bodies;
}

/// The light of the stars that `planet` goes round.
double luminosityFor(const Body& planet, const StarSystem& system)
{
    double sum = 0;
    for (const Body& body : system.bodies) {
        if (body.id == planet.parent || body.parent == planet.parent)
            sum += body.luminositySolar;
    }
    return sum;
}

/// One line a body, with every value in full.
std::string spelledOut(const StarSystem& system)
{
    std::string text;
    for (const Body& body : system.bodies) {
        text += body.name + ':';
        const Orbit& orbit = body.orbit;
        for (const double value :
             {double(body.parent.value_or(BodyId{-1})), double(body.kind), double(body.surface),
              double(body.isHabitable), body.massSolar, body.radiusKm, orbit.semiMajorAxisAu, orbit.eccentricity,
              orbit.inclinationDeg, orbit.ascendingNodeDeg, orbit.periapsisArgumentDeg, orbit.meanAnomalyDeg,
              orbit.periodDays, body.luminositySolar}) {
            text += ' ';
            appendNumber(text, value);
        }
        if (body.kind == BodyKind::Station)
            text += ' ' + body.station.kind + ", " + body.station.owner;
        for (const std::string& service : body.station.services)
            text += ", " + service;
        text += '\n';
    }
    return text;
}

} // namespace

class SystemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bodiesMatchTheCounts()
    {
        for (const auto& [seed, counts, stations, system] : m_samples) {
            QCOMPARE(std::ranges::count(system.bodies, BodyKind::Planet, &Body::kind), counts.planets);
            QCOMPARE(std::ranges::count(system.bodies, true, &Body::isHabitable), counts.habitable);
            QCOMPARE(std::ranges::count(system.bodies, BodyKind::Station, &Body::kind), stations);
        }
        QCOMPARE(std::ranges::count(buildSystem("X", {}, {2, 9}, 0).bodies, true, &Body::isHabitable), 2);
    }

    void aStarWithoutPlanetsHasOnlyItsStations()
    {
        for (std::uint32_t bits = 0; bits < 100; ++bits) {
            const StarSystem system = buildSystem("Sirius", {bits}, {}, 2);
            QCOMPARE(system.bodies.size(), 3);
            for (const Body& station : orbiting(system))
                QVERIFY(station.parent == primaryStar);
        }
    }

    void nothingIsOdd()
    {
        for (const Sample& sample : m_samples) {
            for (const auto& [body, text] : oddities(sample.system))
                QFAIL(qPrintable(toQString(sample.system.find(body)->name) + u": "_s + text));
        }
    }

    void starsComeAloneInPairsAndInThrees()
    {
        std::map<std::pair<std::ptrdiff_t, bool>, int> forms; // By stars, and by whether planets go round two.
        for (const Sample& sample : m_samples) {
            const std::vector<Body>& bodies = sample.system.bodies;
            if (const auto planet = std::ranges::find(bodies, BodyKind::Planet, &Body::kind); planet != bodies.end())
                ++forms[{std::ranges::count(bodies, BodyKind::Star, &Body::kind), planet->parent != primaryStar}];
        }
        QCOMPARE_GT((forms[{1, false}]), std::ssize(m_samples) / 2);
        QCOMPARE_GT((forms[{2, false}]), 300);
        QCOMPARE_GT((forms[{2, true}]), 100);
        QCOMPARE_GT((forms[{3, true}]), 50);
        QCOMPARE(forms.size(), 4);
    }

    void companionsAreLighterAndFainterAndBalanceTheirPartners()
    {
        for (const Sample& sample : m_samples) {
            const Body& primary = *sample.system.find(primaryStar);
            QCOMPARE(primary.name, "TX-82");
            for (const Body& star : sample.system.bodies) {
                if (star.kind != BodyKind::Star || star.id == primaryStar)
                    continue;
                QCOMPARE_LT(star.massSolar, primary.massSolar);
                QCOMPARE_LT(star.luminositySolar, primary.luminositySolar);
                QCOMPARE_GT(starTemperatureK(star), 2000);
                const Body& partner = *partnerOf(sample.system, star);
                const Vec3 moment = star.massSolar * positionOnDayAu(star.orbit, 1234);
                const Vec3 otherMoment = partner.massSolar * positionOnDayAu(partner.orbit, 1234);
                QCOMPARE_LT(glm::length(moment + otherMoment), 1e-3 * glm::length(moment));
            }
        }
    }

    void everyStationHasAKindAnOwnerAndServices()
    {
        for (const Sample& sample : m_samples) {
            for (const Body& body : sample.system.bodies) {
                const auto& [kind, owner, services] = body.station;
                QCOMPARE(!kind.empty() && !owner.empty() && !services.empty(), body.kind == BodyKind::Station);
            }
        }
    }

    void namesAndIdsAreDistinctAndParentsComeFirst()
    {
        for (const Sample& sample : m_samples) {
            std::set<std::string> names;
            std::set<BodyId> ids;
            for (const Body& body : sample.system.bodies) {
                QVERIFY(body.parent ? ids.contains(*body.parent) : ids.empty() && isStellar(body));
                QVERIFY(ids.insert(body.id).second);
                QVERIFY2(body.name.starts_with("TX-82") && names.insert(body.name).second, body.name.c_str());
            }
        }
    }

    void orbitsClearTheirParentAndEachOther()
    {
        for (const Sample& sample : m_samples) {
            std::map<BodyId, std::map<double, double>> spansByParent;
            for (const Body& body : orbiting(sample.system))
                QVERIFY(spansByParent[*body.parent].emplace(nearestAu(body), farthestAu(body)).second);
            for (const auto& [parent, spans] : spansByParent) {
                double takenAu = std::ranges::find(sample.system.bodies, parent, &Body::id)->radiusKm / kmPerAu;
                for (const auto& [fromAu, toAu] : spans)
                    QCOMPARE_GT(fromAu, std::exchange(takenAu, toAu));
            }
        }
    }

    void satellitesStayInsideTheHillSphere()
    {
        for (const Sample& sample : m_samples) {
            for (const Body& body : orbiting(sample.system)) {
                const Body& planet = parentOf(body, sample.system);
                if (planet.kind == BodyKind::Planet)
                    QCOMPARE_LT(farthestAu(body),
                                nearestAu(planet)
                                    * std::cbrt(planet.massSolar / parentOf(planet, sample.system).massSolar / 3) / 2);
            }
        }
    }

    void periodsObeyKeplersThirdLaw()
    {
        constexpr double sunKm3PerS2 = 1.32712440018e11;
        for (const Sample& sample : m_samples) {
            for (const Body& body : orbiting(sample.system)) {
                const double pull = sunKm3PerS2 * (parentOf(body, sample.system).massSolar + body.massSolar);
                const double seconds =
                    fullTurnRadians * std::sqrt(std::pow(body.orbit.semiMajorAxisAu * kmPerAu, 3) / pull);
                QCOMPARE_LT(std::abs(body.orbit.periodDays * 86400 / seconds - 1), 1e-4);
            }
        }
    }

    void zonesFollowLuminosity()
    {
        const StarSystem sun = buildSystem("Sol", {.magnitude = sunMagnitude}, {}, 0);
        QCOMPARE(sun.bodies.front().luminositySolar, 1.0);
        QCOMPARE(sun.bodies.front().radiusKm, 696'000.0);
        const StarSystem bright = buildSystem("X", {.magnitude = sunMagnitude - 5}, {}, 0);
        QCOMPARE(zonesAround(bright, primaryStar).frostLineAu, 27.0);
    }

    void aMainSequenceStarIsAsHotAsItsType()
    {
        for (int place = 3; place < 70; ++place) {
            const SpectralType type{StarClass(place / 10), double(place % 10)};
            const StarSystem system = buildSystem("X", {0, type.typicalMassSolar(), type.typicalMagnitude()}, {}, 0);
            QCOMPARE_LT(std::abs(starTemperatureK(system.bodies.front()) / type.temperatureK() - 1), 0.01);
        }
    }

    void surfaceFollowsDistance()
    {
        constexpr double rounding = 1.006;
        const std::map<Surface, Vec2> zones{
            {Surface::Lava, {0, 0.3}},      {Surface::Rocky, {0, 2.7}}, {Surface::Desert, {0.3, 2.7}},
            {Surface::Ocean, {0.85, 1.6}},  {Surface::Ice, {2.7, 60}},  {Surface::GasGiant, {2.7, 60}},
            {Surface::IceGiant, {2.7, 60}},
        };
        std::set<Surface> seen;
        for (const Sample& sample : m_samples) {
            for (const Body& body : sample.system.bodies) {
                if (body.kind != BodyKind::Planet)
                    continue;
                const double distance = body.orbit.semiMajorAxisAu / std::sqrt(luminosityFor(body, sample.system));
                QCOMPARE_GT(distance * rounding, zones.at(body.surface).x);
                QCOMPARE_LT(distance / rounding, zones.at(body.surface).y);
                QCOMPARE(body.isHabitable, body.surface == Surface::Ocean);
                seen.insert(body.surface);
            }
        }
        QCOMPARE(seen.size(), zones.size());
    }

    void someSystemsHaveBeltsAndMoons()
    {
        for (const BodyKind kind : {BodyKind::Belt, BodyKind::Moon}) {
            const auto having = std::ranges::count_if(m_samples, [kind](const Sample& sample) {
                return std::ranges::count(sample.system.bodies, kind, &Body::kind) > 0;
            });
            QVERIFY(having > std::ssize(m_samples) / 5 && having < std::ssize(m_samples));
        }
    }

    void manyGiantsHaveRings()
    {
        int giants = 0;
        int rings = 0;
        for (const Sample& sample : m_samples) {
            if (sample.counts.planets > 9)
                continue;
            for (const Body& body : orbiting(sample.system)) {
                giants += int(body.surface == Surface::GasGiant);
                rings += int(body.kind == BodyKind::Belt && parentOf(body, sample.system).surface == Surface::GasGiant);
            }
        }
        QVERIFY(rings > giants / 4 && rings < giants * 3 / 4);
    }

    void valuesHaveFewDigits()
    {
        for (const Sample& sample : m_samples) {
            for (const Body& body : orbiting(sample.system)) {
                for (const double value : {body.massSolar, body.radiusKm, body.orbit.semiMajorAxisAu,
                                           body.orbit.eccentricity, body.orbit.periodDays})
                    QVERIFY(QString::number(value, 'g', 6).toDouble() == value);
            }
        }
    }

    void aStationChangesNoOtherBody()
    {
        for (const auto& [seed, counts, stations, system] : m_samples) {
            StarSystem larger = buildSystem("TX-82", seed, counts, stations + 1);
            QVERIFY(larger.bodies.back().kind == BodyKind::Station);
            larger.bodies.pop_back();
            QVERIFY(larger == system);
        }
    }

    void editingAStarChangesOnlyTheNamesInItsSystem()
    {
        const Galaxy before = sampleGalaxy(200);
        Galaxy after = before;
        const StarTable others = sampleStars(200, 2);
        std::vector<StarId> ids;
        before.stars().forEach([&](Row row) { ids.push_back(before.id(row)); });
        ChangeSet changes;
        for (const Field field : {Field::Name, Field::X, Field::Y, Field::Spectral, Field::Mass, Field::Magnitude})
            changes.edits.push_back({field, ids, others.column(field)});
        after.swap(changes);

        for (Row row = 0; row < others.size(); ++row) {
            StarSystem expected = systemOf(before, row);
            const StarSystem actual = systemOf(after, row);
            QCOMPARE(actual.bodies.size(), expected.bodies.size());
            for (std::size_t index = 0; index < actual.bodies.size(); ++index) {
                QVERIFY(actual.bodies[index].name.starts_with(others.text(Field::Name, row)));
                expected.bodies[index].name = actual.bodies[index].name;
            }
            QVERIFY(actual == expected);
        }
    }

    void savingAndLoadingChangesNoSystem()
    {
        const ScratchFolder folder;
        const Galaxy saved = sampleGalaxy(200);
        Progress progress;
        const QString path = folder.filePath(u"a.galaxy"_s);
        VERIFY_OK(saveGalaxy(saved, path, progress));
        const Galaxy loaded = loadGalaxy(path, progress)->galaxy;
        for (Row row = 0; row < 200; ++row)
            QVERIFY(systemOf(loaded, loaded.rowOf(saved.id(row)).value()) == systemOf(saved, row));
    }

    // Saved galaxies hold only seeds, so these values must never change.
    void versionOneIsPinned()
    {
        const StarSystem sunLike = buildSystem("Sol", {.randomBits = 3, .magnitude = 4.83, .version = 1}, {4, 1}, 1);
        QCOMPARE(spelledOut(sunLike).c_str(), "Sol AB: -1 5 0 0 1.517 0 0 0 0 0 0 0 0 0\n"
                                              "Sol: 8 0 0 0 1 696000 48.975 0.121 4.5 257 15 126 510860 1\n"
                                              "Sol b: 0 1 3 0 9.06e-06 8400 0.626 0.002 0.1 229 324 128 180.9 0\n"
                                              "Sol c: 0 1 4 1 6.78e-06 7810 1.18 0.105 3.6 354 168 274 468.18 0\n"
                                              "Sol c Ring: 2 3 2 0 8.7e-15 3500 0.0000963 0 2.8 111 152 270 0.13256 0\n"
                                              "Sol d: 0 1 2 0 7.71e-06 8060 1.99 0.085 0 187 91 138 1025.3 0\n"
                                              "Sol e: 0 1 5 0 8.95e-06 8370 3.5 0 2.4 251 281 22 2391.6 0\n"
                                              "Sol e I: 5 2 2 0 1.68e-08 1740 0.000769 0.006 0 70 202 240 2.6011 0\n"
                                              "Sol B: 8 0 0 0 0.517 443000 94.729 0.121 4.5 257 195 126 510860 0.0713\n"
                                              "Sol Pilgrim Station: 2 4 0 0 0 1.7 0.0001305 0 0.1 18 169 321 0.20912 0 "
                                              "research, Brightwater Holdings, medical, charts, salvage\n");

        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (std::uint32_t i = 0; i < 500; ++i) {
            const SystemSeed seed{i, (1 + i % 23 * (i % 23)) / 20.0, 20.0 - i % 29, 1};
            const PlanetCounts counts{std::uint8_t(i % 11), std::uint8_t(i % 3)};
            hash.addData(QByteArrayView(spelledOut(buildSystem("X", seed, counts, int(i % 4)))));
        }
        QCOMPARE(hash.result().toHex(), "4ac1986c6d7bc9cf9b5641d4ec617a9c36fa815a"_ba);
    }

private:
    std::vector<Sample> m_samples = drawSamples();
};

QTEST_GUILESS_MAIN(SystemsTest)
#include "SystemsTest.moc"
