#include "EditorFixture.h"
#include "core/Text.h"
#include "model/FieldValues.h"
#include "model/SpectralType.h"
#include "ops/chart/ChartEdits.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>

using namespace starwright;

namespace {

constexpr QKeyCombination undoKeys = Qt::CTRL | Qt::Key_Z;
constexpr QKeyCombination redoKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_Z;

QString textOf(const Galaxy& galaxy, Row star, Field field)
{
    return toQString(formatValue(fieldValue(galaxy, star, field)));
}

/// Checks that the galaxy's only change is one step, which the keys undo and redo. It is left undone.
void checkOneStep(EditorFixture& editor)
{
    const Galaxy edited = editor.galaxy();
    QVERIFY(!difference(edited, editor.original).isEmpty());
    editor.press(undoKeys);
    QCOMPARE(difference(editor.galaxy(), editor.original), QString());
    QVERIFY(!editor.window.isWindowModified());
    editor.press(redoKeys);
    QCOMPARE(difference(editor.galaxy(), edited), QString());
    QVERIFY(editor.window.isWindowModified());
    editor.press(undoKeys);
}

void checkFilter(EditorFixture& editor, std::string_view query)
{
    const StarSet expected = Query::parse(query, editor.galaxy().chart()).value().matches(editor.galaxy()).value();
    QVERIFY2(!expected.isEmpty() && expected != editor.galaxy().stars(), "The query must tell stars apart.");
    QCOMPARE(editor.label("filterCount"), u"%1 of 400 match"_s.arg(expected.count()));
    QVERIFY(editor.window.workspace().scene().current()->matches() == expected);
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachTypedFieldIsOneUndoStep()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        for (const auto& [name, text] :
             {std::pair("name", u"New Haven"_s), {"x", u"-12.5"_s}, {"y", u"7"_s}, {"z", u"0.25"_s}}) {
            const Field field = editor.galaxy().fields().find(name).value();
            const QString shown = editor.field(name).property("text").toString();
            editor.enter(name, text);
            QCOMPARE(textOf(editor.galaxy(), star, field), text);
            checkOneStep(editor);
            QCOMPARE(editor.field(name).property("text").toString(), shown);
        }
    }

    void classAndStationAreOneUndoStepEach()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        chooseItem(editor.field("class"), u"O"_s);
        QVERIFY(textOf(editor.galaxy(), star, Field::Spectral).startsWith(u'O'));
        checkOneStep(editor);

