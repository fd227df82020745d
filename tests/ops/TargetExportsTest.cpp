#include "core/Units.h"
#include "formats/table/RowPosition.h"
#include "generate/Systems.h"
#include "model/LanesAmong.h"
#include "ops/exporting/Export.h"
#include "store/Statement.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"
#include "support/PlacedStars.h"
#include "support/ScratchFolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QtEndian>

using namespace starwright;

namespace {

constexpr auto awkwardName = "=\"Q\", `{#}` \\ ✨天の川";

Galaxy galaxyWithLanes()
{
    const Galaxy galaxy = designedGalaxy(400);
    std::vector<Lane> lanes;
    const std::vector<StarId> ids = galaxy.ids(galaxy.inIdOrder(galaxy.stars()));
    for (std::size_t index = 1; index < ids.size(); ++index)
        lanes.push_back(Lane::between(ids[index], ids[index - 1], index % 5 == 0));
    return after(galaxy, {.lanes = lanes});
}

} // namespace

class TargetExportsTest : public QObject {
    Q_OBJECT

    Result<Report> write(const Galaxy& galaxy, ExportPreset preset)
    {
        Progress progress;
        preset.path = m_folder.filePath(QString::fromStdString(preset.path)).toStdString();
        return exportGalaxy(galaxy, preset, {}, progress);
    }

    ScratchFolder m_folder;

private Q_SLOTS:
    void databaseHoldsTheScopeAndNothingDangles()
    {
        const Galaxy galaxy = galaxyWithLanes();
        VERIFY_OK(write(galaxy, {.path = "a.sqlite", .where = "x > 0", .scale = 2}));
        const Database database = Database::create(m_folder.filePath(u"a.sqlite"_s));

        StarSet scope;
        std::int64_t bodies = 0;
        Statement star(database, "SELECT name, x FROM stars JOIN star_index USING (id) "
                                 "WHERE id = ? AND y BETWEEN min_y AND max_y");
        for (const Row row : galaxy.stars().rows()) {
            QCOMPARE(star.with(galaxy.id(row)).next(), galaxy.position(row).x > 0);
            if (galaxy.position(row).x <= 0)
                continue;
            QCOMPARE(star.text(0), galaxy.name(row));
            QCOMPARE(star.number(1, 0, 1e13), 2 * galaxy.position(row).x);
            scope.insert(row);
            bodies += std::ssize(systemOf(galaxy, row).bodies);
        }
        std::int64_t ways = 0;
        forEachLaneAmong(galaxy, scope,
                         [&](const Lane& lane, Row, Row) { ways += lane.way == Lane::Way::Both ? 2 : 1; });
        QVERIFY(ways > 0);
        QCOMPARE(selectInteger(database, "SELECT count(*) FROM lanes"), ways);
        QCOMPARE(selectInteger(database, "SELECT count(*) FROM bodies"), bodies);
        QVERIFY(!Statement(database, "PRAGMA foreign_key_check").next());
        QVERIFY(!m_folder.read(u"a.sqlite"_s).contains("秘密"));
    }

    void sceneHasYUpAndKeepsNames()
    {
        const Galaxy galaxy = galaxyOf({{awkwardName, {1, 2, 3}}, {"Two\nlines", {4, 5, 6}}});
        VERIFY_OK(write(after(galaxy, {.lanes = {Lane::between(StarId{2}, StarId{1}, true)}}), {.path = "a.glb"}));
        const QByteArray file = m_folder.read(u"a.glb"_s);
        QCOMPARE(qFromLittleEndian<quint32>(file.mid(8).constData()), file.size());
        const auto jsonBytes = qFromLittleEndian<quint32>(file.mid(12).constData());
        const QJsonValue extras = QJsonDocument::fromJson(file.mid(20, jsonBytes))[u"nodes"][0][u"extras"];
        QCOMPARE(extras[u"ids"].toArray(), QJsonArray({1, 2}));
        QCOMPARE(extras[u"names"].toArray(), QJsonArray({QString::fromUtf8(awkwardName), u"Two\nlines"_s}));

        const QByteArray buffer = file.mid(28 + jsonBytes);
        std::array<float, 3> first{};
        qFromLittleEndian<float>(buffer.constData(), 3, first.data());
        QCOMPARE(first, (std::array<float, 3>{1, 3, -2}));
        QCOMPARE(buffer.mid(32), QByteArray("\1\0\0\0\0\0\0\0", 8));
    }

