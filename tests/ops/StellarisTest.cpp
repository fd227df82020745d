#include "StellarisMaps.h"
#include "formats/TextPatch.h"
#include "model/LanesAmong.h"
#include "navigation/RoundTrips.h"
#include "ops/Draft.h"
#include "ops/exporting/Export.h"
#include "ops/importing/Import.h"
#include "store/ScratchFile.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/ScratchFolder.h"

#include <QBuffer>
#include <QStringEncoder>

#include <random>

using namespace starwright;

namespace {

const QString mapPath = u"map/setup_scenarios/map.txt"_s;

Result<ImportedGalaxy> importPath(const QString& path)
{
    Progress progress;
    return importGalaxy({.paths = {path}}, progress);
}

Result<ImportedGalaxy> importText(const QByteArray& text)
{
    const ScratchFolder folder;
    Progress progress;
    return importGalaxy({.paths = {folder.write(text, u"map.txt"_s)}, .format = "stellaris"}, progress);
}

/// A galaxy's export, in a folder of its own.
struct Mod {
    explicit Mod(const Galaxy& galaxy, ExportPreset preset = {})
    {
        preset.format = "stellaris";
        preset.path = folder.filePath(u"mod"_s).toStdString();
        Progress progress;
        warnings = exportGalaxy(galaxy, preset, {}, progress).value().warnings.join(u'\n');
    }

    QByteArray file(const QString& path = mapPath) const { return folder.read(u"mod/"_s + path); }
    ImportedGalaxy imported() const { return importPath(folder.filePath(u"mod"_s)).value(); }

    ScratchFolder folder;
    QString warnings;
};

QByteArray exportAfter(const QByteArray& text, const std::function<void(Draft&)>& edit)
{
    Draft draft(importText(text)->galaxy);
    edit(draft);
    return Mod(draft.galaxy()).file();
}

QByteArray replaced(QByteArray text, std::initializer_list<std::pair<const char*, const char*>> changes)
{
    for (const auto& [before, after] : changes) {
        if (!text.contains(before))
            throw Error(QString::fromUtf8(before));
        text.replace(before, after);
    }
    return text;
}

void join(Draft& draft, Row one, Row other, Lane::Kind kind = Lane::Kind::Ordinary)
{
    Lane lane = Lane::between(draft.galaxy().id(one), draft.galaxy().id(other));
    lane.kind = kind;
    draft.setLanes({lane});
}

Row addStar(Draft& draft, const std::string& name, Vec3 position)
{
    return draft.add(galaxyOf({{name, position}}).table()).rows().front();
}

/// The stars and the lanes by name and place, so that ids and order do not count.
QStringList contents(const Galaxy& galaxy)
{
    const auto describe = [&](Row row) {
        const Vec3 position = galaxy.position(row) + 0.0;
        return u"%1 %2 "_s.arg(position.x, 0, 'f', 9).arg(position.y, 0, 'f', 9) + QString::fromUtf8(galaxy.name(row));
    };
    QStringList lines;
    galaxy.stars().forEach([&](Row row) { lines.append(describe(row)); });
    forEachLaneAmong(galaxy, galaxy.stars(), [&](const Lane&, Row first, Row second) {
        lines.append(std::min(describe(first), describe(second)) + u'|' + std::max(describe(first), describe(second)));
    });
    lines.sort();
    return lines;
}

void editAtRandom(Draft& draft, std::mt19937& random)
{
    static const std::vector<std::string> names{"", "A \"B\"", "{x} = #1", "back\\", "=`a`,", "天の川 🚀", "Ash"};
    const std::vector<Row> rows = draft.galaxy().stars().rows();
    const Row one = rows[random() % rows.size()];
    const Row other = rows[random() % rows.size()];
    const std::string& name = names[random() % names.size()];
    const double number = double(random() % 800'000) / 1000 - 400;
    switch (random() % 6) {
    case 0:
        draft.set(Field::Name, StarSet::of(one), name);
        break;
    case 1:
        draft.set(random() % 2 == 0 ? Field::X : Field::Y, StarSet::of(one), number);
        break;
    case 2:
        addStar(draft, name, {number, 1, 0});
        break;
    case 3:
        if (rows.size() > 1)
            draft.remove(StarSet::of(one));
        break;
    default:
        if (one != other)
            join(draft, one, other, random() % 3 == 0 ? Lane::Kind::None : Lane::Kind::Ordinary);
    }
}

} // namespace

class StellarisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void patchKeepsLineBreaksAndDropsChangesInsideRemovals()
    {
        TextPatch patch("a\r\n\tb c\r\nd");
        patch.insert(10, "e");
        patch.replace({6, 7}, "lost");
        patch.removeLines({4, 5});
        patch.insert(3, "g\r\n");
        patch.insert(1, "!");
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        patch.write(out);
        QCOMPARE(out.data(), "a!\r\ng\r\nde");
    }

