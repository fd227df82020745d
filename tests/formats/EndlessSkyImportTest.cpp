#include "EndlessSkyFixture.h"
#include "model/FieldValues.h"
#include "store/GalaxyFile.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

class EndlessSkyImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsSystemsLinksGovernmentsAndStations()
    {
        const Galaxy galaxy = frontierGalaxy();
        QCOMPARE(facts(galaxy), QStringList({u"Ash > Birch Gap"_s, u"Ash > Cedar"_s, u"Ash at 10.5 20"_s,
                                             u"Ash: League, 2 worlds, 2 stations"_s, u"Birch Gap > Ash"_s,
                                             u"Birch Gap at 70 0"_s, u"Birch Gap: , 0 worlds, 0 stations"_s,
                                             u"Cedar at 0 -60"_s, u"Cedar: League, 0 worlds, 0 stations"_s}));
        QCOMPARE(galaxy.chart().factions.at(0).color, "#ff3300");
        QCOMPARE(galaxy.table().text(Field::Spectral, 0), "K5V");
    }

    void worldsWithSeasOrForestsAreHabitable()
    {
        const Galaxy galaxy = frontierGalaxy(frontier
                                             + "\nsystem Cedar\n\tobject\n\t\tsprite planet/saturn\n\t\tdistance 900\n"
                                               "\t\tobject\n\t\t\tsprite planet/forest2\n\t\t\tdistance 200\n");
        QCOMPARE(fieldValue(galaxy, 0, Field::Habitable), Value(std::int64_t{1}));
        QCOMPARE(fieldValue(galaxy, 1, Field::Habitable), Value(std::int64_t{0}));
        const std::vector<Body> bodies = systemOf(galaxy, 2).bodies;
        QVERIFY(bodies.at(1).surface == Surface::GasGiant && !bodies.at(1).isHabitable && bodies.at(2).isHabitable);
    }

    void theGridLeavesOutAFarGalaxy()
    {
        QByteArray systems = "system Far\n\tpos 9900 7000\n";
        for (int star = 0; star < 30; ++star)
            systems += "system S" + QByteArray::number(star) + "\n\tpos " + QByteArray::number(10 * star) + " 0\n";
        const ImportedGalaxy read = importFiles({{u"map.txt"_s, systems}}).value();
        QCOMPARE(read.galaxy.starCount(), 31);
        QVERIFY(read.galaxy.grid().sizeLy < 400 && read.galaxy.grid().cellAt({290, 0, 0}));
        QVERIFY(read.report.warnings.last().contains(u"leaves out 1 star"));
    }

    void theSummaryCountsStations()
    {
        const QString summary = importFiles({{u"map.txt"_s, frontier}})->report.summary;
        QVERIFY2(summary.contains(u" and 2 station"), qPrintable(summary));
    }

    void nobodysSystemsAreGrey()
    {
        const Galaxy galaxy = frontierGalaxy("system A\n\tpos 0 0\n\tgovernment Uninhabited\n");
        QCOMPARE(galaxy.chart().factions.at(0).color, "#666666");
    }

    void missingPlanetsAreCountedNotListed()
    {
        const QByteArray systems = frontier.left(frontier.indexOf("planet Hearth"));
        const QString first = importFiles({{u"map.txt"_s, systems}})->report.warnings.first();
        QVERIFY2(first.contains(u"for 2 object") && first.contains(u"\"Hearth\" (map.txt:13)")
                     && !first.contains(u"Ash Dock"),
                 qPrintable(first));
    }

    void warnsOfFlawsWithTheirLines()
    {
        const QString flaws = Trip(frontierGalaxy()).flaws;
        for (const char* part : {"itself are kept, but are no lanes: \"Ash\" (map.txt:8)", "\"\" (map.txt:7)",
                                 "one-way lanes: \"Cedar\" (map.txt:6)", "not shown: \"Elsewhere\" (map.txt:35)"})
            QVERIFY2(flaws.contains(QString::fromUtf8(part)), qPrintable(flaws));
    }

    void keepsOnlyTheFilesThatConcernTheMap()
    {
        const Files files{{u"map.txt"_s, frontier}, {u"story.txt"_s, story}, {u"ships.txt"_s, "ship Ash\n\tmass 3\n"}};
        QCOMPARE(Trip(importFiles(files)->galaxy).files, Files({{u"map.txt"_s, frontier}, {u"story.txt"_s, story}}));
    }

    void refusesWhatIsPastItsLimits()
    {
        QByteArray deep = "system A\n pos 0 0\n";
        for (int depth = 1; depth < 200; ++depth)
            deep += QByteArray(depth, ' ') + "object\n";
        const ScratchFolder folder;
        Progress progress;
        VERIFY_ERROR(importGalaxy({{folder.write(deep, u"deep.txt"_s)}, "endless-sky"}, progress),
                     "deep.txt:102: Lines can be indented at most 100");
        VERIFY_ERROR(importFiles({{u"a.txt"_s, "system \xff\n\tpos 0 0\n"}}), "a.txt:1: The text is not valid UTF-8");
        VERIFY_ERROR(attempt([] { return Trip(sampleGalaxy(20'001)); }), "Export a region");
    }

    void realMapsGiveTheirAnswersAndComeBack_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QList<qint64>>("counts");
        QTest::newRow("game") << referenceFile(u"endless-sky/game"_s) << QList<qint64>{604, 719, 321};
        QTest::newRow("jibauni") << referenceFile(u"endless-sky/jibauni"_s) << QList<qint64>{35, 49, 10};
        QTest::newRow("star-magic") << referenceFile(u"endless-sky/star-magic"_s) << QList<qint64>{2, 0, 2};
    }

    void realMapsGiveTheirAnswersAndComeBack()
    {
        QFETCH(QString, path);
        QFETCH(QList<qint64>, counts);
        if (path.isEmpty())
            QSKIP("The reference data is absent.");
        const ScratchFolder folder;
        Progress progress;
        VERIFY_OK(saveGalaxy(importFrom(path)->galaxy, folder.filePath(u"map.galaxy"_s), progress));
        const Galaxy galaxy = loadGalaxy(folder.filePath(u"map.galaxy"_s), progress)->galaxy;
        const auto withStation = std::ranges::count_if(
            galaxy.stars().rows(), [&](Row row) { return std::get<bool>(fieldValue(galaxy, row, Field::Station)); });
        QCOMPARE(QList<qint64>({galaxy.starCount(), galaxy.lanes().size(), withStation}), counts);
        QVERIFY(Trip(galaxy).files == filesIn(path));
        if (path.endsWith(u"game")) {
            QCOMPARE(jumps(galaxy, "Sol", "Rutilicus"), 3);
            QCOMPARE(jumps(galaxy, "Deep Space 5N", "Deep Space 1Q"), 1);
            QCOMPARE(jumps(galaxy, "Deep Space 1Q", "Deep Space 5N"), 2);
        }
    }
};

QTEST_GUILESS_MAIN(EndlessSkyImportTest)
#include "EndlessSkyImportTest.moc"
