#include "WorkedGalaxy.h"
#include "ops/importing/Import.h"
#include "ops/lanes/Lanes.h"
#include "ops/shaping/Brushes.h"
#include "ops/shaping/Regenerate.h"
#include "support/Checks.h"
#include "support/ScratchFolder.h"

using namespace starwright;

namespace {

/// A game's map of the systems S1 to S100, each linked to the next.
Galaxy importedChain()
{
    QString text;
    for (int number = 1; number <= 100; ++number) {
        text += u"system S%1\n\tpos %1 0\n"_s.arg(number);
        for (const int neighbor : {number - 1, number + 1})
            text += neighbor >= 1 && neighbor <= 100 ? u"\tlink S%1\n"_s.arg(neighbor) : QString();
    }
    const ScratchFolder folder;
    Progress progress;
    return importGalaxy({.paths = {folder.write(text.toUtf8(), u"map.txt"_s)}, .format = "endless-sky"}, progress)
        ->galaxy;
}

Outcome thinning(const Galaxy& galaxy, double density, bool thinsImported = true)
{
    Progress progress;
    return regenerate(galaxy, {.scope = {galaxy.stars()}, .density = density, .thinsImported = thinsImported}, progress)
        .value();
}

} // namespace

class ThinImportedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anImportedMapIsThinnedOnlyWhenAsked()
    {
        const Galaxy map = importedChain();
        const Outcome refused = thinning(map, 0.7, false);
        QVERIFY(refused.changes.isEmpty());
        QVERIFY(refused.report.warnings.join(u' ').contains(u"--imported-too"));

        const Outcome outcome = thinning(map, 0.7);
        const Galaxy now = after(map, outcome.changes);
        QCOMPARE(now.starCount(), 70);
        QCOMPARE(unchanged(map, now), now.stars());
        QCOMPARE(outcome.report.summary, u"30 star(s) removed.\n70 pinned or locked star(s) kept."_s);
        QCOMPARE(outcome.report.warnings.size(), 2);
        QVERIFY(outcome.report.warnings.last().contains(u"splits the network"));
        QVERIFY(outcome.report.warnings.first().contains(u"cuts %1 imported lane"_s.arg(99 - now.lanes().size())));
    }

    void workSinceTheImportIsKept()
    {
        Galaxy map = edited(importedChain(), "name = S1", "name=Haven");
        map = edited(map, "name = S2", "z=5");
        map = edited(map, "name in (S3, S4)", "locked=true");
        const auto star = [&](std::string_view query) { return matching(map, query).rows().at(0); };
        map = after(map, drawLane(map, {star("name = S5"), star("name = S50")})->changes);
        Chart chart = map.chart();
        chart.marker = map.id(star("name = S6"));
        map = after(map, {.chart = chart});
        const ScratchFolder folder;
        Progress progress;
        map = after(
            map,
            importStars(map, {.paths = {folder.write("name,x,y,z\nCanon,1,2,3\nLore,4,5,6\n")}}, progress)->changes);

        QCOMPARE(after(map, thinning(map, 0).changes).stars(),
                 matching(map, "name in (Haven, S2, S3, S4, S5, S50, S6, Canon, Lore)"));
    }

    void bulkEditedStarsGoLast()
    {
        const Galaxy map = edited(importedChain(), "x <= 40", "tags+=port");
        QCOMPARE(after(map, thinning(map, 0.4).changes).stars(), matching(map, "tags = port"));
    }

    void theBrushThinsThemToo()
    {
        const Galaxy map = importedChain();
        Progress progress;
        BrushStars request{Brush::Thin, {.path = {{50, 0}}, .radiusLy = 500}};
        QVERIFY(brushStars(map, request, progress)->changes.isEmpty());
        request.thinsImported = true;
        QCOMPARE(brushStars(map, request, progress)->changes.removed.size(), 30U);
    }
};

QTEST_GUILESS_MAIN(ThinImportedTest)
#include "ThinImportedTest.moc"
