#include "query/FilterForm.h"

#include "SmallDesignedGalaxy.h"
#include "query/Query.h"
#include "support/Checks.h"

using namespace starwright;

class FilterFormTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRuleWritesASoundQueryThatReadsBack()
    {
        const Galaxy galaxy = smallDesignedGalaxy();
        using enum FilterRule::Subject;
        for (FilterRule rule : std::vector<FilterRule>{{.name = "security", .value = "-0.3"},
                                                       {.name = "pinned"},
                                                       {.name = "notes", .value = R"(say "and" \ or)"},
                                                       {.name = "faction", .value = "Outer League"},
                                                       {.name = "tags", .value = "not"},
                                                       {.name = "tint", .value = "#ff8800"},
                                                       {.name = "giver", .value = "Solace 🌟"},
                                                       {.subject = Distance, .name = "Sol", .value = "40"},
                                                       {.subject = Saved, .name = "Far Ports"}}) {
            const std::string value = rule.value;
            for (const FilterRule::Test test : rule.tests(galaxy.fields())) {
                rule.test = test;
                rule.value = rule.takesValue() ? value : "";
                VERIFY_OK(scopeOf(galaxy, rule.query()));
                QVERIFY2(FilterForm::of(rule.query(), galaxy.chart()).rules == std::vector{rule}, rule.query().c_str());
            }
        }
    }

    void aQueryGoesIntoTheControlsAsFarAsItCan()
    {
        const Chart chart = smallDesignedGalaxy().chart();
        const FilterForm form = FilterForm::of(
            "!station && class in (g, k) and name ~ *sol* and (x<1 or tags) and y > 2 and id in (1, 2)", chart);
        QVERIFY(form.hasStation == false && form.takesAnyRule && form.rules.size() == 2);
        QCOMPARE(form.name, "sol");
        QCOMPARE(form.rest, "y > 2 and id in (1, 2)");
        QCOMPARE(form.query(), "not station and class in (G, K) and name ~ \"*sol*\" and (x < 1 or tags) and y > 2 and "
                               "id in (1, 2)");
        for (const char* query : {"x < 1 and y < 1 or z < 1", "mas > 1", "class in (G, '')", "within(5, 0, 0, 0)",
                                  "not (station and pinned)", "notes = ' a'", "name = ''"})
            QVERIFY2(FilterForm::of(query, chart) == FilterForm{.rest = query}, query);
    }

    void aCustomTextCanBeComparedWithANumber()
    {
        Chart chart;
        chart.customFields.push_back({"bp_rp"});
        const FilterRule rule{.name = "bp_rp", .test = FilterRule::Test::Under, .value = "-0.5"};
        QCOMPARE(rule.query(), "bp_rp < -0.5");
        QVERIFY(FilterForm::of(rule.query(), chart).rules == std::vector{rule});
    }

    void aRuleWithoutItsValueFiltersNothing()
    {
        const FilterForm form{.rules = {{.name = "mass"}, {.name = "x", .value = "1"}, {.name = "y"}},
                              .takesAnyRule = true};
        QCOMPARE(form.query(), "x = 1");
    }
};

QTEST_GUILESS_MAIN(FilterFormTest)
#include "FilterFormTest.moc"
