#include "EditorFixture.h"
#include "editor/compare/ChangesPanel.h"
#include "editor/compare/ConflictList.h"
#include "editor/compare/LiveChangeMarks.h"
#include "editor/compare/MergeDialog.h"
#include "ops/Draft.h"
#include "support/SampleGalaxy.h"
#include "view/Moves.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QTableView>

using namespace starwright;

namespace {

using Kind = ChangeMark::Kind;

void rename(Draft& draft, Row star, const std::string& name)
{
    draft.set(Field::Name, StarSet::of(star), name);
}

/// With 30 stars renamed and 5 added.
Galaxy writersCopy(const Galaxy& original)
{
    Draft draft(original);
    for (Row star = 0; star < 30; ++star)
        rename(draft, star, "Chapter " + std::to_string(star));
    draft.add(sampleStars(5, 7));
    return draft.galaxy();
}

QString write(const EditorFixture& editor, const Galaxy& galaxy, const QString& name = u"writer.galaxy"_s)
{
    Progress progress;
    return saveGalaxy(galaxy, editor.folder.filePath(name), progress)->path;
}

void edit(EditorFixture& editor, const std::function<void(Draft&)>& change)
{
    Draft draft(editor.galaxy());
    change(draft);
    editor.document().apply(draft.changes(u"Edit"_s));
}

void clickCell(QTableView& table, int line, int column)
{
    const QModelIndex cell = table.model()->index(line, column);
    table.scrollTo(cell);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell).center());
}

/// Once the preview is current.
bool canMerge(const MergeDialog& dialog)
{
    return QTest::qWaitFor([&] { return !dialog.isBusy(); }) && child<QPushButton>(dialog, "merge").isEnabled();
}

void merge(EditorFixture& editor, const QString& path, const std::function<void(MergeDialog&)>& answer)
{
    editor.dialogs.expectFile(path);
    editor.dialogs.expect<MergeDialog>(answer);
    editor.chooseMenu({u"File"_s, u"Merge"_s});
}

std::ptrdiff_t marksOf(const EditorFixture& editor, Kind kind)
{
    return std::ranges::count(child<LiveChangeMarks>(editor.map).current().marks, kind, &ChangeMark::kind);
}

} // namespace

class CompareFlowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWritersCopyComesInAsOneStepAndIsShown()
    {
        EditorFixture editor;
        edit(editor, [](Draft& draft) { rename(draft, 100, "Haven"); });
        const Galaxy before = editor.galaxy();
        merge(editor, write(editor, writersCopy(editor.original)), [](MergeDialog& dialog) {
            chooseItem(child<QComboBox>(dialog, "ancestor"), u"My saved file"_s);
            QVERIFY(canMerge(dialog));
            QCOMPARE(child<QLabel>(dialog, "mergeSummary").text(), u"Coming in: 30 renamed, 5 added"_s);
            clickButton(dialog, u"Merge"_s);
        });
        QCOMPARE(editor.galaxy().name(29), "Chapter 29");
        QCOMPARE(editor.galaxy().name(100), "Haven");
        QTRY_COMPARE(editor.label("changesSummary"), u"30 renamed, 5 added"_s);
        QVERIFY(child<ChangesPanel>(editor.window).isVisible());
        QTRY_VERIFY(marksOf(editor, Kind::Renamed) > 0);

        activate(editor.window);
        editor.chooseMenu({u"Edit"_s, u"Undo Merge"_s});
        QCOMPARE(difference(editor.galaxy(), before), QString());
        QTRY_COMPARE(editor.label("changesSummary"), u"No differences"_s);
    }

    void eachConflictMustBeSettled()
    {
        EditorFixture editor;
        edit(editor, [](Draft& draft) {
            rename(draft, 1, "<b>One</b>");
            rename(draft, 2, "Two");
        });
        editor.press(Qt::CTRL | Qt::Key_S);
        const QString ancestor = write(editor, editor.original, u"monday.galaxy"_s);
        merge(editor, write(editor, writersCopy(editor.original)), [&](MergeDialog& dialog) {
            editor.dialogs.expectFile(ancestor);
            chooseItem(child<QComboBox>(dialog, "ancestor"), u"Another file"_s);
            QVERIFY(!canMerge(dialog));
            auto& table = child<QTableView>(dialog, "conflicts");
            const auto text = [&](int column) { return table.model()->index(0, column).data().toString(); };
            QCOMPARE(table.model()->rowCount(), 2);
            QVERIFY(text(ConflictList::Ancestor).contains(QString::fromUtf8(std::string(editor.original.name(1)))));
            QVERIFY(text(ConflictList::Mine).contains(u"<b>One</b>"));
            QVERIFY(text(ConflictList::Theirs).contains(u"Chapter 1"));
            clickButton(dialog, u"Keep Mine"_s);
            QVERIFY(!canMerge(dialog));
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            clickCell(table, 1, ConflictList::Theirs);
            QVERIFY(canMerge(dialog));
            clickButton(dialog, u"Merge"_s);
        });
        QCOMPARE(editor.galaxy().name(1), "<b>One</b>");
        QCOMPARE(editor.galaxy().name(2), "Chapter 2");
        QCOMPARE(editor.galaxy().name(3), "Chapter 3");
    }

    void withoutAnAncestorEveryDifferenceIsAChoice()
    {
        EditorFixture editor;
        edit(editor, [](Draft& draft) {
            rename(draft, 100, "Haven");
            draft.remove(StarSet::of(101));
            draft.add(sampleStars(2, 9));
        });
        editor.press(Qt::CTRL | Qt::Key_S);
        Draft theirs(writersCopy(editor.original));
        theirs.remove(StarSet::of(102));
        merge(editor, write(editor, theirs.galaxy()), [](MergeDialog& dialog) {
            chooseItem(child<QComboBox>(dialog, "ancestor"), u"My saved file"_s);
            QVERIFY(!canMerge(dialog));
            QVERIFY(child<QLabel>(dialog, "problem").text().contains(u"not the common ancestor"));
            chooseItem(child<QComboBox>(dialog, "ancestor"), u"I do not"_s);
            clickButton(dialog, u"Ask about every"_s);
            QVERIFY(!canMerge(dialog));
            auto& table = child<QTableView>(dialog, "conflicts");
            QCOMPARE(table.model()->rowCount(), 31);
            clickButton(dialog, u"Take All Theirs"_s);
            QVERIFY(canMerge(dialog));
            clickCell(table, 30, ConflictList::Mine);
            QVERIFY(canMerge(dialog));
            clickButton(dialog, u"Merge"_s);
        });
        QCOMPARE(editor.galaxy().name(29), "Chapter 29");
        QCOMPARE(editor.galaxy().name(100), "Haven");
        QVERIFY(!editor.galaxy().stars().contains(101) && !editor.galaxy().stars().contains(102));
        QCOMPARE(editor.galaxy().starCount(), editor.original.starCount() + 5 + 2 - 2);
    }

    void anUnrelatedGalaxyIsRefused()
    {
        EditorFixture editor;
        editor.dialogs.expectFile(write(editor, sampleGalaxy(10)));
        editor.dialogs.expectMessage(u"made separately"_s);
        editor.chooseMenu({u"File"_s, u"Merge"_s});
        QVERIFY(!editor.document().isModified());
    }

    void aKnownAncestorIsNotAskedForAndCancelChangesNothing()
    {
        EditorFixture editor;
        LiveComparison& comparison = child<ChangesPanel>(editor.window).comparison();
        editor.dialogs.expect<MergeDialog>([](MergeDialog& dialog) {
            QVERIFY(!dialog.findChild<QComboBox*>());
            QVERIFY(canMerge(dialog));
            clickButton(dialog, u"Cancel"_s);
        });
        const OtherCopy theirs{writersCopy(editor.original), u"theirs"_s, editor.original};
        QVERIFY(!MergeDialog::run(editor.window.workspace(), comparison, theirs, &editor.window));
        QVERIFY(!editor.document().isModified() && !comparison.isActive());
    }

    void aComparisonFollowsEditsAndSavesUntilItEnds()
    {
        EditorFixture editor;
        const Row gone = editor.selectStar();
        editor.chooseMenu({u"File"_s, u"Compare with Saved"_s});
        QTRY_COMPARE(editor.label("changesSummary"), u"No differences"_s);
        auto& table = child<QTableView>(child<ChangesPanel>(editor.window));
        editor.press(Qt::Key_Delete);
        QTRY_COMPARE(marksOf(editor, Kind::Removed), 1);
        clickCell(table, 0, 0);
        QVERIFY(editor.navigator().destination().target == editor.original.position(gone));

        editor.press(Qt::CTRL | Qt::Key_S);
        QTRY_COMPARE(editor.label("changesSummary"), u"No differences"_s);
        const Row renamed = editor.galaxy().stars().rows().front();
        edit(editor, [&](Draft& draft) { rename(draft, renamed, "Haven"); });
        QTRY_COMPARE(editor.label("changesSummary"), u"1 renamed"_s);
        clickCell(table, 0, 0);
        QCOMPARE(editor.document().selectedStar(), renamed);
        QTRY_COMPARE(marksOf(editor, Kind::Renamed), 1);

        child<QDockWidget>(editor.window, "changes").close();
        QCOMPARE(marksOf(editor, Kind::Renamed), 0);
        QCOMPARE(table.model()->rowCount(), 0);
    }

    void manyChangesAreWordedAsTheyAreScrolledToAndThinnedOnTheMap()
    {
        EditorFixture editor(5000);
        editor.dialogs.expectFile(write(editor, editor.original));
        editor.chooseMenu({u"File"_s, u"Compare with Another"_s});
        edit(editor, [](Draft& draft) { draft.set(Field::Name, draft.galaxy().stars(), std::string("Alike")); });
        QTRY_COMPARE(editor.label("changesSummary"), u"5,000 renamed"_s);
        auto& table = child<QTableView>(child<ChangesPanel>(editor.window));
        QVERIFY(table.model()->rowCount() < 5000);
        table.scrollToBottom();
        QTRY_COMPARE(table.model()->rowCount(), 5000);
        QTRY_VERIFY(child<LiveChangeMarks>(editor.map).current().isThinned);
        QVERIFY(marksOf(editor, Kind::Renamed) <= std::ptrdiff_t(ChangeMarks::maxOfAKind));

        editor.document().reset(sampleGalaxy(10));
        QVERIFY(!child<ChangesPanel>(editor.window).comparison().isActive());
        QCOMPARE(marksOf(editor, Kind::Renamed), 0);
    }

    void gitIsSetUpInTheFilesRepository()
    {
        EditorFixture editor;
        qputenv("PATH", CLI_FOLDER ":" + qgetenv("PATH"));
        const auto setUp = [&](const QString& answer) {
            editor.dialogs.expect<QMessageBox>([](QMessageBox& box) { clickButton(box, u"Set Up"_s); });
            editor.dialogs.expectMessage(answer);
            activate(editor.window);
            editor.chooseMenu({u"File"_s, u"Set Up Git"_s});
        };
        setUp(u"Git was not set up"_s);
        QCOMPARE(QProcess::execute(u"git"_s, {u"init"_s, u"--quiet"_s, editor.folder.path()}), 0);
        setUp(u"Commit .gitattributes"_s);
        QVERIFY(editor.folder.read(u".gitattributes"_s).contains("merge=starwright"));
        QVERIFY(editor.folder.read(u".git/config"_s).contains("starwright-cli"));
    }

    void marksShowWhereAStarWasAndWhichLanesCameAndWent()
    {
        Draft draft(sampleGalaxy(10));
        const auto lane = [&](Row from, Row to) {
            return Lane::between(draft.galaxy().id(from), draft.galaxy().id(to));
        };
        draft.setLanes({lane(1, 2)});
        const Galaxy before = draft.galaxy();
        draft.remove(StarSet::of(1));
        draft.setLanes({lane(3, 4)});
        draft.set(Field::X, StarSet::of(5), 12.0);
        Progress progress;
        const Galaxy& after = draft.galaxy();
        const Comparison comparison{before, after, diffGalaxies(before, after, progress).value()};
        const Camera camera(fromAbove({.spanLy = 5000}), {800, 600});
        const std::vector<ChangeMark> marks = ChangeMarks::inView(comparison, camera, progress).marks;
        const auto has = [&](Kind kind, const Vec3& position, const std::optional<Vec3>& from) {
            return std::ranges::any_of(marks, [&](const ChangeMark& mark) {
                return mark.kind == kind && mark.position == position && mark.from == from;
            });
        };
        QVERIFY(has(Kind::Removed, before.position(1), {}));
        QVERIFY(has(Kind::Moved, after.position(5), before.position(5)));
        QVERIFY(has(Kind::LaneCut, before.position(1), before.position(2)));
        QVERIFY(has(Kind::LaneAdded, after.position(3), after.position(4)));
    }
};

EDITOR_TEST_MAIN(CompareFlowsTest)
#include "CompareFlowsTest.moc"
