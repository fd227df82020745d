#include "EditorFixture.h"
#include "core/Text.h"
#include "editor/actions/ActionRegistry.h"
#include "view/overlays/MapColors.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace starwright;

namespace {

/// The number of pixels in `area` that are close to the green of hovering.
int greenPixels(const QImage& image, const QRect& area)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += std::abs(qRed(pixel) - qRed(mapColors::hover)) < 40 && qGreen(pixel) > qRed(pixel) + 80
                     && qGreen(pixel) > qBlue(pixel) + 50;
        }
    }
    return count;
}

/// Whether the camera sets off within the time that a click waits to become a double click, and as long again.
bool setsOff(EditorFixture& editor)
{
    return QSignalSpy(&editor.navigator(), &Navigator::moved).wait(2 * QApplication::doubleClickInterval());
}

void drag(EditorFixture& editor, QPoint from, QPoint to, Qt::MouseButton button)
{
    editor.mouse(QTest::MousePress, from, {}, button);
    editor.mouse(QTest::MouseMove, (from + to) / 2);
    editor.mouse(QTest::MouseMove, to);
    editor.mouse(QTest::MouseRelease, to, {}, button);
}

/// Types into the search box and presses Enter at once, whether or not the choices have come.
void search(EditorFixture& editor, const QString& text)
{
    editor.press(Qt::CTRL | Qt::Key_K);
    editor.type(text);
    editor.press(Qt::Key_Return);
    QTRY_VERIFY(editor.map.hasFocus());
}

QList<QAction*> entriesOf(const QWidget& menu)
{
    QList<QAction*> entries;
    for (QAction* action : menu.actions())
        entries += action->menu() ? entriesOf(*action->menu()) : QList{action};
    return entries;
}

