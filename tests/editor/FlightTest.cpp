#include "SystemFixture.h"
#include "editor/flight/Cockpit.h"
#include "editor/flight/FlightView.h"
#include "editor/routes/LiveRoute.h"

#include <QDockWidget>
#include <QSignalSpy>
#include <QSlider>

namespace starwright {
namespace {

/// The editor, aboard a ship at a selected star.
struct FlightFixture : SystemFixture {
    FlightFixture() { chooseMenu({u"Travel"_s, u"Fly"_s}); }

    /// Drags the sky until a star is under the crosshair, and returns that star.
    Row aim()
    {
        for (int drags = 0; drags < 200 && !cockpitView.aimedStar(); ++drags) {
            QTest::mousePress(&cockpitView, Qt::LeftButton, {}, {200, 200});
            QTest::mouseMove(&cockpitView, {215, 200});
            QTest::mouseRelease(&cockpitView, Qt::LeftButton, {}, {215, 200});
        }
        return cockpitView.aimedStar().value();
    }

    Row home = selectStar();
    Flight& flight = child<Cockpit>(window).flight();
    FlightView& cockpitView = child<FlightView>(window);
    LiveRoute& route = child<LiveRoute>(window);
};

} // namespace

class FlightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flyingThereOpensTheSystemAndMovesTheMarker()
    {
        FlightFixture editor;
        QVERIFY(editor.cockpitView.isVisible());
        QVERIFY(editor.label("statusStar").contains(u"look round"));
        editor.route.setDrive({.rangeLy = 1e6});
        child<QSlider>(editor.window, "flightSpeed").triggerAction(QSlider::SliderToMaximum);
        const Row goal = editor.aim();
        editor.press(Qt::Key_Return);
        QTRY_VERIFY(editor.shows(goal));
        QCOMPARE(editor.galaxy().chart().marker, editor.galaxy().id(goal));
        editor.chooseMenu({u"Edit"_s, u"Undo"_s});
        QCOMPARE(editor.galaxy().chart().marker, editor.original.chart().marker);
        QVERIFY(!editor.document().isModified());
    }

    void autopilotSaysWhenThereIsNoRoute()
    {
        FlightFixture editor;
        editor.route.setDrive({.rangeLy = 0.001});
        editor.aim();
        editor.press(Qt::Key_Return);
        QTRY_VERIFY(editor.label("flightStatus").startsWith(u"There is no route to"_s));
        QVERIFY(!editor.flight.isRunning());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.map.isVisible());
        QCOMPARE(editor.document().selectedStar(), editor.home);
    }

    void commandsOfTheMapWaitUntilItIsInSight()
    {
        FlightFixture editor;
        const QAction& remove = child<QAction>(editor.window, "delete-star");
        QVERIFY(!remove.isEnabled());
        editor.press(Qt::Key_Tab);
        QVERIFY(remove.isEnabled());
        editor.press(Qt::Key_Tab);
        QVERIFY(!remove.isEnabled());
        editor.press(Qt::Key_Escape);
        QVERIFY(remove.isEnabled());
    }

    void plannedRouteFliesUnderTheMapAndPauses()
    {
        FlightFixture editor;
        child<QSlider>(editor.window, "flightSpeed").triggerAction(QSlider::SliderToMinimum);
        editor.route.setDrive({.rangeLy = 1e6});
        editor.route.setStart(editor.galaxy().id(editor.home));
        editor.route.setEnd(editor.galaxy().id(editor.aim()));
        QTRY_VERIFY(editor.route.isFound());
        editor.route.fly();
        editor.press(Qt::Key_Tab);
        QVERIFY(editor.map.isVisible());
        const Viewpoint before = editor.navigator().destination();
        editor.press(Qt::Key_Plus);
        QCOMPARE_LT(editor.navigator().destination().spanLy, before.spanLy);
        QTRY_VERIFY(editor.flight.ship().hopsFlown() > 0);

        editor.press(Qt::Key_Space);
        const QSignalSpy moves(&editor.flight, &Flight::moved);
        QTest::qWait(80);
        QVERIFY(moves.isEmpty());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.cockpitView.isVisible());
    }

    void panelsMakeWayAndComeBackAsTheyWere()
    {
        SystemFixture editor;
        const Row home = editor.selectStar();
        editor.press(Qt::CTRL | Qt::Key_H);
        editor.press(Qt::CTRL | Qt::Key_J);
        const auto places = [&editor] {
            QList<QRect> rects;
            for (const QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
                if (!dock->visibleRegion().isEmpty())
                    rects.append(dock->geometry());
            }
            return rects;
        };
        QTRY_COMPARE(places().size(), 5);
        editor.settle();
        const QList<QRect> before = places();
        Flight& flight = child<Cockpit>(editor.window).flight();
        flight.board(home);
        QVERIFY(places().isEmpty());
        editor.press(Qt::Key_Escape);
        QTRY_COMPARE(places(), before);
        QVERIFY(!child<QDockWidget>(editor.window, "routes").visibleRegion().isEmpty());

        const Row goal = editor.loneStar();
        flight.setHopsPerSecond(10);
        flight.fly({home, goal});
        QTRY_VERIFY(editor.shows(goal));
        QVERIFY(places().isEmpty());
        editor.visit.leave();
        QTRY_COMPARE(places(), before);
    }

    void mapOpensOnTheRouteAndLeavingTakesThatBack()
    {
        FlightFixture editor;
        const Row goal = editor.aim();
        editor.flight.fly({editor.home, goal});
        editor.flight.setRunning(false);
        Viewpoint left = editor.navigator().viewpoint();
        left.target = editor.galaxy().position(editor.home);
        left.spanLy = 0.01;
        editor.navigator().moveTo(left);
        editor.press(Qt::Key_Tab);
        QVERIFY(editor.map.rect().contains(editor.pointOf(editor.home)));
        QVERIFY(editor.map.rect().contains(editor.pointOf(goal)));
        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.navigator().viewpoint() == left);
    }

    void reducedMotionEndsStreaksAndGlides()
    {
        FlightFixture editor;
        child<QSlider>(editor.window, "flightSpeed").triggerAction(QSlider::SliderToMinimum);
        editor.flight.fly({editor.home, editor.aim()});
        QTRY_VERIFY(editor.flight.warp().sinceTrailEnd != Vec3(0));
        editor.chooseMenu({u"View"_s, u"Reduce Motion"_s});
        QCOMPARE(editor.flight.warp().sinceTrailEnd, Vec3(0));
        editor.press(Qt::Key_Escape);
        editor.window.workspace().goToStar(editor.home);
        QCOMPARE(editor.navigator().viewpoint().target, editor.galaxy().position(editor.home));
    }
};

} // namespace starwright

EDITOR_TEST_MAIN(starwright::FlightTest)
#include "FlightTest.moc"
