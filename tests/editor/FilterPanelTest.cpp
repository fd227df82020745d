#include "EditorFixture.h"
#include "editor/filters/QueryEdit.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDockWidget>
#include <QInputDialog>

using namespace starwright;

namespace {

/// An editor whose stars have a security from 0 to 0.9, and whose Filters dock has room for all its controls.
struct FilterFixture : EditorFixture {
    FilterFixture()
    {
        ChangeSet design{.chart = galaxy().chart()};
        design.chart->customFields = {{"security", FieldType::Number}};
        design.chart->factions = {{"Outer League"}};
        Column<double> values;
        galaxy().stars().forEach([&](Row row) { values.append(row % 10 / 10.0); });
        design.edits = {{Field::FirstCustom, galaxy().ids(galaxy().stars().rows()), values}};
        document().apply(design);
        child<QDockWidget>(window, "layers").close();
    }

    Filter& filter() { return window.workspace().filter(); }
    QWidget& control(const char* name) const { return child<QWidget>(window, name); }
    void expectName(const QString& name)
    {
        dialogs.expect<QInputDialog>([name](QInputDialog& dialog) {
            dialog.setTextValue(name);
            dialog.accept();
        });
    }
};

} // namespace

class FilterPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void controlsBuildAFilterThatIsSavedAndAppliedAgain()
    {
        FilterFixture editor;
        click(editor.control("filterStation1"));
        click(editor.control("ruleAdd"));
        chooseItem(editor.control("ruleTest"), u"is under"_s);
        typeInto(editor.control("ruleText"), u"0.3x"_s);
        QVERIFY(editor.filter().error().contains(u"not a number"));
        typeInto(editor.control("ruleText"), u"0.3"_s);
        QCOMPARE(editor.label("filterWhole"), u"Whole filter: station and security < 0.3");
        const StarSet matches = editor.filter().matches();
        QCOMPARE(matches, scopeOf(editor.galaxy(), "stations > 0 and security <= 0.2")->stars);

        editor.expectName(u"Lawless"_s);
        click(editor.control("filterSave"));
        click(editor.control("filterClear"));
        QVERIFY(!editor.filter().isActive() && !editor.control("filterDelete").isEnabled());
        QTRY_VERIFY(!editor.window.findChild<QWidget*>(u"ruleText"_s));
        editor.chooseMenu({u"Select"_s, u"Apply Saved Filter"_s, u"Lawless"_s});
        QCOMPARE(editor.filter().matches(), matches);
        QVERIFY(child<QAbstractButton>(editor.window, "filterStation1").isChecked());
        QCOMPARE(child<QLineEdit>(editor.window, "ruleText").text(), u"0.3");

        editor.expectName(u"Rough"_s);
        click(editor.control("filterRename"));
        QCOMPARE(child<QComboBox>(editor.window, "savedFilters").currentText(), u"Rough");
        click(editor.control("filterDelete"));
        QVERIFY(editor.galaxy().chart().savedFilters.empty());
    }

    void rowsFollowARenamingAndSurviveADeletion()
    {
        FilterFixture editor;
        editor.filter().setQuery(u"security < 0.3"_s);
        typeInto(editor.control("filterQuery"), u"mas > 1"_s);
        Chart chart = editor.galaxy().chart();
        chart.customFields[0].name = "safety";
        editor.document().apply({.chart = chart});
        QCOMPARE(child<QComboBox>(editor.window, "ruleSubject").currentText(), u"Safety");
        QCOMPARE(child<QLineEdit>(editor.window, "filterQuery").text(), u"mas > 1");

        typeInto(editor.control("filterQuery"), u"mass > 1"_s);
        chart.customFields.clear();
        editor.document().apply({.chart = chart});
        QVERIFY(editor.filter().error().contains(u"safety"));
        editor.document().undo();
        QCOMPARE(editor.filter().error(), QString());
        QCOMPARE(editor.filter().text(), u"safety < 0.3 and mass > 1");
    }

    void theQueryBoxCompletesAndMarksItsFault()
    {
        FilterFixture editor;
        auto& query = child<QueryEdit>(editor.window, "filterQuery");
        const auto takeFirst = [](const QString& label) {
            const auto popup = [] { return qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget()); };
            QTRY_VERIFY(popup() && popup()->model()->index(0, 0).data() == label);
            QTest::keyClick(popup(), Qt::Key_Tab);
        };
        typeInto(query, u"x < 0 or facti"_s);
        QVERIFY(query.fault() && query.fault()->start == 9 && query.fault()->length == 5);
        takeFirst(u"faction"_s);
        takeFirst(u"="_s);
        takeFirst(u"Outer League"_s);
        QCOMPARE(editor.filter().text(), u"x < 0 or faction = \"Outer League\"");
        QVERIFY(!query.fault() && query.hasFocus());
    }
};

EDITOR_TEST_MAIN(FilterPanelTest)
#include "FilterPanelTest.moc"
