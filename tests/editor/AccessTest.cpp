#include "AccessFaults.h"
#include "EditorFixture.h"
#include "WindowTour.h"
#include "core/Text.h"
#include "core/Translations.h"
#include "core/Units.h"
#include "editor/actions/ActionTitles.h"
#include "editor/controls/WholeNumberBox.h"
#include "editor/preferences/Preferences.h"
#include "editor/preferences/Shortcuts.h"
#include "editor/shell/OptionHider.h"
#include "editor/shell/Theme.h"
#include "editor/table/StarGrid.h"
#include "editor/table/TablePanel.h"
#include "merge/Difference.h"
#include "ops/Sample.h"
#include "ops/stars/Edit.h"

#include <QAccessible>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QTranslator>
#include <QTreeWidget>

namespace starwright {
namespace {

/// The object name of the dock that has the keyboard, or else of the control.
QString focusedRegion()
{
    for (const QWidget* widget = QApplication::focusWidget(); widget; widget = widget->parentWidget()) {
        if (qobject_cast<const QDockWidget*>(widget))
            return widget->objectName();
    }
    return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
}

/// Installs a language until the guard goes.
auto speak(const QString& language)
{
    const QList<QTranslator*> usual = qApp->findChildren<QTranslator*>();
    installTranslations(language);
    QApplication::installTranslator(new OptionHider(qApp));
    return qScopeGuard([usual] { qDeleteAll(qApp->findChildren<QTranslator*>().mid(usual.size())); });
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup()
    {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        setShownUnit(ShownUnit::LightYear);
    }

    void everyPanelAndDialogIsNamedReachableAndLegible_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& language : builtInLanguages())
            QTest::newRow(qPrintable(language)) << language;
    }

    /// With STARWRIGHT_PICTURES set to a folder, it leaves a picture there of all that it opens.
    void everyPanelAndDialogIsNamedReachableAndLegible()
    {
        const QFETCH(QString, language);
        const auto restore = speak(language);
        QSettings().clear();
        Progress progress;
        const QString pictures = qEnvironmentVariable("STARWRIGHT_PICTURES");
        QStringList visited;
        QMap<QString, QString> placeOfFault;
        WindowTour(makeSample(progress).value(), [&](const QString& name, QWidget& window) {
            visited.append(name);
            if (!pictures.isEmpty()) {
                QTest::qWait(250);
                window.grab().save(QDir(pictures).filePath(u"%1-%2.png"_s.arg(language, name)));
            }
            QStringList faults = clippedTexts(window) + accessKeyClashes(window);
            if (name != u"flight") // There Tab shows the map.
                faults += tabFaults(window);
            for (const QString& fault : faults + namelessControls(window))
                placeOfFault.insert(fault, placeOfFault.value(fault, name));
        }).run();

        for (const auto& [fault, place] : placeOfFault.asKeyValueRange())
            qWarning().noquote() << place + u':' << fault;
        QCOMPARE(placeOfFault.size(), 0);
        for (const char* name : {"import", "merge", "export-kind1", "preferences-tab1", "problems-button1", "body"})
            QVERIFY2(visited.contains(QLatin1StringView(name)), name);
    }

    void f6GoesRoundTheMapAndThePanelsInSight()
    {
        EditorFixture editor;
        editor.map.setObjectName("map");
        editor.selectStar();
        editor.press(Qt::CTRL | Qt::Key_H);
        editor.press(Qt::CTRL | Qt::Key_T);
        QCOMPARE(focusedRegion(), u"table");
        editor.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(focusedRegion(), u"map");

        QStringList regions;
        while (!regions.contains(u"map") && regions.size() < 20) {
            editor.press(Qt::Key_F6);
            regions.append(focusedRegion());
        }
        QCOMPARE(regions.join(u' '), u"table properties system search filters layers map");
        editor.press(Qt::SHIFT | Qt::Key_F6);
        QCOMPARE(focusedRegion(), u"layers");
        editor.chooseMenu({u"View"_s, u"Layers"_s});
        QCOMPARE(focusedRegion(), u"map");
        editor.chooseMenu({u"View"_s, u"Layers"_s});
        QCOMPARE(focusedRegion(), u"layers");
    }

    void theFocusIsRingedUntilAClickInBothThemes()
    {
        for (const Preferences::Theme theme : {Preferences::Theme::Light, Preferences::Theme::Dark}) {
            Preferences{.theme = theme}.save();
            applyTheme(*qApp);
            EditorFixture editor;
            editor.selectStar();
            editor.press(Qt::SHIFT | Qt::Key_F6);
            const QWidget& control = *QApplication::focusWidget();
            const QPoint above = control.mapTo(&editor.window, QPoint(control.width() / 2, -1));
            const auto isRinged = [&] {
                return editor.window.grab({above, QSize(1, 1)}).toImage().pixelColor(0, 0)
                       == QApplication::palette().highlight().color();
            };
            QVERIFY(isRinged());
            editor.selectStar();
            QVERIFY(!isRinged());
        }
    }

