#include "ScratchFile.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

Lane laneOf(int first, int second, Lane::Kind kind = Lane::Kind::Ordinary, Lane::Way way = Lane::Way::Both)
{
    return {StarId{first}, StarId{second}, kind, way};
}

/// Each star is joined to the next.
Galaxy chain(int stars)
{
    ChangeSet changes;
    for (int id = 1; id < stars; ++id)
        changes.lanes.push_back(laneOf(id, id + 1, Lane::Kind(1 + id % 2), Lane::Way(id % 3)));
    return after(sampleGalaxy(stars), changes);
}

} // namespace

class StoredLanesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lanesSurviveWholeAndSmallSaves()
    {
        const ScratchFile file(chain(9000));
        LoadedGalaxy open = file.load().value();
        QCOMPARE(difference(open.galaxy, chain(9000)), QString());
        ChangeSet changes{.lanes = {laneOf(1, 2, Lane::Kind::None), laneOf(1, 7), laneOf(1, 9), laneOf(5, 6)}};
        for (const int count : {9000, 8999}) {
            applyAndSave(open, changes).value();
            QCOMPARE(difference(file.load()->galaxy, open.galaxy), QString());
            QCOMPARE(readSummary(file.path())->lanes, count);
        }
    }

    void removingAStarOfAPartLeavesNothingDangling()
    {
        const ScratchFile file(chain(10));
        LoadedGalaxy part = file.load({StarId{5}, StarId{6}}).value();
        QCOMPARE(part.galaxy.lanes().size(), 2);
        ChangeSet changes{.removed = {StarId{5}}, .lanes = {laneOf(5, 6, Lane::Kind::None)}};
        applyAndSave(part, changes).value();
        QCOMPARE(file.sql("SELECT group_concat(first_star_id) FROM lanes"), u"1,2,3,6,7,8,9"_s);
        QCOMPARE(file.load()->galaxy.lanes().size(), 7);
    }

    void lanesOfPlainSqlAreReadForWhatTheyMean()
    {
        const ScratchFile file(sampleGalaxy(10));
        const QUuid revision = readSummary(file.path())->revision;
        file.sql("INSERT INTO lanes (first_star_id, second_star_id, way, hand_made) VALUES (3, 1, 1, 0), (4, 5, 1, 0), "
                 "(5, 4, 1, 0), (6, 6, 0, 0), (7, 99, 0, 0), (8, 9, 0, 0); DELETE FROM stars WHERE id = 9");
        QVERIFY(readSummary(file.path())->revision != revision);
        const std::vector expected{laneOf(1, 3, Lane::Kind::Ordinary, Lane::Way::Backward), laneOf(4, 5)};
        QVERIFY(file.load()->galaxy.lanes().changesSince({}) == expected);
        QCOMPARE(readSummary(file.path())->lanes, 2);

        LoadedGalaxy part = file.load({StarId{1}, StarId{1}}).value();
        QCOMPARE(part.galaxy.lanes().size(), 1);
        ChangeSet changes = setNotes(1, 1, "noted");
        applyAndSave(part, changes).value();
        QCOMPARE(file.sql("SELECT lanes FROM galaxy"), u"2"_s);
        QVERIFY(file.load()->galaxy.lanes().changesSince({}) == expected);

        file.sql("DELETE FROM stars WHERE id = 5");
        QCOMPARE(file.load()->galaxy.lanes().size(), 1);
        file.sql("UPDATE lanes SET way = 7");
        VERIFY_ERROR(file.load(), "stars 1 and 3");
    }

    void drivesAndRoutesAreKeptAndChecked()
    {
        Chart chart = sampleGalaxy(10).chart();
        chart.drives = {{"Sail", Drive::Kind::Gravity, 12.5, false}};
        chart.routes = {{"Run",
                         {StarId{1}, StarId{2}, StarId{3}},
                         chart.drives[0],
                         Journey::Objective::Distance,
                         "class = M",
                         "station",
                         4},
                        {"Hop", {StarId{4}, StarId{2}}, {.kind = Drive::Kind::Lanes}}};
        const ScratchFile file(after(sampleGalaxy(10), {.chart = chart}));
        QVERIFY(file.load()->galaxy.chart() == chart);

        file.sql("DELETE FROM stars WHERE id = 2; UPDATE drives SET range_ly = 20");
        chart.routes.pop_back();
        chart.routes[0].stops = {StarId{1}, StarId{3}};
        chart.routes[0].drive.rangeLy = 20;
        QVERIFY(file.load()->galaxy.chart().routes == chart.routes);
        file.sql("UPDATE routes SET stops = '[1]'");
        VERIFY_ERROR(file.load(), "at least two");
    }
};

QTEST_GUILESS_MAIN(StoredLanesTest)
#include "StoredLanesTest.moc"
