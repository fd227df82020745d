#include "cli/Workshop.h"
#include "core/FreeMemory.h"
#include "core/TransientPath.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

#include <sys/resource.h>
#include <zlib.h>

using namespace starwright;

/// Fails the test unless the command ends by itself with exit code 1, and with `cause` in its message.
#define VERIFY_REFUSED(ended, cause)                                                                                   \
    do {                                                                                                               \
        const Run refusal = ended;                                                                                     \
        QVERIFY2(refusal.exitCode == 1 && refusal.err.contains(QString::fromUtf8(cause)), qPrintable(refusal.err));    \
    } while (false)

namespace {

constexpr std::int64_t megabyte = 1 << 20;

void writeFile(const Workshop& shop, const QString& name, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(shop.path(name)).path());
    QFile file(shop.path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + name.toStdString());
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

/// Runs a command that is killed at that moment of its writing, or for 0 is not.
Run runUntil(const Workshop& shop, const QByteArray& command, int moment)
{
    const auto process = shop.prepare(command.constData());
    QProcessEnvironment environment = process->processEnvironment();
    environment.insert(u"LD_PRELOAD"_s, QStringLiteral(KILL_SWITCH));
    environment.insert(u"KILL_AT"_s, QString::number(moment));
    environment.insert(u"STARWRIGHT_VERSIONS"_s, u"off"_s); // So that every moment belongs to the save itself.
    process->setProcessEnvironment(environment);
    return finish(*process);
}

#ifdef __has_feature
constexpr bool isSanitized = std::max(__has_feature(address_sanitizer), __has_feature(thread_sanitizer)) != 0;
#else
constexpr bool isSanitized = false;
#endif

/// Runs a command under a limit of its address space, or of the size of a file.
Run runWithin(const Workshop& shop, const char* command, rlim_t bytes, int resource = RLIMIT_AS)
{
    const auto process = shop.prepare(command);
    process->setChildProcessModifier([=] {
        const rlimit limit{bytes, bytes};
        setrlimit(resource, &limit);
    });
    return finish(*process);
}

/// All that the commands change, but for the ids of added stars, which are random. Our own loader goes first.
QString content(const Workshop& shop)
{
    shop.load().value();
    return shop.sql("PRAGMA integrity_check; SELECT identity, stars, stars_with_station, lanes FROM galaxy;"
                    "SELECT name, x, y, z, notes FROM stars ORDER BY 1, 2, 3; SELECT * FROM retired_ids;"
                    "SELECT * FROM saved_filters; SELECT * FROM lanes");
}

/// The last few moments, in which a save takes effect, and random others.
std::set<int> chooseMoments(int available, std::size_t wanted)
{
    Random random(std::uint64_t{wanted});
    std::set<int> moments;
    for (int moment = available; moments.size() < 10; --moment)
        moments.insert(moment);
    while (moments.size() < wanted)
        moments.insert(1 + int(random.below(std::uint32_t(available))));
    return moments;
}

/// A gzip file of `header`, and then `count` times `piece`.
void writePacked(const QString& path, const QByteArray& header, const QByteArray& piece, int count)
{
    const std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file(gzopen(qPrintable(path), "wb1"), gzclose);
    gzputs(file.get(), header.constData());
    for (int written = 0; written < count; ++written)
        gzputs(file.get(), piece.constData());
}

} // namespace

