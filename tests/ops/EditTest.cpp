#include "ops/stars/Edit.h"

#include "model/FieldValues.h"
#include "model/SpectralType.h"
#include "ops/chart/ChartEdits.h"
#include "ops/stars/Delete.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"

#include <QRegularExpression>

#include <cmath>

using namespace starwright;

namespace {

/// Its grid is 80 ly wide, with sectors of 10 ly.
Galaxy threeStars()
{
    return after(galaxyOf({{"Sol", {0, 0, 0}}, {"Vega", {25, 5, 1}}, {"Deneb", {-30, 30, 2}}}),
                 {.chart = Chart{.grid = {.sizeLy = 80}}});
}

std::vector<Assignment> parsed(const std::vector<std::string_view>& texts)
{
    std::vector<Assignment> assignments;
    assignments.reserve(texts.size());
    for (const std::string_view text : texts)
        assignments.push_back(parseAssignment(Galaxy(), text).value());
    return assignments;
}

Result<Outcome> edit(const Galaxy& galaxy, const StarSet& stars, const std::vector<std::string_view>& texts)
{
    return attempt([&] { return editStars(galaxy, {stars, parsed(texts)}).value(); });
}

std::string valueOf(const Galaxy& galaxy, Row row, Field field)
{
    return formatValue(fieldValue(galaxy, row, field));
}

Galaxy charted(const Galaxy& galaxy, const EditChart& request)
{
    return after(galaxy, editChart(galaxy, request)->changes);
}

using SectorNames = std::map<GridCell, std::string>;

} // namespace

