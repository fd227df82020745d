#include "editor/preferences/Preferences.h"

#include "SystemFixture.h"
#include "core/Translations.h"
#include "editor/actions/FileActions.h"
#include "editor/map/ReducedMotion.h"
#include "editor/preferences/PreferencesDialog.h"
#include "editor/table/ColumnHeader.h"
#include "editor/table/StarGrid.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QTabWidget>
#include <QToolBar>
#include <QTreeWidget>

using namespace starwright;

namespace {

/// Finds a command on the dialog's second page, and chooses it.
void chooseCommand(QDialog& dialog, const QString& words)
{
    activate(dialog);
    QTest::keyClick(dialog.windowHandle(), Qt::Key_S, Qt::AltModifier);
    typeInto(child<QLineEdit>(dialog, "shortcutSearch"), words);
    auto& list = child<QTreeWidget>(dialog);
    const QModelIndex found = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, words).value(0);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(found).center());
    QCOMPARE(list.currentIndex(), found);
}

void pressNewKey(QDialog& dialog, QKeyCombination keys)
{
    click(child<QWidget>(dialog, "shortcutKeys"));
    QTest::keyClick(dialog.windowHandle(), keys.key(), keys.keyboardModifiers());
}

} // namespace

class PreferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup()
    {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        setShownUnit(ShownUnit::LightYear);
        setLabelDensity(LabelDensity::Normal);
    }

    void theDialogKeepsItsChoicesUnlessCancelled()
    {
        EditorFixture editor;
        const QImage before = editor.settle();
        for (const QString& button : {u"Cancel"_s, u"OK"_s}) {
            QVERIFY(Preferences::load().unit == ShownUnit::LightYear && !isMotionReduced());
            editor.dialogs.expect<PreferencesDialog>([&](QDialog& dialog) {
                QCOMPARE(child<QComboBox>(dialog, "language").count(), builtInLanguages().size() + 1);
                chooseItem(child<QWidget>(dialog, "unit"), u"Parsecs"_s);
                chooseItem(child<QWidget>(dialog, "theme"), u"Light"_s);
                chooseItem(child<QWidget>(dialog, "language"), u"English"_s);
                chooseItem(child<QWidget>(dialog, "labelDensity"), u"Sparse"_s);
                click(child<QWidget>(dialog, "reduceMotion"));
                clickButton(dialog, button);
            });
            editor.chooseMenu({u"Edit"_s, u"Preferences"_s});
        }
        const Preferences kept = Preferences::load();
        QVERIFY(kept.unit == ShownUnit::Parsec && kept.theme == Preferences::Theme::Light);
        QCOMPARE(kept.language, u"en"_s);
        QVERIFY(isMotionReduced() && child<QAction>(editor.window, "reduce-motion").isChecked());
        QVERIFY(editor.settle() != before);
        QCOMPARE(languageName(u"de"_s) + languageName(u"zh_CN"_s), u"Deutsch简体中文"_s);
    }

    void aShortcutIsChangedRememberedAndReset()
    {
        EditorFixture editor;
        editor.dialogs.expect<PreferencesDialog>([](QDialog& dialog) {
            chooseCommand(dialog, u"History"_s);
            pressNewKey(dialog, Qt::CTRL | Qt::Key_T);
            QVERIFY(child<QTreeWidget>(dialog).currentItem()->text(3).contains(u"Star Table"));
            clickButton(dialog, u"OK"_s);
            QVERIFY(dialog.isVisible() && child<QLabel>(dialog, "problem").text().contains(u"the same key"));
            pressNewKey(dialog, Qt::CTRL | Qt::Key_F9);
            clickButton(dialog, u"OK"_s);
        });
        editor.press(Qt::CTRL | Qt::Key_Comma);
        const auto& history = child<QDockWidget>(editor.window, "history");
        editor.press(Qt::CTRL | Qt::Key_H);
        QVERIFY(history.isHidden());
        editor.press(Qt::CTRL | Qt::Key_F9);
        QVERIFY(history.isVisible());
        QVERIFY(child<QAction>(MainWindow(), "panel-history").toolTip().contains(u"Ctrl+F9"));

        editor.dialogs.expect<PreferencesDialog>([](QDialog& dialog) {
            chooseCommand(dialog, u"History"_s);
            clickButton(dialog, u"Reset All"_s);
            clickButton(dialog, u"OK"_s);
        });
        editor.press(Qt::CTRL | Qt::Key_Comma);
        QCOMPARE(child<QAction>(MainWindow(), "panel-history").shortcut(), QKeySequence(Qt::CTRL | Qt::Key_H));
    }

    void theWindowComesBackAsItWasButOnTheScreen()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_T);
        editor.chooseMenu({u"View"_s, u"Show on"_s, u"Grid"_s});
        editor.chooseMenu({u"View"_s, u"Filters"_s});
        auto& header = child<ColumnHeader>(editor.window);
        header.moveSection(header.visualIndex(int(Field::Mass)), 1);
        header.hideSection(int(Field::Class));
        header.resizeSection(int(Field::Name), 222);
        auto& layers = child<QDockWidget>(editor.window, "layers");
        layers.setFloating(true);
        layers.move(9000, 9000);
        editor.window.setGeometry(8000, 8000, 1400, 800);
        QVERIFY(editor.window.close());

        MainWindow next;
        next.show();
        activate(next);
        next.files().open(editor.path);
        const QRect screen = next.screen()->geometry();
        QCOMPARE(next.size(), QSize(1400, 800));
        QVERIFY(screen.contains(next.geometry()));
        const auto& floating = child<QDockWidget>(next, "layers");
        QVERIFY(floating.isFloating() && screen.contains(floating.geometry().center()));
        QVERIFY(child<QDockWidget>(next, "table").isVisible() && child<QDockWidget>(next, "filters").isHidden());
        QVERIFY(child<QToolBar>(next, "tools").isVisible() && child<QToolBar>(next, "flightBar").isHidden());
        QVERIFY(!next.workspace().scene().style().shows(Layer::Grid));
        QVERIFY(child<ColumnHeader>(next).fields() == header.fields());
        QCOMPARE(child<ColumnHeader>(next).sectionSize(int(Field::Name)), 222);

        child<QAction>(next, "reset-layout").trigger();
        QVERIFY(!floating.isFloating() && child<QDockWidget>(next, "filters").isVisible());
    }
};

EDITOR_TEST_MAIN(PreferencesTest)
#include "PreferencesTest.moc"
