#include "WorkingDayTest.h"
#include "core/Text.h"
#include "editor/exchange/ImportDialog.h"
#include "editor/fields/FieldDialog.h"
#include "editor/fields/FieldListDialog.h"
#include "editor/generating/GalaxyPreview.h"
#include "editor/generating/NewGalaxyDialog.h"
#include "editor/generating/StationsDialog.h"
#include "editor/generating/TerritoriesDialog.h"
#include "editor/names/RenameDialog.h"
#include "editor/table/ColumnHeader.h"
#include "editor/table/StarGrid.h"
#include "editor/table/TablePanel.h"
#include "model/HandWork.h"
#include "view/tools/Handles.h"

#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTreeWidget>

namespace starwright {
namespace {

/// 60 systems, with a repeated name, a bad number, a quoted comma and Japanese names.
QByteArray canonSheet()
{
    QByteArray sheet = "name,x,y,z,class\n"
                       "Aster,-2500,1500,0,G\nBoreal,0,2800,0,K\nCinder,2500,1500,0,G\nDrift,-1500,-2500,0,F\n"
                       "Ember,1500,-2500,0,M\nWestrim,-4200,-600,0,K\nEastrim,4200,600,0,K\nLighthouse,0,0,4000,G\n"
                       "Outpost,0,0,4900,G\nEndgame,0,7000,0,B\n東京,900,900,0,G\nさくら,-900,900,0,G\n"
                       "\"Smith, Jones\",900,-900,0,K\nTwin,-900,-900,0,M\nTwin,-950,-900,0,M\nOops,12..5,0,0,G\n";
    for (int number = 1; number <= 44; ++number)
        sheet += "Canon " + QByteArray::number(number) + ',' + QByteArray::number(150 * number - 3300) + ",2000,0,G\n";
    return sheet;
}

void addField(Designer& designer, QDialog& list, const QString& name, const QString& type,
              const std::function<void(QDialog&)>& fillRest)
{
    designer.dialogs.expect<FieldDialog>([=](QDialog& dialog) {
        typeInto(child<QWidget>(dialog, "name"), name);
        chooseItem(child<QWidget>(dialog, "type"), type);
        fillRest(dialog);
        clickButton(dialog, u"Add"_s);
    });
    clickButton(list, u"Add"_s);
}

void chooseFaction(const Designer& designer, int line)
{
    const auto& list = child<QTreeWidget>(designer.window, "factionList");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(line)).center());
}

} // namespace

