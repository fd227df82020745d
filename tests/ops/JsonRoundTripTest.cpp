#include "WorkedGalaxy.h"
#include "formats/Placement.h"
#include "generate/Systems.h"
#include "model/StoredSystem.h"
#include "ops/exporting/Export.h"
#include "ops/importing/Import.h"
#include "ops/systems/StoredSystems.h"
#include "query/Journeys.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"
#include "support/ScratchFolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace starwright;

namespace {

/// Something of everything that an export holds. The stars with ids 1 to 5 lie along a chain of lanes.
Galaxy fullGalaxy()
{
    Draft draft(designedGalaxy(120));
    const Lane wormhole{StarId{7}, StarId{90}, Lane::Kind::Wormhole};
    std::vector<Lane> lanes{wormhole, Lane::between(StarId{60}, StarId{8}, true)};
    for (int id = 1; id < 5; ++id)
        lanes.push_back(Lane::between(StarId{id}, StarId{id + 1}));
    draft.setLanes(lanes);
    StarSystem system = markedSystemOf(draft.galaxy(), 3);
    system.bodies.push_back({.id = BodyId{500},
                             .parent = primaryStar,
                             .kind = BodyKind::Station,
                             .name = "=\"港\", `{#}`\n🚀",
                             .orbit = {.semiMajorAxisAu = 0.1 + 0.2, .periodDays = 3},
                             .station = {"yard", "帝国", {"fuel"}}});
    storeSystem(draft, 3, system);

    Chart chart = draft.galaxy().chart();
    chart.grid.sectorNames[{1, 2}] = "The \"Reach\"";
    chart.savedFilters = {{"near", "within(0.001, id:50)"}, {"spoiler", "秘密 = traitor and id = 99"}};
    chart.drives = {{"Courier", Drive::Kind::Jump, 900}};
    chart.routes = {
        {.name = "Chain", .stops = {StarId{1}, StarId{5}}, .drive = {.kind = Drive::Kind::Lanes}},
        {.name = "Long", .stops = {StarId{9}, StarId{70}}, .drive = chart.drives[0], .avoid = "filter(near)"}};
    draft.setChart(chart);
    return draft.galaxy();
}

QByteArray withStars(const QByteArray& stars, const QByteArray& rest = {})
{
    return "{\"format\":\"starwright-galaxy\",\"stars\":[\n" + stars + "\n]" + rest + '}';
}

} // namespace

class JsonRoundTripTest : public QObject {
    Q_OBJECT

    QByteArray exported(const Galaxy& galaxy, ExportPreset preset = {})
    {
        preset.path = m_folder.filePath(u"out.json"_s).toStdString();
        m_warnings = exportGalaxy(galaxy, preset, {}, m_progress)->warnings.join(u'\n');
        return m_folder.read(u"out.json"_s);
    }
    Result<ImportedGalaxy> imported(const QByteArray& bytes)
    {
        return importGalaxy({{m_folder.write(bytes, u"in.json"_s)}}, m_progress);
    }

    ScratchFolder m_folder;
    Progress m_progress;
    QString m_warnings;

private Q_SLOTS:
    void anExportComesBackWhole()
    {
        const Galaxy galaxy = fullGalaxy();
        const QByteArray bytes = exported(galaxy, {.includesPrivate = true});
        const Result<ImportedGalaxy> back = imported(bytes);
        VERIFY_OK(back);
        QCOMPARE(back->report.warnings, QStringList());
        QCOMPARE(exported(back->galaxy, {.includesPrivate = true}), bytes);
        const Chart& chart = back->galaxy.chart();
        QVERIFY(chart.customFields == galaxy.chart().customFields && chart.grid == galaxy.grid());
        QVERIFY(chart.routes == galaxy.chart().routes && chart.drives == galaxy.chart().drives);
        for (const FieldInfo& info : galaxy.fields()) {
            if (info.isStored() && info.field != Field::Pinned && info.field != Field::Locked
                && info.field != Field::HandEdits)
                QCOMPARE(unchanged(galaxy, back->galaxy, info.field).count(), galaxy.starCount());
        }
    }

