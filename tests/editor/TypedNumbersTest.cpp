#include "view/wording/TypedNumbers.h"

#include "SystemFixture.h"
#include "core/Units.h"
#include "editor/controls/NumberBox.h"
#include "editor/exchange/ExportSettingRows.h"
#include "editor/table/ColumnHeader.h"
#include "editor/table/StarGrid.h"
#include "editor/tools/TypedTransform.h"
#include "ops/stars/Fields.h"
#include "view/wording/FieldWording.h"
#include "view/wording/RouteWording.h"
#include "view/wording/Wording.h"

#include <QDockWidget>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QTreeWidget>

using namespace starwright;

namespace {

void enterInto(NumberBox& box, const QString& text)
{
    box.selectAll();
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
}

} // namespace

class TypedNumbersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup()
    {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        setShownUnit(ShownUnit::LightYear);
    }

    void numbersAreReadInTheLocale()
    {
        QLocale::setDefault(QLocale::German);
        QCOMPARE(readNumber(u"1,5"_s), 1.5);
        QCOMPARE(readNumber(u"1.5"_s), 1.5);
        QCOMPARE(readNumber(u"0.125"_s), 0.125);
        QCOMPARE(readNumber(u"1.000"_s), 1000.0);
        QCOMPARE(readNumber(u"-1.234.567,5"_s), -1234567.5);
        QVERIFY(!readNumber(u"1,000.5"_s) && !readNumber(u"1.00.0"_s) && !readNumber(u"inf"_s));
        QVERIFY(readOffset(u"1,5; -2 3"_s).value() == Vec3(1.5, -2, 3));
        VERIFY_ERROR(readOffset(u"1,5,2"_s), "120; -40,5; 0");
        QVERIFY(readScale(u"1,5"_s).value() == Vec3(1.5));
        QCOMPARE(readAngle(u"22,500"_s).value(), 22.5);
        VERIFY_ERROR(readAngle(u"22.500"_s), "Write 22500 or 22,5.");
        QCOMPARE(describeField({.name = "risk", .type = FieldType::Number, .defaultValue = 2.375}), u"default 2,375"_s);
    }

    void shownNumbersReadBackExactly()
    {
        QRandomGenerator random(7);
        for (const char* name : {"C", "en_US", "de_DE", "de_CH", "fr_FR", "es_ES", "zh_CN"}) {
            QLocale::setDefault(QLocale(QString::fromUtf8(name)));
            for (int trial = 0; trial < 200; ++trial) {
                const std::vector numbers{random.bounded(-9999, 9999) / 1000.0, random.bounded(1e7), 1e-9};
                QVERIFY2(readNumbers(typedNumbers(numbers)).value() == numbers, qPrintable(typedNumbers(numbers)));
            }
        }
    }

    void aBoxDropsNoSeparatorAndKeepsWhatItShows()
    {
        QLocale::setDefault(QLocale::German);
        NumberBox box;
        box.setRange(0, 1e6);
        for (const auto& [text, value] : {std::pair(u"1.5"_s, 1.5), {u"2,5"_s, 2.5}, {u"1.000,0"_s, 1000}}) {
            enterInto(box, text);
            QCOMPARE(box.value(), value);
        }
        setShownUnit(ShownUnit::Parsec);
        box.holdLength();
        box.setValue(100);
        QCOMPARE(box.text(), u"30,66 pc"_s);
        QTest::keyClick(&box, Qt::Key_Return);
        QVERIFY(box.value() == 100);
        enterInto(box, u"10"_s);
        QCOMPARE(box.value(), 10 * lyPerParsec);
        QCOMPARE(displayRange(roundedUpRange(25)), u"7,666 pc"_s);
    }

    void aListNamesTheNumberThatHasTwoReadings()
    {
        VERIFY_ERROR(readScale(u"1,500"_s), "Write 1500 or 1.5.");
        QVERIFY(readOffset(u"(100,200)"_s).value() == Vec3(100, 200, 0));
        QLocale::setDefault(QLocale::German);
        VERIFY_ERROR(readOffset(u"2; 1.000"_s), "\"1.000\" can be read in two ways");
        VERIFY_ERROR(readScale(u"1; 1.500; 1"_s), "Write 1500 or 1,5.");
        VERIFY_ERROR(readPivot(Galaxy(), u"2.375; 0; 0"_s), "Write 2375 or 2,375.");
        EditorFixture editor;
        typeInto(child<QLineEdit>(editor.window, "search"), u"2.375; 0"_s);
        const auto& list = child<QTreeWidget>(editor.window, "searchResults");
        QTRY_VERIFY(!list.findItems(u"Write 2375 or 2,375."_s, Qt::MatchContains).isEmpty());
    }

    void aBoxWithDecimalsRefusesTwoReadingsThatBothFit()
    {
        QLocale::setDefault(QLocale::German);
        NumberBox box;
        box.setRange(0, 1e6);
        box.setValue(7);
        enterInto(box, u"2.375"_s);
        QCOMPARE(box.text(), u"7,00"_s);
        QVERIFY(box.takeRefusal().value().message().contains(u"Write 2375 or 2,375."));
        box.setMaximum(100);
        enterInto(box, u"2.378"_s);
        QCOMPARE(box.value(), 2.38);
        box.setMaximum(1e6);
        box.setDecimals(0);
        enterInto(box, u"2.375"_s);
        QCOMPARE(box.value(), 2375.0);
        QVERIFY(!box.takeRefusal());
    }

    void aDialogDoesNotGoOnWithoutARefusedNumber()
    {
        EditorFixture editor;
        editor.dialogs.expect<QDialog>([](QDialog& dialog) {
            auto& spacing = child<QDoubleSpinBox>(dialog, "spacing");
            for (const bool clicks : {true, false}) {
                typeInto(spacing, u"2,375"_s);
                clicks ? clickButton(dialog, u"Place"_s) : QTest::keyClick(&spacing, Qt::Key_Return);
                QVERIFY(dialog.isVisible() && child<QLabel>(dialog, "problem").text().contains(u"two ways"));
                QCOMPARE(spacing.value(), 0.0);
            }
            dialog.reject();
        });
        editor.chooseMenu({u"Design"_s, u"Place Stations"_s});
        QVERIFY(!editor.document().isModified());
    }

    void anExportSettingIsReadAsItWasShown()
    {
        QLocale::setDefault(QLocale::German);
        QWidget dialog;
        ExportSettingRows rows(*new QFormLayout(&dialog));
        int checked = 0;
        for (const ExportFormat& format : exportFormats()) {
            for (const ExportSetting& setting : format.settings) {
                if (setting.type != FieldType::Number)
                    continue;
                const std::map<std::string, std::string> values{{setting.key, "2.375"}};
                rows.setValues(values);
                QVERIFY(rows.values(format) == values);
                child<QLineEdit>(dialog, (format.id + '_' + setting.key).c_str()).setText(u"2.375"_s);
                VERIFY_ERROR(attempt([&] { return rows.values(format); }), "Write 2375 or 2,375.");
                ++checked;
            }
        }
        QVERIFY(checked > 0);
    }

    void aConditionRefusesTwoReadings()
    {
        QLocale::setDefault(QLocale::German);
        EditorFixture editor;
        child<QDockWidget>(editor.window, "layers").close();
        Filter& filter = editor.window.workspace().filter();
        filter.setQuery(u"mass < 2.375"_s);
        auto& value = child<QLineEdit>(editor.window, "ruleText");
        QCOMPARE(value.text(), u"2,375"_s);
        typeInto(value, u"1.500"_s);
        editor.document().apply(defineField(editor.galaxy(), {.name = "lore"})->changes);
        QVERIFY(filter.text().isEmpty() && filter.error().contains(u"Write 1500 or 1,5."));
        typeInto(value, u"1,500"_s);
        QCOMPARE(filter.text() + filter.error(), u"mass < 1.5"_s);
    }

    void aNewFieldRefusesTwoReadings()
    {
        QLocale::setDefault(QLocale::German);
        EditorFixture editor;
        editor.selectStar();
        editor.dialogs.expect<QDialog>([](QDialog& dialog) {
            typeInto(child<QWidget>(dialog, "name"), u"risk"_s);
            chooseItem(child<QWidget>(dialog, "type"), u"Number"_s);
            for (const char* line : {"max", "default"}) {
                typeInto(child<QWidget>(dialog, line), u"2.375"_s);
                clickButton(dialog, u"Add"_s);
                QVERIFY(dialog.isVisible() && child<QLabel>(dialog, "problem").text().contains(u"two ways"));
                typeInto(child<QWidget>(dialog, line), u"2,375"_s);
            }
            clickButton(dialog, u"Add"_s);
        });
        click(child<QWidget>(editor.window, "addField"));
        QTRY_VERIFY(editor.galaxy().fields().find("risk"));
        const CustomField field = editor.galaxy().chart().customFields.front();
        QVERIFY(field.max == 2.375 && field.defaultValue == Value(2.375));
    }

    void aBodyRefusesTwoReadings()
    {
        QLocale::setDefault(QLocale::German);
        SystemFixture editor;
        editor.enterStar();
        editor.chooseMenu({u"System"_s, u"Add Planet"_s});
        const Body before = *editor.visit.selectedBody();
        const auto enterPeriod = [&](const QString& text) {
            typeInto(child<QWidget>(editor.window, "body_period_days"), text);
            editor.press(Qt::Key_Return);
        };
        chooseItem(child<QWidget>(editor.window, "unit_period_days"), u"days"_s);
        enterPeriod(u"2.375"_s);
        QVERIFY(editor.label("problem_body_period_days").contains(u"Write 2375 or 2,375."));
        QVERIFY(*editor.visit.selectedBody() == before);
        enterPeriod(u"2,375"_s);
        QCOMPARE(editor.visit.selectedBody()->orbit.periodDays, 2.375);
    }

    void parsecsAreShownAndTakenButLookingChangesNothing()
    {
        QLocale::setDefault(QLocale::German);
        setShownUnit(ShownUnit::Parsec);
        EditorFixture editor;
        const Row star = editor.selectStar();
        const Vec3 position = editor.galaxy().position(star);
        const QString shown = child<QLineEdit>(editor.window, "field_x").text();
        QVERIFY(std::abs(QLocale().toDouble(shown) - position.x / lyPerParsec) < 0.001);
        click(editor.field("x"));
        editor.press(Qt::Key_Return);

        editor.press(Qt::CTRL | Qt::Key_T);
        auto& grid = child<StarGrid>(editor.window);
        QCOMPARE(grid.header().model()->headerData(int(Field::X), Qt::Horizontal).toString(), u"X (pc)"_s);
        QVERIFY(!editor.document().isModified());

        editor.enter("x", u"1.000"_s);
        QVERIFY(editor.galaxy().position(star) == position);
        editor.enter("x", u"1,5"_s);
        QVERIFY(editor.galaxy().position(star) == Vec3(1.5 * lyPerParsec, position.y, position.z));
        QCOMPARE(displayDistance(1.5 * lyPerParsec), u"1,5 pc"_s);
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(editor.saved().position(star).x == 1.5 * lyPerParsec);
    }
};

EDITOR_TEST_MAIN(TypedNumbersTest)
#include "TypedNumbersTest.moc"
