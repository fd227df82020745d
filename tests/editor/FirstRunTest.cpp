#include "EditorFixture.h"
#include "editor/actions/FileActions.h"
#include "editor/help/ManualPage.h"
#include "editor/help/ManualWindow.h"
#include "editor/help/PresetGallery.h"
#include "editor/help/ShortcutsDialog.h"
#include "editor/help/WelcomePage.h"
#include "editor/recovery/RecoveryActions.h"
#include "editor/recovery/RecoveryDialog.h"
#include "ops/Sample.h"
#include "review/Problems.h"
#include "review/Rules.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTextBlock>
#include <QToolButton>
#include <QTreeWidget>
#include <QWheelEvent>

using namespace starwright;

namespace {

constexpr int patienceMs = 60'000;

/// The editor as it starts with no file, after one has been opened.
struct NewEditor : EditorFixture {
    NewEditor()
    {
        window.start({});
        activate(window);
    }

    WelcomePage& welcome = child<WelcomePage>(window);
};

/// The ids of the actions in the menu that `open` brings up. Empty if it brings up none.
QStringList contextMenuOf(const std::function<void()>& open)
{
    QStringList ids;
    QTimer watch;
    watch.callOnTimeout([&] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            for (const QAction* action : menu->actions())
                ids.append(action->objectName());
            QTest::keyClick(menu, Qt::Key_Escape);
        }
    });
    watch.start(20);
    open();
    return ids;
}

void dragOnMap(EditorFixture& editor, Qt::MouseButton button)
{
    editor.mouse(QTest::MousePress, {40, 40}, {}, button);
    editor.mouse(QTest::MouseMove, {90, 70});
    editor.mouse(QTest::MouseRelease, {90, 70}, {}, button);
}

/// The formats of every run of text in a page, each with its place.
std::vector<std::pair<int, QTextCharFormat>> runsOf(const ManualPage& page)
{
    std::vector<std::pair<int, QTextCharFormat>> runs;
    for (QTextBlock block = page.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats())
            runs.emplace_back(block.position() + run.start, run.format);
    }
    return runs;
}

} // namespace

class FirstRunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSampleIsFinishedAndSound()
    {
        Progress progress;
        const Galaxy sample = makeSample(progress).value();
        const Chart& chart = sample.chart();
        QCOMPARE(chart.grid.sectorNames.size(), chart.factions.size());
        QVERIFY(chart.factions.size() > 1 && !chart.routes.empty() && !chart.exportPresets.empty());
        QCOMPARE(chart.rules.size(), 4);
        for (const DesignRule& rule : chart.rules)
            QVERIFY2(checkRule(sample, rule, progress)->holds, rule.name.c_str());
        const std::vector<Problem> problems = findProblems(sample, progress).value();
        QVERIFY2(problems.empty(), problems.empty() ? "" : qPrintable(problems.front().sentence));
        QVERIFY(makeSample(progress)->chart() == chart);
    }

    void theWelcomeLeavesTheGalaxyInSightAndGoesAtEscape()
    {
        NewEditor editor;
        QCOMPARE(editor.galaxy().starCount(), 200'000);
        QVERIFY(editor.welcome.isVisible());
        QTRY_COMPARE(editor.map.visibleRegion(), QRegion(editor.map.rect()));
        QTRY_VERIFY(editor.map.height() > editor.welcome.height());
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.welcome.isVisible());
        QVERIFY(editor.map.hasFocus());
        QCOMPARE(editor.galaxy().starCount(), 200'000);
    }

    void aSmallerGalaxyMayReplaceASelectedOneUnderTheWelcome()
    {
        NewEditor editor;
        editor.document().selectStars({editor.galaxy().stars()});
        editor.settle();
        editor.document().reset(editor.original);
        QVERIFY(!editor.welcome.isVisible());
        QCOMPARE(editor.settle().size(), editor.map.size());
    }

    void theWelcomeCanBeTurnedOffAndComesBackFromHelp()
    {
        NewEditor editor;
        click(child<QWidget>(editor.welcome, "welcomeAtStart"));
        click(child<QWidget>(editor.welcome, "closeWelcome"));
        QVERIFY(!editor.welcome.isVisible());
        editor.window.start({});
        QVERIFY(!editor.welcome.isVisible());
        editor.chooseMenu({u"Help"_s, u"Welcome"_s});
        QVERIFY(editor.welcome.isVisible());
    }

    void theWelcomeOpensAPresetTheSampleAndARecentFile()
    {
        NewEditor editor;
        QTRY_VERIFY_WITH_TIMEOUT(child<PresetGallery>(editor.welcome).isComplete(), patienceMs);
        auto& cluster = child<QToolButton>(editor.welcome, "preset_cluster");
        const QImage picture = cluster.icon().pixmap(cluster.iconSize()).toImage();
        QVERIFY(qGray(picture.pixel(picture.rect().center())) > qGray(picture.pixel(0, 0)) + 50);
        click(cluster);
        QCOMPARE(editor.galaxy().header().recipe.at("shape"), "cluster");
        QVERIFY(!editor.welcome.isVisible());

        editor.chooseMenu({u"Help"_s, u"Welcome"_s});
        clickButton(editor.welcome, u"Open the Sample"_s);
        QVERIFY(!editor.galaxy().chart().factions.empty());

        editor.chooseMenu({u"Help"_s, u"Welcome"_s});
        editor.document().markModified();
        editor.dialogs.expectMessage(u"Save the changes"_s, QMessageBox::Discard);
        clickButton(editor.welcome, u"home"_s);
        QCOMPARE(editor.document().path(), editor.path);
    }

    void theWelcomeStaysAwayFromAFileAndFromRecoveredWork()
    {
        EditorFixture editor;
        const auto& welcome = child<WelcomePage>(editor.window);
        editor.window.start(editor.path);
        editor.settle();
        QCoreApplication::processEvents(); // Opening a file looks for work on it.
        QVERIFY(!welcome.isVisible());

        Progress progress;
        const LoadedGalaxy loaded = loadGalaxy(editor.path, progress).value();
        const ChangeSet renaming{.edits = {{Field::Name, {StarId{1}}, TextColumn(1, "Lost")}}};
        WorkWriter()
            .write({loaded.galaxy, loaded.file, PreparedStep(loaded.galaxy, renaming).galaxy}, progress)
            .value();
        editor.dialogs.expect<RecoveryDialog>([&](RecoveryDialog& dialog) {
            QVERIFY(!welcome.isVisible());
            clickButton(dialog, u"Recover"_s);
        });
        editor.window.start({});
        QVERIFY(editor.document().isModified());
        QVERIFY(!welcome.isVisible());
        editor.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY_WITH_TIMEOUT(WorkFolder::ids().isEmpty(), patienceMs);
    }

    void hintsComeOneAtATimeAndEachGoesOnceItsControlIsUsed()
    {
        EditorFixture editor;
        editor.window.start(editor.path);
        editor.settle();
        QCOMPARE(editor.label("mapHints"), u"Drag to turn the galaxy."_s);
        editor.press(Qt::Key_G); // With a tool, a drag does something else.
        QCOMPARE(editor.label("mapHints"), QString());
        editor.press(Qt::Key_Escape);
        dragOnMap(editor, Qt::LeftButton);
        QCOMPARE(editor.label("mapHints"), u"Scroll to zoom toward the cursor."_s);
        contextMenuOf([&] { editor.press(Qt::Key_Menu); });
        QWheelEvent wheel({200, 200}, {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&editor.map, &wheel);
        QCOMPARE(editor.label("mapHints"), u"Drag with the right button to pan."_s);
        dragOnMap(editor, Qt::RightButton);
        {
            MainWindow next;
            next.show();
            next.start(editor.path);
            QCOMPARE(child<QLabel>(next, "mapHints").text(), u"Double-click a star to enter its system."_s);
        }
        editor.document().selectStars({}); // So that the map stays in view.
        Q_EMIT editor.map.starEntered();
        QVERIFY(editor.map.isVisible());
        QCOMPARE(editor.label("mapHints"), QString());
        editor.chooseMenu({u"Help"_s, u"Hints"_s});
        QCOMPARE(editor.label("mapHints"), u"Drag to turn the galaxy."_s);
        editor.chooseMenu({u"Help"_s, u"Hints"_s});
        QCOMPARE(editor.label("mapHints"), QString());
    }

    void theContextMenuSuitsWhatIsUnderTheCursor()
    {
        EditorFixture editor;
        const auto menuAt = [&](QPoint point) {
            return contextMenuOf([&] { editor.mouse(QTest::MouseClick, point, {}, Qt::RightButton); });
        };
        const QStringList onSpace = menuAt({8, 8});
        QVERIFY(onSpace.contains(u"add-star") && !onSpace.contains(u"delete-star"));

        const Row star = editor.loneStar();
        QVERIFY(menuAt(editor.pointOf(star)).contains(u"enter-system"));
        QCOMPARE(editor.document().selectedStar(), star);
        QVERIFY(contextMenuOf([&] { editor.press(Qt::SHIFT | Qt::Key_F10); }).contains(u"enter-system"));

        editor.press(Qt::CTRL | Qt::Key_A);
        const QStringList onSelection = menuAt(editor.pointOf(star));
        QVERIFY(onSelection.contains(u"rename-stars") && !onSelection.contains(u"enter-system"));
        QCOMPARE(contextMenuOf([&] { editor.press(Qt::Key_Menu); }), onSelection);
        QCOMPARE(editor.document().selection().stars, editor.galaxy().stars());

        const Vec3 target = editor.navigator().viewpoint().target;
        QVERIFY(contextMenuOf([&] { dragOnMap(editor, Qt::RightButton); }).isEmpty());
        QVERIFY(editor.navigator().viewpoint().target != target);
    }

    void theShortcutsAreThoseOfTheActionsAndCanBeSearched()
    {
        EditorFixture editor;
        child<QAction>(editor.window, "export-image").setShortcut(Qt::Key_F12);
        editor.dialogs.expect<ShortcutsDialog>([](ShortcutsDialog& dialog) {
            const auto found = [&](const QString& words) {
                typeInto(child<QLineEdit>(dialog), words);
                QStringList rows;
                for (QTreeWidgetItemIterator item(&child<QTreeWidget>(dialog), QTreeWidgetItemIterator::NotHidden);
                     *item; ++item)
                    rows.append((*item)->text(1));
                return rows.join(QString());
            };
            QCOMPARE(found(u"image export"_s), u"F12"_s);
            QVERIFY(found(u"pinch"_s).startsWith(u"Scroll"));
            QCOMPARE(found(u"xyzzy"_s), QString());
            clickButton(dialog, u"Close"_s);
        });
        editor.press(Qt::CTRL | Qt::Key_Slash);
    }

    void theManualFollowsALinkToAHeadingAndGoesBack()
    {
        EditorFixture editor;
        editor.press(Qt::Key_F1);
        auto& manual = child<ManualWindow>(editor.window);
        auto& page = child<ManualPage>(manual);
        activate(manual);
        typeInto(child<QLineEdit>(manual), u"Paste in Place"_s);
        QCOMPARE(page.source().fileName(), u"editor.md"_s);
        QCOMPARE(page.textCursor().selectedText(), u"Paste in Place"_s);
        typeInto(child<QLineEdit>(manual), {});

        const auto runs = runsOf(page);
        const auto link =
            std::ranges::find(runs, u"map.md#pictures"_s, [](auto& run) { return run.second.anchorHref(); });
        QVERIFY(link != runs.end());
        QTextCursor cursor(page.document());
        cursor.setPosition(link->first + 1);
        page.setTextCursor(cursor);
        QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, page.cursorRect().center());
        QTRY_COMPARE(child<QListWidget>(manual).currentItem()->text(), u"The map"_s);
        const QTextCursor heading = page.document()->find(QRegularExpression(u"^Pictures$"_s));
        QTRY_VERIFY(page.viewport()->rect().contains(page.cursorRect(heading).center()));
        click(child<QWidget>(manual, "back"));
        QCOMPARE(page.source().fileName(), u"editor.md"_s);
    }

    void everyLinkAndPictureOfTheManualLeadsSomewhere()
    {
        ManualPage page;
        QSet<QUrl> targets;
        QSet<QUrl> links;
        for (const QFileInfo& file : ManualWindow::findFolder()->entryInfoList({u"*.md"_s})) {
            page.setSource(QUrl::fromLocalFile(file.filePath()));
            for (const auto& [place, format] : runsOf(page)) {
                for (const QString& anchor : format.anchorNames())
                    targets.insert(page.source().resolved(QUrl(u'#' + anchor)));
                if (!format.anchorHref().isEmpty())
                    links.insert(page.source().resolved(QUrl(format.anchorHref())));
                if (const QString name = format.toImageFormat().name(); !name.isEmpty())
                    QVERIFY2(!page.document()->resource(QTextDocument::ImageResource, name).value<QImage>().isNull(),
                             qPrintable(name));
            }
        }
        QVERIFY(!links.isEmpty());
        for (const QUrl& link : std::as_const(links)) {
            if (link.isLocalFile())
                QVERIFY2(link.hasFragment() && link.path().contains(u"/docs/") ? targets.contains(link)
                                                                               : QFile::exists(link.toLocalFile()),
                         qPrintable(link.toString()));
        }
    }
};

EDITOR_TEST_MAIN(FirstRunTest)
#include "FirstRunTest.moc"
