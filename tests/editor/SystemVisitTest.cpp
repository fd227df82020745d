#include "SystemFixture.h"
#include "editor/map/ReducedMotion.h"

#include <QDockWidget>
#include <QSignalSpy>
#include <QSlider>

#include <malloc.h>

using namespace starwright;

namespace {

/// Turns the wheel by a notch over a point of `widget`; inward is positive.
void turnWheel(QWidget& widget, QPoint point, int notches)
{
    QWheelEvent wheel(point, widget.mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&widget, &wheel);
}

/// The bytes that are allocated and not freed, once pending deletions are done.
std::int64_t heapBytes()
{
    QTest::qWait(300);
    const auto heap = mallinfo2();
    return std::int64_t(heap.uordblks + heap.hblkhd);
}

} // namespace

class SystemVisitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDoubleClickEntersAndEscapeReturnsToTheSameView()
    {
        SystemFixture editor;
        const Camera before = editor.navigator().camera();
        const auto& properties = child<QDockWidget>(editor.window, "properties");
        const QRect propertiesBefore = properties.geometry();
        const Row star = editor.enterStar();
        QVERIFY(editor.shows(star));
        QVERIFY(!properties.isVisible());
        QTest::qWait(2 * QApplication::doubleClickInterval());
        QCOMPARE(editor.window.size(), QSize(1366, 768));
        QVERIFY(editor.view.width() > 800);

        editor.press(Qt::Key_Escape);
        QVERIFY(editor.map.isVisible() && editor.map.hasFocus());
        editor.settle();
        QVERIFY(editor.navigator().camera() == before);
        QCOMPARE(properties.geometry(), propertiesBefore);
        QVERIFY(editor.document().selectedStar() == star);
        QVERIFY(!editor.window.isWindowModified());
    }

    void withReducedMotionASystemOpensAtOnceAtALowPitch()
    {
        SystemFixture editor;
        setMotionReduced(true);
        const auto restore = qScopeGuard([] { setMotionReduced(false); });
        editor.press(Qt::Key_1);
        QCOMPARE(editor.navigator().viewpoint().pitchDeg, 90);
        editor.settle();
        editor.enterStar();
        QTRY_COMPARE(editor.view.viewpoint().pitchDeg, 26);
    }

    void hintsNameTheKeysThatWereChosen()
    {
        SystemFixture editor;
        child<QAction>(editor.window, "leave-system").setShortcut(Qt::Key_F9);
        child<QAction>(editor.window, "select-none").setShortcut(Qt::Key_F8);
        editor.enterStar();
        QTRY_VERIFY(editor.label("statusStar").contains(u"F9 returns"));
        QVERIFY(child<QWidget>(editor.window, "crumbGalaxy").toolTip().endsWith(u"(F9)"));
        editor.press(Qt::Key_F9);
        editor.press(Qt::CTRL | Qt::Key_A);
        editor.mouse(QTest::MouseMove, {2, 2});
        QTRY_VERIFY(editor.label("statusStar").contains(u"F8 deselects"));
    }

    void aGlideThatAClickBeganDoesNotGoOnInside()
    {
        SystemFixture editor;
        const Viewpoint before = editor.navigator().viewpoint();
        editor.mouse(QTest::MouseClick, editor.pointOf(editor.loneStar()));
        editor.press(Qt::Key_E);
        QTest::qWait(2 * QApplication::doubleClickInterval());
        QVERIFY(editor.visit.isInside());
        QVERIFY(editor.navigator().destination() == before);
    }

    void zoomingOnEntersAfterAHintAndLeftoverNotchesDoNothing()
    {
        SystemFixture editor;
        const Row star = editor.loneStar();
        bool wasHinted = false;
        for (int notch = 0; notch < 60 && !editor.visit.isInside(); ++notch) {
            wasHinted = editor.label("toast").startsWith(u"Keep zooming");
            turnWheel(editor.map, editor.pointOf(star), 1);
        }
        QVERIFY(wasHinted);
        QVERIFY(editor.shows(star));

        const Viewpoint left = editor.navigator().viewpoint();
        Q_EMIT editor.view.zoomedOut();
        for (const int notches : {-1, -1, -1, 1})
            turnWheel(editor.map, editor.pointOf(star), notches);
        QVERIFY(editor.map.isVisible());
        QVERIFY(editor.navigator().destination() == left);
        QTest::qWait(2 * WheelSuppressor::pauseMs);
        turnWheel(editor.map, editor.pointOf(star), -1);
        QVERIFY(editor.navigator().destination().spanLy > left.spanLy);
    }

    void theBreadcrumbLeadsToTheGalaxyAndTheSector()
    {
        SystemFixture editor;
        const Viewpoint before = editor.navigator().viewpoint();
        const Row star = editor.enterStar();
        click(child<QWidget>(editor.window, "crumbGalaxy"));
        QVERIFY(editor.map.isVisible() && editor.navigator().destination() == before);

        click(child<QWidget>(editor.window, "systemEnter"));
        QVERIFY(editor.shows(star));
        click(child<QWidget>(editor.window, "crumbSector"));
        QVERIFY(editor.map.isVisible());
        const Grid& grid = editor.galaxy().grid();
        QVERIFY(grid.cellAt(editor.navigator().destination().target) == grid.cellAt(editor.galaxy().position(star)));
    }

    void followsTheSelectionAndLeavesWhenTheStarIsGone()
    {
        SystemFixture editor;
        const Row other = (editor.enterStar() + 1) % 400;
        editor.window.workspace().goToStar(other);
        QVERIFY(editor.shows(other));
        editor.document().apply({.removed = {editor.galaxy().id(other)}});
        QVERIFY(editor.map.isVisible());

        editor.document().undo();
        editor.document().select(other);
        editor.chooseMenu({u"Go"_s, u"Enter System"_s});
        QVERIFY(editor.shows(other));
        editor.document().reset(editor.original);
        QVERIFY(editor.map.isVisible());
    }

    void theMapsKeysRestInsideAndWorkAgainOutside()
    {
        SystemFixture editor;
        const Row star = editor.enterStar();
        const Viewpoint before = editor.navigator().viewpoint();
        for (const QKeyCombination keys : QList<QKeyCombination>{Qt::Key_Delete, Qt::CTRL | Qt::Key_D, Qt::Key_N,
                                                                 Qt::CTRL | Qt::Key_X, Qt::Key_G, Qt::Key_F, Qt::Key_1})
            editor.press(keys);
        QVERIFY(editor.shows(star));
        QVERIFY(!editor.window.isWindowModified() && !editor.map.tool());
        QVERIFY(editor.navigator().destination() == before);

        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_G);
        QVERIFY(editor.map.tool());
        editor.press(Qt::Key_Delete);
        QVERIFY(!editor.galaxy().stars().contains(star));
    }

    void timePlaysPausesAndScrubs()
    {
        SystemFixture editor;
        editor.enterStar();
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(editor.view.day() > 0);
        editor.press(Qt::Key_Space);
        QVERIFY(!editor.view.isPlaying());
        editor.chooseMenu({u"System"_s, u"Back to Day 0"_s});
        editor.pages.edits().add(Addition::Planet);
        editor.visit.select(std::nullopt);
        double longestDays = 0;
        for (const Body& body : editor.visit.system().bodies)
            longestDays = std::max(longestDays, body.kind == BodyKind::Planet ? body.orbit.periodDays : 0);
        auto& slider = child<QSlider>(editor.window, "timeSlider");
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {slider.width() * 3 / 4, 1});
        QVERIFY(std::abs(editor.view.day() / longestDays - 0.75) < 0.02);
        editor.press(Qt::Key_T);
        QVERIFY(editor.view.scale() == SystemScale::True);
    }

    void aZoomThatBeginsOnANameEntersThatStar()
    {
        SystemFixture editor;
        const Row star = editor.loneStar();
        editor.document().select(star);
        editor.settle();
        const QPoint name = editor.pointOf(star) + QPoint(30, 0);
        for (int notch = 0; notch < 80 && !editor.visit.isInside(); ++notch)
            turnWheel(editor.map, name + QPoint(notch % 2, 0), 1);
        QVERIFY(editor.shows(star));
    }

    void aLockedStarOffersNoEditsUntilItIsUnlocked()
    {
        SystemFixture editor;
        editor.enterStar();
        editor.pages.edits().add(Addition::Planet);
        const auto enabledCount = [&] {
            return std::ranges::count_if(QList{"add-planet", "delete-body", "reroll-system"},
                                         [&](const char* id) { return child<QAction>(editor.window, id).isEnabled(); });
        };
        editor.press(Qt::CTRL | Qt::Key_L);
        QTRY_VERIFY(editor.visit.isLocked());
        QCOMPARE(enabledCount(), 0);
        QVERIFY(child<QAction>(editor.window, "frame-body").isEnabled());
        click(child<QWidget>(editor.window, "systemUnlock"));
        QVERIFY(!editor.visit.isLocked());
        QCOMPARE(enabledCount(), 3);
    }

    void aReportLeavesThePictureItsSize()
    {
        SystemFixture editor;
        editor.enterStar();
        QCoreApplication::processEvents();
        const QSize before = editor.view.size();
        editor.pages.edits().reroll();
        QVERIFY(editor.label("systemReport").contains(u"Undo"));
        Q_EMIT editor.window.workspace().reported({.warnings = QStringList(6, u"Its orbit crosses another."_s)});
        QCoreApplication::processEvents();
        QCOMPARE(editor.view.size(), before);
    }

    void theFloatingDockIsAwayInside()
    {
        SystemFixture editor;
        editor.document().select(editor.loneStar());
        auto& dock = child<QDockWidget>(editor.window, "system");
        dock.setFloating(true);
        editor.visit.enter();
        QVERIFY(!dock.isVisible());
        editor.visit.leave();
        QVERIFY(dock.isVisible() && dock.isFloating());
    }

    void selectingStarsAndMovingTheDockDoNotGrowMemory()
    {
        SystemFixture editor(500);
        auto& dock = child<QDockWidget>(editor.window, "system");
        QSignalSpy pictures(&child<SystemView>(dock), &SystemView::pictureDrawn);
        const auto exercise = [&](Row stars, int moves) {
            for (Row star = 0; star < stars; ++star) {
                editor.document().select(star);
                QCoreApplication::processEvents();
            }
            for (int move = 0; move < moves; ++move) {
                for (const bool floats : {true, false}) {
                    pictures.clear();
                    dock.setFloating(floats);
                    QTRY_VERIFY(!pictures.isEmpty());
                }
                dock.close();
                QCoreApplication::processEvents();
                dock.show();
            }
            QTest::qWait(2000); // Tens of megabytes come and go until the dock has been drawn again.
        };
        exercise(50, 5);
        const std::int64_t before = heapBytes();
        exercise(500, 50);
        const std::int64_t grown = heapBytes() - before;
        qInfo("The heap grew by %lld bytes.", qlonglong(grown));
        QVERIFY(grown < 4'000'000);
    }
};

EDITOR_TEST_MAIN(SystemVisitTest)
#include "SystemVisitTest.moc"
