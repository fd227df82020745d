#include "TableFixture.h"

#include <QStringEncoder>

#include <zlib.h>

using namespace starwright;

namespace {

const QByteArray clean = "name,x,y,z\nÉmile Two,1.5,-2.25,1234.5\nVega,0,7,-0.125\n";

QByteArray cleanWith(const char* before, const char* after)
{
    return QByteArray(clean).replace(before, after);
}

QByteArray encoded(QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(clean));
}

QByteArray gzipped(const QByteArray& bytes)
{
    const ScratchFolder folder;
    gzFile file = gzopen(qPrintable(folder.filePath(u"a.gz"_s)), "wb");
    gzwrite(file, bytes.constData(), unsigned(bytes.size()));
    gzclose(file);
    return folder.read(u"a.gz"_s);
}

QByteArray placesOf(const Result<ImportedStars>& read)
{
    return linesOf(read->stars, {Field::Name, Field::X, Field::Y, Field::Z});
}

} // namespace

/// Sheets as people save them.
class SheetFormsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsLikeTheCleanSheet_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        add("clean", clean);
        add("semicolons", cleanWith(",", ";"));
        add("tabs", cleanWith(",", "\t"));
        add("bars", cleanWith(",", "|"));
        add("aligned", "name        x      y       z\nÉmile Two  1.5  -2.25  1234.5\n  Vega   0   7  -0.125  \n");
        add("single spaces", "name x y z\n\"Émile Two\" 1.5 -2.25 1234.5\nVega 0  7 -0.125\n");
        add("decimal commas", cleanWith(",", ";").replace('.', ','));
        add("quoted decimal commas", "name,x,y,z\nÉmile Two,\"1,5\",\"-2,25\",\"1.234,5\"\nVega,0,7,\"-0,125\"\n");
        add("grouped digits", cleanWith("1234.5", "\"1,234.5\""));
        add("narrow space", cleanWith("1234.5", "1\u202F234.5"));
        add("CRLF", cleanWith("\n", "\r\n"));
        add("CR", cleanWith("\n", "\r"));
        add("no last line end", clean.chopped(1));
        add("UTF-8 mark", encoded(QStringConverter::Utf8));
        add("UTF-16LE", encoded(QStringConverter::Utf16LE));
        add("UTF-16BE", encoded(QStringConverter::Utf16BE));
        add("spaces round values", cleanWith(",", " , "));
        add("titles", "My \"best\" stars, 2nd draft\n\n# x, y and z in ly\n" + clean);
        add("commented header", "# " + clean);
        add("comment among rows", cleanWith("Vega", "# checked, twice\nVega"));
        add("header again", cleanWith("Vega", "name,x,y,z\nVega"));
        add("sep line", "sep=;\n" + cleanWith(",", ";"));
        add("empty rows", cleanWith("\n", "\n\n,,,\n"));
        add("trailing separators", cleanWith("\n", ",,\n"));
        add("typographic minus", cleanWith("-", "\u2212"));
        add("order and case", "Z,NAME,y,X\n1234.5,Émile Two,-2.25,+1.5\n-1.25e-1,Vega,7,0\n");
        add("unnamed first column", ",name,x,y,z\n0,Émile Two,1.5,-2.25,1234.5\n1,Vega,0,7,-0.125\n");
        add("gzip", gzipped(clean));
    }

    void readsLikeTheCleanSheet()
    {
        QFETCH(QByteArray, bytes);
        const Result<ImportedStars> read = readTable(bytes);
        VERIFY_OK(read);
        QCOMPARE("name,x,y,z\n" + placesOf(read), clean);
        QCOMPARE(warningsOf(read), QString());
    }

    void refusalNamesLineCauseAndWayOut_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("message");
        const auto add = [](const char* name, const QByteArray& bytes, const QByteArray& message) {
            QTest::newRow(name) << bytes << message;
        };
        add("not a number", clean + "A,12..5,0,0\n",
            R"(stars.csv:4: column "x": "12..5" is not a number. Nothing was imported. Fix the row, or skip bad rows (--skip-bad-rows).)");
        add("after line breaks", "name,x,y,z\r\n\"a\r\nb\",1,2,3\r\n\r\nB,1,,3\r\n",
            R"(:5: column "y": The value is missing.)");
        add("infinite", clean + "A,inf,0,0\n", R"("inf" is not a number)");
        add("too far", clean + "A,1e13,0,0\n", R"(:4: column "x": 10000000000000 is outside the range)");
        add("negative mass", "x,y,z,mass\n1,2,3,-1\n", R"(:2: column "mass": -1 is outside the range)");
        add("long name", clean + QByteArray(1001, 'a') + ",1,2,3\n", "longer than the limit of 1,000 bytes");
        add("station", "x,y,z,station\n1,2,3,maybe\n", "neither true nor false");
        add("comma or thousands", "x;y;z\n1,234;2;3\n",
            R"(:2: column "x": "1,234" could be 1234 or 1.234. Choose point or comma)");
        add("point among commas", "x;y;z\n1.234;2,5;3\n", "--decimal");
        add("bare decimal commas", "x,y,z\n1,5,2,5,3,5\n", ":2: The row has 6 cells");
        add("cut short", clean + "A,1,2", ":4: The row has only 3");
        add("units row", "name,x,y,z\n,pc,pc,pc\nA,1,2,3\n",
            "row of units. Give the unit in the heading, or choose the unit pc (--unit)");
        add("dashes for units", "name,x,y,z\n,-,-,-\nA,1,2,3\n",
            ":2: The row has no position. It may be a row of units");
        add("totals row", clean + "Total,1.5,4.75,1234.375\n", ":4: This looks like a row of totals");
        add("open quote", clean + "\"A,1,2,3\nB,1,2,3\n", ":4: A quote is never closed");
        add("text after quote", clean + "\"Big\" Red,1,2,3\n\"B\",4,5,6\n", ":4: A quote");
        add("other encoding", clean + "Zo\xEB,1,2,3\n", ":4: This is not UTF-8 text");
        add("other encoding at the end", "x,y,z,name\n1,2,3,Zo\xEB", "--encoding");
        add("UTF-16 without a mark", QByteArray("x\0,\0y\0,\0z\0", 10), "--encoding");
        add("cut gzip", gzipped(clean).chopped(9), "damaged or cut short");
        add("no y", "name,x,z,height\nA,1,2,3\n", "the columns are: name, x, z, height");
        add("two x", "x,y,z,X\n1,2,3,4\n", R"(:1: Columns 1 and 4 both give "x")");
        add("empty", "", "has no rows");
        add("endless line", QByteArray(6 << 20, 'a'), ":1: The line is longer than the limit");
    }

    void refusalNamesLineCauseAndWayOut()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, message);
        const QString error = errorOf(readTable(bytes));
        QVERIFY2(error.contains(QString::fromUtf8(message)), qPrintable(error));
    }

    void optionsSettleWhatIsAmbiguous()
    {
        const QByteArray sheet = "name;x;y;z\nZo\xEB \x80;1,234;2;3\n";
        ImportOptions options{.decimalMark = DecimalMark::Comma, .encoding = u"windows-1252"_s};
        QCOMPARE(placesOf(readTable(sheet, options)), "Zoë €,1.234,2,3\n");
        options.decimalMark = DecimalMark::Point;
        QCOMPARE(placesOf(readTable(sheet, options)), "Zoë €,1234,2,3\n");
        VERIFY_ERROR(readTable(sheet, {.encoding = u"klingon"_s}), "no encoding");
    }

    void otherNumbersSettleTheDecimalMark()
    {
        QCOMPARE(placesOf(readTable("x;y;z\n1,234;2;3\n0,5;2;3\n")), ",1.234,2,3\n,0.5,2,3\n");
        QCOMPARE(placesOf(readTable("x;y;z\n1.234;2;3\n")), ",1.234,2,3\n");
    }

    void sheetWithoutZIsFlat()
    {
        const Result<ImportedStars> read = readTable("name,x,y,height,distance\nA,1,2,3,\n", {.addsFields = false});
        QCOMPARE(placesOf(read), "A,1,2,0\n");
        for (const QString& part : {u"z = 0"_s, u"not imported: height, distance"_s})
            QVERIFY2(warningsOf(read).contains(part), qPrintable(warningsOf(read)));
        QCOMPARE(placesOf(readTable("y;x\n1,5;2\n")), ",2,1.5,0\n");
        QCOMPARE(placesOf(readTable("1,2\n", {.columns = {{"x", "2"}, {"y", "1"}}})), ",2,1,0\n");
    }

    void sheetIsFlatOnlyIfNothingGivesItsDepth()
    {
        QCOMPARE(placesOf(readTable("x  y  z name\n1  2  3 A\n")), "A,1,2,3\n");
        QCOMPARE(placesOf(readTable("x,y,ra,dec,dist\n1,2,0,0,0\n")), ",0,0,0\n");
        VERIFY_ERROR(readTable("x,y\n1,2\n", {.columns = {{"z", "height"}}}), "no column \"height\"");
        VERIFY_ERROR(readTable("proper,x,y\nSol,1,2\n"), "A position needs");
    }

    void quoteInsideACellIsText()
    {
        QCOMPARE(readTable("name,x,y,z\n5\" Star,1,2,3\nB,4,5,6\n")->stars.text(Field::Name, 0), "5\" Star");
    }

    void skippingLosesOnlyTheBadRows()
    {
        const Result<ImportedStars> read =
            readTable("name,x,y,z\nA,1,2,3\nB,one,2,3\n\"C,1,2,3\nD,4,5,6\n", {.skipBadRows = true});
        QCOMPARE(placesOf(read), "A,1,2,3\nD,4,5,6\n");
        for (const QString& part : {u"skips 2 bad row"_s, u"stars.csv:3: column"_s, u"stars.csv:4: A quote"_s})
            QVERIFY2(warningsOf(read).contains(part), qPrintable(warningsOf(read)));
    }

    void quotedLineBreaksMayCrossChunks()
    {
        // Each note looks like rows itself, and most line ends of the file lie inside one.
        constexpr int rows = 3000;
        const QByteArray note = QByteArray("1,2,3,é\r\n").repeated(120);
        QByteArray sheet = "x,y,z,notes\r\n";
        for (int row = 0; row < rows; ++row)
            sheet += QByteArray::number(row) + ",0,0,\"" + note + "\"\r\n";
        const Result<ImportedStars> read = readTable(sheet);
        VERIFY_OK(read);
        QCOMPARE(read->stars.size(), Row(rows));
        for (Row row = 0; row < rows; ++row) {
            QCOMPARE(read->stars.number(Field::X, row), row);
            QCOMPARE(read->stars.text(Field::Notes, row), note.toStdString());
        }
        VERIFY_ERROR(readTable(sheet + "bad,0,0,\r\n"), "stars.csv:363002: ");
    }
};

QTEST_GUILESS_MAIN(SheetFormsTest)
#include "SheetFormsTest.moc"
