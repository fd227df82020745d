#include "ops/exporting/Export.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "formats/json/SystemJson.h"
#include "generate/Systems.h"
#include "model/FieldValues.h"
#include "ops/importing/Import.h"
#include "store/GalaxyFile.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"
#include "support/ScratchFolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace starwright;

namespace {

/// A galaxy whose rows are not in order of id, and some of whose stars are removed.
Galaxy editedGalaxy(Row count)
{
    Galaxy galaxy = sampleGalaxy(count);
    Random random(7);
    for (int step = 0; step < 10; ++step) {
        ChangeSet changes = randomChange(galaxy, random);
        galaxy.swap(changes);
    }
    return galaxy;
}

QJsonValue jsonOf(const Value& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return toQString(*text);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    return std::holds_alternative<double>(value) ? std::get<double>(value) : double(std::get<std::int64_t>(value));
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    Result<Report> write(const Galaxy& galaxy, const QString& name, bool includePrivate = false)
    {
        Progress progress;
        return exportGalaxy(galaxy, {.path = m_folder.filePath(name).toStdString(), .includesPrivate = includePrivate},
                            {}, progress);
    }

    ScratchFolder m_folder;

private Q_SLOTS:
    void jsonHoldsEveryPublicFieldAndBody()
    {
        const Galaxy galaxy = editedGalaxy(blockRows + 50);
        const Result<Report> report = write(galaxy, u"all.json"_s);
        VERIFY_OK(report);
        const QJsonObject document = QJsonDocument::fromJson(m_folder.read(u"all.json"_s)).object();
        QCOMPARE(
            document.keys(),
            u"axes drives factions fields filters format grid lanes origin_ly routes scale stars unit version"_s.split(
                u' '));
        const QJsonArray stars = document[u"stars"].toArray();
        const std::vector<Row> rows = galaxy.inIdOrder(galaxy.stars());
        QCOMPARE(stars.size(), std::ssize(rows));
        for (qsizetype index = 0; index < stars.size(); ++index) {
            const QJsonObject star = stars[index].toObject();
            for (const FieldInfo& info : galaxy.fields()) {
                if (info.field == Field::SystemSeed) { // A text, since it has more digits than a JSON number holds.
                    QCOMPARE(star[u"system_seed"], toQString(formatValue(fieldValue(galaxy, rows[index], info.field))));
                    continue;
                }
                const bool isPublic = info.visibility == FieldVisibility::Public;
                const QJsonValue expected = info.field == Field::Tags // These stars have none.
                                                ? QJsonArray()
                                                : jsonOf(fieldValue(galaxy, rows[index], info.field));
                QCOMPARE(star[toQString(info.name)], isPublic ? expected : QJsonValue::Undefined);
            }
            const QByteArray system = QByteArray::fromStdString(systemJson(systemOf(galaxy, rows[index])));
            QCOMPARE(star[u"bodies"].toArray(), QJsonDocument::fromJson(system)[u"bodies"].toArray());
        }
    }

    void systemJsonLeavesOutWhatIsZero()
    {
        const Body star{.kind = BodyKind::Star, .name = "A", .massSolar = 1};
        const Body planet{BodyId{1},
                          BodyId{0},
                          BodyKind::Planet,
                          "b",
                          3e-6,
                          6371,
                          Surface::GasGiant,
                          true,
                          Orbit{1, 0.2, 3, 4, 5, 6, 365.25}};
        QCOMPARE(systemJson({{star, planet}}),
                 R"({"bodies":[{"id":0,"parent":null,"kind":"star","name":"A","mass_solar":1,)"
                 R"("semi_major_axis_au":0,"period_days":0},{"id":1,"parent":0,"kind":"planet","name":"b",)"
                 R"("surface":"gas_giant","habitable":true,"mass_solar":3e-06,"radius_km":6371,"semi_major_axis_au":1,)"
                 R"("period_days":365.25,"elements":[0.2,3,4,5,6]}]})");
    }

    void csvImportsBackWithTheSameValues()
    {
        const Galaxy galaxy = editedGalaxy(3 * blockRows);
        const Result<Report> report = write(galaxy, u"all.csv"_s, true);
        VERIFY_OK(report);
        Progress progress;
        const Result<ImportedGalaxy> back = importGalaxy({{m_folder.filePath(u"all.csv"_s)}}, progress);
        VERIFY_OK(back);
        QCOMPARE(back->galaxy.starCount(), galaxy.starCount());
        QCOMPARE(back->report.warnings.filter(u"all.csv"), QStringList());
        Row backRow = 0;
        for (const Row row : galaxy.inIdOrder(galaxy.stars())) {
            for (const FieldInfo& info : galaxy.fields()) {
                if (info.isEditable && info.visibility != FieldVisibility::Workflow)
                    QCOMPARE(fieldValue(back->galaxy, backRow, info.field), fieldValue(galaxy, row, info.field));
            }
            ++backRow;
        }
    }

    void bytesDependOnNeitherThreadsNorLocale()
    {
        const Galaxy galaxy = editedGalaxy(blockRows + 50);
        for (const QString& name : {u"same.csv"_s, u"same.json"_s}) {
            QVERIFY(write(galaxy, name));
            const QByteArray first = m_folder.read(name);
            const ThreadLimit oneThread(1);
            QLocale::setDefault(QLocale::German);
            const Result<Report> again = write(galaxy, name);
            QLocale::setDefault(QLocale::c());
            QVERIFY(again && m_folder.read(name) == first);
        }
    }

    void writesOnlyTheChosenStars()
    {
        const Galaxy galaxy = sampleGalaxy(20);
        Progress progress;
        const std::string path = m_folder.filePath(u"some.txt"_s).toStdString();
        for (const StarSet& stars : {StarSet::of(4), StarSet()}) {
            QVERIFY(exportGalaxy(galaxy,
                                 {.format = "json", .path = path, .where = stars.isEmpty() ? "id < 0" : "id = 5"}, {},
                                 progress));
            const QJsonValue written = QJsonDocument::fromJson(m_folder.read(u"some.txt"_s))[u"stars"];
            QVERIFY(written.isArray());
            QCOMPARE(written.toArray().size(), stars.count());
            QCOMPARE(written[0][u"id"].toInt(), stars.isEmpty() ? 0 : 5);
        }
        VERIFY_ERROR(exportGalaxy(galaxy, {.path = path}, {}, progress), "(--format) from: json, csv");
    }

    void notesStayOutUnlessAskedFor()
    {
        const Galaxy galaxy = sampleGalaxy(500);
        QVERIFY(write(galaxy, u"notes.csv"_s)->warnings.join(u' ').contains(u"were left out: notes."));
        QVERIFY(!m_folder.read(u"notes.csv"_s).contains("notes"));
        QCOMPARE(write(galaxy, u"notes.csv"_s, true)->warnings, QStringList());
        QVERIFY(m_folder.read(u"notes.csv"_s).contains(",notes,"));
        QCOMPARE(write(Galaxy(), u"notes.csv"_s)->warnings, QStringList());
    }

    void neverReplacesAGalaxy()
    {
        const Galaxy galaxy = sampleGalaxy(5);
        Progress progress;
        QVERIFY(saveGalaxy(galaxy, m_folder.filePath(u"disguised.csv"_s), progress));
        QVERIFY(QFile::link(m_folder.write("damaged", u"my.galaxy"_s), m_folder.filePath(u"link.csv"_s)));
        for (const QString& name : {u"disguised.csv"_s, u"my.galaxy"_s, u"link.csv"_s}) {
            const QByteArray before = m_folder.read(name);
            VERIFY_ERROR(write(galaxy, name), "never takes the place of a galaxy");
            QCOMPARE(m_folder.read(name), before);
        }
    }

    void failureLeavesTheOldFile()
    {
        const Galaxy galaxy = sampleGalaxy(5);
        const ScratchFolder folder;
        Progress progress;
        progress.cancel();
        const Result<Report> report = exportGalaxy(galaxy, {.path = folder.write("old").toStdString()}, {}, progress);
        QVERIFY(!report && report.error().isCancellation());
        QCOMPARE(folder.read(u"stars.csv"_s), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {u"stars.csv"_s});
        VERIFY_ERROR(write(galaxy, u"absent/a.csv"_s), "Cannot write");
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "ExportTest.moc"
