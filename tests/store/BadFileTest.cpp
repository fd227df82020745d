#include "store/ScratchFile.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"

#include <QDir>

using namespace starwright;

namespace {

/// SQL that rebuilds the stars' table with a new definition of `id`, and no types or constraints for the rest.
QByteArray rebuiltStars(const char* id)
{
    QByteArray columns = id;
    for (const FieldInfo& info : FieldTable::builtIn()) {
        if (info.isStored() && info.field != Field::Id)
            columns += ", " + QByteArray::fromStdString(info.name);
    }
    return "ALTER TABLE stars RENAME TO old; CREATE TABLE stars (" + columns
           + "); INSERT INTO stars SELECT * FROM old; DROP TABLE old;";
}

} // namespace

class BadFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void missingFileIsNotCreated()
    {
        const ScratchFile file;
        VERIFY_ERROR(file.load(), "test.galaxy: There is no such file.");
        VERIFY_ERROR(readSummary(file.path()), "There is no such file.");
        QCOMPARE(file.folderContents(), QStringList());
        QVERIFY(QDir().mkdir(file.path()));
        VERIFY_ERROR(file.load(), "folder");
    }

    void wrongKindOfFileIsNamedAndLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* name, const QByteArray& bytes, const char* cause) {
            QTest::newRow(name) << bytes << QByteArray(cause);
        };
        const ScratchFile file(sampleGalaxy(2000));
        const QByteArray whole = file.bytes();
        row("empty", {}, "The file is empty.");
        row("one byte", "S", "not a Starwright galaxy");
        row("text", "name,x,y,z\n"_ba.repeated(900), "not a Starwright galaxy");
        row("cut in the header", whole.first(50), "truncated");
        row("cut in the first page", whole.first(1000), "truncated");
        row("cut between pages", whole.first(65'536), "truncated");
        row("last byte cut", whole.chopped(1), "truncated");
        row("schema overwritten", QByteArray(whole).replace(100, 200, QByteArray(200, '\xff')), "damaged");
        file.sql("PRAGMA user_version = 2; DROP TABLE stars");
        row("newer", file.bytes(), "Upgrade Starwright");
        file.sql("PRAGMA user_version = 0");
        row("no version", file.bytes(), "damaged");
        file.sql("PRAGMA application_id = 0; PRAGMA user_version = 7; PRAGMA journal_mode = WAL");
        row("another program's", file.bytes(), "an SQLite database, but not a Starwright galaxy");
    }
    void wrongKindOfFileIsNamedAndLeftAlone()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, cause);
        const ScratchFile file(sampleGalaxy(1));
        LoadedGalaxy open = file.load().value();
        file.setBytes(bytes);
        VERIFY_ERROR(file.load(), cause);
        VERIFY_ERROR(readSummary(file.path()), cause);
        ChangeSet changes = setNotes(1, 1, "no");
        VERIFY_ERROR(applyAndSave(open, changes), cause);
        QCOMPARE(file.bytes(), bytes);
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});

        // Only a save that means to replace it may do so.
        file.save(open.galaxy).value();
        QCOMPARE(difference(file.load()->galaxy, open.galaxy), QString());
    }

    void wrongContentIsNamed_data()
    {
        QTest::addColumn<QByteArray>("edit");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const QByteArray& edit, const char* cause) {
            QTest::newRow(edit.constData()) << edit << QByteArray(cause);
        };
        row("UPDATE stars SET x = 'far' WHERE id = 7", R"(Star 7, column "x": "far" is the wrong type)");
        row("UPDATE stars SET y = 9e999 WHERE id = 7", R"(Star 7, column "y": inf is outside)");
        row("UPDATE stars SET z = -1e13", R"(column "z")");
        row("UPDATE stars SET mass = 0", R"(column "mass": 0 is outside)");
        row("UPDATE stars SET stations = 256", R"(column "stations": 256 is outside)");
        row("UPDATE stars SET planets = 1.5", R"(column "planets": "1.5" is the wrong type)");
        row("UPDATE stars SET system_seed = -1", R"(column "system_seed")");
        row("UPDATE stars SET name = x'00'", "blob");
        row("UPDATE stars SET name = CAST(x'41ff' AS TEXT)", "not valid UTF-8");
        row("UPDATE stars SET name = CAST(x'410042' AS TEXT)", "null character");
        row("UPDATE stars SET name = hex(zeroblob(501))", "longer than the limit");
        row(rebuiltStars("id INTEGER PRIMARY KEY") + "UPDATE stars SET x = NULL", R"(column "x": The value is NULL)");
        row("UPDATE stars SET id = 0 WHERE id = 7", R"(Column "id": 0 is outside)");
        row("UPDATE stars SET id = 1 << 31 WHERE id = 7", R"(Column "id": 2147483648 is outside)");
        row(rebuiltStars("id"), "INTEGER PRIMARY KEY");
        row(rebuiltStars("id TEXT PRIMARY KEY"), "INTEGER PRIMARY KEY");
        row("ALTER TABLE stars DROP COLUMN notes", "no such column");
        row("DROP TABLE stars", R"("stars" is missing)");
        row("ALTER TABLE stars RENAME TO old; CREATE VIEW stars AS SELECT * FROM old", "not a plain table");
        row("DROP TABLE recipe; CREATE VIEW recipe (key, value) AS "
            "WITH RECURSIVE endless (n) AS (SELECT 1 UNION ALL SELECT n FROM endless) SELECT 'a', 'b' FROM endless",
            "not a plain table");
        row("DROP TABLE recipe; CREATE VIRTUAL TABLE recipe USING fts4 (key, value)", "not a plain table");
        row("DROP TABLE bookmarks", R"("bookmarks" is missing)");
        row("DELETE FROM galaxy", "exactly one row");
        row("INSERT INTO galaxy SELECT * FROM galaxy", "exactly one row");
        row("UPDATE galaxy SET identity = 'me'", "identity");
        row("UPDATE galaxy SET stars = -1", R"(Column "stars")");
        row("UPDATE galaxy SET stars = 100000001", R"(Column "stars")");
        row("UPDATE galaxy SET stars = 99000000", "does not agree with its totals");
        row("UPDATE galaxy SET stars = 0, stars_with_station = 0", "does not agree with its totals");
        row("UPDATE galaxy SET stars_with_station = 21", "does not agree with its totals");
        row("UPDATE galaxy SET lanes = 5", R"("lanes" does not agree)");
        row("INSERT INTO lanes VALUES (1, 2, 0, 0, 1); UPDATE galaxy SET lanes = 0", R"("lanes" does not agree)");
        row("DROP TABLE lanes; CREATE TRIGGER lanes AFTER UPDATE ON galaxy BEGIN SELECT 1; END", "not a plain table");
        row(R"(UPDATE stars SET system = '{"bodies": [{"id": 0, "parent": 1, "kind": "star", "name": "A"},)"
            R"({"id": 1, "parent": 0, "kind": "planet", "name": "B"}]}')",
            "cycle");
        row("UPDATE stars SET system = replace(hex(zeroblob(20000)), '0', '[')", R"(column "system")");
        row(R"(UPDATE stars SET system = '{"bodies": [{"id": 0, "parent": null, "kind": "star", "mass_solar": 1},)"
            R"({"id": 1000000000, "parent": 0, "kind": "planet", "semi_major_axis_au": 1}]}';)"
            "UPDATE stars SET stations = 3",
            R"(column "stations": Its stored system cannot have 3 station)");
        row("DELETE FROM chart", "exactly one row");
        row("UPDATE chart SET grid_size = 0", R"(Column "grid_size")");
        row("UPDATE chart SET grid_center_x = 9e999", R"(Column "grid_center_x")");
        row("UPDATE chart SET quadrants_per_side = 0", R"(Column "quadrants_per_side")");
        row("UPDATE chart SET sectors_per_side = 1 << 32", R"(Column "sectors_per_side")");
        row("UPDATE chart SET marker_star_id = 'Sol'", R"(Column "marker_star_id")");
        row("INSERT INTO sector_names VALUES (-1, 0, 'Nowhere')", R"(Column "grid_column")");
        row("INSERT INTO bookmarks VALUES (1, 'Home', 0, 0, 0, -1, 0, 0, 0)", R"(Column "span_ly")");
    }
    void wrongContentIsNamed()
    {
        QFETCH(QByteArray, edit);
        QFETCH(QByteArray, cause);
        const ScratchFile file(sampleGalaxy(20));
        file.sql(edit.constData());
        const QByteArray before = file.bytes();
        VERIFY_ERROR(file.load(), cause);
        VERIFY_ERROR(file.load({StarId{7}, StarId{7}}), cause);
        // A summary reads no stars.
        const bool isInStars = edit.contains("UPDATE stars") || edit.contains("DROP COLUMN");
        if (!isInStars)
            VERIFY_ERROR(readSummary(file.path()), cause);
        QCOMPARE(file.bytes(), before);
    }

    void totalThatIsPossibleButFalseIsFoundByLoading()
    {
        const ScratchFile file(sampleGalaxy(20));
        file.sql("UPDATE galaxy SET stars = 19");
        VERIFY_ERROR(file.load(), "It should have 19 stars, but 20 can be read.");
        file.sql("UPDATE galaxy SET stars = NULL");
        QCOMPARE(file.load()->galaxy.starCount(), 20);
    }

    void referencesToMissingStarsReadAsNone()
    {
        const ScratchFile file(sampleGalaxy(20));
        file.sql("UPDATE chart SET marker_star_id = 99; INSERT INTO labelled_stars VALUES (99);"
                 "INSERT INTO lanes (first_star_id, second_star_id) VALUES (7, 99)");
        for (const IdRange ids : {IdRange(), IdRange{StarId{7}, StarId{7}}}) {
            const Galaxy galaxy = file.load(ids)->galaxy;
            QVERIFY(!galaxy.chart().marker && galaxy.chart().labelledStars.empty() && galaxy.lanes().size() == 0);
        }
        QCOMPARE(readSummary(file.path())->lanes, 0);
    }

    void lostPageOfStarsIsAnError()
    {
        const ScratchFile file(sampleGalaxy(20'000));
        const qsizetype pageBytes = file.sql("PRAGMA page_size").toInt();
        QByteArray bytes = file.bytes();
        file.setBytes(bytes.replace(bytes.size() / pageBytes / 2 * pageBytes, pageBytes, QByteArray(pageBytes, 0)));
        VERIFY_ERROR(file.load(), "damaged");
    }

    void randomDamageNeverLosesAStarSilently()
    {
        const ScratchFile file(sampleGalaxy(10'000));
        const QByteArray whole = file.bytes();
        const auto pageBytes = file.sql("PRAGMA page_size").toUInt();
        Random random(1);
        int refusals = 0;
        for (int trial = 0; trial < 150; ++trial) {
            // A page's structure is described at its start.
            QByteArray bytes = whole;
            const qsizetype page = random.below(std::uint32_t(whole.size()) / pageBytes);
            bytes[page * pageBytes + random.below(random.chance(0.7) ? 16 : pageBytes)] = char(random.bits());
            file.setBytes(bytes);
            if (const Result<LoadedGalaxy> loaded = file.load())
                QCOMPARE(loaded->galaxy.starCount(), 10'000);
            else
                ++refusals;
            QCOMPARE(file.bytes(), bytes);
        }
        QVERIFY(refusals > 30);
    }
};

QTEST_GUILESS_MAIN(BadFileTest)
#include "BadFileTest.moc"
