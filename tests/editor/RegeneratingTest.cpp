#include "EditorFixture.h"
#include "editor/generating/RegenerateDialog.h"
#include "editor/generating/SystemsDialog.h"
#include "editor/shell/Workspace.h"
#include "ops/Draft.h"
#include "ops/stars/Edit.h"

#include <QLabel>
#include <QSpinBox>

using namespace starwright;

namespace {

std::int64_t countOf(EditorFixture& editor, std::string_view query)
{
    return scopeOf(editor.galaxy(), query)->stars.count();
}

/// Presses in the middle of the map and drags to the right, without letting go.
QPoint beginStroke(EditorFixture& editor)
{
    QPoint point = editor.map.rect().center();
    editor.mouse(QTest::MousePress, point);
    for (int step = 0; step < 5; ++step)
        editor.mouse(QTest::MouseMove, point += QPoint(12, 0));
    return point;
}

void stroke(EditorFixture& editor)
{
    editor.mouse(QTest::MouseRelease, beginStroke(editor));
}

} // namespace

class RegeneratingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDensityAloneThinsTheSelectionAsPreviewed()
    {
        EditorFixture editor(1000);
        const Scope arm = scopeOf(editor.galaxy(), "x > 0").value();
        const std::int64_t left = std::llround(0.7 * double(arm.stars.count()));
        editor.document().selectStars(arm);
        editor.dialogs.expect<RegenerateDialog>([&](RegenerateDialog& dialog) {
            typeInto(child<QSpinBox>(dialog, "density"), u"70"_s);
            QTRY_VERIFY(child<QLabel>(dialog, "summary").text().startsWith(u"%1 star"_s.arg(arm.stars.count() - left)));
            clickButton(dialog, u"Regenerate"_s);
        });
        editor.chooseMenu({u"Design"_s, u"Regenerate"_s});
        QCOMPARE(countOf(editor, "x > 0 and id <= 1000"), left);
        editor.document().undo();
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
    }

    void importedStarsAreThinnedOnceThatIsAllowed()
    {
        EditorFixture editor;
        Draft draft(editor.galaxy());
        draft.pin(editor.galaxy().stars());
        draft.mark(editor.galaxy().stars(), HandEdit::AsImported);
        editor.document().apply(draft.changes({}));
        editor.dialogs.expect<RegenerateDialog>([&](RegenerateDialog& dialog) {
            typeInto(child<QSpinBox>(dialog, "density"), u"70"_s);
            QTRY_VERIFY(child<QLabel>(dialog, "warnings").text().contains(u"Imported too"));
            clickButton(dialog, u"Imported too"_s);
            clickButton(dialog, u"Regenerate"_s);
        });
        editor.chooseMenu({u"Design"_s, u"Regenerate"_s});
        QCOMPARE(editor.galaxy().starCount(), 280);
    }

    void aReseededRegionStaysSelected()
    {
        EditorFixture editor;
        editor.document().selectStars(scopeOf(editor.galaxy(), "x > 0").value());
        editor.dialogs.expect<RegenerateDialog>([](RegenerateDialog& dialog) { clickButton(dialog, u"Regenerate"_s); });
        editor.chooseMenu({u"Design"_s, u"Regenerate"_s});
        const StarSet added = editor.galaxy().stars() - editor.original.stars();
        QVERIFY(!added.isEmpty());
        QCOMPARE(editor.document().selection().stars, added);
    }

    void starsThatAreNoRegionCanOnlyHaveTheOtherLayersRedrawn()
    {
        EditorFixture editor;
        editor.document().selectStars({StarSet::firstRows(50)});
        editor.dialogs.expect<RegenerateDialog>([&](RegenerateDialog& dialog) {
            const auto& stars = child<QAbstractButton>(dialog, "starsLayer");
            QVERIFY(!stars.isChecked() && !stars.isEnabled());
            QVERIFY(child<QLabel>(dialog, "regionHint").isVisible());
            QVERIFY(child<QSpinBox>(dialog, "density").isEnabled());
            QTRY_VERIFY(child<QLabel>(dialog, "summary").text().contains(u"renamed"));
            clickButton(dialog, u"Regenerate"_s);
        });
        editor.chooseMenu({u"Design"_s, u"Regenerate"_s});
        QCOMPARE(editor.galaxy().stars(), editor.original.stars());
        QVERIFY(editor.galaxy().name(49) != editor.original.name(49));
        QCOMPARE(editor.galaxy().name(50), editor.original.name(50));
    }

    void anAddedStarCanBeGivenASystem()
    {
        EditorFixture editor;
        editor.document().apply(addStar(editor.galaxy(), {})->changes);
        QCOMPARE(countOf(editor, "planets = 0"), 1);
        editor.dialogs.expect<SystemsDialog>([](SystemsDialog& dialog) { clickButton(dialog, u"Generate"_s); });
        editor.chooseMenu({u"Design"_s, u"Generate Systems"_s});
        QCOMPARE(countOf(editor, "planets = 0"), 0);
    }

    void aStrokeIsOneUndoStepAndEscapeDropsIt()
    {
        EditorFixture editor(2000);
        editor.press(Qt::Key_X);
        const QPoint end = beginStroke(editor);
        editor.press(Qt::Key_Escape);
        editor.mouse(QTest::MouseRelease, end);
        QVERIFY(!editor.document().isModified());

        stroke(editor);
        QVERIFY(editor.galaxy().starCount() < 2000);
        QCOMPARE(countOf(editor, editor.galaxy().chart().clearings.at(0)), 0);
        editor.document().undo();
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
    }

    void scatteringFollowsItsOptions()
    {
        EditorFixture editor;
        editor.press(Qt::Key_B);
        const auto& radius = child<QDoubleSpinBox>(editor.window, "brushRadius");
        const double radiusLy = radius.value();
        editor.press(Qt::Key_BracketLeft);
        QVERIFY(radius.value() < radiusLy);
        chooseItem(child<QWidget>(editor.window, "brushSymmetry"), u"3"_s);
        editor.mouse(QTest::MouseClick, editor.map.rect().center() + QPoint(100, 0));
        QCOMPARE(countOf(editor, "pinned"), 600);
    }

    void theFilterMasksWhatIsPainted()
    {
        EditorFixture editor(2000);
        Chart chart = editor.galaxy().chart();
        chart.factions = {{"League", "#ff0000"}};
        editor.document().apply({.chart = chart});
        editor.window.workspace().filter().setQuery(u"class = K"_s);
        editor.chooseMenu({u"Tools"_s, u"Paint"_s});
        stroke(editor);
        QVERIFY(countOf(editor, "faction = League") > 0);
        QCOMPARE(countOf(editor, "faction = League and class != K"), 0);
    }
};

EDITOR_TEST_MAIN(RegeneratingTest)
#include "RegeneratingTest.moc"