        click(editor.field("station"));
        QVERIFY(textOf(editor.galaxy(), star, Field::Station) != textOf(editor.original, star, Field::Station));
        checkOneStep(editor);
    }

    void undoWorksFromTheNextFieldAfterTab()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        typeInto(editor.field("x"), u"5"_s);
        editor.press(Qt::Key_Tab);
        QVERIFY(editor.field("y").hasFocus());
        QCOMPARE(editor.galaxy().position(star).x, 5.0);
        checkOneStep(editor);
    }

    void undoTakesBackTypingBeforeEdits()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        editor.enter("name", u"Haven"_s);
        editor.press(Qt::Key_F2);
        editor.press(Qt::Key_End);
        editor.type(u"port"_s);
        editor.press(undoKeys);
        QCOMPARE(editor.field("name").property("text").toString(), u"Haven"_s);
        QCOMPARE(textOf(editor.galaxy(), star, Field::Name), u"Haven"_s);
        editor.press(redoKeys);
        QCOMPARE(editor.field("name").property("text").toString(), u"Havenport"_s);
    }

    void notesKeepTheirLines()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        editor.enter("notes", u"Pirates"_s);
        editor.type(u"and mines"_s);
        editor.press(Qt::Key_Tab);
        QCOMPARE(textOf(editor.galaxy(), star, Field::Notes), u"Pirates\nand mines"_s);
        checkOneStep(editor);
    }

    void aLetterInAListChoosesAndIsNoShortcut()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        editor.enter("spectral", u"G2V"_s);
        editor.field("class").setFocus();
        editor.type(u"m"_s);
        QCOMPARE(textOf(editor.galaxy(), star, Field::Class), u"M"_s);
        QVERIFY(!editor.galaxy().chart().marker);

        child<QComboBox>(editor.window, "colorBy").setFocus();
        editor.type(u"n"_s);
        QCOMPARE(editor.galaxy().starCount(), 400);
        QVERIFY(editor.window.workspace().scene().style().colorField == Field::Name);
    }

    void scrollingOverTheClassChangesNothing()
    {
        EditorFixture editor;
        editor.selectStar();
        QWidget& list = editor.field("class");
        QWheelEvent wheel({5, 5}, list.mapToGlobal(QPointF(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&list, &wheel);
        QVERIFY(!editor.document().history().canUndo());
    }

    void aBadNumberChangesNothingAndSaysWhy()
    {
        EditorFixture editor;
        editor.selectStar();
        const QVariant shown = editor.field("x").property("text");
        for (const QString& text : {u"12..5"_s, u""_s, u"nan"_s, u"inf"_s, u"1e99"_s, u"1,234"_s}) {
            editor.enter("x", text);
            QVERIFY2(!editor.document().history().canUndo(), qPrintable(text));
            QVERIFY2(editor.label("problem_x").contains(u"X was not changed"), qPrintable(text));
            QCOMPARE(editor.field("x").property("text").toString(), text);
            editor.press(Qt::Key_Delete);
            QCOMPARE(editor.galaxy().starCount(), 400);
            editor.press(Qt::Key_Escape);
            QCOMPARE(editor.field("x").property("text"), shown);
            QCOMPARE(editor.label("problem_x"), QString());
        }
    }

    void refusedTextStaysUntilItIsMendedButNeverReachesAnotherStar()
    {
        EditorFixture editor;
        const Row first = editor.selectStar();
        editor.enter("x", u"12a"_s);
        editor.enter("name", u"Haven"_s);
        QCOMPARE(editor.field("x").property("text").toString(), u"12a"_s);
        editor.enter("x", u"12"_s);
        QCOMPARE(editor.galaxy().position(first).x, 12.0);
        QCOMPARE(editor.label("problem_x"), QString());

        editor.enter("stations", u"many"_s);
        const Row second = editor.selectStar();
        QVERIFY(editor.label("toast").contains(u"Stations was not changed"));
        QCOMPARE(editor.label("problem_stations"), QString());
        QCOMPARE(editor.field("stations").property("text").toString(),
                 textOf(editor.original, second, Field::Stations));
        editor.enter("name", u"Port"_s);
        QCOMPARE(editor.label("toast"), QString());
    }

    void aNewClassOffersItsTypicalValues()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        auto& offer = child<QWidget>(editor.window, "setTypical");
        QVERIFY(!offer.isVisible());
        editor.enter("spectral", u"O5V"_s);
        click(offer);
        const SpectralType type = SpectralType::parse("O5V");
        QCOMPARE(editor.galaxy().table().number(Field::Mass, star), type.typicalMassSolar());
        QCOMPARE(editor.galaxy().table().number(Field::Magnitude, star), type.typicalMagnitude());
        QVERIFY(!offer.isVisible());
    }

    void removingABookmarkKeepsNotesThatAreBeingTyped()
    {
        EditorFixture editor;
        editor.document().apply(
            editChart(editor.galaxy(), {.bookmarks = {{"Rim", editor.navigator().viewpoint()}}})->changes);
        const Row star = editor.selectStar();
        typeInto(editor.field("notes"), u"Pirates"_s);
        editor.chooseMenu({u"Go"_s, u"Remove Bookmark"_s, u"Rim"_s});
        QCOMPARE(textOf(editor.galaxy(), star, Field::Notes), u"Pirates"_s);
    }

    void withTheCursorOffTheMapTheSelectedStarsSectorIsNamed()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        editor.enter("x", QString::number(editor.galaxy().grid().pointAt(0.5, 0.5).x));
        editor.mouse(QTest::MouseMove, {-20, 20});
        editor.dialogs.expect<QInputDialog>([](QInputDialog& dialog) {
            typeInto(child<QLineEdit>(dialog), u"Verge"_s);
            clickButton(dialog, u"OK"_s);
        });
        editor.chooseMenu({u"Chart"_s, u"Name Sector"_s});
        const Grid& grid = editor.galaxy().grid();
        QVERIFY(grid.sectorNames.contains(grid.cellAt(editor.galaxy().position(star)).value()));
    }

    void newStarsGetNamesOfTheirOwnAndUndoSelectsADeletedOne()
    {
        EditorFixture editor;
        for (const char* name : {"New Star", "New Star 2", "New Star 3"}) {
            editor.press(Qt::Key_N);
            editor.press(Qt::Key_Return);
            QCOMPARE(editor.galaxy().name(editor.document().selectedStar().value()), name);
        }
        editor.press(Qt::Key_Delete);
        editor.press(undoKeys);
        QCOMPARE(editor.galaxy().name(editor.document().selectedStar().value()), "New Star 3");
    }

    void aDuplicateNameWarnsAndMarkupStaysText()
    {
        EditorFixture editor;
        const Row first = editor.selectStar();
        editor.enter("name", u"<b>X"_s);
        QCOMPARE(editor.label("toast"), QString());
        const Row second = editor.selectStar();
        editor.enter("name", u"<b>X"_s);
        QCOMPARE(editor.galaxy().name(first), editor.galaxy().name(second));
        QVERIFY(editor.label("toast").contains(u"2 stars are now named \"<b>X\""));

        QTRY_VERIFY(editor.label("statusStar").contains(u"<b>X"));
        for (const QLabel* label : editor.window.findChildren<QLabel*>()) {
            if (label->text().contains(u"<b>X"))
                QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }

    void savingEntersWhatIsBeingTypedAndTypingGoesOn()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        for (const char* name : {"name", "notes"}) {
            const Field field = editor.galaxy().fields().find(name).value();
            typeInto(editor.field(name), u"Half"_s);
            editor.press(Qt::CTRL | Qt::Key_S);
            QCOMPARE(textOf(editor.saved(), star, field), u"Half"_s);
            editor.type(u"way"_s);
            editor.press(Qt::CTRL | Qt::Key_S);
            QCOMPARE(textOf(editor.saved(), star, field), u"Halfway"_s);
        }
    }

    void closingOffersToSaveWhatIsBeingTyped()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        typeInto(editor.field("notes"), u"Last words"_s);
        editor.dialogs.expectMessage(u"Save the changes"_s, QMessageBox::Save);
        QVERIFY(editor.window.close());
        QCOMPARE(textOf(editor.saved(), star, Field::Notes), u"Last words"_s);
    }

    void typingLandsOnTheStarThatItWasMeantFor()
    {
        EditorFixture editor;
        for (const char* name : {"name", "notes"}) {
            const Field field = editor.galaxy().fields().find(name).value();
            const Row first = editor.selectStar();
            typeInto(editor.field(name), u"Mine"_s);
            const Row second = editor.selectStar();
            QCOMPARE(textOf(editor.galaxy(), first, field), u"Mine"_s);
            QCOMPARE(textOf(editor.galaxy(), second, field), textOf(editor.original, second, field));
            checkOneStep(editor);
        }
    }

    void escapeDropsTypingAndKeepsTheSelection()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        typeInto(editor.field("name"), u"Oops"_s);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.map.hasFocus());
        QVERIFY(editor.document().selectedStar() == star);
        QVERIFY(!editor.document().history().canUndo());
    }

    void tabbingThroughTheFieldsChangesNothing()
    {
        EditorFixture editor;
        editor.selectStar();
        editor.press(Qt::Key_F2);
        QSet<QWidget*> visited;
        while (!visited.contains(QApplication::focusWidget())) {
            visited.insert(QApplication::focusWidget());
            editor.press(Qt::Key_Tab);
        }
        for (const char* name : {"name", "x", "y", "z", "class", "magnitude", "mass", "station", "notes"})
            QVERIFY2(visited.contains(&editor.field(name)), name);
        QVERIFY(!editor.document().history().canUndo());
    }

    void aStarIsAddedUnderTheCursorAndDeleted()
    {
        EditorFixture editor;
        const QPoint place(200, 180);
        editor.mouse(QTest::MouseMove, place);
        editor.press(Qt::Key_N);
        QCOMPARE(editor.galaxy().starCount(), 401);
        QCOMPARE(editor.pointOf(editor.document().selectedStar().value()), place);
        QVERIFY(editor.field("name").hasFocus());
        editor.press(Qt::Key_Return);
        checkOneStep(editor);

        const Row star = editor.selectStar();
        editor.press(Qt::Key_Delete);
        QVERIFY(!editor.galaxy().stars().contains(star));
        QVERIFY(!editor.field("name").isVisible());
        QCOMPARE(editor.label("filterCount"), u"All 399 stars"_s);
        checkOneStep(editor);
    }

    void filtersMatchWhatTheQueryDoes()
    {
        EditorFixture editor;
        const auto control = [&](const char* name) -> QWidget& { return child<QWidget>(editor.window, name); };
        click(control("filterStation1"));
        checkFilter(editor, "stations > 0");
        click(control("filterStation2"));
        checkFilter(editor, "stations = 0");
        click(control("filterClass5"));
        click(control("filterClass6"));
        checkFilter(editor, "stations = 0 and (class = K or class = M)");
        click(control("filterClass7"));
        checkFilter(editor, "stations = 0 and not class in (O, B, A, F, G)");
        typeInto(control("filterName"), u"a"_s);
        checkFilter(editor, R"(stations = 0 and not class in (O, B, A, F, G) and name ~ "*a*")");

        click(control("filterClear"));
        QCOMPARE(editor.label("filterCount"), u"All 400 stars"_s);
        typeInto(control("filterName"), u"*-1*"_s);
        typeInto(control("filterQuery"), u"planets > 4 or x < 0"_s);
        checkFilter(editor, R"(name ~ "*-1*" and (planets > 4 or x < 0))");
        QVERIFY(!editor.window.isWindowModified());
    }

    void aFaultyQueryShowsItsErrorUntilItIsMended()
    {
        EditorFixture editor;
        auto& query = child<QLineEdit>(editor.window, "filterQuery");
        typeInto(query, u"planetz > 2"_s);
        query.clearFocus(); // No error shows while completions are on offer.
        QTRY_COMPARE(editor.label("filterError"), errorOf(Query::parse("planetz > 2", editor.galaxy().chart())));
        QCOMPARE(editor.label("filterCount"), u"All 400 stars"_s);
        typeInto(query, uR"(within(5, "Nowhere"))"_s);
        query.clearFocus();
        QTRY_VERIFY(editor.label("filterError").contains(u"Nowhere"));
        typeInto(query, u"planets > 2"_s);
        QCOMPARE(editor.label("filterError"), QString());
        checkFilter(editor, "planets > 2");
    }
};

EDITOR_TEST_MAIN(EditingTest)
#include "EditingTest.moc"
