#include "cli/Workshop.h"
#include "support/Checks.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

using namespace starwright;

namespace {

/// Runs commands, with `;` between them, on `test.galaxy`, which they leave out. `sql` runs plain SQL.
void work(const Workshop& shop, const QByteArray& commands)
{
    for (QByteArray command : commands.split(';')) {
        command = command.trimmed();
        if (command.startsWith("sql "))
            shop.sql(command.mid(4).constData());
        else if (!command.isEmpty())
            shop.output(command.insert(command.indexOf(' '), " test.galaxy").constData());
    }
}

void copy(const Workshop& shop, const char* from, const char* to)
{
    QFile::remove(shop.path(QString::fromUtf8(to)));
    QFile::copy(shop.path(QString::fromUtf8(from)), shop.path(QString::fromUtf8(to)));
}

/// Makes `base` and `theirs`, and ours in `test.galaxy`.
void branch(const Workshop& shop, const QByteArray& base, const QByteArray& ours, const QByteArray& theirs)
{
    shop.output("generate test.galaxy --stars 20 --seed 1");
    work(shop, base);
    copy(shop, "test.galaxy", "base");
    work(shop, theirs);
    copy(shop, "test.galaxy", "theirs");
    copy(shop, "base", "test.galaxy");
    work(shop, ours);
}

Run git(const Workshop& shop, const char* commandLine)
{
    const std::unique_ptr<QProcess> process = shop.prepare(commandLine);
    QProcessEnvironment environment = process->processEnvironment();
    for (const QString& name : environment.keys().filter(u"GIT_"_s))
        environment.remove(name);
    environment.insert(u"GIT_CONFIG_GLOBAL"_s, QProcess::nullDevice());
    environment.insert(u"GIT_CONFIG_NOSYSTEM"_s, u"1"_s);
    process->setProcessEnvironment(environment);
    process->setProgram(u"git"_s);
    process->setArguments(QProcess::splitCommand(u"-c user.name=Test -c user.email=test@example.org"_s)
                          + process->arguments());
    return finish(*process);
}

/// What is done to the base and on each side, and what SQL then finds in the merged file.
struct Story {
    const char* name;
    const char* base;
    const char* ours;
    const char* theirs;
    const char* sql;
    const char* ifOurs;
    const char* ifTheirs = nullptr; ///< Null if there is no conflict.
};

constexpr auto stories = std::to_array<Story>({
    {"two fields of a star", "", "edit --where id=1 --set name=A", "edit --where id=1 --set notes=B",
     "SELECT name, notes, hand_edits FROM stars WHERE id = 1", "A|B|9"},
    {"one field", "", "edit --where id=1 --set name=A", "edit --where id=1 --set name=B notes=C",
     "SELECT name, notes FROM stars WHERE id = 1", "A|C", "B|C"},
    {"two moves of a star", "edit --where id=1 --set x=1 y=1", "edit --where id=1 --set x=2",
     "edit --where id=1 --set y=3", "SELECT x, y FROM stars WHERE id = 1", "2.0|1.0", "1.0|3.0"},
    {"locked and edited", "edit --where id=1 --set name=A", "edit --where id=1 --set locked=true",
     "edit --where id=1 --set name=B", "SELECT name, locked FROM stars WHERE id = 1", "A|1", "B|1"},
    {"edited and locked", "edit --where id=1 --set name=A", "edit --where id=1 --set name=B",
     "edit --where id=1 --set locked=true", "SELECT name, locked FROM stars WHERE id = 1", "B|1", "A|1"},
    {"locked after the same edit", "", "edit --where id=1 --set name=B; edit --where id=1 --set locked=true",
     "edit --where id=1 --set name=B", "SELECT name, locked FROM stars WHERE id = 1", "B|1"},
    {"a lane to a locked star", "", "edit --where id=1 --set locked=true", "lane id:1 id:2; lane id:2 id:3",
     "SELECT count(*), (SELECT sum(locked) FROM stars) FROM lanes", "1|1", "2|1"},
    {"a lock on a star with a new lane", "", "lane id:1 id:2", "edit --where id=2 --set locked=true",
     "SELECT count(*), (SELECT sum(locked) FROM stars) FROM lanes", "1|1", "0|1"},
    {"a cut at a locked star", "lane id:1 id:2; lanes --connected", "edit --where id=1 --set locked=true",
     "lane id:1 id:2 --cut",
     "SELECT count(*), (SELECT count(*) FROM passes) FROM lanes WHERE first_star_id + second_star_id = 3", "1|1",
     "0|2"},
    {"locked after the same lane", "", "lane id:1 id:2; edit --where id=1 --set locked=true", "lane id:1 id:2",
     "SELECT count(*) FROM lanes", "1"},
    {"a network over a locked star", "", "edit --where id=1 --set locked=true", "lanes --connected",
     "SELECT count(*) > 0 FROM lanes WHERE 1 IN (first_star_id, second_star_id)", "1"},
    {"a renamed drive", "drive D --range 9", "drive D --rename E",
     "drive D --range 7; rule R --no-route id:1 id:2 --drive D",
     "SELECT drive_name, (SELECT group_concat(name) FROM drives) FROM rules", "E|E"},
    {"a renamed rule", "rule R --count x>1 --max 0", "rule R --rename S", "rule R --count x>2 --max 0",
     "SELECT name, query FROM rules", "S|x>2"},
    {"tags", "edit --where id=1 --set tags=a,b", "edit --where id=1 --set tags=b,c",
     "edit --where id=1 --set tags=a,b,d", "SELECT tags FROM stars WHERE id = 1", "b, c, d"},
    {"edited and deleted", "lane id:1 id:2; faction F --capital id:1", "delete --where id=1",
     "edit --where id=1 --set name=B",
     "SELECT count(*), (SELECT count(*) FROM lanes), (SELECT count(capital_star_id) FROM factions) FROM stars",
     "19|0|0", "20|1|1"},
    {"a lane to a deleted star", "edit --where id=1 --set pinned=true", "lane id:1 id:2", "delete --where id=1",
     "SELECT count(*), (SELECT count(*) FROM lanes) FROM stars", "20|1", "19|0"},
    {"a deleted capital", "edit --where id=1 --set pinned=true", "faction F --capital id:1", "delete --where id=1",
     "SELECT count(capital_star_id) FROM factions", "1", "0"},
    {"a star field to a deleted star", "field giver --type star; edit --where id=1 --set pinned=true",
     "edit --where id=2 --set giver=id:1", "delete --where id=1", "SELECT count(giver) FROM stars", "1", "0"},
    {"a renamed field", "field a --type text; edit --where id=1 --set a=x", "field a --rename b",
     "edit --where id=2 --set a=y", "SELECT b FROM stars WHERE id < 3", "x|y"},
    {"a retyped field", "field a --type integer", "field a --type text", "edit --where id=2 --set a=7",
     "SELECT a, typeof(a) FROM stars WHERE id = 2", "7|text"},
    {"a removed field", "field a --type text", "field a --remove", "edit --where id=2 --set a=y",
     "SELECT count(*) FROM fields", "0", "1"},
    {"a narrowed range", "field a --type integer --max 9", "field a --max 5", "edit --where id=2 --set a=7",
     "SELECT max(a) FROM stars", "0", "7"},
    {"a renamed faction", "faction F; edit --where id=1 --set faction=F", "faction F --rename G",
     "edit --where id=2 --set faction=F", "SELECT faction FROM stars WHERE id < 3", "G|G"},
    {"territories of a renamed faction", "faction F --capital id:1", "faction F --rename G", "territories --seed 1",
     R"(SELECT settings LIKE '%"0.faction":"G"%' FROM passes)", "1"},
    {"a renamed style",
     "sql INSERT INTO name_styles (name, examples) VALUES ('S', json_array('Asgard', 'Vanaheim', 'Midgard', 'Utgard', "
     "'Helheim', 'Nidavellir', 'Alfheim', 'Jotunheim', 'Muspel', 'Niflheim'))",
     "style S --rename T", "faction F --style S; rename --where id>0 --style S",
     "SELECT name_style, (SELECT json_extract(settings, '$.style') FROM passes) FROM factions", "T|T"},
    {"a removed faction", "faction F", "faction F --remove", "edit --where id=2 --set faction=F",
     "SELECT count(*), (SELECT count(*) FROM factions) FROM stars WHERE faction = 'F'", "0|0", "1|1"},
    {"a new rule on a removed field", "field a --type integer", "field a --remove", "rule R --count a>1 --max 0",
     "SELECT query, (SELECT count(*) FROM fields) FROM rules", "a>1|0", "a>1|1"},
    {"an old rule on a removed field", "field a --type integer; rule R --count a>1 --max 0", "field a --remove",
     "edit --where id=1 --set name=B", "SELECT query, (SELECT count(*) FROM fields) FROM rules", "a>1|0"},
    {"a new rule on a removed filter", "filter F --where x>1", "filter F --delete", "rule R --count filter(F) --max 0",
     "SELECT query, (SELECT count(*) FROM saved_filters) FROM rules", "filter(F)|0", "filter(F)|1"},
    {"a rule on a filter on a removed field", "field a --type integer", "field a --remove",
     "filter F --where a>1; rule R --count filter(F) --max 0",
     "SELECT query LIKE '%a>1%', (SELECT query FROM saved_filters) FROM rules", "1|id < 0", "0|a>1"},
    {"a new rule on a deleted star", "", "delete --where id=1", "rule R --count within(9,id:1) --max 99",
     "SELECT query LIKE '%id:1%', (SELECT count(*) FROM stars) FROM rules", "1|19", "1|20"},
    {"a rule on a removed drive", "drive D --range 9", "drive D --remove", "rule R --no-route id:1 id:2 --drive D",
     "SELECT drive_name FROM rules", "D"},
    {"one new id", "", "sql INSERT INTO stars (name, x, y, z) VALUES ('A', 1, 2, 3)",
     "sql INSERT INTO stars (name, x, y, z) VALUES ('B', 4, 5, 6)", "SELECT name FROM stars WHERE id > 20 ORDER BY id",
     "A|B", "B|A"},
    {"bodies added to one system", "edit --where id=1 --set stations=0", "body id:1 --add station --set name=A",
     "body id:1 --add station --set name=B", "SELECT stations FROM stars WHERE id = 1", "2"},
    {"the recipe", "", "edit --where id=1 --set name=A", "sql UPDATE recipe SET value = '7' WHERE key = 'seed'",
     "SELECT value FROM recipe WHERE key = 'seed'", "7"},
    {"retired ids", "", "delete --where id=1", "add --set name=New x=0 y=0 z=0; delete --where name=New",
     "SELECT count(*) FROM retired_ids", "2"},
});

} // namespace

class MergeCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void conflictsWaitForASide_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Story& story : stories)
            QTest::newRow(story.name) << index++;
    }

    void conflictsWaitForASide()
    {
        QFETCH(int, index);
        const Story& story = stories.at(index);
        const Workshop shop;
        branch(shop, story.base, story.ours, story.theirs);
        const QByteArray before = shop.bytes();
        shop.output("merge base test.galaxy theirs --theirs --dry-run");
        QVERIFY(shop.bytes() == before);
        const Run run = shop.run("merge base test.galaxy theirs");
        QVERIFY2(run.exitCode == (story.ifTheirs ? 3 : 0), qPrintable(run.out + run.err));
        if (story.ifTheirs) {
            QVERIFY(shop.bytes() == before && run.out.startsWith(u"Conflict: "));
            shop.output("merge base test.galaxy theirs --theirs");
            QCOMPARE(shop.sql(story.sql), QString::fromUtf8(story.ifTheirs));
            shop.setBytes(before);
            shop.output("merge base test.galaxy theirs --ours");
        }
        QCOMPARE(shop.sql(story.sql), QString::fromUtf8(story.ifOurs));
    }

    void conflictsCanBeSettledOneByOne()
    {
        const Workshop shop;
        branch(shop, "", "edit --where id<3 --set name=A", "edit --where id<3 --set name=B");
        QCOMPARE(shop.run("merge base test.galaxy theirs --take theirs=star/1/name").exitCode, 3);
        QCOMPARE(shop.run("merge base test.galaxy theirs --ours --take theirs=star/1/nmae").exitCode, 1);
        shop.output("merge base test.galaxy theirs --take theirs=star/1/name --take ours=star/2/name");
        QCOMPARE(shop.sql("SELECT name FROM stars WHERE id < 3"), u"B|A"_s);
        QCOMPARE(shop.run("merge base test.galaxy base --take theirs=star/1/name").exitCode, 1);
    }

    void aMergeCanBeTakenBack()
    {
        const Workshop shop;
        branch(shop, "", "edit --where id=1 --set name=A", "edit --where id=1 --set name=B; delete --where id=2");
        shop.output("merge base test.galaxy theirs --theirs");
        const char* sql = "SELECT name, (SELECT count(*) FROM stars) FROM stars WHERE id = 1";
        QCOMPARE(shop.sql(sql), u"B|19"_s);
        shop.output("versions test.galaxy --restore 1");
        QCOMPARE(shop.sql(sql), u"A|20"_s);
    }

    void unrelatedGalaxiesAreRefusedWithTheReason()
    {
        const Workshop shop;
        branch(shop, "", "", "");
        shop.output("generate other.galaxy --stars 20 --seed 1");
        for (const char* command : {"merge base test.galaxy other.galaxy", "merge other.galaxy test.galaxy theirs"}) {
            const Run run = shop.run(command);
            QCOMPARE(run.exitCode, 1);
            QVERIFY2(run.err.contains(u"unrelated"), qPrintable(run.err));
        }
        QVERIFY(QFile::resize(shop.path(u"base"_s), 0));
        QVERIFY(shop.run("merge base test.galaxy theirs").err.contains(u"both sides added the file"));
    }

    void diffGivesASummaryAndThenDetails()
    {
        const Workshop shop;
        branch(shop, "lane id:5 id:6", "edit --where id<4 --set name=A; add --set x=0 y=0 z=0; lane id:5 id:6 --cut",
               "");
        const QStringList lines = shop.output("diff base test.galaxy --limit 2").split(u'\n');
        QVERIFY(lines.front().startsWith(u"3 renamed, 1 added, 1 lane") && lines.front().endsWith(u" cut"));
        QVERIFY2(lines[1].startsWith(u"~ A (id 1), name: ") && lines[3].contains(u"3 more"), qPrintable(lines[1]));
        const QJsonDocument json = QJsonDocument::fromJson(shop.output("diff base test.galaxy --json").toUtf8());
        QCOMPARE(json[u"counts"][u"renamed"].toInt(), 3);
        QCOMPARE(shop.output("diff base theirs"), u"No differences\n"_s);
    }

    void aMergeExportsOnSave()
    {
        const Workshop shop;
        branch(shop, "preset Game --path game.csv --on-save", "edit --where id=1 --set name=Haven",
               "edit --where id=2 --set name=Refuge");
        shop.output("merge base test.galaxy theirs");
        QFile exported(shop.path(u"game.csv"_s));
        QVERIFY(exported.open(QIODevice::ReadOnly));
        const QByteArray sheet = exported.readAll();
        QVERIFY(sheet.contains("Haven") && sheet.contains("Refuge"));
    }

    void aCutIsToldOnceAndInWords()
    {
        const Workshop shop;
        branch(shop, "lanes --density 1; lane id:5 id:6", "lane id:5 id:6 --cut", "");
        const QStringList lines = shop.output("diff base test.galaxy").trimmed().split(u'\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY2(lines[1].startsWith(u"- lane between "), qPrintable(lines[1]));
    }

    void gitComparesAndMergesBranches()
    {
        if (QStandardPaths::findExecutable(u"git"_s).isEmpty())
            QSKIP("Git is not installed.");
        const Workshop shop;
        const auto commit = [&](const char* commands) {
            work(shop, commands);
            git(shop, "add test.galaxy .gitattributes");
            return git(shop, "commit -m work").exitCode;
        };
        QCOMPARE(git(shop, "init -b main").exitCode, 0);
        shop.output("git-setup");
        shop.output("generate test.galaxy --stars 50 --seed 1");
        QCOMPARE(commit("preset Game --path game.json --on-save"), 0);
        QVERIFY(git(shop, "show --ext-diff").out.contains(u"50 added"));
        git(shop, "checkout -b side");
        QCOMPARE(commit("edit --where id=1 --set notes=Theirs; add --set name=Far x=1 y=1 z=1"), 0);
        git(shop, "checkout main");
        work(shop, "edit --where id=1 --set name=Haven");
        QVERIFY(git(shop, "diff").out.startsWith(u"test.galaxy: 1 renamed\n"));
        QCOMPARE(commit("add --set name=Near x=2 y=2 z=2"), 0);
        QVERIFY(git(shop, "log -p -1").out.contains(u"\n+1: name \"Haven\""));

        QVERIFY(QFile::remove(shop.path(u"game.json"_s)));
        const Run merge = git(shop, "merge side --no-edit");
        QVERIFY2(merge.exitCode == 0, qPrintable(merge.out + merge.err));
        QCOMPARE(shop.sql("SELECT name, notes, (SELECT count(*) FROM stars) FROM stars WHERE id = 1"),
                 u"Haven|Theirs|52"_s);
        QVERIFY(!QFile::exists(shop.path(u"game.json"_s)));

        git(shop, "checkout side");
        QCOMPARE(commit("edit --where id=1 --set name=Refuge"), 0);
        const QByteArray before = shop.bytes();
        const Run conflict = git(shop, "merge main --no-edit");
        QVERIFY(conflict.exitCode != 0 && conflict.out.contains(u"[star/1/name]"));
        QVERIFY2(conflict.err.contains(u"\":3:test.galaxy\""), qPrintable(conflict.err));
        QVERIFY(shop.bytes() == before);
        QCOMPARE(git(shop, "diff").exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(MergeCommandsTest)
#include "MergeCommandsTest.moc"
