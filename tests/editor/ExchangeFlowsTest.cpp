#include "EditorFixture.h"
#include "editor/actions/FileActions.h"
#include "editor/exchange/ExportDialog.h"
#include "editor/exchange/ImportDialog.h"
#include "model/FieldValues.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>

using namespace starwright;

namespace {

QWidget& control(const QDialog& dialog, const char* name)
{
    return child<QWidget>(dialog, name);
}

QString choice(const QDialog& dialog, const char* name)
{
    return child<QComboBox>(dialog, name).currentText();
}

/// Waits for the preview, and gives what it says.
QString verdict(const ImportDialog& dialog)
{
    if (!QTest::qWaitFor([&] { return !dialog.isPreviewing(); }, 30'000))
        return u"The preview never came."_s;
    return child<QPlainTextEdit>(dialog, "verdict").toPlainText();
}

void clickExport(const QDialog& dialog)
{
    clickButton(child<QDialogButtonBox>(dialog), u"Export"_s);
}

void expectName(EditorFixture& editor, const QString& name)
{
    editor.dialogs.expect<QInputDialog>([name](QInputDialog& dialog) {
        typeInto(child<QLineEdit>(dialog), name);
        QTest::keyClick(&child<QLineEdit>(dialog), Qt::Key_Return);
    });
}

void renameAStar(EditorFixture& editor, const QString& name)
{
    activate(editor.window);
    editor.selectStar();
    editor.enter("name", name);
}

void drop(QWidget& target, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QWindow* window = target.window()->windowHandle();
    const QPoint point = target.mapTo(target.window(), target.rect().center());
    QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(window, &enter);
    QDropEvent release(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(window, &release);
    QVERIFY(release.isAccepted());
    QCOMPARE(release.dropAction(), Qt::CopyAction);
    QTest::qWait(20);
}

/// Opens a galaxy that someone else has given a preset.
void openWithPreset(EditorFixture& editor, const ExportPreset& preset)
{
    Galaxy::Header header = editor.original.header();
    header.chart.exportPresets = {preset};
    Progress progress;
    VERIFY_OK(saveGalaxy(Galaxy(header, editor.original.table()), editor.path, progress));
    editor.window.files().open(editor.path);
    editor.settle();
}

} // namespace

class ExchangeFlowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOptionsReachTheFileAndAKeyRepeatsTheExport()
    {
        EditorFixture editor;
        editor.dialogs.expect<ExportDialog>([](ExportDialog& dialog) {
            QVERIFY(!control(dialog, "exportScale").isVisible());
            typeInto(control(dialog, "exportPath"), u"out.json"_s);
            chooseItem(control(dialog, "exportFormat"), u"CSV"_s);
            chooseItem(control(dialog, "exportStars"), u"Those that match a query"_s);
            typeInto(control(dialog, "exportQuery"), u"id = 7"_s);
            control(dialog, "exportQuery").clearFocus();
            click(control(dialog, "moreOptions"));
            typeInto(control(dialog, "exportScale"), u"lots"_s);
            clickExport(dialog);
            QVERIFY(child<QLabel>(dialog, "problem").text().contains(u"lots"));
            typeInto(control(dialog, "exportScale"), u"2"_s);
            chooseItem(control(dialog, "whichFields"), u"Only"_s);
            auto& fields = child<QListWidget>(dialog, "exportFields");
            for (int row = 3; row < fields.count(); ++row) {
                fields.setCurrentRow(row);
                QTest::keyClick(&fields, Qt::Key_Space);
            }
            clickExport(dialog);
        });
        editor.press(Qt::Key_F7); // With nothing to repeat, it asks.
        const Row star = editor.galaxy().rowOf(StarId{7}).value();
        const auto cells = [&] { return editor.folder.read(u"out.csv"_s).trimmed().split('\n').last().split(','); };
        QCOMPARE(cells().size(), 4); // The last is the row's record.
        QCOMPARE(cells()[0], "7");
        QCOMPARE(cells()[2].toDouble(), 2 * editor.galaxy().position(star).x);

        activate(editor.window);
        editor.document().select(star);
        QTRY_VERIFY(editor.field("name").isVisible());
        editor.enter("name", u"Haven"_s);
        editor.press(Qt::Key_F7);
        QCOMPARE(cells()[1], "Haven");
        QCOMPARE(editor.label("toast"), u"Exported 1 star to out.csv."_s);
    }

    void aStarPickedByHandIsExportedAlone()
    {
        EditorFixture editor;
        renameAStar(editor, u"Haven"_s);
        editor.dialogs.expect<ExportDialog>([](ExportDialog& dialog) {
            chooseItem(control(dialog, "exportFormat"), u"CSV"_s);
            chooseItem(control(dialog, "exportStars"), u"The selection (1)"_s);
            typeInto(control(dialog, "exportPath"), u"one.csv"_s);
            clickExport(dialog);
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        const QByteArrayList lines = editor.folder.read(u"one.csv"_s).trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[1].contains("Haven"));
    }

    void anExportStartsOnASelectionOfSeveral()
    {
        EditorFixture editor;
        editor.document().selectStars({StarSet::of(std::array<Row, 2>{3, 4})});
        editor.dialogs.expect<ExportDialog>([](ExportDialog& dialog) {
            QCOMPARE(choice(dialog, "exportStars"), u"The selection (2)"_s);
            dialog.reject();
        });
        editor.press(Qt::CTRL | Qt::Key_E);
    }

    void aPresetsCommandCanBeCopied()
    {
        EditorFixture editor;
        openWithPreset(editor, {.name = "Ann's game", .format = "json", .path = "game.json"});
        editor.dialogs.expect<ExportDialog>([&](ExportDialog& dialog) {
            QVERIFY(!control(dialog, "presetCommand").isEnabled());
            chooseItem(control(dialog, "exportPresets"), u"Ann"_s);
            click(control(dialog, "presetCommand"));
            dialog.reject();
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 uR"(starwright-cli export '%1' --preset='Ann'\''s game')"_s.arg(editor.path));
    }

    void severalTablesOpenOnTheStarsAndPointToPlanets()
    {
        EditorFixture editor;
        QVERIFY(QDir(editor.folder.path()).mkpath(u"map"_s));
        editor.folder.write("from,to\nAsh,Elm\n", u"map/lanes.csv"_s);
        editor.folder.write("name,x,y,z\nAsh,0,0,0\nElm,1,0,0\n", u"map/stars.csv"_s);
        editor.dialogs.expect<ImportDialog>([](ImportDialog& dialog) {
            QVERIFY2(verdict(dialog).startsWith(u"Will import 2 stars and 1 lane "), qPrintable(verdict(dialog)));
            QCOMPARE(choice(dialog, "importFile"), u"stars.csv"_s);
            clickButton(dialog, u"Import"_s);
        });
        drop(editor.map, editor.folder.filePath(u"map"_s));
        QTRY_VERIFY(editor.label("toast").endsWith(u"Design > Generate Systems."));
    }

    void aGamesFormatShowsOnlyTheOptionsThatHoldAValue()
    {
        EditorFixture editor;
        editor.dialogs.expect<ExportDialog>([](ExportDialog& dialog) {
            chooseItem(control(dialog, "exportFormat"), u"Stellaris"_s);
            QVERIFY(!control(dialog, "moreOptions").isVisible());
            chooseItem(control(dialog, "exportFormat"), u"CSV"_s);
            click(control(dialog, "moreOptions"));
            typeInto(control(dialog, "exportScale"), u"2"_s);
            chooseItem(control(dialog, "exportFormat"), u"Stellaris"_s);
            QVERIFY(control(dialog, "exportScale").isVisible());
            QVERIFY(!control(dialog, "exportOrigin").isVisible());
            QVERIFY(!control(dialog, "whichFields").isVisible());
            dialog.reject();
        });
        editor.press(Qt::CTRL | Qt::Key_E);
    }

    void presetsAreSavedRenamedAndRemovedWithUndo()
    {
        EditorFixture editor;
        const auto presets = [&] { return editor.galaxy().chart().exportPresets; };
        editor.dialogs.expect<ExportDialog>([&](ExportDialog& dialog) {
            chooseItem(control(dialog, "exportPresets"), u"Godot"_s);
            QVERIFY(control(dialog, "exportAxes").isVisible());
            QVERIFY(!control(dialog, "presetRemove").isEnabled());
            expectName(editor, u"Game"_s);
            click(control(dialog, "presetSave"));
            QCOMPARE(choice(dialog, "exportPresets"), u"Game"_s);
            expectName(editor, u"Demo"_s);
            click(control(dialog, "presetRename"));
            click(control(dialog, "presetRemove"));
            clickButton(dialog, u"Cancel"_s);
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        activate(editor.window);
        QVERIFY(presets().empty());
        for (const char* name : {"Demo", "Game"}) {
            editor.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(presets().size(), 1U);
            QCOMPARE(presets()[0].name, name);
            QCOMPARE(presets()[0].axes, "godot");
        }
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(presets().empty());
    }

    void theDialogReopensOnAReadyMadePreset()
    {
        EditorFixture editor;
        editor.dialogs.expect<ExportDialog>([](ExportDialog& dialog) {
            chooseItem(control(dialog, "exportPresets"), u"Unity"_s);
            typeInto(control(dialog, "exportPath"), u"mine.json"_s);
            clickExport(dialog);
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        const QByteArray written = editor.folder.read(u"mine.json"_s);
        QVERIFY(written.contains(R"("handedness":"left")") && !written.contains(R"("bodies")"));
        for (const QString& path : {u"mine.json"_s, u"galaxy.json"_s}) {
            activate(editor.window);
            editor.dialogs.expect<ExportDialog>([&](ExportDialog& dialog) {
                QCOMPARE(choice(dialog, "exportPresets"), u"Unity (ready-made)"_s);
                QVERIFY(child<QLineEdit>(dialog, "exportPath").text().endsWith(path));
                dialog.reject();
            });
            editor.press(Qt::CTRL | Qt::Key_E);
            editor.window.files().open(editor.path); // Only the preset's name outlasts this.
            editor.settle();
        }
    }

    void aPresetOfOnesOwnRunsOnEverySaveWithoutAsking()
    {
        EditorFixture editor;
        editor.dialogs.expect<ExportDialog>([&](ExportDialog& dialog) {
            clickButton(dialog, u"Export on every save"_s);
            editor.dialogs.expectFile(editor.folder.filePath(u"live"_s));
            expectName(editor, u"Live"_s);
            clickExport(dialog);
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(!editor.folder.read(u"live.json"_s).contains("Zzyzx"));
        renameAStar(editor, u"Zzyzx"_s);
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(editor.folder.read(u"live.json"_s).contains("Zzyzx"));
        QCOMPARE(editor.saved().chart().exportPresets.at(0).path, "live.json");
    }

    void anExportInAnotherFormatLeavesThePresetAlone()
    {
        EditorFixture editor;
        const ExportPreset game{.name = "Game", .format = "json", .path = "game.json", .runsOnSave = true};
        openWithPreset(editor, game);
        editor.dialogs.expect<ExportDialog>([](ExportDialog& dialog) {
            chooseItem(control(dialog, "exportPresets"), u"Game"_s);
            chooseItem(control(dialog, "exportFormat"), u"CSV"_s);
            typeInto(control(dialog, "exportPath"), u"sheet.csv"_s);
            clickExport(dialog);
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(editor.folder.read(u"sheet.csv"_s).contains("name"));
        QVERIFY(editor.galaxy().chart().exportPresets == std::vector{game});
    }

    void someoneElsesPresetShowsItsPathAndAsks()
    {
        EditorFixture editor;
        const QString diary = QFileInfo(editor.folder.write("Dear diary", u"diary.json"_s)).canonicalFilePath();
        openWithPreset(editor, {.name = "Theirs", .format = "json", .path = "diary.json", .runsOnSave = true});
        editor.dialogs.expectMessage(diary, QMessageBox::Cancel);
        editor.press(Qt::CTRL | Qt::Key_S);
        activate(editor.window);
        editor.press(Qt::CTRL | Qt::Key_S); // A refusal holds.
        QVERIFY2(!editor.label("toast").contains(u"--"), qPrintable(editor.label("toast")));

        editor.dialogs.expect<ExportDialog>([&](ExportDialog& dialog) {
            chooseItem(control(dialog, "exportPresets"), u"Theirs"_s);
            expectName(editor, u"Mine"_s); // Saving a copy is no agreement.
            click(control(dialog, "presetSave"));
            editor.dialogs.expectMessage(diary, QMessageBox::Cancel);
            clickExport(dialog);
            QCOMPARE(editor.folder.read(u"diary.json"_s), "Dear diary");
            editor.dialogs.expectMessage(diary, QMessageBox::Yes);
            clickExport(dialog);
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(QFile::remove(diary));
        activate(editor.window);
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(editor.folder.read(u"diary.json"_s).contains("starwright-galaxy"));
    }

    void columnsAreMappedBeforeAnythingChanges()
    {
        EditorFixture editor;
        editor.dialogs.expect<ImportDialog>([&](ImportDialog& dialog) {
            QVERIFY(verdict(dialog).startsWith(u"stars.csv"));
            chooseItem(control(dialog, "column2"), u"x"_s);
            QVERIFY(verdict(dialog).startsWith(u"stars.csv"));
            chooseItem(control(dialog, "column3"), u"y"_s);
            QVERIFY2(verdict(dialog).startsWith(u"Will import 2 stars"), qPrintable(verdict(dialog)));
            QCOMPARE(choice(dialog, "column4"), u"New: Integer"_s);
            QCOMPARE(choice(dialog, "importDecimal"), u"Comma (auto)"_s);
            chooseItem(control(dialog, "column4"), u"New: Text"_s);
            chooseItem(control(dialog, "column5"), u"Left out"_s);
            chooseItem(control(dialog, "column6"), u"New: Number"_s);
            chooseItem(control(dialog, "importUnit"), u"kly"_s);
            QVERIFY2(verdict(dialog).contains(u"kly"), qPrintable(verdict(dialog)));
            QCOMPARE(difference(editor.galaxy(), editor.original), QString());
            clickButton(dialog, u"Import"_s);
        });
        drop(editor.map, editor.folder.write("name;East;North;zip;junk;mass\nSol;0,5;0;12;a;7\nVega;1,5;2;34;b;8\n"));
        QTRY_COMPARE(editor.galaxy().starCount(), 402);
        const Galaxy& galaxy = editor.galaxy();
        QVERIFY(galaxy.position(401) == Vec3(1500, 2000, 0));
        QVERIFY(fieldValue(galaxy, 401, galaxy.fields().find("zip").value()) == Value("34"));
        QCOMPARE(galaxy.chart().customFields.size(), 2U);
        QVERIFY(fieldValue(galaxy, 401, galaxy.fields().find(galaxy.chart().customFields[1].name).value())
                == Value(8.0));
        QVERIFY(fieldValue(galaxy, 401, Field::Mass) != Value(8.0));
    }

    void aBadRowStopsAnImportUntilItIsSkipped()
    {
        EditorFixture editor;
        editor.dialogs.expectFile(editor.folder.write("name,x,y,z\nSol,0,0,0\nOops,12..5,0,0\nVega,1,2,0\n"));
        editor.dialogs.expect<ImportDialog>([&](ImportDialog& dialog) {
            clickButton(dialog, u"Make a new"_s);
            QVERIFY2(verdict(dialog).startsWith(u"stars.csv:3"), qPrintable(verdict(dialog)));
            QVERIFY2(verdict(dialog).endsWith(u"skip bad rows."), qPrintable(verdict(dialog)));
            const QAbstractItemModel& problems = *child<QTableView>(dialog, "problemRows").model();
            QCOMPARE(problems.rowCount(), 1);
            QCOMPARE(problems.index(0, 0).data().toInt(), 3);
            clickButton(dialog, u"Import"_s);
            QCOMPARE(difference(editor.galaxy(), editor.original), QString());
            clickButton(dialog, u"Skip bad rows"_s);
            QVERIFY(verdict(dialog).contains(u"skips 1 bad row"));
            clickButton(dialog, u"Import"_s);
        });
        editor.chooseMenu({u"File"_s, u"Import…"_s});
        QCOMPARE(editor.galaxy().starCount(), 2);
        QCOMPARE(editor.galaxy().name(1), "Vega");
        QVERIFY(editor.window.isWindowModified());
        QVERIFY(editor.document().path().isEmpty());
    }

    void aGalaxysOwnSheetCountsItsChangesAndIsOneStep()
    {
        EditorFixture editor;
        renameAStar(editor, u"Zzyzx"_s);
        const Galaxy before = editor.galaxy();
        const Row star = editor.document().selectedStar().value();
        editor.dialogs.expect<ExportDialog>([](ExportDialog& dialog) {
            chooseItem(control(dialog, "exportFormat"), u"CSV"_s);
            typeInto(control(dialog, "exportPath"), u"sheet"_s);
            clickExport(dialog);
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        editor.dialogs.expect<ImportDialog>([](ImportDialog& dialog) {
            QVERIFY2(verdict(dialog).contains(u"Will change 1 star"), qPrintable(verdict(dialog)));
            clickButton(dialog, u"Update the open galaxy"_s);
            clickButton(dialog, u"Import"_s);
        });
        // A text box must not take the file's address as text.
        drop(editor.field("name"), editor.folder.write(editor.folder.read(u"sheet.csv"_s).replace("Zzyzx", "Haven")));
        QTRY_COMPARE(editor.galaxy().name(star), "Haven");
        QCOMPARE(editor.galaxy().starCount(), 400);
        activate(editor.window);
        editor.chooseMenu({u"Edit"_s, u"Undo"_s});
        QCOMPARE(difference(editor.galaxy(), before), QString());
    }

    void aGamesFolderOpensFromAboveAndSuggestsItsFormat()
    {
        EditorFixture editor;
        QVERIFY(QDir(editor.folder.path()).mkpath(u"plugin/data"_s));
        editor.folder.write("system North\n\tpos 0 -100\n\tlink South\n\nsystem South\n\tpos 50 100\n\tlink North\n",
                            u"plugin/data/map.txt"_s);
        editor.dialogs.expectFile(editor.folder.filePath(u"plugin"_s));
        editor.dialogs.expect<ImportDialog>([](ImportDialog& dialog) {
            QVERIFY2(verdict(dialog).startsWith(u"Will import 2 stars"), qPrintable(verdict(dialog)));
            QVERIFY(!control(dialog, "importUnit").isVisible());
            clickButton(dialog, u"Import"_s);
        });
        editor.chooseMenu({u"File"_s, u"Import Folder"_s});
        const QString path = editor.folder.filePath(u"map.galaxy"_s);
        editor.dialogs.expectFile(path);
        activate(editor.window);
        editor.press(Qt::CTRL | Qt::Key_S);

        drop(editor.map, editor.path);
        QTRY_COMPARE(editor.galaxy().starCount(), 400);
        drop(editor.map, path);
        QTRY_COMPARE(editor.galaxy().starCount(), 2);
        QCOMPARE(editor.navigator().viewpoint().pitchDeg, 90);
        const Row north = editor.galaxy().name(0) == "North" ? 0 : 1;
        QCOMPARE_LT(editor.pointOf(north).y(), editor.pointOf(1 - north).y());
        QCOMPARE_LT(editor.pointOf(north).x(), editor.pointOf(1 - north).x());
        editor.document().selectStars({editor.galaxy().stars()});
        editor.dialogs.expect<ExportDialog>([](ExportDialog& dialog) {
            QVERIFY(choice(dialog, "exportFormat").startsWith(u"Endless Sky"));
            QCOMPARE(choice(dialog, "exportStars"), u"All (2)"_s);
            clickButton(dialog, u"Cancel"_s);
        });
        activate(editor.window);
        editor.press(Qt::CTRL | Qt::Key_E);
    }

    void messagesLoseTheirOptionsButNotTheUsersText()
    {
        QCOMPARE(Tr::tr("This puts %Ln star(s) outside the grid, with no sector. Chart > Grid Settings "
                        "can fit the grid to the stars (chart --fit-grid).",
                        nullptr, 2),
                 u"This puts 2 stars outside the grid, with no sector. Chart > Grid Settings can fit the grid to the "
                 "stars."_s);
        QCOMPARE(Tr::tr("Skip %1 (--skip).").arg(u"Vega (--old)"), u"Skip Vega (--old)."_s);
    }
};

EDITOR_TEST_MAIN(ExchangeFlowsTest)
#include "ExchangeFlowsTest.moc"
