#include "ops/names/Rename.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "generate/Generator.h"
#include "generate/Systems.h"
#include "ops/chart/ChartEdits.h"
#include "ops/names/LearnedStyles.h"
#include "ops/stars/Edit.h"
#include "query/Query.h"
#include "query/RepeatedNames.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"

#include <QRegularExpression>

using namespace starwright;

namespace {

Galaxy galaxyNamed(const std::vector<std::string>& names)
{
    std::vector<PlacedStar> stars;
    stars.reserve(names.size());
    for (const std::string& name : names)
        stars.push_back({name, Vec3(stars.size() % 2 == 0 ? -40 : 40, 12.34, 0)});
    return galaxyOf(stars);
}

Galaxy generated(int stars)
{
    Recipe recipe;
    recipe.stars = stars;
    Progress progress;
    return generateGalaxy(recipe, progress).value();
}

QStringList namesIn(const Galaxy& galaxy)
{
    QStringList names;
    galaxy.stars().forEach([&](Row row) { names.append(toQString(galaxy.name(row))); });
    return names;
}

QString listed(const Galaxy& galaxy)
{
    return namesIn(galaxy).join(u'|');
}

Result<Outcome> rename(const Galaxy& galaxy, const char* where, Naming naming, bool includesHandGiven = false)
{
    Progress progress;
    return renameStars(galaxy, {scopeOf(galaxy, where).value(), std::move(naming), 1, includesHandGiven}, progress);
}

Galaxy renamed(const Galaxy& galaxy, const char* where, Naming naming, bool includesHandGiven = false)
{
    return after(galaxy, rename(galaxy, where, std::move(naming), includesHandGiven)->changes);
}

Galaxy edited(const Galaxy& galaxy, Row row, Field field, const Value& value)
{
    return after(galaxy, editStars(galaxy, {StarSet::of(row), {{field, value}}})->changes);
}

Galaxy withFactions(const Galaxy& galaxy, std::vector<Faction> factions)
{
    Chart chart = galaxy.chart();
    chart.factions = std::move(factions);
    return after(galaxy, {.chart = chart});
}

std::map<std::string, std::vector<Row>> holdersOfNames(const Galaxy& galaxy)
{
    std::map<std::string, std::vector<Row>> holders;
    galaxy.stars().forEach([&](Row row) { holders[foldCase(galaxy.name(row))].push_back(row); });
    return holders;
}

} // namespace

class RenameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void makesNoDuplicatesAndLeavesOtherStars()
    {
        const std::vector<Naming> namings{StyledNames{"frontier"},  StyledNames{"classical"},
                                          PatternNames{"S{n}"},     PatternNames{"s{nth}{class}"},
                                          PatternNames{"{sector}"}, PatternNames{"{style:machine}"},
                                          PatternNames{"{name}"},   ReplacedNames{"[0-9]", "", false, true}};
        Random random(7);
        Galaxy galaxy = sampleGalaxy(9000);
        Progress progress;
        for (int step = 0; step < 40; ++step) {
            StarSet stars;
            const double share = random.chance(0.5) ? 0.002 : 0.6;
            galaxy.stars().forEach([&](Row row) { random.chance(share) ? stars.insert(row) : void(); });
            const RenameStars request{{stars}, namings[step % namings.size()], random.below(2), true};
            const Galaxy next = after(galaxy, renameStars(galaxy, request, progress)->changes);
            const auto holders = holdersOfNames(next);
            for (const Row row : galaxy.stars().rows()) {
                if (next.name(row) != galaxy.name(row))
                    QVERIFY(stars.contains(row) && holders.at(foldCase(next.name(row))).size() == 1);
            }
            QVERIFY(step >= 6 || namesIn(next) != namesIn(galaxy));
            galaxy = next;
        }
    }

    void givesTheSameNamesOnOneThread()
    {
        const Galaxy galaxy = generated(20'000);
        const Galaxy expected = renamed(galaxy, "", StyledNames{"guttural"});
        const ThreadLimit limit(1);
        QCOMPARE(difference(renamed(galaxy, "", StyledNames{"guttural"}), expected), QString());
    }

    void spellsPatterns_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("names");
        QTest::newRow("skips a taken number") << "Sol-{n:03}" << "Sol-001|Sol-003|Sol-004|SOL-002";
        QTest::newRow("counts in groups") << "{x:.0}/{nth}" << "-40/1|40/1|-40/2|SOL-002";
        QTest::newRow("fields and braces") << "{{{Name}}} {class}{id:02}" << "{a} G01|{b} G02|{c} G03|SOL-002";
        QTest::newRow("pads a negative") << "{x:03.1} {name}" << "-040.0 a|040.0 b|-040.0 c|SOL-002";
        QTest::newRow("cannot be unique") << "sol-002" << "sol-002 2|sol-002 3|sol-002 4|SOL-002";
        QTest::newRow("would be empty") << "{tags}" << "a|b|c|SOL-002";
    }
    void spellsPatterns()
    {
        QFETCH(QString, pattern);
        const Galaxy galaxy = galaxyNamed({"a", "b", "c", "SOL-002"});
        QTEST(listed(renamed(galaxy, "id < 4", PatternNames{pattern.toStdString()})), "names");
    }

    void usesTheNameOfASector()
    {
        Galaxy galaxy = galaxyNamed({"a", "b"});
        const GridCell cell = *galaxy.grid().cellAt(galaxy.position(0));
        galaxy = after(galaxy, editChart(galaxy, {.sectorNames = {{cell, "The Reach"}}})->changes);
        QCOMPARE(renamed(galaxy, "", PatternNames{"{sector_name} {n}"}).name(0), "The Reach 1");
    }

    void namesTheFaultInARequest()
    {
        const Galaxy galaxy = galaxyNamed({"a", "b"});
        VERIFY_ERROR(rename(galaxy, "", PatternNames{"A {sectr}"}), "Column 3 of the pattern: There is no field");
        VERIFY_ERROR(rename(galaxy, "", PatternNames{"{n"}), "no partner");
        VERIFY_ERROR(rename(galaxy, "", PatternNames{"{n:x}"}), "not a format");
        VERIFY_ERROR(rename(galaxy, "", PatternNames{"{name:03}"}), "Only a number");
        VERIFY_ERROR(rename(galaxy, "", PatternNames{" "}), "empty");
        VERIFY_ERROR(rename(galaxy, "", StyledNames{"elvish"}), "The styles are: classical");
        VERIFY_ERROR(rename(galaxy, "", ReplacedNames{"(", "", false, true}), "regular expression");
        VERIFY_ERROR(rename(galaxy, "", ReplacedNames{"a", std::string(100'000, 'x')}), "longer than the limit");
    }

    void replacesTextAsHandWork()
    {
        const Galaxy galaxy = galaxyNamed({"Ørn-1", "øRN-2", "Hawk-2", "Owl"});
        const Outcome outcome = rename(galaxy, "", ReplacedNames{"ørn", "hawk"}).value();
        const Galaxy next = after(galaxy, outcome.changes);
        QCOMPARE(listed(next), u"hawk-1|hawk-2 2|Hawk-2|Owl");
        QVERIFY(outcome.report.warnings.join(u' ').contains(u"A number is added to 1"));
        QCOMPARE(handEditedStars(next, HandEdit::Name), StarSet::firstRows(2));
        QVERIFY(next.chart().passes.empty());
        QCOMPARE(listed(renamed(galaxy, "", ReplacedNames{R"((\w+)-(\d))", R"(\2 \1)", true, true})),
                 u"1 Ørn|2 øRN|2 Hawk|Owl");
        QCOMPARE(listed(renamed(galaxy, "", ReplacedNames{"rn", "l", true})), u"Øl-1|øRN-2|Hawk-2|Owl");
    }

    void sparesHandGivenNamesUnlessToldAndLockedStarsAlways()
    {
        Galaxy galaxy = edited(galaxyNamed({"a", "b", "c"}), 0, Field::Name, std::string("Canon"));
        galaxy = edited(galaxy, 1, Field::Locked, true);
        const Galaxy spared = renamed(galaxy, "", PatternNames{"N{n}"});
        QCOMPARE(listed(spared), u"Canon|b|N1");
        QCOMPARE(flaggedStars(spared, Field::Pinned), flaggedStars(galaxy, Field::Pinned));
        QCOMPARE(rename(galaxy, "", PatternNames{"N{n}"})->report.warnings.size(), 2);

        const Galaxy overridden = renamed(galaxy, "", PatternNames{"N{n}"}, true);
        QCOMPARE(listed(overridden), u"N1|b|N2");
        QVERIFY(handEditedStars(overridden).isEmpty());
    }

    void namesEachStarInItsFactionsStyle()
    {
        Galaxy galaxy = withFactions(galaxyNamed({"a", "b", "c"}),
                                     {{.name = "Mind", .nameStyle = "machine"}, {.name = "Drifters"}});
        galaxy =
            edited(edited(galaxy, 0, Field::Faction, std::string("Mind")), 1, Field::Faction, std::string("Drifters"));
        const Outcome outcome = rename(galaxy, "", StyledNames{"faction"}).value();
        QVERIFY(listed(after(galaxy, outcome.changes)).contains(QRegularExpression(uR"(^[A-Z]+\.\w\w\|b\|c$)"_s)));
        QVERIFY(outcome.report.warnings.constFirst().startsWith(u"Left 2 star"));
    }

    void recordsAPassThatIsLaidOverNewStars()
    {
        Galaxy galaxy = renamed(galaxyNamed({"a", "b", "c", "d"}), "x < 0", StyledNames{"bayer"});
        galaxy = renamed(renamed(galaxy, "x < 0", PatternNames{"W{n}"}), "x < 0", PatternNames{"{name}!"});
        QCOMPARE(galaxy.chart().passes.size(), 2);

        Draft draft(galaxy);
        Progress progress;
        const StarSet remade = galaxy.stars() - StarSet::firstRows(2);
        draft.set(Field::Name, remade, std::string("new"));
        for (const Pass& pass : galaxy.chart().passes)
            layNames(draft, pass, remade, progress);
        QCOMPARE(listed(draft.galaxy()), u"W1!|b|W1! 2|new");
    }

    void aPassFollowsARenamedField()
    {
        Chart chart;
        chart.passes = {{"names", "", {{"pattern", "{{risk}} {Risk:.1} {risky}"}}}};
        followFieldRenameInPatterns(chart, "risk", "danger");
        QCOMPARE(chart.passes[0].settings.at("pattern"), "{{risk}} {danger:.1} {risky}");
    }

    void marksStarsThatNoPassCanNameAgain()
    {
        const Galaxy galaxy = galaxyNamed({"a", "b"});
        Progress progress;
        const Galaxy next =
            after(galaxy, renameStars(galaxy, {{StarSet::of(1)}, StyledNames{"bayer"}}, progress)->changes);
        QVERIFY(next.chart().passes.empty());
        QCOMPARE(handEditedStars(next, HandEdit::Picked), StarSet::of(1));
    }

    void freshNamesAreOfTheGeneratorsKinds()
    {
        const Galaxy galaxy = generated(20'000);
        Draft draft(galaxy);
        Progress progress;
        giveFreshNames(draft, StarSet::firstRows(5000), 3, progress);
        QCOMPARE(holdersOfNames(draft.galaxy()).size(), 20'000);
        QVERIFY(draft.galaxy().name(0) != galaxy.name(0));
        for (Row row = 0; row < 5000; ++row)
            QCOMPARE(draft.galaxy().name(row)[2] == '-', galaxy.name(row)[2] == '-');
    }

    void planetsFollowTheirStarsName()
    {
        const Galaxy galaxy = renamed(generated(50), "", PatternNames{"Haven {n:02}"});
        const Row star = scopeOf(galaxy, "planets > 1")->stars.rows().front();
        const StarSystem system = systemOf(galaxy, star);
        QVERIFY(system.bodies.size() > 2);
        for (const Body& body : system.bodies)
            QVERIFY2(body.name.starts_with(galaxy.name(star)), body.name.c_str());
    }

    void findsTheSameDuplicatesAsAPlainSearch()
    {
        const Galaxy galaxy = sampleGalaxy(20'000);
        std::vector<std::vector<Row>> expected;
        for (const auto& [name, rows] : holdersOfNames(galaxy)) {
            if (!name.empty() && rows.size() > 1)
                expected.push_back(rows);
        }
        QVERIFY(!expected.empty());
        QVERIFY(starsSharingNames(galaxy) == expected);
        Progress progress;
        QVERIFY(starsSharingNames(after(galaxy, renameDuplicates(galaxy, progress)->changes)).empty());
    }

    void aHandGivenDuplicateKeepsItsName()
    {
        const Galaxy galaxy = edited(galaxyNamed({"Sol", "b", "SOL", "Sol 2"}), 1, Field::Name, std::string("Sol"));
        Progress progress;
        QCOMPARE(listed(after(galaxy, renameDuplicates(galaxy, progress)->changes)), u"Sol 3|Sol|SOL 4|Sol 2");
    }

    void saysWhenAStyleRunsOut()
    {
        Galaxy galaxy = generated(3000);
        galaxy = after(galaxy, learnStyle(galaxy, {{"Tiny", {"Ra"}}})->changes);
        const Outcome outcome = rename(galaxy, "", StyledNames{"tiny"}).value();
        QVERIFY(outcome.report.warnings.constFirst().contains(u"ran out"));
        QCOMPARE(holdersOfNames(after(galaxy, outcome.changes)).size(), 3000);
    }

    void factionsAndPassesFollowALearnedStyle()
    {
        Galaxy galaxy = withFactions(galaxyNamed({"a", "b"}), {{.name = "Jarls", .nameStyle = "Norse"}});
        const std::vector<std::string> examples{"Asgard", "Vanaheim", "Bifrost"};
        galaxy = after(galaxy, learnStyle(galaxy, {{"Norse", examples}})->changes);
        galaxy = renamed(renamed(galaxy, "x < 0", StyledNames{"norse"}), "x > 0",
                         PatternNames{"{{style:Norse}} {style:NORSE}"});
        VERIFY_ERROR(learnStyle(galaxy, {{"Faction", examples}}), "already a style");
        VERIFY_ERROR(removeStyle(galaxy, "bayer"), "built in");

        galaxy = after(galaxy, learnStyle(galaxy, {{"Viking", examples}, "norse"})->changes);
        QCOMPARE(galaxy.chart().factions[0].nameStyle, "Viking");
        QCOMPARE(galaxy.chart().passes[0].settings.at("style"), "Viking");
        QCOMPARE(galaxy.chart().passes[1].settings.at("pattern"), "{{style:Norse}} {style:Viking}");

        galaxy = after(galaxy, removeStyle(galaxy, "viking")->changes);
        QVERIFY(galaxy.chart().factions[0].nameStyle.empty());
        QVERIFY(galaxy.chart().passes.empty() && galaxy.chart().learnedStyles.empty());
    }
};

QTEST_GUILESS_MAIN(RenameTest)
#include "RenameTest.moc"
