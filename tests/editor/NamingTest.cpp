#include "EditorFixture.h"
#include "core/Text.h"
#include "editor/names/DuplicatesPanel.h"
#include "editor/names/NameStylesDialog.h"
#include "editor/names/RenameDialog.h"
#include "ops/stars/Edit.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>

using namespace starwright;

namespace {

void nameByHand(EditorFixture& editor, Row star, const std::string& name)
{
    editor.window.workspace().perform(editStars(editor.galaxy(), {StarSet::of(star), {{Field::Name, name}}}));
}

QStringList newNamesShown(const QTableView& table)
{
    QStringList names;
    for (int row = 0; row < table.model()->rowCount(); ++row)
        names.append(table.model()->index(row, 1).data().toString());
    return names;
}

} // namespace

class NamingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheNamesOfThePreviewInOneStep()
    {
        EditorFixture editor;
        nameByHand(editor, 0, "Canon");
        const Galaxy before = editor.galaxy();
        QStringList shown;
        editor.dialogs.expect<RenameDialog>([&](RenameDialog& dialog) {
            const auto& table = child<QTableView>(dialog);
            chooseItem(child<QWidget>(dialog, "style"), u"frontier"_s);
            QTRY_VERIFY(table.isEnabled());
            const QStringList unshuffled = newNamesShown(table);
            clickButton(dialog, u"Shuffle"_s);
            QTRY_VERIFY(table.isEnabled());
            shown = newNamesShown(table);
            QVERIFY(shown != unshuffled);
            QVERIFY(child<QLabel>(dialog, "counts").text().contains(u"spared: 1"));
            clickButton(dialog, u"Rename"_s);
        });
        editor.chooseMenu({u"Design"_s, u"Rename Stars"_s});
        QCOMPARE(editor.galaxy().name(0), "Canon");
        QCOMPARE(shown.size(), 399);
        for (Row row = 1; row < 400; ++row)
            QCOMPARE(toQString(editor.galaxy().name(row)), shown[row - 1]);
        editor.document().undo();
        QCOMPARE(difference(editor.galaxy(), before), QString());
    }

    void showsTheFaultInAPatternAsItIsTyped()
    {
        EditorFixture editor;
        editor.dialogs.expect<RenameDialog>([&](RenameDialog& dialog) {
            auto& tabs = child<QTabBar>(dialog);
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
            typeInto(child<QLineEdit>(dialog, "pattern"), u"{sectr}"_s);
            QTRY_VERIFY(child<QLabel>(dialog, "remarks").text().contains(u"Did you mean \"sector\"?"));
            typeInto(child<QLineEdit>(dialog, "pattern"), u"A{n}"_s);
            clickButton(dialog, u"Rename"_s);
        });
        editor.chooseMenu({u"Design"_s, u"Rename Stars"_s});
        QCOMPARE(editor.galaxy().name(399), "A400");
    }

    void learnsAStyleFromTypedExamples()
    {
        EditorFixture editor;
        editor.dialogs.expect<NameStylesDialog>([&](NameStylesDialog& dialog) {
            typeInto(child<QLineEdit>(dialog, "name"), u"Norse"_s);
            QTest::keyClicks(&child<QPlainTextEdit>(dialog, "examples"), u"Asgard, Vanaheim, Bifrost"_s);
            QTRY_VERIFY(child<QLabel>(dialog, "status").text().startsWith(u"Learned from 3"));
            QVERIFY(child<QPlainTextEdit>(dialog, "samples").blockCount() > 10);
            clickButton(dialog, u"Save"_s);
        });
        editor.chooseMenu({u"Design"_s, u"Name Styles"_s});
        QVERIFY(editor.galaxy().chart().learnedStyles
                == std::vector<LearnedStyle>({{"Norse", {"Asgard", "Vanaheim", "Bifrost"}}}));
    }

    void findsAndRenamesDuplicates()
    {
        EditorFixture editor;
        const std::string name(editor.galaxy().name(3));
        nameByHand(editor, 9, name);
        editor.chooseMenu({u"Design"_s, u"Find Duplicate"_s});
        auto& panel = child<DuplicatesPanel>(editor.window);
        auto& table = child<QTableView>(panel);
        QTRY_COMPARE(table.model()->rowCount(), 2);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(1, 0)).center());
        QCOMPARE(editor.document().selectedStar(), Row{9});
        clickButton(panel, u"Select All"_s);
        QCOMPARE(editor.document().selection().stars.count(), 2);
        clickButton(panel, u"Rename All"_s);
        QCOMPARE(editor.galaxy().name(3), name + " 2");
        QTRY_COMPARE(table.model()->rowCount(), 0);
    }
};

EDITOR_TEST_MAIN(NamingTest)
#include "NamingTest.moc"
