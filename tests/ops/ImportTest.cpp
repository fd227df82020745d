#include "ops/importing/Import.h"

#include "support/Checks.h"
#include "support/SampleGalaxy.h"
#include "support/ScratchFolder.h"

using namespace starwright;

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filesOfAFolderMakeOneGalaxy()
    {
        const ScratchFolder folder;
        folder.write("name\tx\ty\tz\nC\t7\t8\t9\n", u"b.tsv"_s);
        folder.write("id,name,x,y,z\n50,A,1,2,3\n40,B,4,5,6\n", u"a.csv"_s);
        folder.write("not a table", u"picture.png"_s);
        Progress progress;
        const Result<ImportedGalaxy> imported = importGalaxy({{folder.path()}}, progress);
        VERIFY_OK(imported);
        const Galaxy& galaxy = imported->galaxy;
        QCOMPARE(galaxy.starCount(), 3);
        QCOMPARE(galaxy.name(galaxy.rowOf(StarId{1}).value()), "A");
        QCOMPARE(galaxy.name(galaxy.rowOf(StarId{3}).value()), "C");
        QVERIFY(galaxy.grid().cellAt({7, 8, 9}));
        QCOMPARE(imported->report.warnings, QStringList());
    }

    void addsStarsUnderNewIdsAndUndoes()
    {
        const ScratchFolder folder;
        const Galaxy before = sampleGalaxy(500);
        Galaxy galaxy = before;
        Progress progress;
        Result<Outcome> outcome = importStars(galaxy, {{folder.write("id,name,x,y,z\n1,New,1,2,3\n")}}, progress);
        VERIFY_OK(outcome);
        QCOMPARE(outcome->report.warnings, QStringList()); // The galaxy's own repeated names are no news.
        const StarId id = outcome->changes.added.id(0);
        QVERIFY(id >= addedStarIds.first);
        galaxy.swap(outcome->changes);
        QCOMPARE(galaxy.starCount(), 501);
        QCOMPARE(galaxy.name(galaxy.rowOf(id).value()), "New");
        galaxy.swap(outcome->changes);
        QCOMPARE(difference(galaxy, before), QString());
    }

    void warnsOfNamesInUse()
    {
        const ScratchFolder folder;
        Progress progress;
        const Galaxy galaxy = importGalaxy({{folder.write("name,x,y,z\nÉmile,1,2,3\n")}}, progress)->galaxy;
        const QString path = folder.write("name,x,y,z\nÉMILE,1,2,3\nB,1,2,3\nb,1,2,3\n,1,2,3\n,1,2,3\n");
        const QString warning = importStars(galaxy, {{path}}, progress)->report.warnings.join(u'\n');
        QVERIFY2(warning.startsWith(u"The import brings 2 star") && warning.endsWith(u"\"ÉMILE\", \"b\"."),
                 qPrintable(warning));
    }

    void countsTheRepeatedNamesOfARealCatalogue()
    {
        const QString path = referenceFile(u"catalogues/30ly.trips.csv"_s);
        if (path.isEmpty())
            QSKIP("The reference catalogues are absent.");
        Progress progress;
        const QString warning = importGalaxy({{path}}, progress)->report.warnings.last();
        QVERIFY2(warning.startsWith(u"The import brings 9 star"), qPrintable(warning));
    }

    void formatOverridesTheHeader()
    {
        const ScratchFolder folder;
        const QString path = folder.write("proper,x,y,z\nA,1,2,3\n");
        Progress progress;
        QCOMPARE(importGalaxy({{path}, "sheet"}, progress)->galaxy.position(0), Vec3(1, 2, 3));
        QVERIFY(importGalaxy({{path}}, progress)->galaxy.position(0) != Vec3(1, 2, 3));
        VERIFY_ERROR(importGalaxy({{path}, "xlsx"}, progress), "The formats are: csv, athyg, habhyg, hyg");
    }

    void failsWithNothingToImport()
    {
        const ScratchFolder folder;
        Progress progress;
        VERIFY_ERROR(importGalaxy({{folder.path()}}, progress), "has no file named *.csv");
        VERIFY_ERROR(importGalaxy({{folder.filePath(u"absent.csv"_s)}}, progress), "absent.csv: No such file");
        VERIFY_ERROR(importGalaxy({{folder.write("name,x,y,z\n")}}, progress), "no stars to import");
    }

    void canBeCancelled()
    {
        const ScratchFolder folder;
        Progress progress;
        progress.cancel();
        const Result<ImportedGalaxy> imported = importGalaxy({{folder.write("x,y,z\n1,2,3\n")}}, progress);
        QVERIFY(!imported && imported.error().isCancellation());
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "ImportTest.moc"