/// No two of `actions` share a key, leaving out those whose group is switched off.
void verifyDistinctKeys(const QList<QAction*>& actions)
{
    QSet<QKeySequence> taken;
    for (const QAction* action : actions) {
        if (action->actionGroup() && !action->actionGroup()->isEnabled())
            continue;
        for (const QKeySequence& keys : action->shortcuts()) {
            QVERIFY2(!keys.isEmpty() && !taken.contains(keys), qPrintable(action->objectName()));
            taken.insert(keys);
        }
    }
}

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hoveringRingsAStarInGreenAndNamesIt()
    {
        EditorFixture editor;
        const Row star = editor.loneStar();
        const QPoint point = editor.pointOf(star);
        editor.mouse(QTest::MouseMove, point + QPoint(2, 1));
        QVERIFY(editor.map.hoveredStar() == star);
        QVERIFY(editor.label("statusStar").endsWith(toQString(editor.galaxy().name(star))));

        const QImage hovered = editor.settle();
        for (const QPoint corner : {QPoint(-14, -14), QPoint(0, -14), QPoint(-14, 0), QPoint(0, 0)})
            QCOMPARE_GT(greenPixels(hovered, {point + corner, QSize(14, 14)}), 5);
        QCOMPARE_GT(greenPixels(hovered, {point + QPoint(18, -10), QSize(70, 20)}), 20); // The name.

        editor.mouse(QTest::MouseMove, {3, 3});
        QCOMPARE(greenPixels(editor.settle(), {point - QPoint(20, 20), QSize(110, 40)}), 0);
    }

    void aClickGlidesToTheStarAndOrbitsTurnRoundIt()
    {
        EditorFixture editor;
        const Row star = editor.loneStar();
        const QPoint point = editor.pointOf(star);
        editor.mouse(QTest::MouseClick, point);
        QVERIFY(editor.document().selectedStar() == star);
        QCOMPARE(editor.pointOf(star), point);
        QVERIFY(setsOff(editor));
        editor.settle();
        const Viewpoint arrived = editor.navigator().viewpoint();
        QCOMPARE_LT(glm::distance(arrived.target, editor.galaxy().position(star)), 1e-6);

        const QPoint center = editor.pointOf(star);
        drag(editor, {150, 150}, {260, 190}, Qt::LeftButton);
        editor.press(Qt::Key_Left);
        editor.settle();
        QVERIFY(editor.navigator().viewpoint().yawDeg != arrived.yawDeg);
        QVERIFY(editor.navigator().viewpoint().pitchDeg != arrived.pitchDeg);
        QCOMPARE(editor.pointOf(star), center);
        QVERIFY(editor.document().selectedStar() == star);
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
        QVERIFY(!editor.window.isWindowModified());
    }

    void aClickWithAModifierLeavesTheCameraStill()
    {
        EditorFixture editor;
        const Viewpoint before = editor.navigator().viewpoint();
        for (const Qt::KeyboardModifier modifier : {Qt::ControlModifier, Qt::ShiftModifier, Qt::AltModifier}) {
            const Row star = editor.loneStar();
            editor.document().select(std::nullopt);
            editor.mouse(QTest::MouseClick, editor.pointOf(star), modifier);
            QVERIFY(editor.document().selectedStar() == star);
            QVERIFY(!setsOff(editor));
            QVERIFY(editor.navigator().viewpoint() == before);
        }
    }

    void aDragFromAStarNeitherSelectsItNorGlides()
    {
        EditorFixture editor;
        editor.press(Qt::Key_1);
        editor.settle();
        const Row star = editor.loneStar();
        const QPoint to = editor.pointOf(star) + QPoint(40, 30);
        drag(editor, editor.pointOf(star), to, Qt::RightButton);
        QCOMPARE(editor.pointOf(star), to);

        const Vec3 target = editor.navigator().viewpoint().target;
        drag(editor, to, to + QPoint(20, 0), Qt::LeftButton);
        QVERIFY(!setsOff(editor));
        QVERIFY(editor.navigator().viewpoint().target == target);
        QVERIFY(!editor.document().selectedStar());
    }

    void theWheelZoomsTowardTheCursor()
    {
        EditorFixture editor;
        const Row star = editor.loneStar();
        const QPoint point = editor.pointOf(star);
        const double spanLy = editor.navigator().viewpoint().spanLy;
        editor.mouse(QTest::MouseMove, point);
        for (int notch = 0; notch < 10; ++notch) {
            QWheelEvent wheel(point, editor.map.mapToGlobal(point), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&editor.map, &wheel);
        }
        editor.settle();
        QCOMPARE_LT(editor.navigator().viewpoint().spanLy, spanLy / 10);
        QCOMPARE_LE((editor.pointOf(star) - point).manhattanLength(), 2);
    }

    void searchTakesANameAnAddressCoordinatesAndACommand()
    {
        EditorFixture editor;
        search(editor, toQString(editor.galaxy().name(77)).toLower());
        QVERIFY(editor.document().selectedStar() == Row(77));
        QVERIFY(editor.navigator().destination().target == editor.galaxy().position(77));

        editor.press(Qt::CTRL | Qt::Key_C);
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.document().selectedStar());
        editor.press(Qt::CTRL | Qt::Key_K);
        editor.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(child<QLineEdit>(editor.window, "search").text().startsWith(u'#'));
        editor.press(Qt::Key_Return);
        QTRY_VERIFY(editor.document().selectedStar() == Row(77));

        search(editor, u"#2-3 (1-0)"_s);
        const Grid& grid = editor.galaxy().grid();
        QCOMPARE(grid.addressText(grid.cellAt(editor.navigator().destination().target)), "#2-3 (1-0)");
        search(editor, u"100, -200.5, 3"_s);
        QVERIFY(editor.navigator().destination().target == Vec3(100, -200.5, 3));
        QVERIFY(editor.navigator().destination().pitchDeg != 0);
        search(editor, u"side view"_s);
        QCOMPARE(editor.navigator().destination().pitchDeg, 0.0);
        QVERIFY(!editor.window.isWindowModified());
    }

    void aCommandIsFoundByWhatItDoes()
    {
        EditorFixture editor;
        search(editor, u"draw wormhole"_s);
        QVERIFY(child<QAction>(editor.window, "tool-lane").isChecked());
    }

    void searchKeyInANameLeavesTheNameWhole()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        editor.press(Qt::Key_F2);
        editor.type(u"Haven"_s);
        editor.press(Qt::Key_Home);
        editor.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(child<QLineEdit>(editor.window, "search").hasFocus());
        QCOMPARE(toQString(editor.galaxy().name(star)), u"Haven"_s);
    }

    void clickOnTheMinimapMovesTheViewThere()
    {
        EditorFixture editor;
        search(editor, u"0, 0, 0"_s);
        editor.settle();
        // The minimap's top left corner is the grid's.
        editor.mouse(QTest::MouseClick, QPoint(editor.map.width() - 140, editor.map.height() - 140));
        const Grid& grid = editor.galaxy().grid();
        QCOMPARE(grid.addressText(grid.cellAt(editor.navigator().viewpoint().target)), "#1-1 (0-0)");
        QVERIFY(!editor.document().selectedStar());
    }

    void slidersSetTheLensAndTheExposure()
    {
        EditorFixture editor;
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(&child<QWidget>(editor.window, "lens"), Qt::Key_PageDown);
        QCOMPARE(editor.navigator().viewpoint().lensDeg, 0.0);
        const auto brightness = [&] {
            return qGray(editor.settle().scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
        };
        const int before = brightness();
        QTest::keyClick(&child<QWidget>(editor.window, "exposure"), Qt::Key_End);
        QVERIFY(brightness() > before + 5);
    }

    void gridIsDividedAndNamedFromTheKeyboard()
    {
        EditorFixture editor;
        editor.dialogs.expect<QDialog>([](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), u"6"_s);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        editor.chooseMenu({u"Chart"_s, u"Grid Settings"_s});
        QCOMPARE(editor.galaxy().grid().quadrantsPerSide, 6);

        editor.dialogs.expect<QInputDialog>([](QInputDialog& dialog) {
            typeInto(child<QLineEdit>(dialog), u"The Reach"_s);
            clickButton(dialog, u"OK"_s);
        });
        editor.chooseMenu({u"Chart"_s, u"Name Sector"_s});
        QCOMPARE(editor.galaxy().grid().sectorNames.size(), 1U);
        QCOMPARE(editor.galaxy().grid().sectorNames.begin()->second, "The Reach");

        editor.press(Qt::CTRL | Qt::Key_Z);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.galaxy().grid() == editor.original.grid());
    }

    void trackpadPansAndPinches()
    {
        EditorFixture editor;
        const Viewpoint start = editor.navigator().viewpoint();
        const QPointF cursor(300, 200);
        QWheelEvent scroll(cursor, cursor, {}, {30, 0}, {}, Qt::ShiftModifier, Qt::ScrollUpdate, false);
        QCoreApplication::sendEvent(&editor.map, &scroll);
        QVERIFY(editor.navigator().viewpoint().target.x < start.target.x);
        QCOMPARE(editor.navigator().viewpoint().spanLy, start.spanLy);

        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, cursor, cursor,
                                  cursor, 0.2, {});
        QCoreApplication::sendEvent(&editor.map, &pinch);
        QVERIFY(editor.navigator().viewpoint().spanLy < 0.9 * start.spanLy);
    }

    void searchListsChoicesAsYouTypeAndEscapeLeavesIt()
    {
        EditorFixture editor;
        const auto& list = child<QTreeWidget>(editor.window, "searchResults");
        editor.press(Qt::CTRL | Qt::Key_K);
        editor.type(u"a"_s);
        QTRY_VERIFY(list.isVisible());
        const QString second = list.topLevelItem(1)->text(0);
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        const Row star = editor.document().selectedStar().value();
        QCOMPARE(toQString(editor.galaxy().name(star)), second);

        editor.press(Qt::CTRL | Qt::Key_K);
        editor.type(u"%%%"_s);
        QTRY_VERIFY(list.isVisible() && list.topLevelItem(0)->text(0).startsWith(u"No star"));
        editor.press(Qt::Key_Escape);
        QVERIFY(!list.isVisible() && editor.map.hasFocus());
        QVERIFY(editor.document().selectedStar() == star);
    }

    void theMarkerIsSavedAndItsKeyGoesThere()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        editor.press(Qt::Key_M);
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(editor.saved().chart().marker == editor.galaxy().id(star));
        editor.selectStar();
        editor.press(Qt::Key_H);
        QVERIFY(editor.navigator().destination().target == editor.galaxy().position(star));
        editor.press(Qt::Key_M);
        QVERIFY(!editor.galaxy().chart().marker);
        QVERIFY(!child<QAction>(editor.window, "go-to-marker").isEnabled());
    }

    void backAndForwardRetraceTheViewKeys()
    {
        EditorFixture editor;
        const auto viewAfter = [&](QKeyCombination keys) {
            editor.press(keys);
            return editor.navigator().destination();
        };
        const Viewpoint top = viewAfter(Qt::Key_1);
        QVERIFY(top.pitchDeg == 90 && top.lensDeg == 0);
        const Viewpoint side = viewAfter(Qt::Key_2);
        QVERIFY(side.pitchDeg == 0 && side.lensDeg == 0);
        const Viewpoint slant = viewAfter(Qt::Key_3);
        QVERIFY(slant.pitchDeg > 0 && slant.pitchDeg < 90 && slant.lensDeg > 0);

        QVERIFY(viewAfter(Qt::ALT | Qt::Key_Left) == side);
        QVERIFY(viewAfter(Qt::ALT | Qt::Key_Left) == top);
        QVERIFY(viewAfter(Qt::ALT | Qt::Key_Right) == side);
        editor.settle();
        QVERIFY(editor.navigator().viewpoint() == side);
    }

    void aBookmarkKeepsAViewUntilItIsRemoved()
    {
        EditorFixture editor;
        const Viewpoint kept = editor.navigator().viewpoint();
        editor.dialogs.expect<QInputDialog>([](QInputDialog& dialog) {
            typeInto(child<QLineEdit>(dialog), u"Rim & core"_s);
            clickButton(dialog, u"OK"_s);
        });
        editor.press(Qt::CTRL | Qt::Key_B);
        editor.press(Qt::Key_2);
        QVERIFY(editor.navigator().destination() != kept);
        editor.chooseMenu({u"Go"_s, u"Bookmarks"_s, u"Rim & core"_s});
        QVERIFY(editor.navigator().destination() == kept);
        editor.chooseMenu({u"Go"_s, u"Remove Bookmark"_s, u"Rim & core"_s});
        QVERIFY(editor.galaxy().chart().bookmarks.empty());
    }

    void layersAndColoursChangeThePictureOnly()
    {
        EditorFixture editor;
        click(child<QWidget>(editor.window, "show_labels")); // Which names show depends on which showed before.
        const QImage before = editor.settle();
        auto& grid = child<QAbstractButton>(editor.window, "show_grid");
        click(grid);
        QVERIFY(editor.settle() != before);
        QVERIFY(!child<QAction>(editor.window, "layer-grid").isChecked());
        editor.chooseMenu({u"View"_s, u"Show on Map"_s, u"Grid"_s});
        QVERIFY(grid.isChecked());
        QVERIFY(editor.settle() == before);

        chooseItem(child<QWidget>(editor.window, "colorBy"), u"Planets"_s);
        QTRY_VERIFY(editor.window.workspace().scene().current()->coloring().title.startsWith(u"Planets"));
        const QRect middle = before.rect().adjusted(200, 200, -200, -200); // Clear of the legend.
        QVERIFY(editor.settle().copy(middle) != before.copy(middle));
        QVERIFY(!editor.window.isWindowModified());
    }

    void resetLayoutPutsThePanelsBack()
    {
        EditorFixture editor;
        auto& filters = child<QDockWidget>(editor.window, "filters");
        auto& layers = child<QDockWidget>(editor.window, "layers");
        const QList<QRect> places{filters.geometry(), layers.geometry()};
        filters.setFloating(true);
        editor.window.addDockWidget(Qt::RightDockWidgetArea, &layers);
        layers.close();
        editor.chooseMenu({u"View"_s, u"Reset Layout"_s});
        QVERIFY(layers.isVisible() && !filters.isFloating());
        QTRY_COMPARE((QList{filters.geometry(), layers.geometry()}), places);
    }

    void everyActionHasATooltipAMenuEntryAndKeysOfItsOwn()
    {
        EditorFixture editor;
        const QList<QAction*> entries = entriesOf(*editor.window.menuBar());
        const QList<QAction*> actions = child<ActionRegistry>(editor.window).findChildren<QAction*>();
        QCOMPARE_GT(actions.size(), 40);
        for (QAction* action : actions) {
            const QByteArray id = action->objectName().toUtf8();
            QVERIFY2(entries.contains(action), id);
            // Without one of its own, an action's tooltip is its text.
            QVERIFY2(action->toolTip() != action->iconText() && !action->toolTip().startsWith(u" ("), id);
        }
        // The galaxy and a system each switch off the other's commands, so a key may have one meaning in each.
        verifyDistinctKeys(actions);
        editor.mouse(QTest::MouseDClick, editor.pointOf(editor.loneStar()));
        QVERIFY(!editor.map.isVisible());
        verifyDistinctKeys(actions);
    }
};

EDITOR_TEST_MAIN(NavigationTest)
#include "NavigationTest.moc"