    void theTableSpeaksAndSortsItsCurrentCell()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_T);
        const StarGrid& grid = child<StarGrid>(editor.window);
        QTRY_VERIFY(grid.tableCursor().star());
        const QAccessibleInterface& table = *QAccessible::queryAccessibleInterface(&child<StarGrid>(editor.window));
        const QSignalSpy moves(&grid, &StarGrid::currentCellChanged);

        editor.press(Qt::Key_Down);
        const QString name = toQString(editor.galaxy().name(grid.tableCursor().star().value()));
        QVERIFY(!moves.isEmpty());
        QCOMPARE(table.focusChild()->text(QAccessible::Name), u"Name: %1. %1, row 2 of 400"_s.arg(name));
        QVERIFY(table.childCount() < 10);
        QCOMPARE(table.child(table.indexOfChild(table.focusChild())), table.focusChild());

        for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
            editor.chooseMenu({u"Edit"_s, u"Star Table"_s, u"Sort"_s});
            const Listing& listing = child<TablePanel>(editor.window).listing();
            QTRY_VERIFY(listing.sortField() == Field::Name && listing.sortOrder() == order);
        }
    }

    void deleteInTheListOfFactionsTakesTheFactionAndNoStar()
    {
        EditorFixture editor;
        editor.selectStar();
        editor.press(Qt::SHIFT | Qt::Key_C);
        QCOMPARE(editor.galaxy().chart().factions.size(), 1U);
        child<QTreeWidget>(editor.window, "factionList").setFocus();
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.galaxy().chart().factions.empty());
        QCOMPARE(editor.galaxy().starCount(), editor.original.starCount());
    }

    void hintsNameTheKeysThatTheUserChose()
    {
        EditorFixture editor;
        QVERIFY(editor.label("propertiesHint").contains(u"Ctrl+K"));
        editor.dialogs.expect<QDialog>([&](QDialog& dialog) {
            setActionKeys(child<QAction>(editor.window, "search"), {Qt::Key_F9});
            dialog.reject();
        });
        editor.press(Qt::CTRL | Qt::Key_Comma);
        activate(editor.window);
        QVERIFY(editor.label("propertiesHint").contains(u"with F9,"));
        QVERIFY(child<QLineEdit>(editor.window, "search").placeholderText().endsWith(u"(F9)"));
    }

    void titlesLoseTheirAccessKeys()
    {
        QCOMPARE(plainTitle(u"Save &As && Go…"_s), u"Save As & Go…");
        QAction action(u"选择(&S)"_s);
        keepTitlePlain(action);
        QCOMPARE(action.iconText(), u"选择");
        action.setText(u"打开(&O)…"_s);
        QCOMPARE(action.iconText(), u"打开…");
    }

    void aWholeNumberTakesGroupsOnlyWhereTheyBelong()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        WholeNumberBox box;
        box.setRange(0, 100'000);
        box.setSuffix(u" px"_s);
        box.setKeyboardTracking(false);
        for (const auto& [typed, value] : {std::pair{"12.000", 12'000}, {"1.5", 12'000}, {"2,5", 12'000}, {"7", 7}}) {
            box.selectAll();
            QTest::keyClicks(&box, QLatin1StringView(typed));
            QTest::keyClick(&box, Qt::Key_Return);
            QCOMPARE(box.value(), value);
        }
    }

    void aComparisonFollowsTheUnitAndTheLocale()
    {
        EditorFixture editor;
        const auto moveTo = [&](double xLy) {
            const EditStars request{StarSet::of(editor.galaxy().stars().rows().front()), {{Field::X, xLy}}};
            editor.window.workspace().perform(editStars(editor.galaxy(), request));
            return editor.galaxy();
        };
        const Galaxy before = moveTo(1.5 * lyPerParsec);
        const Galaxy after = moveTo(2.25 * lyPerParsec);
        QLocale::setDefault(QLocale(QLocale::German));
        setShownUnit(ShownUnit::Parsec);
        Progress progress;
        const DifferenceDetail detail = diffGalaxies(before, after, progress).value().details.at(0);
        QCOMPARE(detail.before.simplified(), u"1,5 pc");
        QCOMPARE(detail.after.simplified(), u"2,25 pc");
    }
};

} // namespace starwright

EDITOR_TEST_MAIN(starwright::AccessTest)
#include "AccessTest.moc"
