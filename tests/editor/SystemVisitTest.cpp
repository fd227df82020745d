#include "SystemFixture.h"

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
        QTest::qWait(2 * WheelBrake::pauseMs);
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
        QTest::keyClick(&child<QSlider>(editor.window, "timeSlider"), Qt::Key_PageUp);
        QVERIFY(std::abs(editor.view.day() - 36.5) < 0.5);
        editor.press(Qt::Key_T);
        QVERIFY(editor.view.scale() == SystemScale::True);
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