    void positionsComeBackFromAnyPlacement()
    {
        const Galaxy galaxy = spiralOf(1500);
        for (const AxisConvention& axes : axisConventions()) {
            const ExportPreset preset{
                .axes = std::string(axes.id), .unit = "pc", .scale = 0.3, .originLy = {10.1, -7, 2}};
            const QByteArray bytes = exported(galaxy, preset);
            const Galaxy back = imported(bytes)->galaxy;
            QVERIFY(exported(back, preset) == bytes);
            QVERIFY(exported(back) == exported(galaxy));
        }
    }

    void reformattedTextReadsTheSame()
    {
        const QByteArray bytes = exported(fullGalaxy());
        QJsonObject root = QJsonDocument::fromJson(bytes).object();
        const QByteArray sorted = QJsonDocument(root).toJson();
        QJsonArray reversed;
        for (const QJsonArray stars = root.take(u"stars").toArray(); const auto& star : stars)
            reversed.prepend(star);
        const QByteArray starsFirst =
            "{\"stars\":" + QJsonDocument(reversed).toJson() + ',' + QJsonDocument(root).toJson().mid(1);
        for (const QByteArray& text :
             {QByteArray("\xef\xbb\xbf" + QByteArray(sorted).replace("\n", "\r\n")), starsFirst}) {
            const Result<ImportedGalaxy> back = imported(text);
            VERIFY_OK(back);
            QCOMPARE(back->report.warnings, QStringList());
            QCOMPARE(exported(back->galaxy), bytes);
            QCOMPARE(starsWithStoredSystem(back->galaxy).count(), 1);
        }
    }

    void withoutBodiesOnlyEditedSystemsAreLost()
    {
        const Galaxy spiral = spiralOf(200);
        Draft draft(spiral);
        storeSystem(draft, 0, systemOf(spiral, 0));
        const QByteArray bytes = exported(draft.galaxy(), {.settings = {{"bodies", "false"}}});
        QVERIFY(!bytes.contains("\"bodies\""));
        const ImportedGalaxy back = imported(bytes).value();
        QVERIFY(back.report.warnings.join(u' ').contains(u"The planets of 1 star"));
        QCOMPARE(countsOf(systemOf(back.galaxy, 0)).planets, 0);
        for (Row row = 1; row < spiral.table().size(); ++row)
            QVERIFY(systemOf(back.galaxy, row) == systemOf(spiral, row));
    }

    void aBodyChangedInTheFileIsKept()
    {
        QByteArray bytes = exported(spiralOf(100));
        const QByteArray key = QByteArray(R"("kind":"planet","name":)") + '"';
        bytes.insert(bytes.indexOf(key) + key.size(), "New ");
        const Galaxy back = imported(bytes)->galaxy;
        QCOMPARE(starsWithStoredSystem(back).count(), 1);
        QVERIFY(exported(back) == bytes);
    }

    void sectorFilesComeBackByTheirIndexOrFolder()
    {
        const Galaxy galaxy = fullGalaxy();
        const QString folder = m_folder.filePath(u"sectors"_s);
        const auto report =
            exportGalaxy(galaxy, {.format = "json", .path = folder.toStdString(), .isPerSector = true}, {}, m_progress);
        VERIFY_OK(report);
        for (const QString& path : {folder, QString(folder + u"/index.json"_s)}) {
            const Result<ImportedGalaxy> back = importGalaxy({{path}}, m_progress);
            VERIFY_OK(back);
            QCOMPARE(exported(back->galaxy), exported(galaxy));
        }
    }

    void noQueryGivesAPrivateFieldAway()
    {
        for (const char* query : {"秘密 = traitor and id = 99", "filter(spoiler)", "notes = traitor"}) {
            Chart chart = fullGalaxy().chart();
            chart.routes[0].avoid = query;
            const QByteArray bytes = exported(after(fullGalaxy(), {.chart = chart}));
            for (const char* secret : {"秘密", "traitor", "spoiler"})
                QVERIFY2(!bytes.contains(secret), query);
            QVERIFY(bytes.contains(R"("way":[1,2,3,4,5])"));
            QVERIFY(m_warnings.contains(u"A query of the route \"Chain\""));
            QVERIFY(imported(bytes)->report.warnings.join(u' ').contains(u"may now take another way"));
        }
    }

