#include "SystemFixture.h"
#include "core/Units.h"

#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>

using namespace starwright;

namespace {

/// The editor inside a system, with a new planet selected.
struct Fixture : SystemFixture {
    Fixture() { click(button("add-planet")); }

    QWidget& button(const char* action)
    {
        for (QObject* user : child<QAction>(window, action).associatedObjects()) {
            if (auto* found = qobject_cast<QAbstractButton*>(user))
                return *found;
        }
        throw Error(u"The action has no button."_s);
    }

    Body selected() const { return visit.selectedBody() ? *visit.selectedBody() : throw Error(u"No body."_s); }

    void enterValue(const char* control, const QString& text)
    {
        typeInto(child<QWidget>(window, control), text);
        press(Qt::Key_Return);
    }

    void mouseOnRow(QTest::MouseAction action, BodyId body)
    {
        outline.scrollToItem(outline.itemOf(body));
        const QPoint point = outline.viewport()->mapTo(&window, outline.visualItemRect(outline.itemOf(body)).center());
        QTest::mouseEvent(action, window.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                          point);
    }

    Row star = enterStar();
};

} // namespace

class BodyEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void withoutQt3DThePictureSaysWhyAndTheOutlineStillEdits()
    {
        SystemFixture editor;
        const auto restore =
            qScopeGuard([paths = QCoreApplication::libraryPaths()] { QCoreApplication::setLibraryPaths(paths); });
        QCoreApplication::setLibraryPaths({});
        const Row star = editor.enterStar();
        const auto& message = child<QLabel>(editor.view);
        QVERIFY(message.isVisible() && message.text().contains(u"Qt 3D"));

        editor.chooseMenu({u"System"_s, u"Add Station"_s});
        editor.press(Qt::Key_F2);
        editor.type(u"Haven"_s);
        editor.press(Qt::Key_Return);
        QTRY_COMPARE(std::ranges::count(systemOf(editor.galaxy(), star).bodies, "Haven", &Body::name), 1);
    }

    void aMoonAStationAndAnOrbitAreSavedAndUndone()
    {
        Fixture editor;
        const Viewpoint left = editor.navigator().viewpoint();
        const BodyId planet = editor.selected().id;
        click(editor.button("add-moon"));
        const Body moon = editor.selected();
        QVERIFY(moon.kind == BodyKind::Moon && moon.parent == planet);
        chooseItem(child<QWidget>(editor.window, "unit_semi_major_axis_au"), u"km"_s);
        editor.enterValue("body_semi_major_axis_au", u"384400"_s);
        QCOMPARE(std::round(editor.selected().orbit.semiMajorAxisAu * kmPerAu), 384400);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.selected() == moon);

        editor.chooseMenu({u"System"_s, u"Add Station"_s});
        editor.enterValue("body_owner", u"The Guild"_s);
        QVERIFY(editor.selected().parent == moon.id && editor.selected().station.owner == "The Guild");
        Q_EMIT editor.view.orbitDragged(planet, 77);
        QCOMPARE(editor.visit.system().find(planet)->orbit.semiMajorAxisAu, 77);
        QVERIFY(editor.shows(editor.star));

        editor.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(!editor.window.isWindowModified());
        const Galaxy saved = editor.saved();
        QVERIFY(systemOf(saved, saved.rowOf(editor.galaxy().id(editor.star)).value()) == editor.visit.system());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.map.isVisible() && editor.navigator().destination() == left);
    }

    void theKeysActOnTheBodyAndUndoKeepsItSelected()
    {
        Fixture editor;
        const StarSystem before = editor.visit.system();
        editor.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(editor.visit.system().bodies.size(), before.bodies.size() + 1);
        const BodyId copy = editor.selected().id;
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.visit.system() == before);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.selected().id == copy && editor.view.selectedBody() == copy);
        QVERIFY(editor.outline.itemOf(copy)->isSelected());

        editor.mouseOnRow(QTest::MouseClick, primaryStar);
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.label("systemReport").contains(u"primary star"));
        QCOMPARE(editor.galaxy().starCount(), editor.original.starCount());
    }

    void anImpossibleValueIsRefusedInPlaceAndAnOddOneFlagged()
    {
        Fixture editor;
        const Body before = editor.selected();
        editor.enterValue("body_eccentricity", u"1"_s);
        QVERIFY(!editor.label("problem_body_eccentricity").isEmpty());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.label("problem_body_eccentricity").isEmpty());
        QVERIFY(editor.selected() == before);

        editor.enterValue("body_period_days", u"0.001"_s);
        QVERIFY(editor.label("bodyOddity").contains(u"Kepler"));
        QVERIFY(!editor.outline.itemOf(before.id)->icon(1).isNull());
        QVERIFY(editor.view.scene()->oddBodies.contains(before.id));
    }

    void undoAndRedoWorkOnTypingAndSpaceOnABox()
    {
        Fixture editor;
        auto& name = child<QLineEdit>(editor.window, "body_name");
        const QString before = name.text();
        name.setFocus();
        name.end(false);
        editor.press(Qt::Key_X);
        const QString typed = name.text();
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(name.text(), before);
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(name.text() == typed && typed != before);

        const bool wasHabitable = editor.selected().isHabitable;
        child<QWidget>(editor.window, "body_habitable").setFocus();
        QCOMPARE(editor.selected().name, typed.toStdString());
        editor.press(Qt::Key_Space);
        QVERIFY(editor.selected().isHabitable != wasHabitable && !editor.view.isPlaying());
    }

    void aDragInTheOutlineGivesAnotherParent()
    {
        Fixture editor;
        const BodyId host = editor.selected().id;
        click(editor.button("add-planet"));
        const BodyId moved = editor.selected().id;
        editor.mouseOnRow(QTest::MousePress, moved);
        editor.mouseOnRow(QTest::MouseMove, host);
        editor.mouseOnRow(QTest::MouseRelease, host);
        QVERIFY(editor.selected().id == moved && editor.selected().parent == host);
    }

    void aRerollIsOneStep()
    {
        Fixture editor;
        const StarSystem before = editor.visit.system();
        click(editor.button("reroll-system"));
        QVERIFY(editor.shows(editor.star) && editor.visit.system() != before);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.visit.system() == before);
    }
};

EDITOR_TEST_MAIN(BodyEditingTest)
#include "BodyEditingTest.moc"
