#include "EditorFixture.h"
#include "core/Text.h"
#include "editor/generating/StationsDialog.h"
#include "editor/generating/TerritoriesDialog.h"
#include "model/Factions.h"
#include "ops/chart/Territories.h"
#include "view/PoliticalMap.h"

#include <QComboBox>
#include <QLabel>
#include <QTreeWidget>

using namespace starwright;

namespace {

void foundAndGrow(EditorFixture& editor)
{
    for (const Row star : {10U, 20U}) {
        editor.document().select(star);
        editor.press(Qt::SHIFT | Qt::Key_C);
    }
    editor.dialogs.expect<TerritoriesDialog>([](QDialog& dialog) { clickButton(dialog, u"Grow"_s); });
    editor.press(Qt::SHIFT | Qt::Key_T);
}

} // namespace

/// The Factions panel, and the dialogs for territories and stations.
class FactionsPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void capitalsGrowIntoAPoliticalMapThatUndoTakesAway()
    {
        EditorFixture editor;
        const auto politics = [&] { return editor.window.workspace().scene().current()->parts().politics; };
        foundAndGrow(editor);
        const std::vector<std::int64_t> counts = countHoldings(editor.galaxy());
        QCOMPARE(counts[1] + counts[2], 400);
        QTRY_COMPARE(child<QTreeWidget>(editor.window, "factionList").topLevelItem(1)->text(2),
                     displayCount(counts[2]));
        QTRY_VERIFY(politics() && politics()->territories.size() == 2);
        for (int step = 0; step < 3; ++step)
            editor.document().undo();
        QCOMPARE(difference(editor.galaxy(), editor.original), QString());
        QVERIFY(!politics());
    }

    void theFormChangesTheCurrentFactionAndTakesBackARefusedName()
    {
        EditorFixture editor;
        foundAndGrow(editor);
        activate(editor.window);
        const auto enter = [&](const char* control, const QString& text) {
            typeInto(child<QWidget>(editor.window, control), text);
            editor.press(Qt::Key_Return);
        };
        const StarSet stars = starsOfFaction(editor.galaxy(), 1);
        enter("factionName", u"Rim"_s);
        enter("factionWeight", u"2"_s);
        enter("factionName", toQString(editor.galaxy().chart().factions[0].name));
        QCOMPARE(child<QWidget>(editor.window, "factionName").property("text"), u"Rim"_s);
        QCOMPARE(editor.galaxy().chart().factions[1].weight, 2.0);
        editor.chooseMenu({u"Design"_s, u"Factions"_s, u"Select"_s});
        QVERIFY(editor.document().selection().stars == stars);
        editor.chooseMenu({u"Design"_s, u"Factions"_s, u"Remove"_s});
        QCOMPARE(countHoldings(editor.galaxy()).front(), stars.count());
    }

    void growingAgainKeepsALargeSeed()
    {
        EditorFixture editor;
        foundAndGrow(editor);
        constexpr std::uint64_t seed = 20'270'103'120'000;
        Progress progress;
        editor.document().apply(
            growTerritories(editor.galaxy(), {{editor.galaxy().stars(), ""}, seed}, progress)->changes);
        editor.dialogs.expect<TerritoriesDialog>([](QDialog& dialog) { clickButton(dialog, u"Grow"_s); });
        editor.chooseMenu({u"Design"_s, u"Grow Territories"_s});
        QCOMPARE(lastGrowth(editor.galaxy().chart()).seed, seed);
    }

    void aGalaxyWithoutFactionsIsNotColouredByThem()
    {
        EditorFixture editor;
        foundAndGrow(editor);
        chooseItem(child<QWidget>(editor.window, "colorBy"), u"Faction"_s);
        const LiveScene& scene = editor.window.workspace().scene();
        QVERIFY(scene.style().colorField == Field::Faction);
        editor.document().reset(editor.original);
        QVERIFY(!scene.style().colorField);
    }

    void theStationsDialogCountsWhatItThenPlacesAndRemovesNone()
    {
        EditorFixture editor;
        const StarSet before = scopeOf(editor.galaxy(), "station")->stars;
        editor.dialogs.expect<StationsDialog>([&](QDialog& dialog) {
            typeInto(child<QWidget>(dialog, "amount"), u"25"_s);
            QTRY_VERIFY(child<QLabel>(dialog, "count").text().startsWith(u"%1 star"_s.arg(100 - before.count())));
            clickButton(dialog, u"Place"_s);
        });
        editor.chooseMenu({u"Design"_s, u"Place Stations"_s});
        const StarSet after = scopeOf(editor.galaxy(), "station")->stars;
        QCOMPARE(after.count(), 100);
        QVERIFY(!before.isEmpty() && (before - after).isEmpty());
    }

    void aLongFactionNameFitsStarProperties()
    {
        EditorFixture editor;
        editor.selectStar();
        editor.press(Qt::SHIFT | Qt::Key_C);
        const QString name = u"Caldari State Protectorate"_s;
        typeInto(child<QWidget>(editor.window, "factionName"), name);
        editor.press(Qt::Key_Return);
        const auto list = [&] { return qobject_cast<QComboBox*>(&editor.field("faction")); };
        QTRY_COMPARE(list()->itemText(1), name);
        constexpr int swatchAndArrowPx = 50;
        QTRY_VERIFY(list()->width() > list()->fontMetrics().horizontalAdvance(name) + swatchAndArrowPx);
    }
};

EDITOR_TEST_MAIN(FactionsPanelTest)
#include "FactionsPanelTest.moc"
