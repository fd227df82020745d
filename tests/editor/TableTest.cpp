#include "EditorFixture.h"
#include "editor/panels/HistoryPanel.h"
#include "editor/table/CellEditor.h"
#include "editor/table/ColumnHeader.h"
#include "editor/table/StarGrid.h"
#include "editor/table/TablePanel.h"
#include "model/FieldValues.h"
#include "ops/stars/Edit.h"
#include "query/Sort.h"

#include <QClipboard>
#include <QMenu>

using namespace starwright;

namespace {

/// The editor with its Star Table open.
struct TableFixture : EditorFixture {
    TableFixture()
    {
        press(Qt::CTRL | Qt::Key_T);
        QTRY_VERIFY(isListed() && grid.isVisible());
        settle();
    }

    bool isListed() const { return !listing.isStale() && !listing.isBusy(); }
    const StarSet& selection() { return document().selection().stars; }

    void clickCell(int place, Field field, Qt::KeyboardModifiers modifiers = {})
    {
        const QPoint point = grid.viewport()->mapTo(&window, grid.cellRect(place, field).center());
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, modifiers, point);
    }

    void clickTitle(Field field) const
    {
        QTest::mouseClick(grid.header().viewport(), Qt::LeftButton, {}, {grid.cellRect(0, field).center().x(), 8});
        QTRY_VERIFY(isListed());
    }

