#include "ops/ProblemFixes.h"
#include "ops/RandomWork.h"
#include "ops/WorkedGalaxy.h"
#include "ops/lanes/LaneNetwork.h"
#include "review/Rules.h"
#include "review/Stacks.h"
#include "support/Checks.h"

using namespace starwright;

namespace {

using Kind = Problem::Kind;

std::vector<Problem> problemsOf(const Galaxy& galaxy, Kind kind)
{
    Progress progress;
    return findProblems(galaxy, kind, progress).value();
}

/// Whether there is one problem of the kind, with these stars, and its fix leaves none.
bool isFoundAndFixed(const Galaxy& galaxy, Kind kind, const std::vector<Row>& stars)
{
    Progress progress;
    const std::vector<Problem> problems = problemsOf(galaxy, kind);
    return problems.size() == 1 && problems[0].stars.rows() == stars
           && problemsOf(after(galaxy, fixProblem(galaxy, problems[0], progress)->changes), kind).empty();
}

/// A row of stars 10 ly apart, the last of them far off, with hand-made lanes between pairs of ids.
Galaxy rowOfStars(const std::vector<std::pair<int, int>>& pairs, Lane::Way lastWay = Lane::Way::Both)
{
    std::vector<Lane> lanes;
    lanes.reserve(pairs.size());
    for (const auto& [one, other] : pairs)
        lanes.push_back({.first = StarId{one}, .second = StarId{other}, .isHandMade = true});
    lanes.back().way = lastWay;
    return after(
        galaxyOf({{"A", {0, 0, 0}}, {"B", {10, 0, 0}}, {"C", {20, 0, 0}}, {"D", {30, 0, 0}}, {"E", {200, 0, 0}}}),
        {.lanes = lanes});
}

std::vector<std::vector<Row>> plainStacks(const Galaxy& galaxy)
{
    std::vector<std::vector<Row>> stacks;
    for (const Row row : galaxy.stars().rows()) {
        const auto stack = std::ranges::find_if(stacks, [&](const std::vector<Row>& other) {
            return glm::distance(galaxy.position(other.front()), galaxy.position(row)) < stackWidthLy;
        });
        (stack == stacks.end() ? stacks.emplace_back() : *stack).push_back(row);
    }
    std::erase_if(stacks, [](const std::vector<Row>& stack) { return stack.size() == 1; });
    return stacks;
}

/// How many results `change` was said to spare; -1 if one of them has changed all the same.
int countSpared(const Galaxy& before, const Galaxy& now, const GalaxyChange& change)
{
    Progress progress;
    int count = 0;
    for (const Kind kind : problemKinds) {
        if (canAffectProblems(now, kind, change))
            continue;
        if (problemsOf(before, kind) != problemsOf(now, kind))
            return -1;
        ++count;
    }
    for (const DesignRule& rule : now.chart().rules) {
        if (canAffectRule(now, rule, change))
            continue;
        const RuleVerdict old = checkRule(before, rule, progress).value();
        const RuleVerdict fresh = checkRule(now, rule, progress).value();
        if (old.sentence != fresh.sentence || old.evidence != fresh.evidence || old.route != fresh.route)
            return -1;
        ++count;
    }
    return count;
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void freshGalaxiesHaveNoProblems()
    {
        Progress progress;
        for (const Preset& preset : presets()) {
            Recipe recipe = preset.recipe;
            recipe.stars = 8000;
            const Galaxy galaxy = generateGalaxy(recipe, progress).value();
            QVERIFY2(findProblems(galaxy, progress)->empty(), preset.name.c_str());
            for (const auto& [query, density] : {std::pair("", 0.0), {"", 1.0}, {"station", 0.4}}) {
                const GenerateLanes request{scopeOf(galaxy, query).value(), {.density = density, .isConnected = true}};
                const auto problems =
                    findProblems(after(galaxy, generateLanes(galaxy, request, progress)->changes), progress);
                QCOMPARE(problems->empty() ? QString() : problems->front().sentence, QString());
            }
        }
    }

    void namesAreMended()
    {
        const Galaxy galaxy = galaxyOf({{"Sol", {0, 0, 0}}, {"", {1, 0, 0}}, {"SOL", {2, 0, 0}}, {"", {3, 0, 0}}});
        QVERIFY(isFoundAndFixed(galaxy, Kind::DuplicateNames, {0, 2}));
        QVERIFY(
            isFoundAndFixed(edited(edited(galaxy, "id = 2", "name=x"), "id = 2", "name="), Kind::EmptyNames, {1, 3}));
    }

    void stacksAgreeWithAComparisonOfAllPairs()
    {
        Random random(3);
        Progress progress;
        for (const double size : {0.01, 0.02, 0.06}) {
            std::vector<PlacedStar> stars(900);
            for (PlacedStar& star : stars)
                star.position = {random.uniform(-size, size), random.uniform(-size, size),
                                 random.uniform(0.015, 0.017)};
            const Galaxy galaxy = galaxyOf(stars);
            QVERIFY(!plainStacks(galaxy).empty());
            QVERIFY(findStacks(galaxy, galaxy.stars(), progress) == plainStacks(galaxy));
        }
        const Galaxy heap = galaxyOf(std::vector<PlacedStar>(5000, {"", Vec3(7)}));
        QVERIFY(isFoundAndFixed(edited(heap, "id = 9", "locked=true"), Kind::StackedStars, heap.stars().rows()));
    }

    void islandsTrapsAndLoneStarsAreJoined()
    {
        QVERIFY(isFoundAndFixed(rowOfStars({{1, 2}, {2, 3}, {4, 5}}), Kind::Islands, {3, 4}));
        QVERIFY(isFoundAndFixed(rowOfStars({{1, 2}, {2, 3}, {3, 4}}), Kind::Islands, {4}));
        QVERIFY(isFoundAndFixed(rowOfStars({{1, 2}, {2, 3}, {3, 4}, {4, 5}}, Lane::Way::Forward), Kind::Islands, {4}));
        QVERIFY(problemsOf(rowOfStars({{1, 2}}), Kind::Islands).empty());
    }

    void drawnAndStretchedLanesCanBeOverlong()
    {
        QVERIFY(isFoundAndFixed(rowOfStars({{1, 2}, {2, 3}, {4, 5}}), Kind::OverlongLanes, {3, 4}));
        Progress progress;
        Galaxy galaxy = spiralOf(3000);
        galaxy = after(galaxy, generateLanes(galaxy, {scopeOf(galaxy, "").value()}, progress)->changes);
        const Row star = matching(galaxy, "x > 20000").rows().front();
        galaxy = edited(galaxy, "id = " + std::to_string(int(galaxy.id(star))), "x=-20000");
        QVERIFY(problemsOf(galaxy, Kind::OverlongLanes).at(0).stars.contains(star));
    }

    void brokenRoutesAreBridged()
    {
        const Galaxy galaxy = rowOfStars({{1, 2}, {2, 3}, {3, 4}});
        for (const Drive& drive : {Drive{.rangeLy = 50}, Drive{.kind = Drive::Kind::Lanes}}) {
            Chart chart = galaxy.chart();
            chart.routes = {{"run", {StarId{1}, StarId{5}}, drive}};
            QVERIFY(isFoundAndFixed(after(galaxy, {.chart = chart}), Kind::BrokenRoute, {3, 4}));
        }
    }

    void aRouteThatLacksOnlyFuelIsOfferedNoBridge()
    {
        const Galaxy galaxy = rowOfStars({{1, 2}});
        Chart chart = galaxy.chart();
        chart.routes = {{.name = "run",
                         .stops = {StarId{1}, StarId{4}},
                         .drive = {.rangeLy = 11},
                         .refuelAt = "station",
                         .refuelEvery = 2}};
        QCOMPARE(problemsOf(after(galaxy, {.chart = chart}), Kind::BrokenRoute).at(0).fixLabel, QString());
        chart.routes[0].drive.rangeLy = 6;
        chart.routes[0].refuelEvery = 50;
        QVERIFY(!problemsOf(after(galaxy, {.chart = chart}), Kind::BrokenRoute).at(0).fixLabel.isEmpty());
    }

    void presetsTellWhatTroublesTheirTargets()
    {
        const Galaxy galaxy = edited(rowOfStars({{1, 2}}, Lane::Way::Forward), "id = 3", "name=a:b");
        const auto told = [&](const char* format, const char* where = "", const char* field = "name") {
            Chart chart = galaxy.chart();
            chart.exportPresets = {{"p", format, "out", where, {field}}};
            QString sentences;
            for (const Problem& problem : problemsOf(after(galaxy, {.chart = chart}), Kind::ExportTrouble))
                sentences += problem.sentence;
            return sentences;
        };
        QCOMPARE(told("json") + told("celestia", "id != 3"), QString());
        QVERIFY(told("json", "id < 0").contains(u"no star"));
        QVERIFY(told("json", "", "gone").contains(u"cannot run"));
        QVERIFY(told("celestia").contains(u"colon"));
        QVERIFY(told("stellaris").contains(u"one-way"));
        QVERIFY(told("endless-sky", "id > 2").contains(u"no lanes"));
    }

    void whatAChangeCannotAffectStaysTheSame()
    {
        Random random(5);
        Progress progress;
        Galaxy galaxy = generateGalaxy({.stars = 400, .radiusLy = 1000, .thicknessLy = 50}, progress).value();
        int sparedCount = 0;
        for (int step = 0; step < 1000; ++step) {
            const RandomWork& work = allRandomWork()[random.below(std::uint32_t(allRandomWork().size()))];
            Result<Outcome> outcome = attempt([&] { return work.make(galaxy, random, progress).value(); });
            if (!outcome || outcome->changes.isEmpty())
                continue;
            const Galaxy before = galaxy;
            const GalaxyChange change = galaxy.swap(outcome->changes);
            const int spared = countSpared(before, galaxy, change);
            QVERIFY2(spared >= 0, work.name);
            sparedCount += spared;
        }
        QVERIFY(sparedCount > 300);
    }
};

QTEST_GUILESS_MAIN(ProblemsTest)
#include "ProblemsTest.moc"