void WorkingDayTest::generatesTheGalaxyOfThePreview()
{
    Galaxy previewed;
    m_designer->dialogs.expect<NewGalaxyDialog>([&](QDialog& dialog) {
        typeInto(child<QWidget>(dialog, "stars"), u"6000"_s);
        typeInto(child<QWidget>(dialog, "radius"), u"5000"_s);
        typeInto(child<QWidget>(dialog, "thickness"), u"200"_s);
        const auto& preview = child<GalaxyPreview>(dialog);
        for (const auto& [seed, arms, core] : {std::tuple("5", "2", "10"), {"6", "4", "25"}, {"7", "3", "15"}}) {
            typeInto(child<QWidget>(dialog, "arms"), QString::fromUtf8(arms));
            typeInto(child<QWidget>(dialog, "core"), QString::fromUtf8(core));
            typeInto(child<QWidget>(dialog, "seed"), QString::fromUtf8(seed));
            const auto isShown = [&, wanted = RecipeSettings{{"arms", arms}, {"seed", seed}}] {
                return std::ranges::includes(preview.galaxy().header().recipe, wanted);
            };
            QVERIFY(QTest::qWaitFor(isShown, 30'000));
        }
        previewed = preview.galaxy();
        clickButton(dialog, u"Generate"_s);
    });
    m_designer->press(Qt::CTRL | Qt::Key_N);
    QCOMPARE(m_designer->galaxy().starCount(), 6000);
    QCOMPARE(difference(m_designer->galaxy(), previewed), QString());
}

void WorkingDayTest::namesSectorsAndGoesToAPastedAddress()
{
    Designer& designer = *m_designer;
    designer.lookAtAll();
    for (int sector = 0; sector < 6; ++sector) {
        const Vec3 middle = designer.galaxy().grid().pointAt(2.5 + sector % 3, sector < 3 ? 3.5 : 4.5);
        const ScreenPoint point = designer.navigator().camera().project(middle).value_or(Vec2(0));
        designer.mouse(QTest::MouseMove, QPointF(point.x, point.y).toPoint());
        designer.expectName(u"March %1"_s.arg(sector));
        designer.press(Qt::SHIFT | Qt::Key_N);
    }
    const Grid& grid = designer.galaxy().grid();
    QCOMPARE(grid.sectorNames.size(), 6U);
    QCOMPARE(grid.sectorNames.at({3, 4}), "March 4");

    const Vec3 place = designer.galaxy().position(500);
    QGuiApplication::clipboard()->setText(
        toQString(grid.addressText(grid.cellAt(place)) + ' ' + std::string(designer.galaxy().name(500))));
    designer.press(Qt::CTRL | Qt::Key_K);
    designer.press(Qt::CTRL | Qt::Key_V);
    designer.takeFirstFound();
    QCOMPARE(designer.document().selectedStar(), 500U);
    QVERIFY(designer.navigator().viewpoint().target == place);
}

void WorkingDayTest::carvesARiftAndPaintsACluster()
{
    Designer& designer = *m_designer;
    designer.lookAtAll();
    const QPoint middle = designer.map.rect().center();
    designer.chooseMenu({u"Tools"_s, u"Erase"_s});
    designer.drag(middle + QPoint(60, 0), middle + QPoint(160, 20));
    const std::int64_t left = designer.galaxy().starCount();
    QCOMPARE_LT(left, 5950);
    QCOMPARE(designer.count(designer.galaxy().chart().clearings.at(0)), 0);

    designer.chooseMenu({u"Tools"_s, u"Scatter"_s});
    designer.mouse(QTest::MouseClick, middle + QPoint(-120, 60));
    QCOMPARE(designer.galaxy().starCount(), left + 200);
    QCOMPARE(designer.count("pinned and x < 0 and y < 0"), 200);
}

void WorkingDayTest::importsTheWritersSheet()
{
    Designer& designer = *m_designer;
    const std::int64_t before = designer.galaxy().starCount();
    designer.dialogs.expectFile(m_folder.write(canonSheet(), u"canon.csv"_s));
    designer.dialogs.expect<ImportDialog>([](ImportDialog& dialog) {
        const auto& verdict = child<QPlainTextEdit>(dialog, "verdict");
        QTRY_VERIFY(verdict.toPlainText().startsWith(u"canon.csv:17"));
        clickButton(dialog, u"Skip bad rows"_s);
        QTRY_VERIFY(verdict.toPlainText().startsWith(u"Will import 59 stars"));
        QVERIFY(verdict.toPlainText().contains(u"\"Twin\""));
        clickButton(dialog, u"Import"_s);
    });
    designer.press(Qt::CTRL | Qt::Key_I);
    QCOMPARE(designer.galaxy().starCount(), before + 59);
    QCOMPARE(designer.count(R"(name in ("東京", "さくら", "Smith, Jones", Twin))"), 5);
}

void WorkingDayTest::movesOneStarButNotByOrbiting()
{
    Designer& designer = *m_designer;
    designer.lookAtAll();
    designer.press(Qt::Key_3);
    designer.settle();
    designer.mouse(QTest::MouseClick, designer.map.rect().center(), Qt::AltModifier);
    QCOMPARE(designer.document().selection().stars.count(), 1);
    const Row star = designer.document().selection().stars.rows().front();
    const auto place = [&] { return designer.galaxy().position(star); };
    for (const auto& [field, text] : {std::pair("name", u"Home"_s), {"x", u"100"_s}, {"y", u"200"_s}, {"z", u"50"_s}})
        designer.set(field, text);
    QVERIFY(place() == Vec3(100, 200, 50));

    designer.chooseMenu({u"Tools"_s, u"Move"_s});
    designer.drag(designer.pointOf(star), designer.pointOf(star) + QPoint(30, 20));
    const Vec3 level = place();
    QVERIFY(level.x > 100 && level.y < 200 && level.z == 50);
    const ScreenPoint arrow =
        Handles(HandleKind::Move, level, designer.navigator().camera()).pointOf(Grip::Z).value_or(Vec2(0));
    designer.drag(QPointF(arrow.x, arrow.y).toPoint(), QPointF(arrow.x, arrow.y - 12).toPoint());
    QVERIFY(Vec2(place()) == Vec2(level) && place().z > 50);

    const Galaxy before = designer.galaxy();
    const double yawDeg = designer.navigator().viewpoint().yawDeg;
    designer.drag(designer.pointOf(star), designer.pointOf(star) + QPoint(40, 0), Qt::AltModifier);
    QVERIFY(designer.navigator().viewpoint().yawDeg != yawDeg);
    QCOMPARE(difference(designer.galaxy(), before), QString());
}

void WorkingDayTest::definesFields()
{
    Designer& designer = *m_designer;
    designer.dialogs.expect<FieldListDialog>([&](QDialog& list) {
        addField(designer, list, u"security"_s, u"Number"_s, [](QDialog& dialog) {
            for (const auto& [name, text] : {std::pair("min", u"0"_s), {"max", u"1"_s}, {"default", u"0.5"_s}})
                typeInto(child<QWidget>(dialog, name), text);
        });
        addField(designer, list, u"economy"_s, u"Choice"_s,
                 [](QDialog& dialog) { typeInto(child<QWidget>(dialog, "choices"), u"mining, trade"_s); });
        addField(designer, list, u"quest giver"_s, u"Star"_s, [](QDialog&) {});
        addField(designer, list, u"secret"_s, u"Text"_s, [](QDialog& dialog) { clickButton(dialog, u"Private"_s); });
        clickButton(list, u"Close"_s);
    });
    designer.chooseMenu({u"Design"_s, u"Fields"_s});
    designer.set("quest_giver", u"Boreal"_s);
    designer.set("secret", u"The traitor lives here"_s);
    QCOMPARE(designer.galaxy().chart().customFields.size(), 4U);
    QCOMPARE(designer.count("name = Home and quest_giver = Boreal and secret ~ *traitor* and security = 0.5"), 1);
}

void WorkingDayTest::growsTerritoriesAndRepaintsABorder()
{
    Designer& designer = *m_designer;
    for (const QString& capital : {u"Aster"_s, u"Boreal"_s, u"Cinder"_s, u"Drift"_s, u"Ember"_s}) {
        designer.goTo(capital);
        designer.press(Qt::SHIFT | Qt::Key_C);
        designer.fill(designer.window, "factionName", capital == u"Ember" ? u"Pirates"_s : capital + u"s"_s);
    }
    designer.lookAtAll();
    designer.dialogs.expect<TerritoriesDialog>([](QDialog& dialog) { clickButton(dialog, u"Grow"_s); });
    designer.chooseMenu({u"Design"_s, u"Grow Territories"_s});
    QCOMPARE(designer.count("faction in (Asters, Boreals, Cinders, Drifts, Pirates)"), designer.galaxy().starCount());

    const StarSet held = designer.matches("faction = Drifts");
    designer.chooseMenu({u"Tools"_s, u"Paint"_s});
    chooseItem(designer.control("paintValue"), u"Drifts"_s);
    designer.settle();
    const QPoint border = (designer.pointOf(designer.star("Drift")) + designer.pointOf(designer.star("Ember"))) / 2;
    designer.drag(border, border - QPoint(0, 30));
    const StarSet gained = designer.matches("faction = Drifts") - held;
    QVERIFY(!gained.isEmpty() && (gained - handEditedStars(designer.galaxy(), HandEdit::Faction)).isEmpty());
}

void WorkingDayTest::renamesInEachFactionsStyleSparingTheCanon()
{
    Designer& designer = *m_designer;
    for (int faction = 0; faction < 5; ++faction) {
        chooseFaction(designer, faction);
        chooseItem(designer.control("factionStyle"), faction % 2 == 0 ? u"frontier"_s : u"eastern"_s);
    }
    const Galaxy before = designer.galaxy();
    QString firstShown;
    designer.dialogs.expect<RenameDialog>([&](QDialog& dialog) {
        chooseItem(child<QWidget>(dialog, "style"), u"The style of each"_s);
        const auto& preview = child<QTableView>(dialog);
        QTRY_VERIFY(preview.isEnabled() && child<QLabel>(dialog, "counts").text().contains(u"spared: 60"));
        firstShown = preview.model()->index(0, 1).data().toString();
        clickButton(dialog, u"Rename"_s);
    });
    designer.chooseMenu({u"Design"_s, u"Rename Stars"_s});
    QCOMPARE(designer.count("name = \"" + firstShown.toStdString() + '"'), 1);
    const StarSet canon = handEditedStars(before, HandEdit::Name);
    for (const Row star : before.stars().rows())
        QCOMPARE(designer.galaxy().name(star) == before.name(star), canon.contains(star));
}

void WorkingDayTest::placesSpacedStations()
{
    Designer& designer = *m_designer;
    const std::string homes = "faction = Drifts and class in (G, K)";
    designer.filterBy(toQString(homes));
    designer.dialogs.expect<StationsDialog>([](QDialog& dialog) {
        typeInto(child<QWidget>(dialog, "amount"), u"3"_s);
        typeInto(child<QWidget>(dialog, "spacing"), u"200"_s);
        clickButton(dialog, u"Replace"_s);
        clickButton(dialog, u"Place"_s);
    });
    designer.chooseMenu({u"Design"_s, u"Place Stations"_s});
    const std::vector<Row> ports = designer.matches(homes + " and station").rows();
    QCOMPARE(std::ssize(ports), std::lround(0.03 * double(designer.count(homes))));
    for (const Row one : ports) {
        for (const Row other : ports)
            QVERIFY(one == other
                    || glm::distance(designer.galaxy().position(one), designer.galaxy().position(other)) >= 200);
    }
}

void WorkingDayTest::savesAFilterAndSortsItsMatches()
{
    Designer& designer = *m_designer;
    designer.filterBy(u"faction = Pirates"_s);
    designer.chooseMenu({u"Select"_s, u"Select All Matches"_s});
    designer.set("security", u"0.2"_s);
    designer.filterBy(u"station and security < 0.3"_s);
    const StarSet risky = designer.matches("station and faction = Pirates");
    QVERIFY(risky.count() > 5 && designer.window.workspace().filter().matches() == risky);
    designer.lookAtAll();
    QVERIFY(designer.window.workspace().scene().current()->isDimmed(designer.star("Aster")));
    designer.expectName(u"Risky ports"_s);
    click(designer.control("filterSave"));
    QVERIFY(designer.matches(R"(filter("Risky ports"))") == risky);

    designer.press(Qt::CTRL | Qt::Key_T);
    auto& grid = child<StarGrid>(designer.window);
    const Listing& listing = child<TablePanel>(designer.window).listing();
    QTRY_VERIFY(grid.isVisible() && !listing.isStale() && !listing.isBusy());
    QTest::mouseClick(grid.header().viewport(), Qt::LeftButton, {}, {grid.cellRect(0, Field::Name).center().x(), 8});
    QTRY_VERIFY(!listing.isStale() && !listing.isBusy());
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.cellRect(0, Field::Name).center());
    const auto nameOf = [&](Row star) { return foldCase(designer.galaxy().name(star)); };
    QCOMPARE(designer.document().selectedStar(), std::ranges::min(risky.rows(), {}, nameOf));
}

void WorkingDayTest::editsAllMatchesUndoesAndRedoes()
{
    Designer& designer = *m_designer;
    designer.filterBy(u"security < 0.3"_s);
    designer.chooseMenu({u"Select"_s, u"Select All Matches"_s});
    const Galaxy before = designer.galaxy();
    chooseItem(designer.scrollTo("economy"), u"mining"_s);
    QVERIFY(designer.matches("economy = mining") == designer.matches("faction = Pirates"));
    designer.chooseMenu({u"Edit"_s, u"Undo"_s});
    QCOMPARE(difference(designer.galaxy(), before), QString());
    QVERIFY2(designer.label("toast").startsWith(u"Undone: "), qPrintable(designer.label("toast")));
    designer.chooseMenu({u"Edit"_s, u"Redo"_s});
    QVERIFY(designer.matches("economy = mining") == designer.matches("faction = Pirates"));
    click(designer.control("filterClear"));
}

void WorkingDayTest::editsASystemAndReturnsToTheSameView()
{
    Designer& designer = *m_designer;
    designer.goTo(u"Home"_s);
    const Row home = designer.star("Home");
    const Viewpoint view = designer.navigator().viewpoint();
    const std::size_t bodyCount = systemOf(designer.galaxy(), home).bodies.size();
    designer.mouse(QTest::MouseDClick, designer.pointOf(home));
    QTRY_VERIFY(designer.shows(home));
    for (const QString& entry : {u"Add Planet"_s, u"Add Moon"_s, u"Add Station"_s})
        designer.chooseMenu({u"System"_s, entry});
    designer.fill(designer.window, "body_eccentricity", u"0.125"_s);
    designer.chooseMenu({u"System"_s, u"Leave System"_s});
    const std::vector<Body> bodies = systemOf(designer.galaxy(), home).bodies;
    QCOMPARE(bodies.size(), bodyCount + 3);
    QVERIFY(std::ranges::any_of(
        bodies, [](const Body& body) { return body.kind == BodyKind::Station && body.orbit.eccentricity == 0.125; }));
    designer.settle();
    QVERIFY(designer.map.isVisible() && designer.navigator().viewpoint() == view);

    designer.dialogs.expectFile(m_path);
    designer.press(Qt::CTRL | Qt::Key_S);
    QTRY_VERIFY(!designer.document().isModified());
    m_noon = designer.galaxy();
}

} // namespace starwright
