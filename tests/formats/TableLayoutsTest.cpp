#include "TableFixture.h"
#include "core/Units.h"
#include "model/SystemSeed.h"

using namespace starwright;

namespace {

// The directions of the galactic centre and north pole.
constexpr Vec3 toCenter{1, 0, 0};
constexpr Vec3 toNorth{0, 0, 1};

bool isNear(const Vec3& actual, const Vec3& expected, double toleranceLy = 0.001)
{
    return glm::distance(actual, expected) < toleranceLy;
}

Vec3 positionOf(const StarTable& stars, std::string_view name)
{
    for (Row row = 0; row < stars.size(); ++row) {
        if (stars.text(Field::Name, row) == name)
            return stars.position(row);
    }
    return Vec3(qQNaN());
}

} // namespace

/// What the columns of plain sheets and known catalogues mean.
class TableLayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void designationsLoseTheirPadding()
    {
        const Result<ImportedStars> read = readTable("proper,bf,x,y,z\n,100    Her,1,2,3\nOwn  Name,7Nu  Lep,4,5,6\n");
        QCOMPARE(read->stars.text(Field::Name, 0), "100 Her");
        QCOMPARE(read->stars.text(Field::Name, 1), "Own  Name");
    }

    void columnsNamedLikeFieldsFillThem()
    {
        const Result<ImportedStars> read = readTable("id,Name,x,y,z,Spectral Type,mass,magnitude,station,notes,planets,"
                                                     "quadrant,Owner\n77,A,1,2,3,K2V,0.8,6,yes,hello,9,2-3,me\n");
        QCOMPARE(linesOf(read->stars, {Field::Id, Field::SourceId, Field::Spectral, Field::Mass, Field::Magnitude,
                                       Field::Stations, Field::Notes, Field::Planets}),
                 "1,77,K2V,0.8,6,1,hello,0\n");
        QCOMPARE(read->untypedFields, std::vector<std::string>{"Owner"});
    }

    void missingValuesComeFromTheSpectralType()
    {
        const StarTable stars = readTable("x,y,z,class,mass\n1,2,3,M3V,NA\n4,5,6,,0\n")->stars;
        QCOMPARE(linesOf(stars, {Field::Spectral, Field::Mass, Field::Magnitude, Field::Planets, Field::Stations}),
                 "M3V,0.37,11.2,0,0\n,1,4.83,0,0\n");
        const SystemSeed seed = SystemSeed::unpack(stars.typed<std::int64_t>(Field::SystemSeed)[0]);
        QCOMPARE(seed.massSolar, 0.37);
        QCOMPARE(seed.magnitude, 11.2);
    }

    void doubtfulRowsAreReported()
    {
        QVERIFY(warningsOf(readTable("x,y,z,class,spectral\n1,2,3,K,G2V\n")).contains(u":2: In 1 row"));
        QVERIFY(warningsOf(readTable("x,y,z,station,stations\n1,2,3,true,0\n")).contains(u"station with stations"));
        QVERIFY(warningsOf(readTable("x,y,z,mass\n1,2,3\n")).contains(u"shorter than the header"));
        QVERIFY(warningsOf(readTable("x,y,z,\n1,2,3,4\n")).contains(u"under no heading"));
    }

    void unitComesFromOptionThenHeading()
    {
        const Vec3 parsecs = Vec3(1, 2, 3) * lyPerParsec;
        for (const QByteArray header : {"x (pc),y (pc),z (pc)", "x_pc,y_pc,z_pc", "X in parsecs,Y,Z"})
            QVERIFY2(isNear(readTable(header + "\n1,2,3\n")->stars.position(0), parsecs), header);
        QVERIFY(isNear(readTable("x [light-years],y,z\n1,2,3\n")->stars.position(0), {1, 2, 3}));
        QVERIFY(
            isNear(readTable("x (pc),y,z\n1,2,3\n", {.lyPerUnit = 1, .scale = 10})->stars.position(0), {10, 20, 30}));
        VERIFY_ERROR(readTable("x (furlongs),y,z\n1,2,3\n"), "--map");
    }

    void columnsAreMappedByHeadingOrNumber()
    {
        const std::vector fields{Field::Name, Field::X, Field::Y, Field::Z};
        const ImportOptions byHeading{.columns = {{"name", "title"}, {"y", "z"}, {"z", "y"}}};
        QCOMPARE(linesOf(readTable("Title,x,y,z\nA,1,2,3\n", byHeading)->stars, fields), "A,1,3,2\n");
        const ImportOptions byNumber{.columns = {{"name", "1"}, {"x", "2"}, {"y", "3"}, {"z", "4"}}};
        QCOMPARE(linesOf(readTable("A,1,2,3\nB,4,5,6\n", byNumber)->stars, fields), "A,1,2,3\nB,4,5,6\n");
        QCOMPARE(linesOf(readTable("a,b,c,d\nB,4,5,6\n", byNumber)->stars, fields), "B,4,5,6\n");
        QCOMPARE(linesOf(readTable(" 1 2 3\n 4 5 6\n")->stars, fields), ",1,2,3\n,4,5,6\n");
        VERIFY_ERROR(readTable("x,y,z\n1,2,3\n", {.columns = {{"name", "Title"}}}), "no column \"Title\"");
        VERIFY_ERROR(readTable("x,y,z\n1,2,3\n", {.columns = {{"nmae", "x"}}}), "Did you mean \"name\"");
        VERIFY_ERROR(readTable("x,y,z\n1,2,3\n", {.columns = {{"planets", "x"}}}), "cannot be imported");
    }

    void anglesTurnIntoTheGalacticFrame()
    {
        const Result<ImportedStars> read = readTable("name,ra,dec,distance,parallax\n"
                                                     "Centre,266.405,-28.93617,10,\n"
                                                     "Pole,12 51 26.28,+27:07.695,,1000\n"
                                                     "South,0,-00 30 00,10,\nSame,0,-0.5,10,\n"
                                                     "Sun,---,---,0,\nLost,1,2,,-0.1\n");
        QVERIFY(isNear(positionOf(read->stars, "Centre"), 10.0 * toCenter));
        QVERIFY(isNear(positionOf(read->stars, "Pole"), lyPerParsec * toNorth));
        QCOMPARE(positionOf(read->stars, "South"), positionOf(read->stars, "Same"));
        QCOMPARE(positionOf(read->stars, "Sun"), Vec3(0));
        QVERIFY(warningsOf(read).contains(u":7: The import leaves out 1 row"));
        VERIFY_ERROR(readTable("ra,dec,distance\n0,91,1\n"), "declination");
    }

    void hygIsInParsecsAndNamesEveryStar()
    {
        const Result<ImportedStars> read = readTable(",id,hip,hd,gl,bf,proper,ra,dec,dist,absmag,spect,x,y,z\n"
                                                     "0,1.0,5.0,,,,Own,0,0,1,2,dM5  e,1,0,0\n"
                                                     "1,2,5.0,6.0,Gl 7,9Alp Foo,,6,0,1,2,k-m,0,1,0\n"
                                                     "2,3,5.0,6.0,Gl 7,,,0,90,1,2,,0,0,1\n"
                                                     "3,4,5.0,6.0,,,,0,0,1,2,,1,0,0\n"
                                                     "4,5,,6.0,,,,0,0,1,2,,2,0,0\n"
                                                     "5,6,,,,,Far,0,0,100000.0,2,,100000,0,0\n"
                                                     "6,7,,,,,Blank,0,0,,2,,100000,0,0\n");
        QCOMPARE(linesOf(read->stars, {Field::SourceId, Field::Name, Field::Class}),
                 "1,Own,M\n2,9Alp Foo,K\n3,Gl 7,\n4,HIP 5,\n5,HD 6,\n");
        QVERIFY(isNear(read->stars.position(0), Vec3(-0.0548756, 0.4941094, -0.8676661) * lyPerParsec));
        QCOMPARE(read->stars.position(4), 2.0 * read->stars.position(0));
        QVERIFY(warningsOf(read).contains(u":7: The import leaves out 2 row"));
        QVERIFY(warningsOf(read).contains(u":6: In 1 row"));
        QCOMPARE(read->reading, u"stars.csv (HYG catalogue, pc, equatorial)");
    }

    void hygNumbersSurviveASpreadsheet()
    {
        QCOMPARE(linesOf(readTable("id;hip;proper;x;y;z\n1.200,0;2,5E+01;;0,5;0;0\n")->stars,
                         {Field::SourceId, Field::Name}),
                 "1200,HIP 25\n");
    }

    void mappedParallaxWinsOverADistance()
    {
        const Result<ImportedStars> read =
            readTable("ra,dec,distance,p\n0,0,1,100\n", {.columns = {{"parallax", "p"}}});
        QVERIFY(qAbs(glm::length(read->stars.position(0)) - 10 * lyPerParsec) < 0.001);
    }

    void idsOfOtherSheetsStayText()
    {
        QCOMPARE(readTable("source_id,ra,dec,parallax\n4075141768785646849,1,2,3\n")->stars.text(Field::SourceId, 0),
                 "4075141768785646849");
        QCOMPARE(readTable("source_id,x,y,z\n1.0,1,2,3\n")->stars.text(Field::SourceId, 0), "1.0");
    }

    void realCataloguesGiveTheirAnswers_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("warning");
        QTest::newRow("hygdata_processed_mag65.csv") << 8713 << "leaves out 199 row";
        QTest::newRow("fictional_stars.csv") << 13 << "disagree with ra, dec and distance";
        QTest::newRow("gaia_nearby_stars.csv") << 1437 << "leaves out 563 row";
        QTest::newRow("30ly.trips.csv") << 566 << "";
        QTest::newRow("atlas_nearest_stars.csv") << 117 << "";
        QTest::newRow("hyg109399.xyz.txt") << 109399 << "no header";
    }

    void realCataloguesGiveTheirAnswers()
    {
        QFETCH(int, count);
        QFETCH(QString, warning);
        const QString name = QString::fromUtf8(QTest::currentDataTag());
        const QString path = referenceFile(u"catalogues/"_s + name);
        if (path.isEmpty())
            QSKIP("The reference catalogues are absent.");
        Progress progress;
        const Result<ImportedStars> read = readStarTable(path, nullptr, {}, progress);
        VERIFY_OK(read);
        const StarTable& stars = read->stars;
        QCOMPARE(int(stars.size()), count);
        QVERIFY2(warning.isEmpty() ? read->warnings.isEmpty() : warningsOf(read).contains(warning),
                 qPrintable(warningsOf(read)));

        if (name.startsWith(u"hygdata")) {
            QVERIFY(isNear(positionOf(stars, "Sirius"), {-5.770, -6.238, -1.329}));
            QVERIFY(isNear(positionOf(stars, "Vega"), {9.069, 21.838, 8.252}));
            QVERIFY(isNear(positionOf(stars, "Betelgeuse"), {-462.833, -166.514, -77.541}));
            QVERIFY(!warningsOf(read).contains(u"disagree"));
        } else if (name.startsWith(u"30ly")) {
            QVERIFY(std::abs(glm::length(positionOf(stars, "Ross 154")) - 9.708) < 0.001);
            QVERIFY(linesOf(stars, {Field::Name, Field::Mass}).contains("\nSol,1\n"));
            QVERIFY(!linesOf(stars, {Field::Name, Field::Mass}).contains(",0\n"));
        } else if (name.startsWith(u"atlas")) {
            QVERIFY(std::abs(glm::length(positionOf(stars, "Barnard's Star")) - 5.94) < 0.001);
            QCOMPARE(positionOf(stars, "Sun"), Vec3(0));
        }
    }
};

QTEST_GUILESS_MAIN(TableLayoutsTest)
#include "TableLayoutsTest.moc"
