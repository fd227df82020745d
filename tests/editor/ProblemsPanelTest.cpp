#include "EditorFixture.h"
#include "editor/problems/DesignRuleDialog.h"
#include "editor/problems/FindingList.h"
#include "editor/problems/LiveReview.h"
#include "editor/routes/LiveRoute.h"
#include "ops/chart/DesignRules.h"
#include "support/PlacedStars.h"

#include <QDockWidget>
#include <QLabel>
#include <QSignalSpy>

using namespace starwright;

namespace {

/// Three stars 10 ly apart, and one more beyond a gap of 25 ly.
struct Reviewer : EditorFixture {
    explicit Reviewer(const char* secondName = "Mid")
    {
        document().reset(
            galaxyOf({{"Home", {0, 0, 0}}, {secondName, {10, 0, 0}}, {"Edge", {20, 0, 0}}, {"Far", {45, 0, 0}}}));
    }

    void save(const DesignRule& rule) { document().apply(saveRule(galaxy(), rule)->changes); }

    void edit(Field field, AnyColumn values) { document().apply({.edits = {{field, {StarId{2}}, std::move(values)}}}); }

    void wait()
    {
        QTRY_VERIFY_WITH_TIMEOUT(!review.isBusy(), 20'000);
        settle();
    }

    QStringList titles() const
    {
        QStringList all;
        for (QTreeWidgetItemIterator item(&list); *item; ++item)
            all.append((*item)->text(0));
        return all;
    }

    void clickLine(const QString& title)
    {
        const QTreeWidgetItem* item = list.findItems(title, Qt::MatchRecursive).at(0);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
    }

    int evidencePixels()
    {
        const QImage image = settle();
        int count = 0;
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel)
            count += image.pixel(pixel % image.width(), pixel / image.width()) == 0xffff5c7a ? 1 : 0;
        return count;
    }

    QDockWidget& dock = child<QDockWidget>(window, "problems");
    FindingList& list = child<FindingList>(dock);
    LiveReview& review = child<LiveReview>(dock);
    QAbstractButton& indicator = child<QAbstractButton>(window, "brokenRules");
};

void fill(QDialog& dialog, const char* name, const QString& text)
{
    auto& control = child<QWidget>(dialog, name);
    typeInto(control, text);
    control.clearFocus();
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

bool comesToSay(const QDialog& dialog, const QString& start)
{
    return QTest::qWaitFor([&] { return child<QLabel>(dialog, "ruleVerdict").text().startsWith(start); });
}

const DesignRule outOfReach{.name = "Far is far",
                            .kind = DesignRule::Kind::NoRoute,
                            .journey = {.stops = {StarId{1}, StarId{4}}, .drive = {.rangeLy = 10}}};

} // namespace

class ProblemsPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWormholeBreaksARuleAndShowsTheRoute()
    {
        Reviewer editor;
        editor.dialogs.expect<DesignRuleDialog>([](QDialog& dialog) {
            chooseItem(child<QWidget>(dialog, "ruleKind"), u"A route must not"_s);
            fill(dialog, "ruleStart", u"Home"_s);
            fill(dialog, "ruleEnd", u"Far"_s);
            fill(dialog, "driveRange", u"30"_s);
            QVERIFY(comesToSay(dialog, u"The rule is broken"_s));
            fill(dialog, "driveRange", u"10"_s);
            QVERIFY(comesToSay(dialog, u"The rule holds"_s));
            clickButton(dialog, u"Add Rule"_s);
            QCOMPARE(child<QLabel>(dialog, "problem").text(), u"Give the rule a name."_s);
            fill(dialog, "ruleName", u"Far is far"_s);
            fill(dialog, "ruleEnd", u"Nowhere"_s);
            clickButton(dialog, u"Add Rule"_s);
            QVERIFY(child<QLabel>(dialog, "problem").text().contains(u"Nowhere"));
            fill(dialog, "ruleEnd", u"Far"_s);
            clickButton(dialog, u"Add Rule"_s);
        });
        editor.chooseMenu({u"Design"_s, u"Rules and"_s, u"Add Rule"_s});
        QVERIFY(editor.galaxy().chart().rules == std::vector{outOfReach});
        editor.wait();
        QCOMPARE(editor.titles(), (QStringList{u"Rules that hold (1)"_s, u"Far is far"_s}));
        QVERIFY(!editor.indicator.isVisible());

