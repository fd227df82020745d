#include "EditorFixture.h"
#include "model/HandWork.h"
#include "view/tools/Handles.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

using namespace starwright;

namespace {

void beginDrag(EditorFixture& editor, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton)
{
    editor.mouse(QTest::MousePress, from, modifiers, button);
    editor.mouse(QTest::MouseMove, (from + to) / 2, modifiers);
    editor.mouse(QTest::MouseMove, to, modifiers);
}

void drag(EditorFixture& editor, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
          Qt::MouseButton button = Qt::LeftButton)
{
    beginDrag(editor, from, to, modifiers, button);
    editor.mouse(QTest::MouseRelease, to, modifiers, button);
}

StarSet drawnIn(EditorFixture& editor, QPoint topLeft, QPoint bottomRight)
{
    StarSet stars;
    editor.galaxy().stars().forEach([&](Row star) {
        const ScreenPoint point =
            editor.navigator().camera().project(editor.galaxy().position(star)).value_or(Vec2(-1));
        if (QRectF(QPointF(topLeft), QPointF(bottomRight)).contains(point.x, point.y))
            stars.insert(star);
    });
    return stars;
}

QPoint handleOf(EditorFixture& editor, Row star, Grip grip)
{
    const Handles handles(HandleKind::Move, editor.galaxy().position(star), editor.navigator().camera());
    const ScreenPoint point = handles.pointOf(grip).value_or(Vec2(-1));
    return QPointF(point.x, point.y).toPoint();
}

} // namespace

class ToolFlowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shiftClickAddsAndCtrlClickToggles()
    {
        EditorFixture editor;
        const Row first = editor.selectStar();
        const Row second = editor.loneStar();
        editor.mouse(QTest::MouseClick, editor.pointOf(second), Qt::ShiftModifier);
        QVERIFY(editor.document().selection().stars == (StarSet::of(first) | StarSet::of(second)));
        editor.mouse(QTest::MouseClick, editor.pointOf(first), Qt::ControlModifier);
        QVERIFY(editor.document().selectedStar() == second);
    }

    void boxesSubtractHeedTheFilterAndBecomeIt()
    {
        EditorFixture editor;
        const Scope& selection = editor.document().selection();
        const QPoint middle = editor.map.rect().center();
        const QPoint reach(150, 120);
        editor.press(Qt::Key_C);
        drag(editor, middle - reach, middle + reach);
        drag(editor, middle, middle + 2 * reach, Qt::ControlModifier);
        const StarSet expected =
            drawnIn(editor, middle - reach, middle + reach) - drawnIn(editor, middle, middle + 2 * reach);
        QCOMPARE_GT(expected.count(), 20);
        QVERIFY(selection.stars == expected);

        editor.chooseMenu({u"Select"_s, u"Filter to Selection"_s});
        QTRY_VERIFY(editor.window.workspace().filter().matches() == expected);
        drag(editor, middle - reach, middle + reach);
        QVERIFY(selection.stars == expected);
        click(child<QCheckBox>(editor.window, "matchesOnly"));
        drag(editor, middle - reach, middle + reach);
        QVERIFY(selection.stars == drawnIn(editor, middle - reach, middle + reach));

        editor.chooseMenu({u"Select"_s, u"Select All Matches"_s});
        editor.chooseMenu({u"Select"_s, u"Invert"_s});
        QVERIFY(selection.stars == editor.galaxy().stars() - expected);
        editor.press(Qt::CTRL | Qt::Key_A);
        QVERIFY(selection.stars == editor.galaxy().stars());
    }

    void aTypedRadiusRevisesTheLastSphere()
    {
        EditorFixture editor;
        const Row kept = editor.selectStar();
        const Row center = editor.loneStar();
        editor.press(Qt::Key_O);
        drag(editor, editor.pointOf(center), editor.pointOf(center) + QPoint(110, 0), Qt::ShiftModifier);
        QCOMPARE_GT(editor.document().selection().stars.count(), 2);
        typeInto(child<QWidget>(editor.window, "sphereRadius"), u"1"_s);
        editor.press(Qt::Key_Return);
        QVERIFY(editor.document().selection().stars == (StarSet::of(kept) | StarSet::of(center)));
    }

    void aStarIsDraggedInThePlaneAndInHeightOneStepEach()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        const Vec3 start = editor.galaxy().position(star);
        editor.press(Qt::Key_G);
        const QPoint to = editor.pointOf(star) + QPoint(40, 30);
        drag(editor, editor.pointOf(star), to);
        const Vec3 level = editor.galaxy().position(star);
        QCOMPARE_LE((editor.pointOf(star) - to).manhattanLength(), 3);
        QCOMPARE(level.z, start.z);
        QVERIFY(flaggedStars(editor.galaxy(), Field::Pinned) == StarSet::of(star));

        drag(editor, handleOf(editor, star, Grip::Z), handleOf(editor, star, Grip::Z) - QPoint(0, 30));
        QVERIFY(Vec2(editor.galaxy().position(star)) == Vec2(level));
        QCOMPARE_GT(editor.galaxy().position(star).z, level.z);
        editor.press(Qt::CTRL | Qt::Key_Z);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
    }

    void theSnappingStepFitsACloseViewUntilOneIsEntered()
    {
        EditorFixture editor;
        editor.press(Qt::Key_G);
        auto& step = child<QDoubleSpinBox>(editor.window, "tool-move-step");
        for (const auto& [spanLy, stepLy] : {std::pair(12.0, 1.0), {2.0, 0.1}, {50'000.0, 10.0}}) {
            editor.navigator().moveTo({.spanLy = spanLy});
            QCOMPARE(step.value(), stepLy);
        }
        typeInto(step, u"25"_s);
        editor.press(Qt::Key_Return);
        editor.navigator().moveTo({.spanLy = 12});
        QCOMPARE(step.value(), 25.0);
    }

    void orbitingClickingAndEscapingMoveNoStar()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        editor.press(Qt::Key_G);
        for (const auto& [modifier, button] : {std::pair(Qt::AltModifier, Qt::LeftButton),
                                               {Qt::NoModifier, Qt::MiddleButton},
                                               {Qt::NoModifier, Qt::RightButton}}) {
            const Viewpoint before = editor.navigator().viewpoint();
            drag(editor, editor.pointOf(star), editor.pointOf(star) + QPoint(16, 8), modifier, button);
            QVERIFY(editor.navigator().viewpoint() != before);
        }
        const QPoint point = editor.pointOf(star);
        drag(editor, point, point + QPoint(2, 2));
        beginDrag(editor, point, point + QPoint(50, 0));
        editor.press(Qt::Key_Escape);
        editor.mouse(QTest::MouseRelease, point + QPoint(50, 0));
        QVERIFY(!editor.document().history().canUndo());

        QVERIFY(editor.map.tool());
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.map.tool() && editor.document().selectedStar() == star);
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.document().selectedStar());
    }

    void amountsCanBeTypedInTheBarOrTheDialog()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        const Vec3 start = editor.galaxy().position(star);
        editor.press(Qt::Key_G);
        typeInto(child<QWidget>(editor.window, "tool-move-by"), u"0, 0, 25"_s);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.galaxy().position(star).z, start.z + 25);

        editor.dialogs.expect<QDialog>([](QDialog& dialog) {
            typeInto(child<QLineEdit>(dialog, "rotate"), u"180"_s);
            typeInto(child<QLineEdit>(dialog, "about"), u"0,0,0"_s);
            clickButton(dialog, u"Transform"_s);
        });
        editor.chooseMenu({u"Edit"_s, u"Transform"_s});
        QCOMPARE(editor.galaxy().position(star).x, -start.x);
    }
};

EDITOR_TEST_MAIN(ToolFlowsTest)
#include "ToolFlowsTest.moc"
