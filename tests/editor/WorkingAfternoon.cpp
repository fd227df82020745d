#include "WorkingDayTest.h"
#include "core/Text.h"
#include "editor/actions/FileActions.h"
#include "editor/balance/AnalysisPanel.h"
#include "editor/compare/MergeDialog.h"
#include "editor/exchange/ExportDialog.h"
#include "editor/exchange/ImageDialog.h"
#include "editor/flight/Cockpit.h"
#include "editor/generating/RegenerateDialog.h"
#include "editor/problems/DesignRuleDialog.h"
#include "editor/recovery/RecoveryActions.h"
#include "editor/recovery/RecoveryDialog.h"
#include "editor/routes/LiveRoute.h"
#include "merge/Difference.h"
#include "model/HandWork.h"
#include "ops/stars/Edit.h"
#include "recovery/StateFolder.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QProcess>
#include <QTableView>

#include <filesystem>

namespace starwright {
namespace {

constexpr int patienceMs = 60'000;

/// With every hundredth star renamed, up to 30, and 5 added.
Galaxy writersCopyOf(Galaxy galaxy)
{
    const auto perform = [&](Result<Outcome> outcome) { galaxy.swap(outcome.value().changes); };
    const std::vector<Row> untouched = (galaxy.stars() - flaggedStars(galaxy, Field::Pinned)).rows();
    for (std::size_t number = 0; number < 30; ++number)
        perform(editStars(
            galaxy, {StarSet::of(untouched[100 * number]), {{Field::Name, "Chapter " + std::to_string(number)}}}));
    for (int number = 0; number < 5; ++number)
        perform(addStar(galaxy, {{{Field::Name, "Sequel " + std::to_string(number)}, {Field::X, 40.0 * number}}}));
    return galaxy;
}

/// Takes the writer's side in what is left to ask, and gives what the dialog then says will come in.
QString takeTheirs(MergeDialog& dialog)
{
    const auto wait = [&] { QTRY_VERIFY_WITH_TIMEOUT(!dialog.isBusy(), patienceMs); };
    wait();
    if (child<QTableView>(dialog, "conflicts").isVisible())
        clickButton(dialog, u"Take All Theirs"_s);
    wait();
    const QString summary = child<QLabel>(dialog, "mergeSummary").text();
    clickButton(dialog, u"Merge"_s);
    return summary;
}

} // namespace

void WorkingDayTest::routesRoundThePiratesAndFlies()
{
    Designer& designer = *m_designer;
    designer.chooseMenu({u"Travel"_s, u"Plan a Route"_s});
    const QWidget& form = designer.control("routes");
    for (const auto& [name, range] :
         {std::pair(u"Starter"_s, u"600"_s), {u"Trader"_s, u"900"_s}, {u"Liner"_s, u"1500"_s}}) {
        designer.fill(form, "driveRange", range);
        designer.expectName(name);
        designer.chooseMenu({u"Travel"_s, u"Save Drive"_s});
    }
    QCOMPARE(designer.galaxy().chart().drives.size(), 3U);
    designer.fill(form, "routeAvoid", u"faction = Pirates"_s);
    designer.fill(form, "routeStart", u"Westrim"_s);
    designer.fill(form, "routeEnd", u"Eastri"_s); // Enter takes the only star that is suggested.
    designer.fill(form, "routeWaypoint", u"Drift"_s);
    designer.type(u"Boreal"_s);
    designer.press(Qt::Key_Return);
    const auto& plan = child<LiveRoute>(designer.window);
    const std::vector stops{designer.star("Westrim"), designer.star("Drift"), designer.star("Boreal"),
                            designer.star("Eastrim")};
    QVERIFY(plan.journey().stops == designer.galaxy().ids(stops));
    QTRY_VERIFY(!plan.isBusy() && plan.isFound());
    const Route route = plan.route().value_or(Route());
    QVERIFY((StarSet::of(route.stars) & designer.matches("faction = Pirates")).isEmpty());
    QCOMPARE_LE(std::ranges::max(route.hopsLy), 1500);
    designer.expectName(u"Grand tour"_s);
    designer.chooseMenu({u"Travel"_s, u"Save Route"_s});

    activate(designer.window);
    clickButton(form, u"Fly"_s);
    const Flight& flight = child<Cockpit>(designer.window).flight();
    QVERIFY(flight.stops() == route.stars);
    QTRY_VERIFY_WITH_TIMEOUT(flight.ship().nextStop() > 1, patienceMs);
    designer.chooseMenu({u"Travel"_s, u"Leave Flight"_s});
    QVERIFY(designer.map.isVisible());
}

void WorkingDayTest::bridgesAGap()
{
    Designer& designer = *m_designer;
    designer.chooseMenu({u"Travel"_s, u"Clear Route"_s});
    const QWidget& form = designer.control("routes");
    chooseItem(child<QWidget>(form, "driveList"), u"Starter"_s);
    designer.fill(form, "routeStart", u"Lighthouse"_s);
    designer.fill(form, "routeEnd", u"Outpost"_s);
    QTRY_VERIFY2(designer.label("routeStatus").endsWith(u"The least range that works is 900 ly."),
                 qPrintable(designer.label("routeStatus")));
    clickButton(form, u"Show Gap"_s);
    QVERIFY(designer.navigator().destination().target == Vec3(0, 0, 4450));
    clickButton(form, u"Add Bridging"_s);
    QTRY_VERIFY(designer.label("routeStatus").startsWith(u"2 jump"));
    QCOMPARE(designer.count("name = Bridge and pinned"), 1);
    designer.chooseMenu({u"Travel"_s, u"Clear Route"_s});
}

void WorkingDayTest::drawsAWormholeAndMakesARule()
{
    Designer& designer = *m_designer;
    designer.lookAtAll();
    designer.chooseMenu({u"Travel"_s, u"Lane"_s});
    click(designer.control("laneOneWay"));
    click(designer.control("laneWormhole"));
    const Row from = designer.star("Aster");
    const Row to = designer.star("Cinder");
    // Anywhere on a capital's mark will do, though other stars are nearer.
    designer.drag(designer.pointOf(from) + QPoint(-3, 4), designer.pointOf(to) + QPoint(-3, 4));
    const Lane lane = designer.galaxy().lanes().between(designer.galaxy().id(from), designer.galaxy().id(to));
    QVERIFY(lane.kind == Lane::Kind::Wormhole);
    QVERIFY(lane.leadsFrom(designer.galaxy().id(from)) && !lane.leadsFrom(designer.galaxy().id(to)));

    designer.dialogs.expect<DesignRuleDialog>([](QDialog& dialog) {
        fillIn(dialog, "ruleName", u"The endgame is far"_s);
        chooseItem(child<QWidget>(dialog, "ruleKind"), u"A route must not"_s);
        fillIn(dialog, "ruleStart", u"Home"_s);
        fillIn(dialog, "ruleEnd", u"Endgame"_s);
        chooseItem(child<QWidget>(dialog, "driveList"), u"Starter"_s);
        QTRY_VERIFY(child<QLabel>(dialog, "ruleVerdict").text().startsWith(u"The rule holds"));
        clickButton(dialog, u"Add Rule"_s);
    });
    designer.chooseMenu({u"Design"_s, u"Rules and"_s, u"Add Rule"_s});
    QCOMPARE(designer.galaxy().chart().rules.at(0).journey.drive.name, "Starter");
    designer.control("problems").close();
    designer.chooseMenu({u"Design"_s, u"Rules and"_s, u"Show"_s});
    QVERIFY(designer.control("problems").isVisible());
}

void WorkingDayTest::comparesStartsAndFindsChokepoints()
{
    Designer& designer = *m_designer;
    designer.chooseMenu({u"Design"_s, u"Balance"_s, u"Compare Starts"_s});
    const QAbstractItemModel& starts = *child<QTableView>(designer.window, "balanceTable").model();
    QTRY_COMPARE_WITH_TIMEOUT(starts.rowCount(), 5, patienceMs);
    QCOMPARE(starts.columnCount(), 1 + 2 * 3);
    const auto stationsIn = [&](int column) { return QLocale().toInt(starts.index(0, column).data().toString()); };
    QVERIFY(0 < stationsIn(1) && stationsIn(1) < stationsIn(2) && stationsIn(2) <= stationsIn(3));

    designer.chooseMenu({u"Design"_s, u"Balance"_s, u"Find Chokepoints"_s});
    QWidget& panel = designer.control("chokepoints");
    chooseItem(child<QWidget>(panel, "driveList"), u"Starter"_s);
    QTRY_VERIFY_WITH_TIMEOUT(!child<AnalysisPanel>(panel).isBusy(), patienceMs);
    const QAbstractItemModel& cuts = *child<QTableView>(panel, "cutStars").model();
    QCOMPARE(cuts.match(cuts.index(0, 0), Qt::DisplayRole, u"Bridge"_s).size(), 1);
    panel.close();
    designer.control("balance").close();
}

void WorkingDayTest::thinsAnArmKeepingTheWork()
{
    Designer& designer = *m_designer;
    const Galaxy before = designer.galaxy();
    designer.chooseMenu({u"Select"_s, u"Select Spiral Arm"_s, u"Arm 2"_s});
    const StarSet arm = designer.document().selection().stars;
    QVERIFY(arm.count() > before.starCount() / 5 && arm.count() < before.starCount() / 2);
    designer.dialogs.expect<RegenerateDialog>([](QDialog& dialog) {
        typeInto(child<QWidget>(dialog, "density"), u"70"_s);
        QTRY_VERIFY(child<QLabel>(dialog, "summary").text().contains(u"removed"));
        clickButton(dialog, u"Regenerate"_s);
    });
    designer.chooseMenu({u"Design"_s, u"Regenerate"_s});
    Progress progress;
    const GalaxyDifference change = diffGalaxies(before, designer.galaxy(), progress).value();
    QCOMPARE(arm.count() - change.removed.count(), std::llround(0.7 * double(arm.count())));
    QVERIFY((change.removed - arm).isEmpty());
    QCOMPARE(change.summary(), u"%1 deleted"_s.arg(displayCount(change.removed.count())));
}

void WorkingDayTest::isToldWhatNeedsAStarBeforeDeletingIt()
{
    Designer& designer = *m_designer;
    designer.goTo(u"Boreal"_s);
    designer.dialogs.expect<QMessageBox>([](QMessageBox& box) {
        const QString text = box.text() + box.informativeText();
        for (const QString& user : {u"capital of Boreals"_s, u"\"Grand tour\""_s, u"\"Quest giver\" of Home"_s})
            QVERIFY2(text.contains(user), qPrintable(text));
        clickButton(box, u"Delete"_s);
    });
    designer.chooseMenu({u"Edit"_s, u"Delete"_s});
    QCOMPARE(designer.count("name = Boreal"), 0);
    QCOMPARE(designer.galaxy().chart().routes.at(0).stops.size(), 3U);
    designer.chooseMenu({u"Edit"_s, u"Undo"_s});
    QCOMPARE(designer.count("quest_giver = Boreal"), 1);
}

void WorkingDayTest::recoversUnsavedWork()
{
    namespace fs = std::filesystem;
    const Galaxy unsaved = m_designer->galaxy();
    QTRY_VERIFY_WITH_TIMEOUT(!m_designer->window.recovery().keeper().isBusy(), patienceMs);
    // A kill would leave the folder as it is now. CrashTest kills a real process.
    const fs::path work = stateFolder(u"recovery"_s).filesystemPath() / WorkFolder::ids().at(0).toStdString();
    const fs::path kept = m_folder.filePath(u"left behind"_s).toStdString();
    fs::copy(work, kept);
    m_designer.reset();
    fs::remove_all(work);
    m_designer = std::make_unique<Designer>();
    fs::copy(kept, work);

    m_designer->dialogs.expect<RecoveryDialog>([](QDialog& dialog) { clickButton(dialog, u"Recover"_s); });
    m_designer->window.files().open(m_path);
    QTRY_VERIFY_WITH_TIMEOUT(m_designer->document().isModified(), patienceMs);
    QCOMPARE(difference(m_designer->galaxy(), unsaved), QString());
    m_designer->press(Qt::CTRL | Qt::Key_S);
}

void WorkingDayTest::mergesTheWritersCopy()
{
    Designer& designer = *m_designer;
    Progress progress;
    const QString ancestor = saveGalaxy(m_noon, m_folder.filePath(u"noon.galaxy"_s), progress)->path;
    const QString theirs = saveGalaxy(writersCopyOf(m_noon), m_folder.filePath(u"writer.galaxy"_s), progress)->path;
    QString promised;
    designer.dialogs.expectFile(theirs);
    designer.dialogs.expect<MergeDialog>([&](MergeDialog& dialog) { promised = takeTheirs(dialog); });
    designer.chooseMenu({u"File"_s, u"Merge"_s});
    QCOMPARE(designer.count("name ~ Chapter*"), 30);
    QCOMPARE(designer.count("name ~ Sequel*"), 5);
    QTRY_COMPARE(u"Coming in: "_s + designer.label("changesSummary"), promised);
    const Galaxy withoutAncestor = designer.galaxy();

    designer.chooseMenu({u"Edit"_s, u"Undo Merge"_s});
    designer.dialogs.expectFile(theirs);
    designer.dialogs.expect<MergeDialog>([&](MergeDialog& dialog) {
        designer.dialogs.expectFile(ancestor);
        chooseItem(child<QWidget>(dialog, "ancestor"), u"Another file"_s);
        QCOMPARE(takeTheirs(dialog), promised);
    });
    designer.chooseMenu({u"File"_s, u"Merge"_s});
    QCOMPARE(difference(designer.galaxy(), withoutAncestor), QString());
    designer.control("changes").close();
}

void WorkingDayTest::exportsARegionAsTheCommandLineDoes()
{
    Designer& designer = *m_designer;
    designer.goTo(u"Home"_s);
    const Row home = designer.star("Home");
    designer.chooseMenu({u"Tools"_s, u"Sphere Select"_s});
    designer.drag(designer.pointOf(home), designer.pointOf(home) + QPoint(60, 0));
    designer.fill(designer.window, "sphereRadius", u"900"_s);
    const std::int64_t playable = designer.document().selection().stars.count();
    QCOMPARE_GT(playable, 100);
    designer.dialogs.expect<ExportDialog>([&](QDialog& dialog) {
        chooseItem(child<QWidget>(dialog, "exportStars"), u"The selection"_s);
        typeInto(child<QWidget>(dialog, "exportPath"), u"region.json"_s);
        click(child<QWidget>(dialog, "moreOptions"));
        chooseItem(child<QWidget>(dialog, "exportAxes"), u"Godot"_s);
        chooseItem(child<QWidget>(dialog, "exportUnit"), u"kly"_s);
        designer.expectName(u"Engine"_s);
        click(child<QWidget>(dialog, "presetSave"));
        designer.dialogs.expectMessage(u"Exported"_s);
        clickButton(child<QDialogButtonBox>(dialog), u"Export"_s);
    });
    designer.press(Qt::CTRL | Qt::Key_E);
    const QByteArray exported = m_folder.read(u"region.json"_s);
    QVERIFY(!exported.contains("traitor"));
    const QJsonArray stars = QJsonDocument::fromJson(exported)[u"stars"].toArray();
    QCOMPARE(stars.size(), playable);
    const auto found = std::ranges::find_if(stars, [](const QJsonValue& star) { return star[u"name"] == u"Home"_s; });
    QVERIFY(found != stars.end());
    QCOMPARE(QJsonValue(*found)[u"y"].toDouble(), designer.galaxy().position(home).z / 1000);

    designer.press(Qt::CTRL | Qt::Key_S);
    QVERIFY(QFile::remove(m_folder.filePath(u"region.json"_s)));
    QCOMPARE(QProcess::execute(QStringLiteral(CLI_PROGRAM), {u"export"_s, m_path, u"--preset"_s, u"Engine"_s}), 0);
    QVERIFY(m_folder.read(u"region.json"_s) == exported);
}

void WorkingDayTest::makesALabelledPoster()
{
    Designer& designer = *m_designer;
    designer.lookAtAll();
    const auto exportAs = [&](const QString& type, const QString& name) {
        designer.dialogs.expect<ImageDialog>([type](QDialog& dialog) {
            chooseItem(child<QComboBox>(dialog), type);
            chooseItem(child<QWidget>(dialog, "imageSize"), u"As the map"_s);
            clickButton(dialog, u"Export"_s);
        });
        designer.dialogs.expectFile(m_folder.filePath(name));
        designer.chooseMenu({u"File"_s, u"Export Image"_s});
    };
    exportAs(u"Poster (PNG"_s, u"poster.png"_s);
    QCOMPARE(QImage(m_folder.filePath(u"poster.png"_s)).size(), designer.map.size());
    // A chart has the same labels, as text that can be read back.
    exportAs(u"Vector chart (SVG"_s, u"poster.svg"_s);
    const QByteArray chart = m_folder.read(u"poster.svg"_s);
    for (const char* label : {"PIRATES", "Aster", "Westrim"})
        QVERIFY2(chart.contains(label), label);
}

void WorkingDayTest::stillHasTheMorningsWork()
{
    Progress progress;
    const Galaxy evening = loadGalaxy(m_path, progress)->galaxy;
    const GalaxyDifference change = diffGalaxies(m_noon, evening, progress).value();
    QVERIFY(change.moved.isEmpty() && change.edited.isEmpty());
    QCOMPARE(change.renamed.count(), 30);
    QCOMPARE(change.added.count(), 5 + 1);
    QVERIFY((change.removed & (flaggedStars(m_noon, Field::Pinned) | handEditedStars(m_noon))).isEmpty());

    Chart chart = evening.chart();
    QCOMPARE(std::exchange(chart.drives, {}).size(), 3U);
    QCOMPARE(std::exchange(chart.routes, {}).size(), 1U);
    QCOMPARE(std::exchange(chart.rules, {}).size(), 1U);
    QCOMPARE(std::exchange(chart.exportPresets, {}).size(), 1U);
    QCOMPARE(evening.lanes().size(), 1);
    QVERIFY(chart == m_noon.chart());
}

} // namespace starwright