    StarGrid& grid = child<StarGrid>(window);
    const Listing& listing = child<TablePanel>(window).listing();
};

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void selectionGoesBothWays()
    {
        TableFixture editor;
        editor.clickCell(1, Field::Name);
        editor.clickCell(4, Field::Name, Qt::ShiftModifier);
        editor.clickCell(2, Field::Name, Qt::ControlModifier);
        QVERIFY(editor.selection().rows() == std::vector<Row>({1, 3, 4}));
        editor.press(Qt::Key_End);
        QCOMPARE(editor.document().selectedStar(), 399U);
        editor.press(Qt::CTRL | Qt::Key_A);
        QCOMPARE(editor.selection().count(), 400);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.selection().isEmpty());

        editor.document().select(200);
        QTRY_VERIFY(editor.grid.viewport()->rect().contains(editor.grid.cellRect(200, Field::Name)));
        editor.press(Qt::Key_Return);
        QVERIFY(editor.navigator().destination().target == editor.galaxy().position(200));
    }

    void editedRowsStayInPlaceUntilRefreshed()
    {
        TableFixture editor;
        editor.window.workspace().filter().setQuery(u"x > 0"_s);
        editor.clickTitle(Field::Name);
        const StarSet matches = editor.window.workspace().filter().matches();
        QVERIFY(std::ranges::equal(editor.listing.rows(),
                                   sortStars(editor.galaxy(), matches, Field::Name, Qt::AscendingOrder)));
        const Row star = editor.listing.rows().front();
        editor.clickCell(0, Field::Name);
        editor.type(u"zzn1"_s); // Some of these keys are shortcuts elsewhere.
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.galaxy().name(star), "zzn1");
        QCOMPARE(editor.document().selectedStar(), editor.listing.rows()[1]);
        QTRY_VERIFY(child<QWidget>(editor.window, "tableRefresh").isVisible());
        QCOMPARE(editor.listing.rows().front(), star);
        click(child<QWidget>(editor.window, "tableRefresh"));
        QTRY_COMPARE(editor.listing.rows().back(), star);
    }

    void refusedValueStaysWithItsReason()
    {
        TableFixture editor;
        Chart chart = editor.galaxy().chart();
        chart.customFields = {{.name = "security", .type = FieldType::Number, .min = 0, .max = 1}};
        editor.document().apply({.chart = chart});
        editor.clickCell(0, Field::FirstCustom);
        editor.type(u"7"_s);
        editor.press(Qt::Key_Return);
        QVERIFY(editor.label("tableProblem").contains(u"outside the range from 0 to 1"));
        QVERIFY(editor.grid.editor().hasFocus());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.grid.hasFocus());
        QCOMPARE(editor.document().history().size(), 1U);

        editor.clickCell(1, Field::Class);
        editor.press(Qt::Key_F2);
        auto& choices = child<QMenu>(editor.window, "cellChoices");
        QVERIFY(QTest::qWaitForWindowExposed(&choices));
        QTest::mouseClick(&choices, Qt::LeftButton, {}, choices.actionGeometry(choices.actions().front()).center());
        QCOMPARE(formatValue(fieldValue(editor.galaxy(), 1, Field::Class)), "O");
    }

    void rowsGoToASpreadsheetAndBack()
    {
        TableFixture editor;
        editor.clickCell(0, Field::Name);
        editor.press(Qt::SHIFT | Qt::Key_Down);
        editor.press(Qt::CTRL | Qt::Key_C);
        QString text = QGuiApplication::clipboard()->text();
        QVERIFY(text.startsWith(u"id\tname\tclass\t"));
        QCOMPARE(text.count(u'\n'), 3);
        QGuiApplication::clipboard()->setText(text.replace(displayName(editor.galaxy(), 1), u"Haven"_s));
        editor.clickCell(4, Field::Class);
        editor.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(editor.galaxy().name(1), "Haven");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
    }

    void oneCopiedCellGoesToTheCurrentCellAndNowhereElse()
    {
        TableFixture editor;
        editor.clickCell(0, Field::Name);
        editor.press(Qt::CTRL | Qt::Key_C);
        editor.type(u"Haven"_s);
        editor.press(Qt::Key_Return);
        editor.clickCell(2, Field::Name);
        editor.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(editor.galaxy().name(0), "Haven");
        QCOMPARE(editor.galaxy().name(2), editor.original.name(0));
    }

    void historyNamesTheStarsOfEachStep()
    {
        EditorFixture editor;
        editor.window.workspace().perform(editStars(editor.galaxy(), {StarSet::firstRows(30), {{Field::Notes, "a"}}}));
        editor.document().select(2);
        editor.press(Qt::Key_Delete);
        editor.document().jumpTo(0);
        editor.document().jumpTo(2);
        editor.press(Qt::CTRL | Qt::Key_H);
        const auto& list = child<HistoryPanel>(editor.window);
        QVERIFY(list.topLevelItem(1)->text(0).startsWith(u"Change Notes · 30 star"));
        QVERIFY(list.topLevelItem(2)->text(0).endsWith(displayName(editor.original, 2)));
    }

    void starsAreCutPastedAndDuplicated()
    {
        EditorFixture editor;
        editor.document().selectStars({StarSet::firstRows(3)});
        editor.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(editor.galaxy().starCount(), 397);
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QVERIFY(editor.document().selection().stars.rows() == std::vector<Row>({400, 401, 402}));
        QCOMPARE(editor.galaxy().name(401), editor.original.name(1));
        QVERIFY(editor.galaxy().position(401) == editor.original.position(1));
        editor.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(editor.galaxy().name(404), std::string(editor.original.name(1)) + " (2)");

        editor.document().select(7);
        editor.press(Qt::CTRL | Qt::Key_C);
        const QPoint place(200, 150);
        editor.mouse(QTest::MouseMove, place);
        editor.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(editor.pointOf(editor.document().selectedStar().value()), place);
    }

    void deletingAsksWhenSomethingDependsAndSparesLockedStars()
    {
        EditorFixture editor;
        Chart chart = editor.galaxy().chart();
        chart.marker = editor.galaxy().id(1);
        editor.document().apply({.chart = chart});
        editor.document().select(0);
        editor.press(Qt::CTRL | Qt::Key_L);
        editor.document().selectStars({StarSet::firstRows(5)});
        editor.dialogs.expectMessage(u"marker"_s, QMessageBox::Cancel);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.galaxy().starCount(), 400);
        editor.dialogs.expect<QMessageBox>([](QMessageBox& box) {
            QVERIFY(box.text().contains(u"Delete 4 star"));
            QCOMPARE(box.button(QMessageBox::Yes)->text(), u"&Delete"_s);
            click(*box.button(QMessageBox::Yes));
        });
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.label("toast").contains(u"locked") && !editor.label("toast").contains(u"marker"));
        QCOMPARE(editor.galaxy().starCount(), 396);
        QVERIFY(editor.galaxy().stars().contains(0) && !editor.galaxy().chart().marker);
    }

    void historyJumpsOverSmallAndLargeSteps()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_H);
        for (const std::size_t letters : {1, 5000, 5001})
            editor.window.workspace().perform(
                editStars(editor.galaxy(), {editor.galaxy().stars(), {{Field::Notes, std::string(letters, 'n')}}}));
        const Galaxy last = editor.galaxy();
        const auto& list = child<HistoryPanel>(editor.window);
        const auto clickStep = [&](int row) {
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                              list.visualItemRect(list.topLevelItem(row)).center());
            QTRY_COMPARE(editor.document().history().position(), std::size_t(row));
        };
        QCOMPARE(list.topLevelItem(0)->text(1), u"saved"_s);
        clickStep(0);
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
        QCOMPARE(list.topLevelItem(3)->text(1), u"undone"_s);
        clickStep(1);
        clickStep(3);
        QCOMPARE(difference(editor.galaxy(), last), QString());
    }
};

EDITOR_TEST_MAIN(TableTest)
#include "TableTest.moc"
