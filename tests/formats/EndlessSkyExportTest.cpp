#include "EndlessSkyFixture.h"
#include "formats/endlesssky/DataText.h"
#include "formats/endlesssky/MapTroubles.h"
#include "ops/chart/Factions.h"
#include "ops/lanes/Lanes.h"
#include "ops/stars/Delete.h"
#include "ops/stars/Edit.h"
#include "ops/systems/Bodies.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

BodyId bodyNamed(const Galaxy& galaxy, Row row, std::string_view name)
{
    return findBody(systemOf(galaxy, row), name).value();
}

void perform(Galaxy& galaxy, Result<Outcome> outcome)
{
    galaxy.swap(outcome.value().changes);
}

void set(Galaxy& galaxy, Row row, Field field, const Value& value)
{
    perform(galaxy, editStars(galaxy, {StarSet::of(row), {{field, value}}}));
}

/// `text` with each first text of a pair replaced, everywhere, by the second.
QByteArray with(QByteArray text, std::initializer_list<std::pair<const char*, const char*>> changes)
{
    for (const auto& [from, to] : changes)
        text.replace(from, to);
    return text;
}

/// Any of them may be refused.
Result<Outcome> randomEdit(const Galaxy& galaxy, Random& random, int step)
{
    const auto pick = [&](const auto& all) { return all[random.below(std::uint32_t(all.size()))]; };
    const std::vector<Row> rows = galaxy.stars().rows();
    const Row row = pick(rows);
    const Row other = pick(rows);
    const StarSystem system = systemOf(galaxy, row);
    const BodyId body = pick(system.bodies).id;
    const BodyId otherBody = pick(system.bodies).id;
    const std::string name = pick(std::array{"Plain", "two words", "say \"hi\"", "tick`", "#", "=1,{}", "星🌟", "a\"`"})
                             + std::to_string(step);
    const auto edit = [&](Field field, const Value& value) {
        return editStars(galaxy, {StarSet::of(row), {{field, value}}});
    };
    switch (random.below(13)) {
    case 0:
        return edit(Field::Name, name);
    case 1:
        return edit(Field::X, random.uniform(-500, 500));
    case 2:
        return edit(Field::Faction, std::string(pick(std::array{"", "League", "New Order"})));
    case 3:
    case 4:
        return drawLane(galaxy, {row, other, random.chance(0.3)});
    case 5:
        return cutLanes(galaxy, {galaxy.lanes().between(galaxy.id(row), galaxy.id(other))});
    case 6:
        return addStar(galaxy, {{{Field::Name, name}, {Field::Y, random.uniform(-500, 500)}}});
    case 7:
        return rows.size() > 2 ? deleteStars(galaxy, {StarSet::of(row)}) : edit(Field::Y, 1e-7);
    case 8:
        return edit(Field::Stations, std::int64_t(random.below(3)));
    case 9:
        return addBody(galaxy, {row, pick(std::array{BodyKind::Planet, BodyKind::Station, BodyKind::Star}), body});
    case 10:
        return removeBody(galaxy, {row, body});
    case 11:
        return reparentBody(galaxy, {row, body, otherBody});
    default:
        return changeBody(galaxy, {row, body, {{"name", name}}});
    }
}

} // namespace

class EndlessSkyExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsEveryFormOfAFile_data()
    {
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::addColumn<int>("encoding");
        QTest::newRow("Unix") << QByteArray("\n") << int(QStringConverter::Utf8);
        QTest::newRow("Windows") << QByteArray("\r\n") << int(QStringConverter::Utf8);
        QTest::newRow("UTF-16") << QByteArray("\r\n") << int(QStringConverter::Utf16LE);
    }

    void keepsEveryFormOfAFile()
    {
        QFETCH(QByteArray, lineEnd);
        QFETCH(int, encoding);
        const auto saved = [&](QByteArray text) -> QByteArray {
            return QStringEncoder(QStringConverter::Encoding(encoding),
                                  QStringConverter::Flag::WriteBom)(QString::fromUtf8(text.replace("\n", lineEnd)));
        };
        Galaxy galaxy = frontierGalaxy(saved(frontier));
        QCOMPARE(Trip(galaxy).map(), saved(frontier));
        perform(galaxy, drawLane(galaxy, {1, 2, true}));
        QCOMPARE(Trip(galaxy).map(), saved(with(frontier, {{"link Elsewhere\n", "link Elsewhere\n    link Cedar\n"}})));
    }

    void renameReachesEveryMention()
    {
        Galaxy galaxy = frontierGalaxy();
        set(galaxy, 0, Field::Name, std::string("New Ash"));
        set(galaxy, 1, Field::Name, std::string("Gap"));
        set(galaxy, 2, Field::Name, std::string("The \"Pine\""));
        perform(galaxy, changeBody(galaxy, {0, bodyNamed(galaxy, 0, "Hearth"), {{"name", std::string("Home")}}}));
        for (const auto& [name, bytes] : Trip(galaxy).files) {
            QCOMPARE(bytes, with(name == u"map.txt" ? frontier : story, {{" Ash\n", " \"New Ash\"\n"},
                                                                         {"`Ash`", "`New Ash`"},
                                                                         {"\"Birch Gap\"", "Gap"},
                                                                         {"Cedar", "`The \"Pine\"`"},
                                                                         {"Hearth", "Home"}}));
        }
    }

    void renameToAnExistingNameKeepsBothStars()
    {
        Galaxy galaxy = frontierGalaxy();
        set(galaxy, 0, Field::Name, std::string("Cedar"));
        const Trip trip(galaxy);
        QVERIFY(trip.warnings.contains(u"Cedar (id 1), Cedar (id 3)"));
        QCOMPARE(jumps(trip.back, "Cedar (2)", "Cedar"), 1);
    }

    void editsChangeOnlyTheirOwnLines()
    {
        Galaxy galaxy = frontierGalaxy();
        set(galaxy, 0, Field::Y, 0.2);
        set(galaxy, 1, Field::Faction, std::string("League"));
        perform(galaxy, cutLanes(galaxy, {galaxy.lanes().between(StarId{1}, StarId{3})}));
        perform(galaxy, changeBody(galaxy, {0, bodyNamed(galaxy, 0, "Ash Dock"), {{"period_days", 15.0}}}));
        perform(galaxy, removeBody(galaxy, {0, bodyNamed(galaxy, 0, "Hearth Spaceport")}));
        perform(galaxy, changeFaction(galaxy, "League", {"League", "#ff33ff"}));
        QCOMPARE(Trip(galaxy).map(), with(frontier, {{"10.50 -20 #", "10.50 -0.2 #"},
                                                     {"link Elsewhere\n", "link Elsewhere\n    government League\n"},
                                                     {"\tlink Cedar\n", ""},
                                                     {"period 12", "period 15"},
                                                     {"\tspaceport \"\"\n", ""},
                                                     {"color 1 .2 0", "color 1 .2 1"}}));
    }

    void scopedExportDoesNotDangle()
    {
        const Trip trip(frontierGalaxy(), {.where = "name = 'Birch Gap'"});
        QVERIFY2(trip.warnings.contains(u"map.txt is written without 2 imported"), qPrintable(trip.warnings));
        QVERIFY(!trip.warnings.contains(u"story.txt is written without"));
        for (const char* name : {"Ash", "Cedar", "Hearth"})
            QVERIFY2(!trip.map().contains(name), name);
        QVERIFY(trip.map().contains("system Elsewhere\n\tadd link \"Birch Gap\"\n"));
        QCOMPARE(trip.files.at(u"story.txt"_s), with(story, {{"\tlink Cedar \"Birch Gap\"\n", ""}}));
        QVERIFY(trip.warnings.contains(u"\"Hearth\" (story.txt:4), \"Cedar\" (story.txt:6)"));
    }

    void secondImportKeepsItsLinksToTheFirst()
    {
        const ScratchFolder folder;
        const QByteArray plugin = "system Far\n\tpos 500 0\n\tlink Ash\n";
        Galaxy galaxy = frontierGalaxy();
        Progress progress;
        perform(galaxy, importStars(galaxy, {{folder.write(plugin, u"far.txt"_s)}}, progress));
        QCOMPARE(Trip(galaxy).files.at(u"far.txt"_s), plugin);
        QCOMPARE(Trip(galaxy).map(), frontier);
    }

    void secondImportOfATakenPathKeepsItsFileAndFollowsRenames()
    {
        const ScratchFolder folder;
        const QByteArray plugin =
            "# Mine\nsystem Far\n\tpos 500 0\n\tlink Ash\n\tmystery\nsystem Ash\n\tadd link Far\n";
        Galaxy galaxy = frontierGalaxy();
        Progress progress;
        const Result<Outcome> added = importStars(galaxy, {{folder.write(plugin, u"map.txt"_s)}}, progress);
        QVERIFY(added->report.warnings.join(u' ').contains(u"exported as: map_2.txt"));
        perform(galaxy, added);
        QCOMPARE(Trip(galaxy).files.at(u"map_2.txt"_s), plugin);
        QCOMPARE(Trip(galaxy).map(), frontier);

        set(galaxy, 0, Field::Name, std::string("Elm"));
        QCOMPARE(Trip(galaxy).files.at(u"map_2.txt"_s), with(plugin, {{"Ash", "Elm"}}));
    }

    void deletingAStarReachesTheOtherImports()
    {
        const ScratchFolder folder;
        const QByteArray plugin = "system Far\n\tpos 500 0\n\tlink Ash\n\tlink Cedar\nmission Go\n\twaypoint Ash\n";
        Galaxy galaxy = frontierGalaxy();
        Progress progress;
        perform(galaxy, importStars(galaxy, {{folder.write(plugin, u"far.txt"_s)}}, progress));
        perform(galaxy, deleteStars(galaxy, {StarSet::of(0)}));
        const Trip trip(galaxy);
        QCOMPARE(trip.files.at(u"far.txt"_s), with(plugin, {{"\tlink Ash\n", ""}}));
        QVERIFY2(trip.warnings.contains(u"\"Ash\" (far.txt:6)"), qPrintable(trip.warnings));
    }

    void looseFilesAddedToAPluginGoWhereTheGameReadsThem()
    {
        const ScratchFolder folder;
        const QByteArray loose = "system Far\n\tpos 500 0\n";
        QVERIFY(QDir(folder.path()).mkpath(u"plugin/data"_s));
        folder.write(frontier, u"plugin/data/map.txt"_s);
        Galaxy galaxy = importFrom(folder.filePath(u"plugin"_s)).value().galaxy;
        Progress progress;
        perform(galaxy, importStars(galaxy, {{folder.write(loose, u"map.txt"_s)}}, progress));
        const Trip trip(galaxy);
        QVERIFY(trip.files == Files({{u"data/map.txt"_s, frontier}, {u"data/more/map.txt"_s, loose}}));
        QCOMPARE(trip.back.starCount(), galaxy.starCount());
    }

    void randomEditsComeBack()
    {
        const QByteArray patched = frontier + "\nsystem Cedar\n\tlink Ash\nsystem Cedar\n\tlink \"Birch Gap\"\n"
                                   + "system Ash\n\tremove link Cedar\n\tadd object\n\t\tperiod 5\n\t\tdistance 4000\n";
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Galaxy galaxy = frontierGalaxy(seed % 2 == 0 ? frontier : patched);
            perform(galaxy, addFaction(galaxy, {"New Order"}));
            for (int step = 0; step < 20; ++step) {
                if (Result<Outcome> outcome = randomEdit(galaxy, random, step))
                    perform(galaxy, outcome);
            }
            const Trip trip(galaxy);
            QVERIFY2(facts(trip.back) == facts(galaxy), qPrintable(u"Seed %1:\n%2\n\n%3"_s.arg(seed).arg(
                                                            facts(galaxy).join(u'\n'), facts(trip.back).join(u'\n'))));
            QVERIFY2(!trip.flaws.contains(u"no planet node") && !trip.flaws.contains(u"never closed"),
                     qPrintable(trip.flaws));
            QCOMPARE(Trip(trip.back).map(), trip.map());
        }
    }

    void newPluginComesBackAtTheGamesScale()
    {
        Galaxy galaxy = sampleGalaxy(30);
        for (Row row = 0; row < 30; ++row)
            set(galaxy, row, Field::Name, "Star \"" + std::to_string(row));
        for (Row row = 1; row < 30; ++row)
            perform(galaxy, drawLane(galaxy, {row - 1, row}));
        const Trip trip(galaxy);
        QVERIFY(trip.files.contains(u"plugin.txt"_s));
        QCOMPARE(trip.flaws, QString());
        QCOMPARE(facts(trip.back, false), facts(galaxy, false));
        std::vector<double> lengths;
        for (Row row = 1; row < 30; ++row) {
            const Vec3 step = trip.back.position(row) - trip.back.position(row - 1);
            QCOMPARE(step.y > 0, galaxy.position(row).y > galaxy.position(row - 1).y);
            lengths.push_back(glm::length(step));
        }
        std::ranges::sort(lengths);
        QVERIFY(std::abs(lengths[14] - 62) < 0.001);
    }

    void newPluginChangesNothingOfAMapWithTheSameNames()
    {
        const Galaxy game = frontierGalaxy();
        Galaxy galaxy = sampleGalaxy(1);
        set(galaxy, 0, Field::Name, std::string("Ash"));
        perform(galaxy, addBody(galaxy, {0, BodyKind::Planet, primaryStar}));
        perform(galaxy,
                changeBody(galaxy, {0, systemOf(galaxy, 0).bodies.back().id, {{"name", std::string("Hearth")}}}));
        perform(galaxy, addFaction(galaxy, {"League"}));
        set(galaxy, 0, Field::Faction, std::string("League"));
        const auto loadedAfterGame = [&](const ExportPreset& preset) {
            const Files files = Trip(galaxy, preset).files;
            return frontierGalaxy(frontier + '\n' + files.at(u"data/map.txt"_s) + files.at(u"data/governments.txt"_s));
        };
        const Galaxy both = loadedAfterGame({});
        QCOMPARE(both.starCount(), game.starCount() + 1);
        QVERIFY(both.position(0) == game.position(0) && systemOf(both, 0) == systemOf(game, 0));
        QVERIFY(both.chart().factions == game.chart().factions);
        QCOMPARE(loadedAfterGame({.settings = {{"names_apart", "false"}}}).starCount(), game.starCount());
    }

    void importedPluginKeepsItsNamesApart()
    {
        Galaxy galaxy = sampleGalaxy(3);
        for (Row row = 0; row < 3; ++row)
            set(galaxy, row, Field::Name, std::string(row == 2 ? "Elm" : "Ash"));
        const Trip first(galaxy);
        galaxy = first.back;
        QCOMPARE(galaxy.name(1), "Ash (2)");
        QVERIFY(Trip(galaxy).files == first.files);
        set(galaxy, 2, Field::Name, std::string("Oak"));
        QCOMPARE(Trip(galaxy).files.at(u"data/map.txt"_s),
                 with(first.files.at(u"data/map.txt"_s), {{"system \"Elm \"", "system \"Oak \""}}));
    }

    void namesThatCannotBeHeldAreReported()
    {
        Galaxy galaxy = frontierGalaxy();
        set(galaxy, 0, Field::Name, std::string("a\n\"b\" `c`"));
        set(galaxy, 1, Field::Name, std::string());
        const auto troubles = endlesssky::mapTroubles(galaxy, galaxy.stars().rows());
        QCOMPARE(troubles.size(), 2U);
        QCOMPARE(troubles[0].stars.rows(), std::vector<Row>{1});
        QVERIFY(troubles[1].sentence.contains(u"a \"b\" `c` (id 1)"));
        QCOMPARE(jumps(Trip(galaxy).back, "a \"b\" 'c'", "Star 2"), 1);
    }

    void namesBeyondAsciiAreQuoted()
    {
        Galaxy galaxy = frontierGalaxy();
        set(galaxy, 2, Field::Name, std::string("天の川"));
        QCOMPARE(Trip(galaxy).map(), with(frontier, {{"Cedar", "\"天の川\""}}));
    }

    void numbersKeepToWhatTheGameReads()
    {
        QCOMPARE(endlesssky::numberText(-0.0), "0");
        QCOMPARE(endlesssky::numberText(-1e-7), "-0.0000001");
        QCOMPARE(endlesssky::numberText(1e-5 / 3), "0.00000333333333333");
    }
};

QTEST_GUILESS_MAIN(EndlessSkyExportTest)
#include "EndlessSkyExportTest.moc"
