#include "generate/Systems.h"
#include "model/Kepler.h"
#include "model/SystemPhysics.h"
#include "ops/importing/Import.h"
#include "support/Checks.h"
#include "support/OrbitPosition.h"
#include "support/SampleGalaxy.h"
#include "support/ScratchFolder.h"

using namespace starwright;

namespace {

/// A system ten parsecs off, toward the galactic centre.
QByteArray systemXml(const QByteArray& bodies, const QByteArray& name = "Tarn")
{
    return "<system><name>" + name
           + "</name><name>An alias</name><rightascension>17 45 37.2</rightascension>"
             "<declination>-28 56 10</declination><distance>10</distance>\n"
           + bodies + "</system>";
}

QByteArray sunWith(const QByteArray& planets)
{
    return "<star><mass>1</mass><radius>1</radius><temperature>5772</temperature>" + planets + "</star>";
}

Result<ImportedGalaxy> importPath(const QString& path, const ImportOptions& options = {})
{
    Progress progress;
    return importGalaxy({{path}, {}, options}, progress);
}

Result<ImportedGalaxy> importXml(const QByteArray& xml, const ImportOptions& options = {})
{
    return importPath(ScratchFolder().write(xml, u"a.xml"_s), options);
}

const Body& named(const StarSystem& system, std::string_view name)
{
    return system.bodies.at(std::size_t(std::ranges::find(system.bodies, name, &Body::name) - system.bodies.begin()));
}

std::ptrdiff_t countOf(const StarSystem& system, BodyKind kind)
{
    return std::ranges::count(system.bodies, kind, &Body::kind);
}

bool warns(const ImportedGalaxy& imported, const QString& start, const QString& end)
{
    return std::ranges::any_of(imported.report.warnings,
                               [&](const QString& text) { return text.startsWith(start) && text.endsWith(end); });
}

} // namespace

class ExoplanetImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSystemBecomesOneStarWithItsBodies()
    {
        const Result<ImportedGalaxy> imported = importXml(systemXml(sunWith(
            "<magV>5.5</magV><planet><name>Home</name><mass>0.003</mass><radius>0.09</radius><period>365.2563</period>"
            "<semimajoraxis>1</semimajoraxis><satellite><name>Lamp</name><mass>4e-5</mass><radius>0.02</radius>"
            "<period>27.3</period><semimajoraxis>0.00257</semimajoraxis></satellite></planet>")));
        VERIFY_OK(imported);
        QCOMPARE(imported->report.warnings, QStringList());
        const Galaxy& galaxy = imported->galaxy;
        QCOMPARE(galaxy.starCount(), 1);
        QCOMPARE(galaxy.name(0), "Tarn");
        QCOMPARE_LT(glm::distance(galaxy.table().position(0), Vec3(32.6156, 0, 0)), 0.001);
        QCOMPARE(galaxy.table().number(Field::Magnitude, 0), 5.5);
        QCOMPARE(galaxy.table().text(Field::Spectral, 0).front(), 'G');
        QCOMPARE(galaxy.table().typed<std::uint8_t>(Field::Planets)[0], 1);
        QCOMPARE(galaxy.table().typed<std::uint8_t>(Field::Habitable)[0], 1);
        const StarSystem system = systemOf(galaxy, 0);
        QCOMPARE(named(system, "Home").orbit.periodDays, 365.2563);
        QCOMPARE(named(system, "Home").radiusKm, 6291.99);
        QVERIFY(named(system, "Lamp").parent == named(system, "Home").id);
        QVERIFY(oddities(system).empty());
    }

    void nestedBinariesBecomeBarycentresAndTheHeaviestStarIsThePrimary()
    {
        const Result<ImportedGalaxy> imported = importXml(systemXml(
            "<binary><separation unit='arcsec'>90</separation><separation unit='AU'>900</separation>"
            "<star><name>Far</name><mass>0.2</mass></star><binary><semimajoraxis>0.3</semimajoraxis>"
            "<inclination>89</inclination><star><name>Light</name><mass>0.5</mass></star><star><name>Heavy</name>"
            "<mass>1</mass></star><planet><name>Both</name><period>700</period><inclination>91</inclination></planet>"
            "</binary></binary>"));
        VERIFY_OK(imported);
        const StarSystem system = systemOf(imported->galaxy, 0);
        QCOMPARE(system.find(primaryStar)->name, "Heavy");
        QCOMPARE(system.bodies.front().name, "Tarn ABC");
        QVERIFY(named(system, "Both").parent == named(system, "Tarn AB").id);
        QCOMPARE(named(system, "Heavy").orbit.semiMajorAxisAu, 0.1);
        QCOMPARE(named(system, "Light").orbit.semiMajorAxisAu, 0.2);
        QCOMPARE(named(system, "Far").orbit.semiMajorAxisAu, 794.12);
        QCOMPARE(named(system, "Both").orbit.inclinationDeg, 1.0);
        QVERIFY(oddities(system).empty());
    }

    void missingValuesAreDerivedAndReported()
    {
        const Result<ImportedGalaxy> imported = importXml(
            systemXml(sunWith("<planet><name>b</name><period>2922</period><radius>0.3</radius><eccentricity/></planet>"
                              "<planet><name>c</name><semimajoraxis>9</semimajoraxis><mass>0.003</mass></planet>"
                              "<planet><name>d</name><period upperlimit='20'/></planet><planet><name>e</name></planet>"
                              "<planet><name>f</name><list>Retracted planet candidate</list></planet>")));
        VERIFY_OK(imported);
        const StarSystem system = systemOf(imported->galaxy, 0);
        QCOMPARE(countOf(system, BodyKind::Planet), 4);
        QCOMPARE(named(system, "b").orbit.semiMajorAxisAu, 4.0);
        QCOMPARE(named(system, "c").orbit.periodDays, 9862.0);
        QCOMPARE(named(system, "d").orbit.periodDays, 20.0);
        QCOMPARE(named(system, "b").surface, Surface::IceGiant);
        QCOMPARE(named(system, "c").surface, Surface::Ice);
        QCOMPARE(named(system, "d").surface, Surface::Lava);
        QVERIFY(warns(imported.value(), u"A missing period"_s, u": b, c."_s));
        QVERIFY(warns(imported.value(), u"Orbits with no size"_s, u": d, e."_s));
        QVERIFY(warns(imported.value(), u"A missing mass"_s, u": b, c, d, e."_s));
        QVERIFY(warns(imported.value(), u"Retracted"_s, u": f."_s));
        QVERIFY(oddities(system).empty());
    }

    void longitudesPlaceAPlanetOfTheSun()
    {
        const Result<ImportedGalaxy> imported =
            importXml("<system><name>Sun</name>"
                      + sunWith("<planet><name>b</name><semimajoraxis>2</semimajoraxis><inclination>-30</inclination>"
                                "<ascendingnode>90</ascendingnode><periastron>40</periastron>"
                                "<longitude>180</longitude></planet>")
                      + "</system>");
        VERIFY_OK(imported);
        QVERIFY(imported->galaxy.table().position(0) == Vec3(0));
        const Vec3 place = positionOnDayAu(named(systemOf(imported->galaxy, 0), "b").orbit, 0);
        QCOMPARE_LT(glm::distance(place, Vec3(-std::numbers::sqrt3, 0, -1)), 1e-9);
    }

    void aFolderLeavesOutAndReportsWhatCannotBePlaced()
    {
        const ScratchFolder folder;
        folder.write("<systems>" + systemXml(sunWith({})) + systemXml("<planet/>", "Rogue") + "</systems>", u"a.xml"_s);
        folder.write("<system><name>Lost</name><distance/><star/></system>", u"b.XML"_s);
        folder.write("About these files", u"readme.txt"_s);
        const Result<ImportedGalaxy> imported = importPath(folder.path());
        VERIFY_OK(imported);
        QCOMPARE(imported->galaxy.starCount(), 1);
        QVERIFY(warns(imported.value(), u"Rogue planets"_s, u": Rogue."_s));
        QVERIFY(warns(imported.value(), u"Systems with no known distance"_s, u": Lost."_s));
    }

    void aMixedFolderReportsTheFilesPassedOver()
    {
        const ScratchFolder folder;
        folder.write(systemXml(sunWith({})), u"a.xml"_s);
        folder.write("name,x,y,z\nVega,1,2,3\n", u"b.csv"_s);
        QVERIFY(warns(importPath(folder.path()).value(), u"A folder"_s, u": a.xml. Import them by name."_s));
        folder.write(systemXml(sunWith({}), "Mere"), u"c.XML"_s);
        QVERIFY(warns(importPath(folder.path()).value(), u"A folder"_s, u": b.csv. Import them by name."_s));
    }

    void aPlanetWithAGuessedOrbitIsNeverHabitable()
    {
        const Result<ImportedGalaxy> imported = importXml(systemXml(sunWith("<planet><name>b</name></planet>")));
        VERIFY_OK(imported);
        const StarSystem system = systemOf(imported->galaxy, 0);
        QCOMPARE(named(system, "b").orbit.semiMajorAxisAu, 1.0);
        QVERIFY(!named(system, "b").isHabitable);
    }

    void badFilesAreRefusedWithTheirLine()
    {
        VERIFY_ERROR(importXml(systemXml("<star><mass>1,5</mass></star>")), "a.xml:2: <mass>: \"1,5\" is not a number");
        VERIFY_ERROR(importXml(systemXml("<star><mass>-1</mass></star>")), "outside the range");
        VERIFY_ERROR(importXml(systemXml(sunWith("<planet><eccentricity>1</eccentricity></planet>"))),
                     "<eccentricity>");
        VERIFY_ERROR(importXml(systemXml("<star>")), "a.xml:2: The XML is broken");
        VERIFY_ERROR(importXml(systemXml("<star/>") + systemXml("<star/>")), "The XML is broken");
        VERIFY_ERROR(importXml("<html/>"), "not <html>");
        VERIFY_ERROR(importXml(systemXml("<star><star/></star>")), "cannot stand here");
        VERIFY_ERROR(importXml(systemXml("<binary/>")), "needs two stars");
        VERIFY_ERROR(importXml(systemXml("<binary>"_ba.repeated(100'000))), "deeper than the limit");
        VERIFY_ERROR(importXml(systemXml(sunWith("<planet/>"_ba.repeated(2001)))), "more than the limit");
        VERIFY_ERROR(importXml(systemXml(sunWith("<planet/>"_ba.repeated(256)))), "at most 255 planets");
    }

    void badSystemsCanBeSkipped()
    {
        const Result<ImportedGalaxy> imported = importXml(
            "<systems>" + systemXml("<binary/>", "Bad") + systemXml(sunWith({})) + "</systems>", {.skipBadRows = true});
        VERIFY_OK(imported);
        QCOMPARE(imported->galaxy.starCount(), 1);
        QVERIFY(warns(imported.value(), u"The import skips"_s, u"not 0."_s));
    }

    void systemsJoinAGalaxyAndUndo()
    {
        const ScratchFolder folder;
        const Galaxy before = sampleGalaxy(50);
        Galaxy galaxy = before;
        Progress progress;
        const QString path = folder.write(systemXml(sunWith("<planet/>")), u"a.xml"_s);
        Result<Outcome> outcome = importStars(galaxy, {{path}}, progress);
        VERIFY_OK(outcome);
        const StarId id = outcome->changes.added.id(0);
        galaxy.swap(outcome->changes);
        QCOMPARE(systemOf(galaxy, galaxy.rowOf(id).value()).bodies.back().name, "Tarn b");
        galaxy.swap(outcome->changes);
        QCOMPARE(difference(galaxy, before), QString());
    }

    void realSystemsGiveTheirRightAnswers()
    {
        const QString path = referenceFile(u"exoplanets"_s);
        if (path.isEmpty())
            QSKIP("The Open Exoplanet Catalogue's files are absent.");
        const Result<ImportedGalaxy> imported = importPath(path);
        VERIFY_OK(imported);
        std::map<std::string_view, StarSystem> systems;
        const Galaxy& galaxy = imported->galaxy;
        galaxy.stars().forEach([&](Row row) { systems[galaxy.name(row)] = systemOf(galaxy, row); });

        const StarSystem& sun = systems.at("Sun");
        QCOMPARE(countOf(sun, BodyKind::Planet), 9);
        QCOMPARE(countOf(sun, BodyKind::Moon), 18);
        QCOMPARE(std::ranges::count(sun.bodies, true, &Body::isHabitable), 1);
        QVERIFY(named(sun, "Earth").isHabitable);
        QVERIFY(named(sun, "Io").id < named(sun, "Callisto").id);
        QCOMPARE(named(sun, "Saturn").surface, Surface::GasGiant);

        QCOMPARE(countOf(systems.at("TRAPPIST-1"), BodyKind::Planet), 7);
        QCOMPARE(named(systems.at("TRAPPIST-1"), "TRAPPIST-1 b").orbit.periodDays, 1.5108739);

        const StarSystem& kepler = systems.at("Kepler-16");
        QCOMPARE(countOf(kepler, BodyKind::Star), 2);
        QCOMPARE(countOf(kepler, BodyKind::Planet), 1);
        QCOMPARE(kepler.bodies.back().orbit.periodDays, 228.776);
        QCOMPARE(kepler.find(kepler.bodies.back().parent.value())->kind, BodyKind::Barycenter);

        const StarSystem& centauri = systems.at("Alpha Centauri");
        QCOMPARE(countOf(centauri, BodyKind::Star), 3);
        QCOMPARE(countOf(centauri, BodyKind::Barycenter), 2);
        QCOMPARE(countOf(centauri, BodyKind::Planet), 4);
        QVERIFY(warns(imported.value(), u"Retracted"_s, u": Alpha Centauri B b."_s));
    }
};

QTEST_GUILESS_MAIN(ExoplanetImportTest)
#include "ExoplanetImportTest.moc"