/// The operations that edit stars and the chart.
class EditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leavingTheGridWarns()
    {
        const Galaxy galaxy = threeStars();
        QVERIFY(edit(galaxy, galaxy.stars(), {"x=40", "z=900"})->report.warnings.isEmpty());
        const Outcome moved = edit(galaxy, StarSet::firstRows(2), {"y=41"}).value();
        QVERIFY(moved.report.warnings.join(u' ').contains(QRegularExpression(u"2 star.* outside.*Grid Settings"_s)));
        QVERIFY(edit(after(galaxy, moved.changes), StarSet::of(0), {"y=50"})->report.warnings.isEmpty());
        QCOMPARE(addStar(galaxy, {parsed({"x=-41"})})->report.warnings.size(), 1);
    }

    void aTypeWithoutAClassWarns()
    {
        const Galaxy galaxy = threeStars();
        QVERIFY(edit(galaxy, StarSet::of(0), {"spectral=??"})->report.warnings.join(u' ').contains(u"No class"));
        QCOMPARE(addStar(galaxy, {parsed({"spectral=??"})})->report.warnings.size(), 1);
        for (const std::string_view fine : {"spectral=sdB", "spectral=", "class="})
            QVERIFY(edit(galaxy, StarSet::of(0), {fine})->report.warnings.isEmpty());
    }

    void editHoldsOnlyTheValuesThatDiffer()
    {
        const Galaxy galaxy = threeStars();
        const Outcome outcome = edit(galaxy, galaxy.stars(), {"z=1", "mass=1"}).value();
        QCOMPARE(outcome.changes.edits.size(), 2U);
        QCOMPARE(outcome.changes.edits[1].field, Field::HandEdits);
        QCOMPARE(outcome.changes.edits[0].stars, (std::vector{StarId{1}, StarId{3}}));
        QVERIFY(outcome.changes.title.startsWith(u"Move"));
        QVERIFY(outcome.report.summary.startsWith(u"Changed 2 "));
        QCOMPARE(after(galaxy, outcome.changes).position(2), Vec3(-30, 30, 1));
        QVERIFY(edit(galaxy, StarSet::of(0), {"name=Sol", "station=false", "class=g"})->changes.isEmpty());
        QVERIFY(edit(galaxy, {}, {"name=Nobody"})->changes.isEmpty());
    }

    void everyClassCanBeSet()
    {
        const Galaxy galaxy = threeStars();
        for (const std::string& letter : galaxy.fields()[Field::Class].choices) {
            const Galaxy edited = after(galaxy, edit(galaxy, StarSet::of(0), {"class=" + letter})->changes);
            QCOMPARE(valueOf(edited, 0, Field::Class), letter);
            QCOMPARE(valueOf(edited, 0, Field::SystemSeed), valueOf(galaxy, 0, Field::SystemSeed));
        }
        QCOMPARE(valueOf(after(galaxy, edit(galaxy, StarSet::of(0), {"class=k"})->changes), 0, Field::Spectral), "K2V");
    }

    void settingStationKeepsThoseThatAStarHas()
    {
        Galaxy galaxy = threeStars();
        galaxy = after(galaxy, edit(galaxy, StarSet::of(0), {"stations=3"})->changes);
        galaxy = after(galaxy, edit(galaxy, galaxy.stars(), {"station=true"})->changes);
        QCOMPARE(valueOf(galaxy, 0, Field::Stations), "3");
        QCOMPARE(valueOf(galaxy, 1, Field::Stations), "1");
        galaxy = after(galaxy, edit(galaxy, galaxy.stars(), {"station=false"})->changes);
        QCOMPARE(valueOf(galaxy, 0, Field::Stations), "0");
    }

    void sharedNameIsAllowedWithAWarning()
    {
        const Galaxy galaxy = threeStars();
        const Outcome outcome = edit(galaxy, StarSet::of(1), {"name=SOL"}).value();
        QCOMPARE(outcome.report.warnings, {u"2 stars are now named \"SOL\"."_s});
        QCOMPARE(after(galaxy, outcome.changes).name(1), "SOL");
        QCOMPARE(edit(galaxy, galaxy.stars(), {"name=X"})->report.warnings, {u"3 stars are now named \"X\"."_s});
        QCOMPARE(addStar(galaxy, {parsed({"name=vega"})})->report.warnings, {u"2 stars are now named \"vega\"."_s});

        QVERIFY(edit(galaxy, StarSet::of(0), {"name=SOL"})->report.warnings.isEmpty());
        QVERIFY(edit(galaxy, galaxy.stars(), {"name="})->report.warnings.isEmpty());
        const Galaxy withoutSol = after(galaxy, {.removed = {StarId{1}}});
        QVERIFY(edit(withoutSol, StarSet::firstRows(2), {"name=Sol"})->report.warnings.isEmpty());
    }

    void badAssignmentRefusesTheWholeEdit()
    {
        const Galaxy galaxy = threeStars();
        const StarSet& all = galaxy.stars();
        VERIFY_ERROR(edit(galaxy, all, {"name"}), "FIELD=VALUE");
        VERIFY_ERROR(edit(galaxy, all, {"nmae=X"}), "\"name\"");
        VERIFY_ERROR(edit(galaxy, all, {"name=X", "x=12..5"}), "Field \"x\"");
        VERIFY_ERROR(edit(galaxy, all, {"mass=0"}), "Field \"mass\"");
        VERIFY_ERROR(edit(galaxy, all, {"stations=256"}), "Field \"stations\"");
        VERIFY_ERROR(edit(galaxy, all, {"class=Q"}), "Field \"class\"");
        VERIFY_ERROR(edit(galaxy, all, {"id=9"}), "\"id\" cannot be set");
        VERIFY_ERROR(edit(galaxy, all, {"quadrant=1-1"}), "\"quadrant\" cannot be set");
        VERIFY_ERROR(edit(galaxy, all, {"class=K", "spectral=M1V"}), "Give only one");
        VERIFY_ERROR(editStars(galaxy, {all, {{Field::X, std::nan("")}}}), "Field \"x\"");
        VERIFY_ERROR(editStars(galaxy, {all, {{Field::Name, 1.0}}}), "Field \"name\"");
        VERIFY_ERROR(addStar(galaxy, {{{Field::Y, 1e13}}}), "Field \"y\"");
    }

    void addedStarIsTypicalOfItsTypeUnlessToldOtherwise()
    {
        Galaxy galaxy = threeStars();
        galaxy = after(galaxy, addStar(galaxy, {parsed({"name=a=b", "x=7", "spectral=M4V"})})->changes);
        QCOMPARE(galaxy.name(3), "a=b");
        QCOMPARE(galaxy.position(3), Vec3(7, 0, 0));
        QVERIFY(galaxy.id(3) >= addedStarIds.first);
        QCOMPARE(galaxy.table().number(Field::Mass, 3), SpectralType::parse("M4V").typicalMassSolar());
        QCOMPARE(valueOf(galaxy, 3, Field::Planets), "0");

        galaxy = after(galaxy, addStar(galaxy, {parsed({"mass=3", "station=true"})})->changes);
        QCOMPARE(valueOf(galaxy, 4, Field::Spectral), "G2V");
        QCOMPARE(valueOf(galaxy, 4, Field::Mass), "3");
        QCOMPARE(valueOf(galaxy, 4, Field::Stations), "1");
        QVERIFY(galaxy.id(4) != galaxy.id(3));
    }

    void deletedStarTakesItsMarkerAndLabelAndUndoBringsThemBack()
    {
        const Galaxy before = charted(threeStars(), {.marker = 1, .forcedLabels = {{1, true}, {2, true}}});
        Outcome outcome = deleteStars(before, {StarSet::of(1)}).value();
        QCOMPARE(outcome.report.warnings.size(), 2);
        Galaxy galaxy = before;
        galaxy.swap(outcome.changes);
        QVERIFY(!galaxy.rowOf(StarId{2}) && !galaxy.chart().marker);
        QCOMPARE(galaxy.chart().labelledStars, std::set{StarId{3}});
        QVERIFY(deleteStars(galaxy, {StarSet::of(1)})->changes.isEmpty());
        VERIFY_ERROR(editChart(galaxy, {.marker = 1}), "deleted");
        VERIFY_ERROR(editChart(galaxy, {.forcedLabels = {{1, true}}}), "deleted");

        galaxy.swap(outcome.changes);
        QCOMPARE(difference(galaxy, before), QString());
    }

    void sectorNamesFollowTheirPlaceIntoANewGrid()
    {
        const Galaxy galaxy = charted(threeStars(), {.sectorNames = {{{0, 0}, " A "}, {{1, 1}, "B"}, {{7, 7}, "C"}}});
        QCOMPARE(charted(galaxy, {.grid = {{4, 1}}}).grid().sectorNames,
                 (SectorNames{{{0, 0}, "A / B"}, {{3, 3}, "C"}}));
        QCOMPARE(charted(galaxy, {.sectorNames = {{{0, 0}, ""}, {{1, 1}, " "}}}).grid().sectorNames,
                 (SectorNames{{{7, 7}, "C"}}));

        const Outcome fitted = editChart(galaxy, {.grid = {{4, 2, true}}}).value();
        QVERIFY(fitted.report.warnings.join(u' ').contains(u"\"C\" lies outside"));
        for (const Row row : galaxy.stars().rows())
            QVERIFY(after(galaxy, fitted.changes).grid().cellAt(galaxy.position(row)));
    }

    void bookmarkOfTheSameNameIsReplacedInPlace()
    {
        const Galaxy galaxy = charted(threeStars(), {.bookmarks = {{"Home", {}}, {"Away", {}}}});
        const Bookmark home{"HOME", {.spanLy = 5}};
        QCOMPARE(charted(galaxy, {.bookmarks = {home}}).chart().bookmarks, (std::vector<Bookmark>{home, {"Away", {}}}));
        QCOMPARE(charted(galaxy, {.removedBookmarks = {"home"}}).chart().bookmarks,
                 (std::vector<Bookmark>{{"Away", {}}}));
    }

    void badChartEditIsRefused()
    {
        const Galaxy galaxy = threeStars();
        VERIFY_ERROR(editChart(galaxy, {.grid = {{0, 2}}}), "1 to 32 quadrants");
        VERIFY_ERROR(editChart(galaxy, {.grid = {{4, 11}}}), "1 to 10 sectors");
        VERIFY_ERROR(editChart(galaxy, {.sectorNames = {{{8, 0}, "Beyond"}}}), "not on the grid");
        VERIFY_ERROR(editChart(galaxy, {.removedBookmarks = {"Nowhere"}}), "Nowhere");
        VERIFY_ERROR(editChart(galaxy, {.bookmarks = {{"  ", {}}}}), "needs a name");
        QVERIFY(editChart(galaxy, {.grid = {{4, 2}}, .removeMarker = true})->changes.isEmpty());
    }
};

QTEST_GUILESS_MAIN(EditTest)
#include "EditTest.moc"
