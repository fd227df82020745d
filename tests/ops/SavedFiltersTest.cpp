#include "ops/chart/SavedFilters.h"

#include "../query/SmallDesignedGalaxy.h"
#include "document/Filter.h"
#include "ops/References.h"
#include "ops/StoredQueries.h"
#include "ops/chart/ChartEdits.h"
#include "ops/shaping/PassSettings.h"
#include "ops/stars/Delete.h"
#include "ops/stars/Edit.h"
#include "query/StarMentions.h"
#include "support/Checks.h"

using namespace starwright;

namespace {

void perform(Galaxy& galaxy, const Result<Outcome>& outcome)
{
    galaxy = after(galaxy, outcome->changes);
}

Result<Outcome> assign(const Galaxy& galaxy, Row star, std::string_view assignment)
{
    return editStars(galaxy, {StarSet::of(star), {parseAssignment(galaxy, assignment).value()}});
}

QString matches(const Galaxy& galaxy, std::string_view query)
{
    return idList(galaxy, scopeOf(galaxy, query)->stars.rows());
}

} // namespace

class SavedFiltersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filtersUseEachOtherButNeverThemselves()
    {
        Galaxy galaxy = smallDesignedGalaxy();
        perform(galaxy, saveFilter(galaxy, {" Near ", "not filter('far ports')"}));
        QCOMPARE(matches(galaxy, "filter(near) and station"), u"1");
        VERIFY_ERROR(saveFilter(galaxy, {"Far Ports", "x > 1 or filter(Near)"}), "cannot use itself");
        VERIFY_ERROR(saveFilter(galaxy, {"New", "filter(New)"}), "There is no saved filter \"New\"");
        VERIFY_ERROR(saveFilter(galaxy, {"New", " "}), "blank");
        VERIFY_ERROR(saveFilter(galaxy, {"", "station"}), "needs a name");
        VERIFY_ERROR(saveFilter(galaxy, {"New", "within(1, Twin)"}), "2 stars are named");
        VERIFY_ERROR(deleteFilter(galaxy, "Far Ports"), "\"Near\" uses \"Far Ports\"");
        VERIFY_ERROR(renameFilter(galaxy, {"Near", "FAR PORTS"}), "already");

        perform(galaxy, renameFilter(galaxy, {"far ports", "Rim"}));
        QCOMPARE(galaxy.chart().savedFilters.back().query, "not filter(Rim)");
        perform(galaxy, saveFilter(galaxy, {"rim", "id > 1"}));
        QCOMPARE(matches(galaxy, "filter(Near)"), u"1");
        perform(galaxy, deleteFilter(galaxy, "near"));
        QCOMPARE(galaxy.chart().savedFilters.size(), 1U);
    }

    void runawayNestingIsRefused()
    {
        const auto chain = [](int length, const QString& link) {
            Chart chart;
            chart.savedFilters = {{"f0", "station"}};
            for (int index = 1; index <= length; ++index)
                chart.savedFilters.push_back({"f" + std::to_string(index), link.arg(index - 1).toStdString()});
            return Query::parse("filter(f" + std::to_string(length) + ')', chart);
        };
        VERIFY_OK(chain(10, u"filter(f%1) or filter(f%1)"_s));
        VERIFY_ERROR(chain(60, u"filter(f%1) or filter(f%1)"_s), "too many times");
        VERIFY_OK(chain(90, u"filter(f%1)"_s));
        VERIFY_ERROR(chain(10'000, u"filter(f%1)"_s), "nested only 100 deep");
    }

    void aNamedStarIsAReference()
    {
        Galaxy galaxy = smallDesignedGalaxy();
        perform(galaxy, saveFilter(galaxy, {"Home", "within(10, Sol) and giver != sol"}));
        QCOMPARE(flaggedStars(galaxy, Field::Pinned), StarSet::of(0));
        const IdRange bounds = Query::parse("id = 2 and filter(Home)", galaxy.chart())->idBounds();
        QVERIFY(bounds == IdRange(StarId{1}, StarId{2}));

        perform(galaxy, assign(galaxy, 0, "name=Old Sol"));
        perform(galaxy, assign(galaxy, 3, "name=Sol"));
        QCOMPARE(matches(galaxy, "filter(Home)"), u"1 2");
        QCOMPARE(withStarNames(galaxy.chart().savedFilters.back().query, galaxy),
                 "within(10, \"Old Sol\") and giver != \"Old Sol\"");

        QCOMPARE(describeDependents(galaxy, StarSet::of(0)), {u"The saved filter \"Home\" names Old Sol."_s});
        perform(galaxy, deleteStars(galaxy, {StarSet::of(0)}));
        QCOMPARE(galaxy.chart().savedFilters.back().query, "within(10, 10, 0, 0) and giver not in ()");
        QCOMPARE(matches(galaxy, "filter(Home)"), u"2");
    }

    void aPassPinsNothingAndOutlivesWhatItUses()
    {
        Galaxy galaxy = smallDesignedGalaxy();
        for (int time = 0; time < 2; ++time) {
            Draft draft(galaxy);
            recordWork(draft, {{}, "within(5, Sol) or not filter('Far Ports')"}, {}, {"names", {}});
            galaxy = after(galaxy, draft.changes({}));
        }
        QCOMPARE(galaxy.chart().passes.size(), 1U);
        QVERIFY(keptStars(galaxy).isEmpty());
        perform(galaxy, deleteStars(galaxy, {StarSet::of(0)}));
        perform(galaxy, deleteFilter(galaxy, "Far Ports"));
        QCOMPARE(galaxy.chart().passes.front().where, "within(5, 10, 0, 0) or not (station and x > 20)");
    }

    void storedQueriesFollowRenames()
    {
        Galaxy galaxy = smallDesignedGalaxy();
        perform(galaxy, saveFilter(galaxy, {"Reach", "sector = 'the reach'"}));
        QCOMPARE(matches(galaxy, "filter(Reach)"), u"1");
        for (const char* name : {"Home", ""}) {
            EditChart request;
            request.sectorNames[{4, 4}] = name;
            perform(galaxy, editChart(galaxy, request));
            QCOMPARE(matches(galaxy, "filter(Reach)"), u"1");
        }

        Chart chart;
        chart.savedFilters = {{"A", "Economy  in (mining, x) or name=economy or notes=mining"}};
        chart.passes = {{"names", "economy != MINING"}};
        QCOMPARE(queriesUsingChoice(chart, "economy", "mining").size(), 2);
        followChoiceRename(chart, "economy", "mining", "deep ore");
        followFieldRename(chart, "economy", "trade");
        QCOMPARE(chart.savedFilters[0].query, "trade in (\"deep ore\", x) or name=economy or notes=mining");
        followChoiceRemoval(chart, "trade", "deep ore");
        QCOMPARE(chart.passes[0].where, "trade not in ()");
    }

    void theLiveFilterKeepsItsMeaning()
    {
        Document document;
        document.reset(smallDesignedGalaxy());
        Filter filter(document);
        filter.setQuery(u"within(10, Sol) and faction != Empire and not filter('Far Ports')"_s);
        const StarSet before = filter.matches();
        Chart chart = document.galaxy().chart();
        chart.factions[1].name = "Realm";
        document.apply({.chart = chart});
        document.apply(renameFilter(document.galaxy(), {"Far Ports", "Rim"})->changes);
        document.apply(assign(document.galaxy(), 0, "name=Home")->changes);
        QCOMPARE(filter.text(), u"within(10, Home) and faction != Realm and not filter(Rim)");
        document.apply(assign(document.galaxy(), 3, "name=Home")->changes);
        QVERIFY(filter.text().startsWith(u"within(10, id:1)"));
        while (document.history().canUndo()) {
            QCOMPARE(filter.matches(), before);
            document.undo();
        }
        QCOMPARE(filter.matches(), before);
    }
};

QTEST_GUILESS_MAIN(SavedFiltersTest)
#include "SavedFiltersTest.moc"
