#include "EditorFixture.h"
#include "core/Text.h"
#include "model/FieldValues.h"
#include "ops/stars/Edit.h"
#include "ops/stars/Fields.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>

using namespace starwright;

namespace {

QString textOf(EditorFixture& editor, Row star, const char* field)
{
    return toQString(formatValue(fieldValue(editor.galaxy(), star, editor.galaxy().fields().find(field).value())));
}

void define(EditorFixture& editor, const CustomField& field)
{
    editor.document().apply(defineField(editor.galaxy(), field)->changes);
}

void set(EditorFixture& editor, Row star, const char* assignment)
{
    const Galaxy& galaxy = editor.galaxy();
    editor.document().apply(
        editStars(galaxy, {StarSet::of(star), {parseAssignment(galaxy, assignment).value()}})->changes);
}

} // namespace

class FieldEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void renamingScrollsBackToTheName()
    {
        EditorFixture editor;
        editor.selectStar();
        for (int number = 0; number < 16; ++number)
            define(editor, {.name = "extra" + std::to_string(number)});
        QScrollBar& bar = *child<QScrollArea>(child<QWidget>(editor.window, "properties")).verticalScrollBar();
        QTRY_VERIFY(bar.maximum() > 200);
        bar.setValue(bar.maximum());
        QVERIFY(editor.field("name").visibleRegion().isEmpty());
        editor.press(Qt::Key_F2);
        QVERIFY(editor.field("name").hasFocus() && !editor.field("name").visibleRegion().isEmpty());
    }

    void aFieldIsAddedFromTheMenuWithNoStarSelected()
    {
        EditorFixture editor;
        editor.dialogs.expect<QDialog>([](QDialog& dialog) {
            typeInto(child<QWidget>(dialog, "name"), u"lore"_s);
            clickButton(dialog, u"Add"_s);
        });
        editor.chooseMenu({u"Design"_s, u"Add Field"_s});
        QVERIFY(editor.galaxy().fields().find("lore"));
    }

    void aControlOutlivesTheEditThatReplacesItsForm()
    {
        EditorFixture editor;
        const QPointer<QWidget> old = &editor.field("class");
        editor.window.workspace().perform(defineField(editor.galaxy(), {.name = "tier"}));
        QVERIFY(old && old != &editor.field("class"));
        QTRY_VERIFY(!old);
    }

    void newFieldIsEditedAndColoursTheMapAtOnce()
    {
        EditorFixture editor;
        const Row star = editor.selectStar();
        editor.dialogs.expect<QDialog>([](QDialog& dialog) {
            typeInto(child<QWidget>(dialog, "name"), u"risk level"_s);
            chooseItem(child<QWidget>(dialog, "type"), u"Number"_s);
            typeInto(child<QWidget>(dialog, "max"), u"1"_s);
            typeInto(child<QWidget>(dialog, "default"), u"0.5"_s);
            clickButton(dialog, u"Add"_s);
        });
        click(child<QWidget>(editor.window, "addField"));
        QTRY_VERIFY(editor.galaxy().fields().find("risk_level"));
        activate(editor.window);

        editor.enter("risk_level", u"7"_s);
        QVERIFY(editor.label("problem_risk_level").contains(u"outside the range"));
        editor.enter("risk_level", u"0.25"_s);
        QCOMPARE(textOf(editor, star, "risk_level"), u"0.25"_s);
        auto& colorBy = child<QComboBox>(editor.window, "colorBy");
        chooseItem(colorBy, u"Risk level"_s);
        QTRY_COMPARE(editor.window.workspace().scene().current()->coloring().title, u"Risk level"_s);

        editor.document().undo();
        editor.document().undo();
        QVERIFY(!editor.window.findChild<QWidget*>(u"field_risk_level"_s));
        QCOMPARE(colorBy.currentText(), u"Temperature"_s);
    }

    void retypedChoiceIsRenamedOnItsStars()
    {
        EditorFixture editor;
        define(editor, {.name = "economy", .type = FieldType::Choice, .choices = {"mining", "trade"}});
        set(editor, 3, "economy=mining");
        editor.dialogs.expect<QDialog>([&](QDialog& list) {
            editor.dialogs.expect<QDialog>([](QDialog& dialog) {
                child<QPlainTextEdit>(dialog).setPlainText(u"ore\ntrade\nfarming"_s);
                clickButton(dialog, u"Change"_s);
            });
            clickButton(list, u"Change"_s);
            clickButton(list, u"Close"_s);
        });
        editor.chooseMenu({u"Design"_s, u"Fields"_s});
        QCOMPARE(textOf(editor, 3, "economy"), u"ore"_s);
    }

    void commasAndLineBreaksBothSeparateChoices()
    {
        EditorFixture editor;
        editor.selectStar();
        editor.dialogs.expect<QDialog>([](QDialog& dialog) {
            typeInto(child<QWidget>(dialog, "name"), u"economy"_s);
            chooseItem(child<QWidget>(dialog, "type"), u"Choice"_s);
            child<QPlainTextEdit>(dialog).setPlainText(u"mining, farming,\nheavy industry"_s);
            clickButton(dialog, u"Add"_s);
        });
        click(child<QWidget>(editor.window, "addField"));
        QTRY_VERIFY(editor.galaxy().fields().find("economy"));
        QVERIFY(editor.galaxy().chart().customFields.back().choices
                == std::vector<std::string>({"mining", "farming", "heavy industry"}));
    }

    void largeSelectionShowsMixedValuesAndIsOneStep()
    {
        EditorFixture editor(6000);
        define(editor, {.name = "tier", .type = FieldType::Integer});
        set(editor, 0, "tags=port, rim");
        set(editor, 1, "locked=true");
        const Galaxy before = editor.galaxy();
        editor.document().selectStars({before.stars()});
        QTRY_COMPARE(editor.field("tier").property("text").toString(), u"0"_s);
        QCOMPARE(editor.field("mass").property("placeholderText").toString(), u"Mixed"_s);
        QCOMPARE(child<QCheckBox>(editor.window, "field_locked").checkState(), Qt::PartiallyChecked);
        QVERIFY(!editor.field("name").isVisible() && !editor.field("x").isVisible());

        editor.field("mass").setFocus();
        editor.press(Qt::Key_Return);
        QCOMPARE(difference(editor.galaxy(), before), QString());
        editor.enter("tags", u"war"_s);
        QCOMPARE(textOf(editor, 0, "tags"), u"port, rim, war"_s);
        QCOMPARE(textOf(editor, 1, "tags"), QString());
        QCOMPARE(textOf(editor, 5999, "tags"), u"war"_s);
        QVERIFY(editor.label("toast").contains(u"Passed over 1 locked"));
        editor.document().undo();
        QCOMPARE(difference(editor.galaxy(), before), QString());
    }

    void deletingASharedTagKeepsTheOthers()
    {
        EditorFixture editor;
        set(editor, 0, "tags=port, rim");
        set(editor, 1, "tags=port, core");
        editor.document().selectStars({StarSet::firstRows(2)});
        QCOMPARE(editor.field("tags").property("text").toString(), u"port"_s);
        editor.enter("tags", u"war"_s);
        QCOMPARE(textOf(editor, 0, "tags") + u'|' + textOf(editor, 1, "tags"), u"rim, war|core, war"_s);
    }

    void lockedStarIsReadOnlyUntilUnlocked()
    {
        EditorFixture editor;
        editor.selectStar();
        for (const bool isLocked : {true, false}) {
            click(editor.field("locked"));
            QCOMPARE(editor.field("name").property("readOnly").toBool(), isLocked);
            QCOMPARE(editor.field("class").isEnabled(), !isLocked);
        }
    }

    void starIsCompletedByNameAndCanBeVisited()
    {
        EditorFixture editor;
        define(editor, {.name = "giver", .type = FieldType::Star});
        set(editor, 7, "name=Qqhaven");
        editor.document().select(2);
        editor.enter("giver", u"Nowhere at all"_s);
        QVERIFY(editor.label("problem_giver").contains(u"Nowhere at all"));

        typeInto(editor.field("giver"), u"qqh"_s);
        QTRY_VERIFY(QApplication::activePopupWidget());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(QApplication::activePopupWidget(), key);
        QCOMPARE(textOf(editor, 2, "giver"), textOf(editor, 7, "id"));
        click(child<QWidget>(editor.window, "goTo_giver"));
        QCOMPARE(editor.document().selectedStar(), 7U);
    }
};

EDITOR_TEST_MAIN(FieldEditingTest)
#include "FieldEditingTest.moc"