/// The program when it is killed, when memory is short, and when a file is made to harm it.
class SurvivalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killedCommandLeavesTheOldGalaxyOrTheNew_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::newRow("small save") << "edit test.galaxy --where id<40 --set notes=" + QByteArray(900, 'n');
        QTest::newRow("large save") << "edit test.galaxy --where id>0 --set notes=all"_ba;
        QTest::newRow("import") << "import more.csv --into test.galaxy"_ba;
        QTest::newRow("merge") << "merge base.galaxy test.galaxy theirs.galaxy"_ba;
    }
    void killedCommandLeavesTheOldGalaxyOrTheNew()
    {
        QFETCH(QByteArray, command);
        const Workshop shop(sampleGalaxy(1500));
        QByteArray table = "name,x,y,z\n";
        for (int star = 0; star < 900; ++star)
            table += "New " + QByteArray::number(star) + ',' + QByteArray::number(star) + ",2,3\n";
        writeFile(shop, u"more.csv"_s, table);
        writeFile(shop, u"base.galaxy"_s, shop.bytes());
        writeFile(shop, u"theirs.galaxy"_s, shop.bytes());
        shop.output("edit theirs.galaxy --where id<600 --set notes=theirs");
        shop.output("filter theirs.galaxy Ports --where station");
        shop.output("lane theirs.galaxy id:1 id:2");
        shop.output("delete test.galaxy --where id=1400");
        const QByteArray bytes = shop.bytes();
        const QString before = content(shop);
        const int available = runUntil(shop, command, 0).err.section(u"moments: "_s, 1).toInt();
        const QString after = content(shop);
        QVERIFY(before.startsWith(u"ok|") && after.startsWith(u"ok|") && after != before);

        constexpr int kills = 50;
        QVERIFY(available >= kills);
        const auto leftovers = [&] { return shop.folderContents().filter(QRegularExpression(uR"(^\.|-journal)"_s)); };
        int midSave = 0;
        int newGalaxies = 0;
        for (const int moment : chooseMoments(available, kills)) {
            shop.setBytes(bytes);
            QCOMPARE(runUntil(shop, command, moment).exitCode, -1);
            midSave += leftovers().isEmpty() ? 0 : 1;
            const QString found = content(shop);
            QVERIFY2(found == before || found == after, QByteArray::number(moment).constData());
            newGalaxies += found == after ? 1 : 0;
            for (const QString& name : leftovers()) // Clearing them up would take moments of the next run.
                QVERIFY(QFile::remove(shop.path(name)));
        }
        qInfo("%d kills among %d moments: %d left a journal or a temporary file, %d the new galaxy", kills, available,
              midSave, newGalaxies);
        QVERIFY(midSave >= kills - 5);
        QVERIFY(newGalaxies > 0 && newGalaxies < kills);

        // The next save clears up.
        shop.setBytes(bytes);
        for (int round = 0; round < 3; ++round) {
            QCOMPARE(runUntil(shop, command, available * 2 / 3).exitCode, -1);
            QVERIFY(leftovers().size() == 1 || leftovers().size() == 2);
        }
        shop.output(command.constData());
        QCOMPARE(content(shop), after);
        QCOMPARE(leftovers(), QStringList());
    }

    /// A small file fails only when its buffer is flushed, and a large one in the middle of a write.
    void anExportThatTheDiskCutsShortLeavesTheOldOne()
    {
        for (const int stars : {20, 2000}) {
            const Workshop shop(sampleGalaxy(stars));
            for (const QByteArray& name : {"a.csv"_ba, "a.json"_ba, "a.glb"_ba}) {
                const QByteArray command = "export test.galaxy " + name;
                shop.output(command.constData());
                const QString path = shop.path(QString::fromUtf8(name));
                const QByteArray whole = readFile(path);
                const QStringList files = shop.folderContents();
                for (const qsizetype room : {whole.size() / 2, whole.size() - 1}) {
                    const QByteArray cause = "Cannot write " + name + ": File too large";
                    VERIFY_REFUSED(runWithin(shop, command.constData(), rlim_t(room), RLIMIT_FSIZE), cause);
                    QCOMPARE(readFile(path), whole);
                    QCOMPARE(shop.folderContents(), files);
                }
            }
        }
    }

    void theNextExportClearsUpAfterAKilledOne()
    {
        const Workshop shop(sampleGalaxy(50));
        const QByteArray command = "export test.galaxy a.csv";
        const int available = runUntil(shop, command, 0).err.section(u"moments: "_s, 1).toInt();
        const QStringList tidy = shop.folderContents();
        QCOMPARE(runUntil(shop, command, available / 2).exitCode, -1);
        QVERIFY(shop.folderContents().size() > tidy.size() + 1);
        shop.output(command.constData());
        QCOMPARE(shop.folderContents(), tidy);
    }

    void clearingUpSparesALiveWriterAndFollowsNoLink()
    {
        const Workshop shop(sampleGalaxy(5));
        const TransientPath live(shop.path({}));
        writeFile(shop, QFileInfo(live.path()).fileName(), "Half written");
        writeFile(shop, u"mine/notes.txt"_s, "Keep");
        const QString planted = u".starwright-"_s + QString(32, u'0');
        QVERIFY(QFile::link(shop.path(u"mine"_s), shop.path(planted)));
        writeFile(shop, planted + u".lock"_s, "");
        QFile lock(shop.path(planted + u".lock"_s));
        QVERIFY(lock.open(QIODevice::Append));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        shop.output("export test.galaxy a.csv");
        QVERIFY(!QFile::exists(shop.path(planted)));
        QVERIFY(QFile::exists(live.path()) && QFile::exists(shop.path(u"mine/notes.txt"_s)));
    }

    void ofTwoCommandsThatMakeOneFileOneFails()
    {
        const Workshop shop;
        const auto one = shop.prepare("generate test.galaxy --stars 20000");
        const auto other = shop.prepare("generate test.galaxy --stars 20001");
        one->start();
        other->start();
        const bool oneWon = finish(*one).exitCode == 0;
        QCOMPARE(finish(*other).exitCode, oneWon ? 1 : 0);
        QCOMPARE(shop.load()->galaxy.starCount(), oneWon ? 20'000 : 20'001);
    }

    void freeMemoryIsTheLeastThatAnyLimitLeaves()
    {
        const Workshop root;
        const auto left = [&] { return freeMemory(root.path({})).value_or(-1); };
        QCOMPARE(left(), -1);
        writeFile(root, u"proc/meminfo"_s, "MemTotal:  9000 kB\nMemAvailable:    8000 kB\n");
        writeFile(root, u"proc/self/status"_s, "VmPeak:\t 2000 kB\nVmSize:\t 1000 kB\n");
        writeFile(root, u"proc/self/limits"_s, "Max address space     unlimited    unlimited   bytes\n");
        QCOMPARE(left(), 8'192'000);
        writeFile(root, u"proc/self/limits"_s, "Max address space     7024000    unlimited   bytes\n");
        QCOMPARE(left(), 6'000'000);

        writeFile(root, u"proc/self/cgroup"_s, "4:memory:/old\n0::/user/job\n");
        writeFile(root, u"sys/fs/cgroup/user/job/memory.max"_s, "max\n");
        writeFile(root, u"sys/fs/cgroup/user/memory.max"_s, "5000\n");
        writeFile(root, u"sys/fs/cgroup/user/memory.current"_s, "4000\n");
        writeFile(root, u"sys/fs/cgroup/user/memory.stat"_s, "anon 3700\ninactive_file 200\nactive_file 100\n");
        QCOMPARE(left(), 1300);
        writeFile(root, u"sys/fs/cgroup/memory/old/memory.limit_in_bytes"_s, "900\n");
        writeFile(root, u"sys/fs/cgroup/memory/old/memory.usage_in_bytes"_s, "500\n");
        writeFile(root, u"sys/fs/cgroup/memory/old/memory.stat"_s, "active_file 1\ntotal_active_file 50\n");
        QCOMPARE(left(), 450);
    }

    void workBeyondMemoryIsRefusedBeforeItStarts()
    {
        if (isSanitized)
            QSKIP("A sanitizer needs more address space than the limit gives.");
        const Workshop shop(sampleGalaxy(5));
        shop.output("export test.galaxy a.json");
        shop.sql("UPDATE stars SET id = 99000000 WHERE id = 5;"
                 "UPDATE galaxy SET stars = 99000000, stars_with_station = 0");
        for (const char* command : {"generate new.galaxy --stars 50000000", "query test.galaxy --count",
                                    "export test.galaxy a.csv", "merge test.galaxy test.galaxy test.galaxy"}) {
            VERIFY_REFUSED(runWithin(shop, command, 2000 * megabyte),
                           "There is not enough memory: this needs at least");
        }
        QCOMPARE(shop.folderContents(), (QStringList{u"a.json"_s, u"test.galaxy"_s}));

        // How much the program needs to start at all depends on the system's libraries.
        rlim_t least = 40 * megabyte;
        while (least < 2000 * megabyte && runWithin(shop, "--version", least).exitCode != 0)
            least += 10 * megabyte;
        VERIFY_REFUSED(runWithin(shop, "import a.json --out new.galaxy", least + 10 * megabyte),
                       "There is not enough memory");
        QCOMPARE(runWithin(shop, "import a.json --out new.galaxy", 2000 * megabyte).exitCode, 0);
    }

    void growthBeyondMemoryIsRefusedBeforeItStarts()
    {
        if (isSanitized)
            QSKIP("A sanitizer needs more address space than the limit gives.");
        const Workshop shop;
        shop.output("generate test.galaxy --stars 200000");
        const QByteArray before = shop.bytes();
        for (const char* command : {"regenerate test.galaxy --density 100",
                                    "brush test.galaxy scatter --path 0,0;40000,0 --radius 1 --strength 1"}) {
            VERIFY_REFUSED(runWithin(shop, command, 2000 * megabyte),
                           "There is not enough memory: this needs at least");
        }
        QVERIFY(shop.bytes() == before);
    }

    void gzipThatUnpacksBeyondReasonIsRefused()
    {
        const Workshop shop;
        writePacked(shop.path(u"a.csv.gz"_s), "name,x,y,z\n", "Sol,1,2," + QByteArray(megabyte / 8, ' ') + "3\n", 600);
        VERIFY_REFUSED(shop.run("import a.csv.gz --out test.galaxy"), "unpacks to more than 64 MB and 100 times");
    }

    void tableThatIsTooWideIsRefused()
    {
        const Workshop shop;
        writeFile(shop, u"a.csv"_s, "name,x,y,z" + ",more"_ba.repeated(1997) + "\nSol,1,2,3\n");
        VERIFY_REFUSED(shop.run("import a.csv --out test.galaxy"), "at most 2,000 columns");
    }

    void storedQueryWithoutBoundIsRefused_data()
    {
        QTest::addColumn<QByteArray>("next");
        QTest::addColumn<QByteArray>("cause");
        // In each, N stands for the next of 3,000 filters.
        QTest::newRow("a cycle") << R"(filter("f1"))"_ba << "cannot use itself"_ba;
        QTest::newRow("a long chain") << R"(filter("fN"))"_ba << "100 deep"_ba;
        QTest::newRow("brackets") << QByteArray(500, '(') + "station" + QByteArray(500, ')') << "100 deep"_ba;
        QTest::newRow("doubling") << R"(filter("fN") or filter("fN"))"_ba << "too many times over"_ba;
    }
    void storedQueryWithoutBoundIsRefused()
    {
        QFETCH(QByteArray, next);
        QFETCH(QByteArray, cause);
        const Workshop shop(sampleGalaxy(5));
        const QByteArray last = cause.startsWith("too many") ? "60" : "3000";
        shop.sql(QByteArray("WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT 3000) "
                            "INSERT INTO saved_filters (name, query) SELECT 'f' || n, iif(n >= "
                            + last + ", 'station', replace('" + next
                            + "', 'N', n + 1)) FROM numbers;"
                              R"(INSERT INTO export_presets (name, path, query) VALUES ('P', 'a.csv', 'filter("f1")'))")
                     .constData());
        VERIFY_REFUSED(shop.run(R"x(query test.galaxy "filter("""f1""")")x"), cause);
        VERIFY_REFUSED(shop.run("export test.galaxy a.csv --preset P"), cause);
        // The galaxy itself stays of use.
        shop.output("info test.galaxy");
        shop.output("delete test.galaxy --where id=2");
    }

    void storedSourceFileCannotChooseWhatAnExportWrites_data()
    {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QByteArray>("map");
        QTest::newRow("endless-sky") << "endless-sky"_ba << "system Sol\n\tpos 1 2\n"_ba;
        QTest::newRow("stellaris")
            << "stellaris"_ba
            << R"(static_galaxy_scenario = { system = { id = "1" position = { x = 1 y = 2 } } })"_ba;
    }
    void storedSourceFileCannotChooseWhatAnExportWrites()
    {
        QFETCH(QByteArray, format);
        QFETCH(QByteArray, map);
        const Workshop shop;
        writeFile(shop, u"map.txt"_s, map);
        shop.output("import map.txt --out test.galaxy");
        const QByteArray whole = shop.bytes();
        const QByteArray command = "export test.galaxy out --format " + format;
        for (const auto& [name, cause] : {std::pair{"run.sh"_ba, "not a map's .txt file"},
                                          {"Makefile"_ba, "not a map's .txt file"},
                                          {"../../../map2.txt"_ba, "lie outside"},
                                          {".git/map.txt"_ba, "hidden"}}) {
            shop.setBytes(whole);
            shop.sql(QByteArray("UPDATE source_files SET path = replace(path, 'map.txt', '" + name + "')").constData());
            VERIFY_REFUSED(shop.run(command.constData()), cause);
            QCOMPARE(shop.folderContents(), (QStringList{u"map.txt"_s, u"test.galaxy"_s}));
        }
        shop.setBytes(whole);
        shop.output(command.constData());
    }
};

QTEST_GUILESS_MAIN(SurvivalTest)
#include "SurvivalTest.moc"