    void sceneOfNoStarsIsRefused()
    {
        VERIFY_ERROR(write(galaxyWithLanes(), {.path = "none.glb", .where = "id < 0"}), "at least one star");
        QVERIFY(!QFile::exists(m_folder.filePath(u"none.glb"_s)));
    }

    void celestiaGetsSiriusWhereTheSkyHasIt()
    {
        const Galaxy galaxy = galaxyOf(
            {{awkwardName, equatorialToGalactic(skyDirection(101.287, -16.716) * 8.6)}, {"Alpha: One", {1, 0, 0}}});
        const Result<Report> report = write(galaxy, {.format = "celestia", .path = "sirius"});
        VERIFY_OK(report);
        QVERIFY(report->warnings.join(u' ').contains(u"\"Alpha: One\""));
        const QString stars = QString::fromUtf8(m_folder.read(u"sirius/stars.stc"_s));
        QVERIFY2(stars.contains(u"\"=\\\"Q\\\", `{#}` \\\\ ✨天の川") && stars.contains(u"\"Alpha- One"),
                 qPrintable(stars));
        const QRegularExpressionMatch place =
            QRegularExpression(u"RA (\\S+) Dec (\\S+) Distance (\\S+)"_s).match(stars);
        for (int part = 0; const double expected : {101.287, -16.716, 8.6})
            QVERIFY(std::abs(place.captured(++part).toDouble() - expected) < 1e-6);
    }

    void celestiaGetsEveryBodyAfterItsParentInItsUnits()
    {
        const Galaxy galaxy = designedGalaxy(200);
        VERIFY_OK(write(galaxy, {.format = "celestia", .path = "all"}));
        QSet<QString> known;
        for (const auto& match : QRegularExpression(u"[\":](SW [\\d-]+)\" \\{(?: OrbitBarycenter \"(.*?)\")?"_s)
                                     .globalMatch(QString::fromUtf8(m_folder.read(u"all/stars.stc"_s)))) {
            QVERIFY(!match.hasCaptured(2) || known.contains(match.captured(2)));
            known.insert(match.captured(1));
        }

        const QRegularExpression form(u"^\\w* ?\"(.*)\" \"(SW .*)\" \\{.* Period (\\S+) SemiMajorAxis (\\S+)"_s);
        QStringList lines = QString::fromUtf8(m_folder.read(u"all/systems.ssc"_s)).split(u'\n', Qt::SkipEmptyParts);
        for (const Row row : galaxy.inIdOrder(galaxy.stars())) {
            for (const StarSystem system = systemOf(galaxy, row); const Body& body : system.bodies) {
                if (body.kind == BodyKind::Star || body.kind == BodyKind::Barycenter)
                    continue;
                const QRegularExpressionMatch line = form.match(lines.takeFirst());
                QVERIFY(known.contains(line.captured(2)));
                known.insert(line.captured(2) + u'/' + line.captured(1));
                const bool isInKm = line.captured(2).contains(u'/');
                QCOMPARE(line.captured(3).toDouble() * (isInKm ? 1 : daysPerYear), body.orbit.periodDays);
                QCOMPARE(line.captured(4).toDouble() / (isInKm ? kmPerAu : 1), body.orbit.semiMajorAxisAu);
            }
        }
        QVERIFY(lines.isEmpty());
    }

    void theSameGalaxyGivesTheSameBytes()
    {
        const Galaxy galaxy = galaxyWithLanes();
        for (const std::string name : {"1.db", "2.db", "1.glb", "2.glb"})
            VERIFY_OK(write(galaxy, {.path = name}));
        QVERIFY(m_folder.read(u"1.db"_s) == m_folder.read(u"2.db"_s));
        QVERIFY(m_folder.read(u"1.glb"_s) == m_folder.read(u"2.glb"_s));
    }
};

QTEST_GUILESS_MAIN(TargetExportsTest)
#include "TargetExportsTest.moc"
