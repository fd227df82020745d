#include "EditorFixture.h"
#include "editor/exchange/ExportDialog.h"
#include "editor/exchange/ImageDialog.h"
#include "editor/exchange/ImportDialog.h"
#include "editor/generating/GalaxyPreview.h"
#include "editor/generating/NewGalaxyDialog.h"
#include "editor/system/SystemPanel.h"
#include "generate/Generator.h"
#include "generate/Systems.h"
#include "systemview/SystemView.h"

#include <QComboBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QPushButton>

using namespace starwright;

namespace {

void renameAStar(EditorFixture& editor)
{
    editor.selectStar();
    editor.enter("name", u"Haven"_s);
}

void openFile(EditorFixture& editor, const QString& path)
{
    editor.dialogs.expectFile(path);
    editor.press(Qt::CTRL | Qt::Key_O);
}

QByteArray exportStars(EditorFixture& editor, const QString& format, const QString& stars)
{
    editor.dialogs.expect<ExportDialog>([&](ExportDialog& dialog) {
        chooseItem(child<QComboBox>(dialog, "exportFormat"), format);
        chooseItem(child<QComboBox>(dialog, "exportStars"), stars);
        clickButton(dialog, u"Export"_s);
    });
    editor.dialogs.expectFile(editor.folder.filePath(u"out"_s));
    editor.chooseMenu({u"File"_s, u"Export…"_s});
    return editor.folder.read(u"out."_s + format.toLower());
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRenamedStarAmong200000ReachesTheExports()
    {
        EditorFixture editor(200'000);
        editor.mouse(QTest::MouseClick, editor.pointOf(123'456));
        QVERIFY(editor.document().selectedStar());
        const Row star = *editor.document().selectedStar();
        QTRY_VERIFY_WITH_TIMEOUT(editor.navigator().viewpoint().target == editor.galaxy().position(star), 30'000);
        editor.press(Qt::Key_F2);
        editor.type(u"New Haven"_s);
        editor.press(Qt::Key_Return);
        editor.enter("stations", u"2"_s);

        const auto& stations = editor.galaxy().table().typed<std::uint8_t>(Field::Stations);
        const auto settled = std::ranges::count_if(editor.galaxy().stars().rows(), [&](Row r) { return stations[r]; });
        click(child<QWidget>(editor.window, "filterStation1"));
        QCOMPARE(editor.label("filterCount"), u"%L1 of 200,000 match"_s.arg(settled));
        const SystemScene* scene = child<SystemPanel>(editor.window).scene();
        QVERIFY(scene && scene->system == systemOf(editor.galaxy(), star));
        QVERIFY(editor.label("systemSummary").endsWith(u"2 stations"));

        const Galaxy edited = editor.galaxy();
        editor.press(Qt::CTRL | Qt::Key_S);
        openFile(editor, editor.path);
        QVERIFY(!editor.document().history().canUndo());
        QCOMPARE(difference(editor.galaxy(), edited), QString());

        click(child<QWidget>(editor.window, "filterStation1"));
        const QJsonArray stars =
            QJsonDocument::fromJson(exportStars(editor, u"JSON"_s, u"Those"_s))[u"stars"].toArray();
        QCOMPARE(stars.size(), settled);
        QList<int> renamed;
        for (const QJsonValueConstRef value : stars) {
            const QJsonObject each = value.toObject();
            if (each[u"name"] == u"New Haven"_s)
                renamed.append(each[u"id"].toInt());
        }
        QCOMPARE(renamed, QList{int(edited.id(star))});

        const QByteArray csv = exportStars(editor, u"CSV"_s, u"All"_s);
        QCOMPARE(csv.count('\n'), 200'001);
        QVERIFY(csv.contains('\n' + QByteArray::number(int(edited.id(star))) + ",New Haven,"));
    }

    void aFaultyFilterExportsNothingUntilAllIsChosen()
    {
        EditorFixture editor;
        const auto checkRefusal = [&](const QString& fault) {
            child<QWidget>(editor.window, "filterQuery").clearFocus(); // Its popup would take the click on the menu.
            editor.dialogs.expect<ExportDialog>([&](ExportDialog& dialog) {
                const QString shown = child<QLabel>(dialog, "filterFault").text();
                QVERIFY2(shown.contains(fault), qPrintable(fault + u" is not in: "_s + shown));
                clickButton(dialog, u"Export"_s); // A file dialog would be unexpected, and fail the test.
                chooseItem(child<QComboBox>(dialog, "exportStars"), u"All"_s);
                for (const QPushButton* button : dialog.findChildren<QPushButton*>())
                    QCOMPARE(button->isDefault(), button->text().startsWith(u"Export"));
                clickButton(dialog, u"Cancel"_s);
            });
            editor.chooseMenu({u"File"_s, u"Export…"_s});
            QCOMPARE(exportStars(editor, u"CSV"_s, u"All"_s).count('\n'), 401);
        };
        auto& query = child<QWidget>(editor.window, "filterQuery");
        typeInto(query, uR"(within(5, "Haven"))"_s);
        checkRefusal(u"Haven"_s);

        QVERIFY(QFile::remove(editor.folder.filePath(u"out.csv"_s)));
        click(child<QWidget>(editor.window, "filterStation1"));
        typeInto(query, u"planetz > 2"_s);
        checkRefusal(u"planetz"_s);
    }

    void closingAsksAboutUnsavedWork_data()
    {
        QTest::addColumn<QMessageBox::StandardButton>("answer");
        QTest::newRow("save") << QMessageBox::Save;
        QTest::newRow("discard") << QMessageBox::Discard;
        QTest::newRow("cancel") << QMessageBox::Cancel;
    }

    void closingAsksAboutUnsavedWork()
    {
        QFETCH(QMessageBox::StandardButton, answer);
        EditorFixture editor;
        QCOMPARE(editor.window.windowHandle()->title(), u"home.galaxy – Starwright"_s);
        renameAStar(editor);
        QCOMPARE(editor.window.windowHandle()->title(), u"home.galaxy* – Starwright"_s);

        editor.dialogs.expectMessage(u"Save the changes"_s, answer);
        editor.press(Qt::CTRL | Qt::Key_Q);
        QCOMPARE(editor.window.isVisible(), answer == QMessageBox::Cancel);
        QCOMPARE(difference(editor.saved(), answer == QMessageBox::Save ? editor.galaxy() : editor.original),
                 QString());
        if (answer == QMessageBox::Cancel) {
            editor.press(Qt::CTRL | Qt::Key_S);
            QVERIFY(!editor.window.isWindowModified());
            QVERIFY(editor.window.close());
        }
    }

    void aFailedSaveKeepsTheWindowOpen()
    {
        EditorFixture editor;
        renameAStar(editor);
        Progress progress;
        VERIFY_OK(saveGalaxy(generateGalaxy({.stars = 10}, progress).value(), editor.path, progress));
        editor.dialogs.expectMessage(u"Save the changes"_s, QMessageBox::Save);
        editor.dialogs.expectMessage(u"was not saved"_s, QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        QVERIFY(editor.window.isWindowModified());
    }

    void saveAsLeavesTheOldFileAmongTheRecentOnes()
    {
        EditorFixture editor;
        renameAStar(editor);
        editor.dialogs.expectFile(editor.folder.filePath(u"R&D"_s));
        editor.chooseMenu({u"File"_s, u"Save As"_s});
        const Galaxy edited = editor.galaxy();
        const QString copy = editor.folder.filePath(u"R&D.galaxy"_s);
        QCOMPARE(editor.document().path(), copy);

        editor.chooseMenu({u"File"_s, u"Open Recent"_s, editor.path});
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
        editor.chooseMenu({u"File"_s, u"Open Recent"_s, copy});
        QCOMPARE(difference(editor.galaxy(), edited), QString());
    }

    void aNameWithADotStillGetsItsExtension()
    {
        EditorFixture editor;
        const QString taken = editor.folder.write("Old", u"Rim 1.5.galaxy"_s);
        for (const QMessageBox::StandardButton answer : {QMessageBox::No, QMessageBox::Yes}) {
            QCOMPARE(editor.folder.read(u"Rim 1.5.galaxy"_s), "Old");
            editor.dialogs.expectFile(editor.folder.filePath(u"Rim 1.5"_s));
            editor.dialogs.expectMessage(u"Replace Rim 1.5.galaxy?"_s, answer);
            editor.chooseMenu({u"File"_s, u"Save As"_s});
        }
        QCOMPARE(editor.document().path(), taken);
        VERIFY_OK(readSummary(taken));
    }

    void aForeignOrTruncatedFileLeavesTheGalaxyAlone()
    {
        EditorFixture editor;
        renameAStar(editor);
        const Galaxy edited = editor.galaxy();
        const QByteArray whole = editor.folder.read(u"home.galaxy"_s);
        for (const QByteArray& bytes : {QByteArray("Dear diary"), whole.first(whole.size() / 2)}) {
            editor.dialogs.expectFile(editor.folder.write(bytes, u"bad.galaxy"_s));
            editor.dialogs.expectMessage(u"Save the changes"_s, QMessageBox::Discard);
            editor.dialogs.expectMessage(u"bad.galaxy"_s);
            editor.press(Qt::CTRL | Qt::Key_O);
            QCOMPARE(difference(editor.galaxy(), edited), QString());
            QCOMPARE(editor.document().path(), editor.path);
            QVERIFY(editor.window.isWindowModified());
            QCOMPARE(editor.folder.read(u"bad.galaxy"_s), bytes);
        }
    }

    void newGalaxyPreviewsAndGeneratesItsRecipe()
    {
        EditorFixture editor;
        Recipe recipe = presetRecipe("cluster").value();
        recipe.seed = 42;
        recipe.stars = 700;
        recipe.stationShare = 0.333;
        Progress progress;
        const Galaxy expected = generateGalaxy(recipe, progress).value();
        editor.dialogs.expect<NewGalaxyDialog>([&](NewGalaxyDialog& dialog) {
            chooseItem(child<QWidget>(dialog, "preset"), u"Cluster"_s);
            QVERIFY(!child<QWidget>(dialog, "arms").isVisible());
            typeInto(child<QWidget>(dialog, "stars"), u"700"_s);
            typeInto(child<QWidget>(dialog, "stations"), u"33.3"_s);
            typeInto(child<QWidget>(dialog, "seed"), u"42"_s);
            QTRY_COMPARE_WITH_TIMEOUT(difference(child<GalaxyPreview>(dialog).galaxy(), expected), QString(), 30'000);
            clickButton(dialog, u"Generate"_s);
        });
        editor.press(Qt::CTRL | Qt::Key_N);
        QCOMPARE(difference(editor.galaxy(), expected), QString());
        QCOMPARE(editor.window.windowHandle()->title(), u"Untitled* – Starwright"_s);

        editor.dialogs.expectMessage(u"Save the changes"_s, QMessageBox::Save);
        editor.dialogs.expect<QFileDialog>([](QFileDialog& dialog) { clickButton(dialog, u"Cancel"_s); });
        QVERIFY(!editor.window.close());
    }

    void aSheetIsImportedIntoTheGalaxyAsOneStep()
    {
        EditorFixture editor;
        editor.dialogs.expectFile(editor.folder.write("name,x,y,z\nSol,0,0,0\nVega,1,2,3\n"));
        editor.dialogs.expect<ImportDialog>([](ImportDialog& dialog) { clickButton(dialog, u"Import"_s); });
        editor.chooseMenu({u"File"_s, u"Import"_s});
        QCOMPARE(editor.galaxy().starCount(), 402);
        QVERIFY(editor.galaxy().position(401) == Vec3(1, 2, 3));
        QVERIFY(editor.document().selection().stars.rows() == std::vector<Row>({400, 401}));
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
    }

    void anExportedImageShowsTheMapsView()
    {
        EditorFixture editor;
        editor.dialogs.expect<ImageDialog>([&](ImageDialog& dialog) {
            chooseItem(child<QWidget>(dialog, "imageSize"), u"As the map"_s);
            clickButton(dialog, u"Export"_s);
        });
        editor.dialogs.expectFile(editor.folder.filePath(u"poster"_s));
        editor.chooseMenu({u"File"_s, u"Export Image"_s});
        const QImage poster(editor.folder.filePath(u"poster.png"_s));
        QCOMPARE(poster.size(), editor.map.size());

        const auto lightAtStars = [&](QPoint offset) {
            int sum = 0;
            editor.galaxy().stars().forEach([&](Row star) {
                if (const QPoint point = editor.pointOf(star) + offset; poster.valid(point))
                    sum += qGray(poster.pixel(point));
            });
            return sum;
        };
        QCOMPARE_GT(lightAtStars({0, 0}), 1.5 * lightAtStars({0, 15}));
    }
};

EDITOR_TEST_MAIN(FilesTest)
#include "FilesTest.moc"