        editor.dock.close();
        auto& planned = child<LiveRoute>(editor.window);
        planned.setJourney({.stops = {StarId{1}, StarId{2}}, .drive = {.rangeLy = 10}});
        editor.document().apply({.lanes = {{StarId{3}, StarId{4}, Lane::Kind::Wormhole, Lane::Way::Forward}}});
        editor.wait();
        QVERIFY(editor.indicator.isVisible());
        QCOMPARE(editor.evidencePixels(), 0);
        click(editor.indicator);
        editor.wait();
        QCOMPARE(editor.list.chosen()->route, (std::vector<Row>{0, 1, 2, 3}));
        QVERIFY(editor.frames(0, 3));
        QVERIFY(editor.evidencePixels() > 100);
        QCOMPARE(editor.window.workspace().scene().current()->parts().route, (std::vector<Row>{0, 1}));
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.evidencePixels(), 0);

        editor.document().undo();
        editor.wait();
        QVERIFY(!editor.indicator.isVisible());
    }

    void rulesAreListedBrokenFirstEditedAndRemoved()
    {
        Reviewer editor;
        editor.save(outOfReach);
        editor.save({.name = "<b>Few</b>", .query = "x > 5", .max = 2});
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
        editor.wait();
        QCOMPARE(editor.titles(),
                 (QStringList{u"Broken rules (1)"_s, u"<b>Few</b>"_s, u"Rules that hold (1)"_s, u"Far is far"_s}));
        editor.clickLine(u"<b>Few</b>"_s);
        editor.press(Qt::SHIFT | Qt::Key_F8);
        QCOMPARE(editor.document().selectedStar(), Row(3));
        QCOMPARE(editor.label("findingPlace"), u"3 of 3"_s);

        editor.dialogs.expect<DesignRuleDialog>([](QDialog& dialog) {
            QVERIFY(comesToSay(dialog, u"The rule is broken"_s));
            chooseItem(child<QWidget>(dialog, "ruleKind"), u"Some stars"_s);
            fill(dialog, "ruleTargets", u"x < 5"_s);
            fill(dialog, "ruleJumps", u"3"_s);
            fill(dialog, "driveRange", u"25"_s);
            fill(dialog, "ruleName", u"Near home"_s);
            QVERIFY(comesToSay(dialog, u"The rule holds"_s));
            clickButton(dialog, u"Save Rule"_s);
        });
        clickButton(editor.dock, u"Edit Rule"_s);
        editor.wait();
        QCOMPARE(editor.titles(), (QStringList{u"Rules that hold (2)"_s, u"Far is far"_s, u"Near home"_s}));

        editor.clickLine(u"Near home"_s);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.galaxy().chart().rules.size(), 1U);
        QCOMPARE(editor.galaxy().starCount(), 4);
    }

    void aProblemIsVisitedAndFixedInOneStep()
    {
        Reviewer editor("Home");
        editor.wait();
        QVERIFY(editor.review.findings().empty());
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
        editor.wait();
        editor.clickLine(u"Duplicate names"_s);
        QCOMPARE(editor.galaxy().name(editor.document().selectedStar().value()), "Home");
        editor.settle();
        click(child<QWidget>(editor.dock, "findingFix"));
        editor.wait();
        QVERIFY(editor.galaxy().name(0) != editor.galaxy().name(1));
        QCOMPARE(editor.label("problemsSummary"), u"There are no rules yet. No problems found."_s);
        editor.document().undo();
        editor.wait();
        QCOMPARE(editor.titles(), (QStringList{u"Problems (1)"_s, u"Duplicate names"_s}));
    }

    void onlyWhatAnEditCanAffectIsCheckedAndOnlyOnce()
    {
        Reviewer editor;
        editor.save(outOfReach);
        editor.wait();
        const QSignalSpy checks(&editor.review, &LiveReview::findingsChanged);
        Column<std::string_view> notes;
        notes.append("A quiet place");
        editor.edit(Field::Notes, notes);
        QVERIFY(!editor.review.isBusy());
        for (const double x : {11, 12, 13}) {
            Column<double> xs;
            xs.append(x);
            editor.edit(Field::X, xs);
        }
        editor.wait();
        QCOMPARE(checks.size(), 1);
    }
};

EDITOR_TEST_MAIN(ProblemsPanelTest)
#include "ProblemsPanelTest.moc"
