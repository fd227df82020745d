#include "EditorFixture.h"
#include "editor/routes/LiveRoute.h"
#include "support/PlacedStars.h"

#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QInputDialog>
#include <QSlider>

using namespace starwright;

namespace {

/// Three stars 10 ly apart, and one more beyond a gap of 25 ly.
struct Planner : EditorFixture {
    Planner()
    {
        document().reset(
            galaxyOf({{"Home", {0, 0, 0}}, {"Mid", {10, 0, 0}}, {"Edge", {20, 0, 0}}, {"Far", {45, 0, 0}}}));
    }

    void fill(const QWidget& parent, const char* name, const QString& text)
    {
        typeInto(child<QWidget>(parent, name), text);
        press(Qt::Key_Return);
    }

    void answer(const QString& name)
    {
        dialogs.expect<QInputDialog>([name](QInputDialog& dialog) {
            dialog.setTextValue(name);
            dialog.accept();
        });
    }

    QString legendTitle() { return window.workspace().scene().current()->coloring().title; }

    LiveRoute& route = child<LiveRoute>(window);
    QDockWidget& dock = child<QDockWidget>(window, "routes");
};

} // namespace

class RoutesPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTypedRouteComesIntoViewAndIsNamedAfterItsEnds()
    {
        Planner editor;
        editor.navigator().moveTo({.target = {500, 500, 0}, .spanLy = 2});
        editor.chooseMenu({u"Travel"_s, u"Plan a Route"_s});
        editor.type(u"Home"_s);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.route.journey().stops.front(), editor.galaxy().id(0));
        QTRY_VERIFY(child<QWidget>(editor.dock, "routeEnd").hasFocus());
        editor.fill(editor.dock, "routeEnd", u"Edge"_s);
        QTRY_VERIFY(editor.frames(0, editor.galaxy().rowOf(editor.route.journey().stops.back()).value()));

        editor.dialogs.expect<QInputDialog>([](QInputDialog& dialog) { dialog.accept(); });
        editor.chooseMenu({u"Travel"_s, u"Save Route"_s});
        QCOMPARE(editor.galaxy().chart().routes.at(0).name, "Home - Edge");
        editor.chooseMenu({u"Travel"_s, u"Clear Route"_s});
        editor.route.setStart(editor.galaxy().id(0));
        editor.route.setEnd(editor.galaxy().id(2));
        editor.dialogs.expect<QInputDialog>([](QInputDialog& dialog) {
            QCOMPARE(dialog.textValue(), QString());
            dialog.reject();
        });
        editor.chooseMenu({u"Travel"_s, u"Save Route"_s});
    }

    void theMenuFliesARouteOnceThereIsOne()
    {
        Planner editor;
        QVERIFY(!child<QAction>(editor.window, "fly-route").isEnabled());
        editor.route.setStart(editor.galaxy().id(0));
        editor.route.setEnd(editor.galaxy().id(1));
        QTRY_VERIFY(editor.route.isFound());
        editor.chooseMenu({u"Travel"_s, u"Fly Route"_s});
        QVERIFY(child<QAction>(editor.window, "leave-flight").isEnabled());
    }

    void aBlockedRouteIsExplainedBridgedAndSaved()
    {
        Planner editor;
        editor.document().select(0);
        editor.chooseMenu({u"Travel"_s, u"Route from Here"_s});
        editor.fill(editor.dock, "driveRange", u"10"_s);
        editor.fill(editor.dock, "routeEnd", u"far"_s);
        QTRY_VERIFY(editor.label("routeStatus").contains(u"least range that works is 25 ly"));
        QCOMPARE(editor.legendTitle(), u"No route");

        editor.settle();
        clickButton(editor.dock, u"Show Gap"_s);
        QCOMPARE(editor.window.workspace().navigator().destination().target.x, 32.5);
        editor.dialogs.expectMessage(u"Add 2 bridging stars?"_s, QMessageBox::Cancel);
        clickButton(editor.dock, u"Add Bridging"_s);
        QCOMPARE(editor.galaxy().starCount(), 4);
        editor.dialogs.expectMessage(u"Add 2 bridging stars?"_s, QMessageBox::Yes);
        clickButton(editor.dock, u"Add Bridging"_s);
        QTRY_VERIFY(editor.label("routeStatus").startsWith(u"5 jump"));
        QCOMPARE(editor.legendTitle(), u"Temperature");
        editor.settle();
        click(child<QWidget>(editor.dock, "routeCopy"));
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"\n1,2,Mid,"));

        editor.document().undo();
        QTRY_VERIFY(editor.label("routeStatus").startsWith(u"No route"));
        editor.settle();
        clickButton(editor.dock, u"Use 25 ly"_s);
        editor.fill(editor.dock, "routeWaypoint", u"Mid"_s);
        QTRY_VERIFY(editor.label("routeStatus").startsWith(u"3 jump"));

        editor.answer(u"Scout"_s);
        editor.chooseMenu({u"Travel"_s, u"Save Drive"_s});
        editor.answer(u"Trail"_s);
        editor.chooseMenu({u"Travel"_s, u"Save Route"_s});
        const Journey saved = editor.galaxy().chart().routes.at(0);
        QCOMPARE(saved.drive.name, "Scout");
        editor.chooseMenu({u"Travel"_s, u"Clear Route"_s});
        QVERIFY(!editor.route.hasEnds());
        chooseItem(child<QWidget>(editor.dock, "savedRoutes"), u"Trail"_s);
        QVERIFY(editor.route.journey() == saved);

        const auto& list = child<QComboBox>(editor.dock, "savedRoutes");
        editor.document().select(1);
        editor.dialogs.expectMessage(u"Trail"_s, QMessageBox::Yes);
        editor.chooseMenu({u"Edit"_s, u"Delete"_s});
        QTRY_VERIFY(editor.route.journey().stops.size() == 2);
        QTRY_VERIFY(editor.label("routeStatus").startsWith(u"2 jump"));
        editor.document().undo();
        QVERIFY(editor.route.journey() == saved);
        QCOMPARE(list.currentText(), u"Trail"_s);
        editor.fill(editor.dock, "driveRange", u"30"_s);
        QCOMPARE(list.currentText(), u"Trail (modified)"_s);
    }

    void aBadRangeIsRefusedWithItsCause()
    {
        Planner editor;
        editor.chooseMenu({u"Travel"_s, u"Plan a Route"_s});
        editor.fill(editor.dock, "driveRange", u"10"_s);
        QString warning;
        const QObject listener;
        connect(&editor.window.workspace(), &Workspace::reported, &listener,
                [&](const Report& report) { warning = report.warnings.join(u' '); });
        for (const auto& [text, cause] :
             {std::pair(u"0"_s, u"more than 0 ly, so 0 "_s), std::pair(u"-3"_s, u"more than 0 ly, so -3 "_s),
              std::pair(u"2,375"_s, u"Write 2375 or 2.375."_s), std::pair(u"abc"_s, u"\"abc\" is not a number"_s)}) {
            editor.fill(editor.dock, "driveRange", text);
            QVERIFY2(warning.contains(cause), qPrintable(warning));
            QCOMPARE(editor.route.journey().drive.rangeLy, 10.0);
        }
    }

    void savedDrivesGoWithTheirGalaxy()
    {
        Planner editor;
        const Galaxy plain = editor.galaxy();
        Chart chart = plain.chart();
        chart.drives = {{"Scout", Drive::Kind::Jump, 12}};
        editor.document().apply({.chart = chart});
        const auto lists = editor.window.findChildren<QComboBox*>(u"driveList"_s);
        const auto offersScout = [](const QComboBox* list) { return list->findText(u"Scout"_s) >= 0; };
        QCOMPARE(std::ranges::count_if(lists, offersScout), 4);
        editor.document().reset(plain);
        QVERIFY(std::ranges::none_of(lists, offersScout));
    }

    void reachFollowsItsSliderAndEndsWithItsDock()
    {
        Planner editor;
        editor.document().select(0);
        editor.chooseMenu({u"Travel"_s, u"Reach from Here"_s});
        auto& dock = child<QDockWidget>(editor.window, "reach");
        editor.fill(dock, "driveRange", u"10"_s);
        QTRY_VERIFY(editor.label("reachStatus").startsWith(u"3 of 4"));
        QCOMPARE(editor.legendTitle(), u"Jumps from Home");
        QCOMPARE(editor.window.workspace().scene().current()->coloring().legend.at(0).text, u"0 to 1"_s);
        QTest::keyClick(&child<QSlider>(dock), Qt::Key_End);
        QTRY_VERIFY(editor.label("reachStatus").startsWith(u"4 of 4"));
        dock.close();
        QCOMPARE(editor.legendTitle(), u"Temperature");
    }
};

EDITOR_TEST_MAIN(RoutesPanelTest)
#include "RoutesPanelTest.moc"