    void nothingDanglesInAPart()
    {
        for (const char* where : {"id != 3", "id != 5", "id != 50", "id != 2", "id > 100"}) {
            const Result<ImportedGalaxy> back = imported(exported(fullGalaxy(), {.where = where}));
            VERIFY_OK(back);
            QCOMPARE(bool(findSavedRoute(back->galaxy.chart(), "Chain")), where == std::string_view("id != 50"));
            QCOMPARE(back->report.warnings.filter(u"left empty"), QStringList());
        }
    }

    void addedToAGalaxyEverythingFollowsTheNewIds()
    {
        const Galaxy host = galaxyOf({{"Home", Vec3(0)}});
        const QString path = m_folder.write(exported(fullGalaxy()), u"in.json"_s);
        const Result<Outcome> outcome = importStars(host, {{path}}, m_progress);
        VERIFY_OK(outcome);
        Galaxy joined = host;
        ChangeSet changes = outcome->changes;
        joined.swap(changes);
        const auto copyOf = [&](int id) { return joined.id(Row(id)); };
        QCOMPARE(joined.lanes().between(copyOf(7), copyOf(90)).kind, Lane::Kind::Wormhole);
        QVERIFY(joined.chart().factions[0].capital == copyOf(2));
        QCOMPARE(routeOf(joined, joined.chart().routes[0], m_progress)->stars, (std::vector<Row>{1, 2, 3, 4, 5}));
        QCOMPARE(matching(joined, "filter(near)").rows(), std::vector<Row>{50});
        joined.swap(changes);
        QCOMPARE(difference(joined, host), QString());
    }

    void faultsAreRefusedWithTheirLine_data();
    void faultsAreRefusedWithTheirLine()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, message);
        const QString error = errorOf(imported(text));
        QVERIFY2(error.contains(QString::fromUtf8(message)), qPrintable(error));
    }
};

void JsonRoundTripTest::faultsAreRefusedWithTheirLine_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("message");
    const auto row = [](const QByteArray& text, const char* message) {
        QTest::newRow(message) << text << QByteArray(message);
    };
    const QByteArray open = R"({"id":1,"x":0,"y":0,"z":0)";
    const QByteArray star = open + '}';
    row("[1]", "in.json:1: This is not a Starwright export, which");
    row("{\n\"format\":\"other\"}", "in.json:2: This is not a Starwright export, whose");
    row(withStars(star, ",\"version\":2"), "in.json:3: \"version\": A later");
    row(withStars(star).chopped(1), "in.json:3: The file ends too soon");
    row(withStars(star + star), "in.json:2: This is not JSON");
    row("\xff\xfe{", "in.json:1: The file is in UTF-16");
    row(withStars(R"({"id":1})"), R"(in.json:2: "stars": The key "x" is missing)");
    row(withStars(open + ",\n\"mass\":\"2\"}"), "in.json:3: \"mass\": This must be a number");
    row(withStars(open + ",\"x\":1}"), "in.json:2: \"x\": This key is given twice");
    row(withStars(open + ",\"name\":\"\xc3\"}"), "in.json:2: \"name\": The text is not valid UTF-8");
    row(withStars(open + R"(,"faction":"A"})"), "in.json:2: There is no \"A\" among the factions");
    row(withStars(open + ",\"bodies\":[]}"), "in.json:2: \"bodies\": A system needs a star");
    row(withStars(R"({"id":1,"x":1e300,"y":0,"z":0})"), "in.json:2: The star is too far away");
    row(withStars(star + ",\n" + star), "in.json:3: An earlier star has the id 1");
    row(withStars(star, R"(,"lanes":[{"from":1,"to":2}])"), "in.json:3: The lane ends at the id 2");
    row(withStars(star, R"(,"factions":[{"name":"A","capital":2}])"), "in.json:3: \"capital\": No star has");
    row(withStars(star, R"(,"unit":"cubit")"), "in.json:3: \"unit\":");
    row(withStars(QByteArray(100'000, '[')), "in.json:2: Arrays and objects lie deeper");
    row(withStars('"' + QByteArray(65 << 20, 'a') + '"'), "in.json:2: One entry is longer");
    row(R"({"format":"starwright-sectors","sectors":[{"file":"../in.json"}]})", "in.json:1: \"file\": There is no");
    row(withStars({}), "There are no stars");
}

QTEST_GUILESS_MAIN(JsonRoundTripTest)
#include "JsonRoundTripTest.moc"
