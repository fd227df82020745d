#include "EditorFixture.h"
#include "editor/generating/LanesDialog.h"
#include "editor/shell/Workspace.h"
#include "navigation/Islands.h"
#include "view/lanes/SeenLanes.h"

#include <QCheckBox>
#include <QDoubleSpinBox>

using namespace starwright;

namespace {

/// An editor with the Lane tool in hand, and three stars that are far from each other on screen.
struct LaneFixture : EditorFixture {
    LaneFixture()
    {
        window.workspace().scene().setStyle({.layers = {Layer::Lanes}}); // A name would stand for its star.
        settle();
        for (const QPoint offset : {QPoint(-100, 0), QPoint(100, 0), QPoint(0, 80)}) {
            const auto away = [&](Row star) {
                return (pointOf(star) - map.rect().center() - offset).manhattanLength();
            };
            stars.push_back(std::ranges::min(galaxy().stars().rows(), {}, away));
        }
        press(Qt::Key_J);
    }

    void dragBetween(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        mouse(QTest::MousePress, from, modifiers);
        mouse(QTest::MouseMove, (from + to) / 2, modifiers);
        mouse(QTest::MouseMove, to, modifiers);
        mouse(QTest::MouseRelease, to, modifiers);
    }
    QPoint at(std::size_t index) { return pointOf(stars[index]); }
    Lane lane(std::size_t one, std::size_t other)
    {
        return galaxy().lanes().between(galaxy().id(stars[one]), galaxy().id(stars[other]));
    }
    std::shared_ptr<const MapScene> scene() { return window.workspace().scene().current(); }
    std::size_t seenCount() { return SeenLanes::of(*scene(), navigator().camera()).lanes.size(); }

    std::vector<Row> stars;
};

} // namespace

class LaneEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDragDrawsAOneWayWormholeThatShowsAtOnceAndUndoes()
    {
        LaneFixture editor;
        child<QCheckBox>(editor.window, "laneOneWay").click();
        child<QCheckBox>(editor.window, "laneWormhole").click();
        editor.dragBetween(editor.at(1), editor.at(0));
        const Lane lane = editor.lane(0, 1);
        QVERIFY(lane.kind == Lane::Kind::Wormhole && lane.isHandMade);
        QVERIFY(lane.leadsFrom(editor.galaxy().id(editor.stars[1])));
        QVERIFY(!lane.leadsFrom(editor.galaxy().id(editor.stars[0])));
        QCOMPARE(editor.seenCount(), 1U);

        // A drag begins no chain.
        editor.mouse(QTest::MouseClick, editor.at(2));
        QCOMPARE(editor.galaxy().lanes().size(), 1);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
        QCOMPARE(editor.seenCount(), 0U);
    }

    void clicksDrawAChainUntilEscape()
    {
        LaneFixture editor;
        for (const std::size_t star : {0, 1, 2})
            editor.mouse(QTest::MouseClick, editor.at(star));
        QVERIFY(editor.lane(0, 1).kind == Lane::Kind::Ordinary && editor.lane(1, 2).way == Lane::Way::Both);
        editor.press(Qt::Key_Escape);
        editor.mouse(QTest::MouseClick, editor.at(0));
        QCOMPARE(editor.galaxy().lanes().size(), 2);
    }

    void aCtrlClickOrADragAcrossCuts()
    {
        LaneFixture editor;
        const QPoint middle = (editor.at(0) + editor.at(1)) / 2;
        editor.dragBetween(editor.at(0), editor.at(1));
        editor.mouse(QTest::MouseClick, middle, Qt::ControlModifier);
        QCOMPARE(editor.galaxy().lanes().size(), 0);

        editor.press(Qt::CTRL | Qt::Key_Z);
        const QPoint along = editor.at(1) - editor.at(0);
        const QPoint across = QPoint(-along.y(), along.x()) * (30.0 / along.manhattanLength());
        editor.dragBetween(middle + across / 2, middle + across, Qt::ControlModifier);
        QCOMPARE(editor.galaxy().lanes().size(), 1);
        editor.dragBetween(middle - across, middle + across, Qt::ControlModifier);
        QCOMPARE(editor.galaxy().lanes().size(), 0);
    }

    void islandsAreCountedJoinedAndRemovedSparingHandWork()
    {
        LaneFixture editor;
        editor.dragBetween(editor.at(0), editor.at(1));
        editor.dialogs.expect<LanesDialog>([&](LanesDialog& dialog) {
            child<QCheckBox>(dialog, "connected").click();
            child<QDoubleSpinBox>(dialog, "maxLength").setValue(editor.scene()->field().cloud().spacingLy());
            clickButton(dialog, u"Generate"_s);
        });
        editor.chooseMenu({u"Travel"_s, u"Generate Lanes"_s});
        const std::size_t count = findIslands(editor.galaxy(), editor.galaxy().stars()).islands.size();
        QCOMPARE_GT(count, 1U);
        editor.chooseMenu({u"Travel"_s, u"Show Islands"_s});
        QTRY_VERIFY(editor.scene()->coloring().title.startsWith(u"%1 island"_s.arg(count)));

        editor.dialogs.expect<FormDialog>([](FormDialog& dialog) { clickButton(dialog, u"Join"_s); });
        editor.chooseMenu({u"Travel"_s, u"Join Islands"_s});
        QTRY_VERIFY(editor.scene()->coloring().title.startsWith(u"1 island"_s));
        editor.chooseMenu({u"Travel"_s, u"Show Islands"_s});
        QVERIFY(!editor.scene()->isColoredByData());

        editor.dialogs.expect<FormDialog>([](FormDialog& dialog) { clickButton(dialog, u"Remove"_s); });
        editor.chooseMenu({u"Travel"_s, u"Remove Generated Lanes"_s});
        QCOMPARE(editor.galaxy().lanes().size(), 1);
        QVERIFY(editor.lane(0, 1).isHandMade);
    }

    void otherColorsEndTheIslands()
    {
        EditorFixture editor;
        LiveScene& scene = editor.window.workspace().scene();
        editor.chooseMenu({u"Travel"_s, u"Show Islands"_s});
        QTRY_VERIFY(scene.current()->isColoredByData());
        scene.setColoring(Coloring{.title = u"Other"_s, .legend = {}});
        QVERIFY(!child<QAction>(editor.window, "show-islands").isChecked());
        QCOMPARE(scene.current()->coloring().title, u"Other"_s);
    }
};

EDITOR_TEST_MAIN(LaneEditingTest)
#include "LaneEditingTest.moc"
