#include "editor/system/SystemPanel.h"

#include "editor/shell/Workspace.h"
#include "generate/Systems.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"
#include "systemview/SystemView.h"

#include <QLabel>
#include <QToolButton>

using namespace starwright;

namespace {

/// A panel on screen, beside its document.
struct Fixture {
    Workspace workspace;
    Document& document = workspace.document();
    SystemPanel panel{workspace};

    Fixture()
    {
        document.reset(sampleGalaxy(20));
        panel.show();
    }

    bool shows(Row star) const { return panel.scene() && panel.scene()->system == systemOf(document.galaxy(), star); }
    QString text(const QString& label) const { return panel.findChild<QLabel*>(label)->text(); }

    void setStations(Row star, std::uint8_t count)
    {
        Column<std::uint8_t> values;
        values.append(count);
        document.apply({.edits = {{Field::Stations, {document.galaxy().id(star)}, values}}});
    }
};

} // namespace

class SystemPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheSelectionEditsAndUndo()
    {
        Fixture fixture;
        QVERIFY(!fixture.panel.scene());
        fixture.document.select(3);
        QVERIFY(fixture.shows(3));
        fixture.setStations(3, 17);
        QVERIFY(fixture.shows(3));
        QVERIFY(fixture.text(u"systemSummary"_s).contains(u"17 station"));
        fixture.document.undo();
        QVERIFY(fixture.shows(3));
        fixture.document.apply({.removed = {fixture.document.galaxy().id(3)}});
        QVERIFY(!fixture.panel.scene());

        fixture.document.select(4);
        fixture.document.reset(sampleGalaxy(2));
        QVERIFY(!fixture.panel.scene());
    }

    void waitsWhileHiddenAndCatchesUpWhenShown()
    {
        Fixture fixture;
        fixture.panel.hide();
        fixture.document.select(5);
        QVERIFY(!fixture.panel.scene());
        fixture.panel.show();
        QVERIFY(fixture.shows(5));
    }

    void theDayLastsThroughEditsButNotToAnotherStar()
    {
        Fixture fixture;
        fixture.document.select(3);
        const auto* view = fixture.panel.findChild<SystemView*>();
        auto* play = fixture.panel.findChild<QToolButton*>(u"systemPlay"_s);
        QVERIFY(!view->isPlaying());
        QTest::mouseClick(play, Qt::LeftButton);
        QTRY_VERIFY(view->day() > 0);
        QTest::mouseClick(play, Qt::LeftButton);
        QVERIFY(!view->isPlaying());

        fixture.setStations(3, 17);
        QVERIFY(view->day() > 0);
        fixture.document.select(4);
        QCOMPARE(view->day(), 0.0);
        QCOMPARE(fixture.text(u"systemDay"_s), u"Day 0"_s);
    }

    void shrinksToASmallDock()
    {
        Fixture fixture;
        fixture.document.select(3);
        fixture.setStations(3, 255);
        const QSize smallest(280, 200);
        QCOMPARE(fixture.panel.minimumSizeHint().expandedTo(smallest), smallest);
    }
};

QTEST_MAIN(SystemPanelTest)
#include "SystemPanelTest.moc"