    void mapLiesAsTheGameShowsItAndItsFlawsAreNamed()
    {
        const auto [galaxy, report] = importText(tidyMap).value();
        QCOMPARE(galaxy.starCount(), 6);
        QCOMPARE(galaxy.lanes().size(), 2);
        QCOMPARE(galaxy.position(0), Vec3(-10, 20.5, 0));
        QCOMPARE(galaxy.position(1), Vec3(-35, 0, 0));
        QCOMPARE(galaxy.position(2), Vec3(-400, -5, 0));
        QVERIFY(galaxy.table().text(Field::SourceId, 5) == "3");
        for (const char* flaw :
             {":10: An earlier id", ":11: No position", ":12: There is no id", ":16: An earlier lane",
              ":17: A system is joined to itself", ":18: No system is at the end"})
            QVERIFY2(report.warnings.join(u'\n').contains(QLatin1String(flaw)), flaw);
    }

    void editsSurviveAndUntouchedMapsKeepTheirBytes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("tidy") << tidyMap;
        QTest::newRow("tall") << tallMap;
        QTest::newRow("one line") << oneLineMap;
        QTest::newRow("carriage returns") << replaced(tidyMap, {{"\n", "\r"}});
        QTest::newRow("not UTF-8") << replaced(tidyMap, {{"Elm", "Ulm\xE9"}});
        QStringEncoder utf16(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16.encode(QString::fromUtf8(tidyMap)));
    }

    void editsSurviveAndUntouchedMapsKeepTheirBytes()
    {
        QFETCH(QByteArray, text);
        const Galaxy galaxy = ScratchFile(importText(text)->galaxy).load()->galaxy;
        QCOMPARE(Mod(galaxy).file(), text);
        for (unsigned seed = 0; seed < 24; ++seed) {
            std::mt19937 random(seed);
            Draft draft(galaxy);
            for (unsigned step = 0; step <= seed % 16; ++step)
                editAtRandom(draft, random);
            const Mod mod(draft.galaxy());
            const Galaxy again = mod.imported().galaxy;
            QCOMPARE(contents(again), contents(draft.galaxy()));
            QCOMPARE(Mod(again).file(), mod.file());
        }
    }

    void renamesAndMovesChangeOnlyTheirValues()
    {
        const QByteArray written = exportAfter(tidyMap, [](Draft& draft) {
            draft.set(Field::Name, StarSet::of(0), std::string("Elm"));
            draft.set(Field::X, StarSet::of(0), 0.2);
            draft.set(Field::X, StarSet::of(1), -135.5);
            draft.set(Field::Name, StarSet::of(2), std::string("\"Fir\""));
            draft.set(Field::Y, StarSet::of(2), -1e-7);
        });
        QCOMPARE(written, replaced(tidyMap, {{R"("Ash" position = { x = 10 )", R"("Elm" position = { x = -0.2 )"},
                                             {"min = 30 max = 40", "min = 130.5 max = 140.5"},
                                             {"position = { x = @rim y = 5",
                                              "name = \"\\\"Fir\\\"\" position = { x = @rim y = 0.0000001"}}));
    }

    void lanesChangeOnlyTheirLinesAndTheIdsThatTheyNeed()
    {
        const QByteArray written = exportAfter(tidyMap, [](Draft& draft) {
            join(draft, 0, 1, Lane::Kind::None);
            join(draft, 0, 5);
            join(draft, 3, 4);
        });
        QCOMPARE(written, replaced(tidyMap, {{"\tadd_hyperlane = { from = \"1\" to = \"2\" }\n", ""},
                                             {"\tadd_hyperlane = { from = \"2\" to = \"1\" }\n", ""},
                                             {"prevent_hyperlane = { from = \"1\" to = \"3\" }",
                                              "add_hyperlane = { from = \"1\" to = \"3\" }\n"
                                              "\tadd_hyperlane = { from = \"21\" to = \"22\" }"},
                                             {R"("7" name = "Twin")", R"("21" name = "Twin")"},
                                             {R"("Stray")", R"("Stray" id = "22")"}}));
    }

    void newEntriesTakeTheStyleOfTheFile()
    {
        const QByteArray written = exportAfter(tallMap, [](Draft& draft) {
            draft.remove(StarSet::of(1));
            join(draft, 0, addStar(draft, "Yew", {5, -6, 0}));
        });
        QCOMPARE(written, replaced(tallMap, {{"id=1\r\n    position={x=3 y=4}\r\n",
                                              "id=2\r\n    name=\"Yew\"\r\n    position={x=-5 y=6}\r\n  }\r\n"
                                              "  add_hyperlane={\r\n    from=0\r\n    to=2\r\n"}}));
    }

    void scopedExportDoesNotDangle()
    {
        const Mod mod(importText(tidyMap)->galaxy, {.where = "name != Ash"});
        QVERIFY(!mod.file().contains(R"("1")"));
        QCOMPARE(mod.imported().galaxy.lanes().size(), 1);
        QVERIFY(mod.warnings.contains(u"where an empire could start"));
    }

    void newModIsFittedAndPlayable()
    {
        Draft draft(galaxyOf(
            {{"West", {-900, 50, 7}}, {"East", {1100, 50, 0}}, {"Two\nlines", {100, 550, 0}}, {"天", {100, -450, 0}}}));
        const QString path = u"map/setup_scenarios/starwright_galaxy.txt"_s;
        QVERIFY(Mod(draft.galaxy()).file(path).contains("random_hyperlanes = yes"));

        draft.setLanes({Lane::between(StarId{2}, StarId{1}, true)});
        join(draft, 1, 2, Lane::Kind::Wormhole);
        const Mod mod(draft.galaxy());
        const QByteArray text = mod.file(path);
        QVERIFY(text.contains(R"(name = "West" position = { x = 450 y = 0 })"));
        QVERIFY(text.contains(R"(name = "Two lines" position = { x = 0 y = -225 })"));
        QVERIFY(text.contains("random_hyperlanes = no"));
        QVERIFY(text.contains("num_empires = { min = 0 max = 1 }"));
        QCOMPARE(text.count("spawn_weight"), 2);
        QCOMPARE(text.count("supports_shape"), 10);
        QCOMPARE(mod.imported().galaxy.lanes().size(), 2);
        for (const char* warning : {"both ways. It concerns West (id:1), East (id:2).", "wormholes",
                                    "its place. It concerns Two lines (id:3).", "as they are. It concerns 天 (id:4).",
                                    "to some stars. It concerns 天 (id:4)."})
            QVERIFY2(mod.warnings.contains(QString::fromUtf8(warning)), warning);
        QVERIFY(Mod(draft.galaxy(), {.settings = {{"radius", "0"}}}).warnings.contains(u"border"));
    }

    void modKeepsItsDescriptorUnlessItIsWrittenAfresh()
    {
        const Mod first(importText(tidyMap)->galaxy, {.settings = {{"name", "Mine"}}});
        QVERIFY(first.file(u"descriptor.mod"_s).startsWith("name=\"Mine\"\n"));
        const Galaxy galaxy = first.imported().galaxy;
        QCOMPARE(Mod(galaxy).file(u"descriptor.mod"_s), first.file(u"descriptor.mod"_s));
        const Mod fresh(galaxy, {.settings = {{"name", "../New One"}, {"fresh", "true"}}});
        QVERIFY(!fresh.file(u"map/setup_scenarios/new_one.txt"_s).contains("nebula"));

        first.folder.write(tallMap, u"mod/map/setup_scenarios/other.txt"_s);
        VERIFY_ERROR(importPath(first.folder.filePath(u"mod"_s)), "Import one of these");
    }

    void modInTheGamesFolderIsMadeKnownToTheLauncher()
    {
        const Mod mod(importText(tidyMap)->galaxy);
        QVERIFY(!QFile::exists(mod.folder.filePath(u"mod.mod"_s)));
        mod.folder.write("name=\"Old\"\npath=\"C:/elsewhere\"\n", u"mod/descriptor.mod"_s);
        const Galaxy galaxy = mod.imported().galaxy;
        const ExportPreset preset{.format = "stellaris", .path = mod.folder.filePath(u"mod/reach/"_s).toStdString()};
        Progress progress;
        VERIFY_OK(exportGalaxy(galaxy, preset, {}, progress));
        QCOMPARE(mod.file(u"reach.mod"_s), "name=\"Old\"\npath=\"mod/reach\"\n");

        mod.folder.write("The user's", u"mod/reach.mod"_s);
        VERIFY_OK(exportGalaxy(galaxy, preset, {}, progress));
        QCOMPARE(mod.file(u"reach.mod"_s), "The user's");
    }

    void brokenFilesAreRefusedWithTheirLine()
    {
        VERIFY_ERROR(importText(tidyMap.chopped(2)), "map.txt:3: This block");
        VERIFY_ERROR(importText("static_galaxy_scenario = {\n name = \"x }"), "map.txt:2: A quote");
        VERIFY_ERROR(importText("static_galaxy_scenario = {\n\n name = }"), "map.txt:3: \"name\" has no value");
        VERIFY_ERROR(importText("setup_scenario = { num_stars = 200 }"), "no static_galaxy_scenario");
        VERIFY_ERROR(importText("static_galaxy_scenario = { }"), "no system");
        VERIFY_ERROR(importText(replaced(tidyMap, {{"x = 80", "x = 1e300"}})), "map.txt:13:");
    }

    void blocksMayNestToAnyDepth()
    {
        const QByteArray nest = QByteArray(200'000, '{') + QByteArray(200'000, '}');
        QCOMPARE(importText(replaced(tidyMap, {{"\"Tidy\"", nest.constData()}}))->galaxy.starCount(), 6);
    }

    void realScenarioGivesItsRightAnswers()
    {
        QFile file(referenceFile(u"stellaris/BTT_galaxy_default_galaxy_map.txt"_s));
        if (!file.exists())
            QSKIP("The reference data is absent.");
        const Galaxy galaxy = importPath(file.fileName())->galaxy;
        QCOMPARE(galaxy.starCount(), 1344);
        QCOMPARE(galaxy.lanes().size(), 2331);
        QCOMPARE(roundTripParts(galaxy).countParts(galaxy.stars()), 15);
        QCOMPARE(std::ranges::count_if(galaxy.stars().rows(), [&](Row row) { return galaxy.name(row).empty(); }), 1294);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(Mod(galaxy).file(u"map/setup_scenarios/BTT_galaxy_default_galaxy_map.txt"_s) == file.readAll());
    }
};

QTEST_GUILESS_MAIN(StellarisTest)
#include "StellarisTest.moc"
