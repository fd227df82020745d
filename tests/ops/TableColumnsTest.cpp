#include "core/Random.h"
#include "core/Text.h"
#include "core/Units.h"
#include "model/FieldRules.h"
#include "model/FieldValues.h"
#include "ops/importing/ImportPreview.h"
#include "support/Checks.h"
#include "support/ScratchFolder.h"

using namespace starwright;

namespace {

ImportStars requestFor(const ScratchFolder& folder, const QByteArrayList& tables, const ImportOptions& options)
{
    ImportStars request{.paths = {}, .options = options};
    for (const QByteArray& table : tables)
        request.paths.append(folder.write(table, u"table%1.csv"_s.arg(request.paths.size() + 1)));
    return request;
}

Result<ImportedGalaxy> imported(const QByteArrayList& tables, const ImportOptions& options = {})
{
    Progress progress;
    return importGalaxy(requestFor(ScratchFolder(), tables, options), progress);
}

ImportPreview previewed(const QByteArrayList& tables, const ImportOptions& options = {}, const Galaxy* into = nullptr)
{
    Progress progress;
    return previewImport(into, requestFor(ScratchFolder(), tables, options), progress).value();
}

/// A sheet with one more column, `v`, whose `cells` have bars between them.
QByteArray sheetWith(const QByteArray& cells, const QByteArray& x = "1")
{
    QByteArray sheet = "x;y;z;v\n";
    for (const QByteArray& cell : cells.split('|'))
        sheet += x + ";2;3;" + cell + '\n';
    return sheet;
}

/// Such as `owner:text size:integer`.
QString fieldsOf(const Galaxy& galaxy)
{
    QStringList fields;
    for (const CustomField& field : galaxy.chart().customFields)
        fields.append(toQString(field.name) + u':' + toQString(describeFieldType(field.type).name));
    return fields.join(u' ');
}

QByteArray valuesOf(const Galaxy& galaxy, std::string_view name)
{
    const Field field = galaxy.fields().find(name).value();
    QByteArrayList values;
    for (const Row row : galaxy.stars().rows())
        values.append(QByteArray::fromStdString(formatValue(fieldValue(galaxy, row, field))));
    return values.join('|');
}

QString warningsOf(const Result<ImportedGalaxy>& result)
{
    return result->report.warnings.join(u'\n');
}

/// What each column fills, with a plus before a new field and its type after.
QString usesOf(const TablePreview& table)
{
    QStringList uses;
    for (const ColumnPreview& column : table.columns) {
        const QString target = toQString(column.target);
        if (column.use == ColumnUse::NewField)
            uses.append(u"+%1:%2"_s.arg(target, toQString(describeFieldType(column.type).name)));
        else
            uses.append(column.use == ColumnUse::Fills ? target : u"-"_s);
    }
    return uses.join(u' ');
}

} // namespace

/// What becomes of a table's columns, and the preview of it.
class TableColumnsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typeHoldsEveryValue_data()
    {
        QTest::addColumn<QByteArray>("cells");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QByteArray>("values");
        const auto add = [](const char* cells, const char* type, const char* values = nullptr) {
            QTest::newRow(cells) << QByteArray(cells) << QString::fromUtf8(type) << QByteArray(values ? values : cells);
        };
        add("0|1", "integer");
        add("-4|1 200|\u22123", "integer", "-4|1200|-3");
        add("1|2.5|1e-7", "number", "1|2.5|1e-07");
        add("1.0|2.0", "number", "1|2");
        add("1,5|2", "number", "1.5|2");
        add("1.7280000000000002", "number");
        add("Yes|no|TRUE", "boolean", "true|false|true");
        add("yes|", "boolean", "true|false");
        add("yes|no|", "text");
        add("#FF8800|", "color", "#ff8800|");
        add("#123|#456", "text");
        add("4075141768785646849|1", "text");
        add("9007199254740993", "text");
        add("0.12345678901234567891", "text");
        add("007|8", "text");
        add("1||3", "text");
        add("1|NA", "text");
        add("1,50||NA|\u22123|2", "text", "1.5||NA|-3|2");
        add("1.50||1 200", "text", "1.50||1200");
        add("1,234||5", "text");
        add("1,234|5", "text");
        add("1,2|3.5", "text");
        add("2-3|4", "text");
        add("'=1+1", "text", "=1+1");
    }

    void typeHoldsEveryValue()
    {
        QFETCH(QByteArray, cells);
        QFETCH(QString, type);
        QFETCH(QByteArray, values);
        const Galaxy galaxy = imported({sheetWith(cells)})->galaxy;
        QCOMPARE(fieldsOf(galaxy), u"v:"_s + type);
        QCOMPARE(valuesOf(galaxy, "v"), values);
    }

    void anyMixOfCellsComesThrough()
    {
        const QByteArrayList cells{"",     "0",     "-12",     "0.25", "007",
                                   "true", "false", "#a0b1c2", "NA",   "4075141768785646849"};
        Random random(7);
        for (int round = 0; round < 100; ++round) {
            QByteArrayList column;
            for (int row = 0; row < 2; ++row)
                column.append(cells[qsizetype(random.bits() % std::uint64_t(cells.size()))]);
            column.append(column.first().isEmpty() ? "1" : column.first());
            QByteArray expected = column.join('|');
            if (expected == "true||true")
                expected = "true|false|true";
            QCOMPARE(valuesOf(imported({sheetWith(column.join('|'))})->galaxy, "v"), expected);
        }
    }

    void lateRowsAndLaterFilesDecideTheType()
    {
        const QByteArray many = QByteArray("12|").repeated(200'000);
        QCOMPARE(valuesOf(imported({sheetWith(many + "12b")})->galaxy, "v"), many + "12b");
        QCOMPARE(fieldsOf(imported({sheetWith("1"), sheetWith("2.5")})->galaxy), u"v:number");
        const Result<ImportedGalaxy> gap = imported({"x,y,z\n1,2,3\n", sheetWith("1")});
        QCOMPARE(valuesOf(gap->galaxy, "v"), "|1");
        QVERIFY2(warningsOf(gap).contains(u"sorted as numbers: v."), qPrintable(warningsOf(gap)));
    }

    void positionsOrTheOptionSettleTheDecimalMark()
    {
        QCOMPARE(valuesOf(imported({sheetWith("1,234", "0,5")})->galaxy, "v"), "1.234");
        QCOMPARE(valuesOf(imported({sheetWith("1,2", "0.5")})->galaxy, "v"), "1,2");
        QCOMPARE(valuesOf(imported({sheetWith("1,234")}, {.decimalMark = DecimalMark::Point})->galaxy, "v"), "1234");
    }

    void headingsGetValidNamesAndFindThemAgain()
    {
        const QByteArray sheet = "name,x,y,z,Radius (km),2MASS,locked,in,owner,Owner,🚀,人口,System,planets,empty\n"
                                 "A,1,2,3,4,b,c,d,e,f,g,5,h,9,\n";
        Galaxy galaxy = imported({sheet})->galaxy;
        const QString fields =
            u"radius_km:integer imported_2mass:text imported_locked:text imported_in:text owner:text "
            "Owner_2:text column_11:text 人口:integer imported_system:text"_s;
        QCOMPARE(fieldsOf(galaxy), fields);

        Progress progress;
        Outcome again = importStars(galaxy, requestFor(ScratchFolder(), {sheet}, {}), progress).value();
        galaxy.swap(again.changes);
        QCOMPARE(fieldsOf(galaxy), fields);
        QCOMPARE(valuesOf(galaxy, "owner_2"), "f|f");
        QCOMPARE(valuesOf(galaxy, "imported_2mass"), "b|b");
    }

    void newFieldsAreUndoneWithTheirStars()
    {
        const Galaxy before = imported({"x,y,z\n1,2,3\n"})->galaxy;
        Galaxy galaxy = before;
        Progress progress;
        Outcome outcome = importStars(galaxy, requestFor(ScratchFolder(), {sheetWith("a")}, {}), progress).value();
        galaxy.swap(outcome.changes);
        QCOMPARE(valuesOf(galaxy, "v"), "|a");
        galaxy.swap(outcome.changes);
        QCOMPARE(difference(galaxy, before), QString());
    }

    void blanksInTheGalaxysNumberFieldAreReported()
    {
        const Galaxy galaxy = imported({sheetWith("5")})->galaxy;
        const QString warnings = previewed({sheetWith("6|")}, {}, &galaxy).report.warnings.join(u'\n');
        QVERIFY2(warnings.contains(u":3: In 1 row"), qPrintable(warnings));
    }

    void columnsPastTheLimitAreReported()
    {
        QByteArray header = "x,y,z";
        for (int column = 1; column <= 102; ++column)
            header += ",c" + QByteArray::number(column);
        const QByteArray sheet = header + "\n1" + QByteArray(",1").repeated(104) + '\n';
        const Result<ImportedGalaxy> full = imported({sheet});
        QCOMPARE(full->galaxy.chart().customFields.size(), CustomField::maxCount);
        QVERIFY2(warningsOf(full).contains(u"not imported: c101, c102. To make room"), qPrintable(warningsOf(full)));
        QCOMPARE(valuesOf(imported({sheet}, {.leftOut = {"c1", "5"}})->galaxy, "c102"), "1");
    }

    void columnsCanBeLeftOut()
    {
        const QByteArray sheet = "name,x,y,z,Secret Plot,owner\nA,1,2,3,b,c\n";
        const Result<ImportedGalaxy> some = imported({sheet}, {.leftOut = {"secret plot", "1", "typo"}});
        QCOMPARE(fieldsOf(some->galaxy), u"owner:text");
        QCOMPARE(valuesOf(some->galaxy, "name"), "");
        QVERIFY(warningsOf(some).contains(u"no column \"typo\""));
        const Result<ImportedGalaxy> none = imported({sheet}, {.addsFields = false});
        QCOMPARE(fieldsOf(none->galaxy), u"");
        QVERIFY(warningsOf(none).contains(u"not imported: Secret Plot, owner."));
    }

    void columnsWithNoHeaderAreKept()
    {
        const ImportOptions options{.columns = {{"x", "1"}, {"y", "2"}, {"z", "3"}}};
        QCOMPARE(valuesOf(imported({"1,2,3,a\n4,5,6,b\n"}, options)->galaxy, "column_4"), "a|b");
    }

    void lanesAndStationsAreMapped()
    {
        const QByteArray stars = "Title,x,y,z\nAsh,0,0,0\nBirch,1,0,0\nCedar,2,0,0\n";
        ImportOptions options{
            .columns = {{"name", "Title"}, {"from", "Start"}, {"to", "End"}, {"star", "Host"}, {"station.name", "2"}}};
        const QByteArrayList tables{stars, "Start,End,Single\nAsh,Birch,yes\n", "Host,Port\nCedar,Dock\n"};
        options.columns["one_way"] = "Single";
        const Galaxy galaxy = imported(tables, options)->galaxy;
        QCOMPARE(galaxy.lanes().changesSince({}).at(0).way, Lane::Way::Forward);
        QCOMPARE(valuesOf(galaxy, "stations"), "0|0|1");
        options.columns["lane.kind"] = "Typo";
        VERIFY_ERROR(imported(tables, options), "no column \"Typo\"");

        const ImportOptions byNumber{.columns = {{"name", "1"}, {"from", "1"}, {"to", "2"}}};
        for (const QByteArray header : {"", "a,b\n"}) {
            const Result<ImportedGalaxy> read = imported({stars, header + "Ash,Birch\nBirch,Cedar\n"}, byNumber);
            QVERIFY2(read->report.summary.contains(u"2 lane"), qPrintable(read->report.summary));
        }
    }

    void atHygIsEquatorialAndKeepsItsIds()
    {
        const Result<ImportedGalaxy> read = imported({"id,tyc,gaia,hip,hd,gl,proper,ra,dec,dist,x0,y0,z0,absmag,spect\n"
                                                      "1,1-2-3,,7.0,,,Own,0,0,1,1,0,0,2,G2 V\n"
                                                      "2,4-5-6,1234567890123456789,,,,,6,0,2,0,2,0,2,\n"
                                                      "3,7-8-9,,,,,,6,0,,,,,,\n"});
        QVERIFY(read->report.summary.contains(u"AT-HYG catalogue, pc, equatorial"));
        QCOMPARE(valuesOf(read->galaxy, "name"), "Own|TYC 4-5-6");
        QCOMPARE(valuesOf(read->galaxy, "gaia"), "|1234567890123456789");
        QCOMPARE(valuesOf(read->galaxy, "hip"), "7|");
        const Vec3 expected = Vec3(-0.0548756, 0.4941094, -0.8676661) * lyPerParsec;
        QVERIFY(glm::distance(read->galaxy.table().position(0), expected) < 0.001);
        QVERIFY(warningsOf(read).contains(u"leaves out 1 row") && !warningsOf(read).contains(u"disagree"));
    }

    void habHygIsGalactic()
    {
        const Galaxy galaxy =
            imported({"HabHyg,Hip,Hab?,Display Name,Proper Name,Spectral Class,Distance,Xg,Yg,Zg,AbsMag\n"
                      "0,0,1,Home,Home,G2V,0,0,0,0,4.85\n8,12,,Gl 9,,dM6 e,3,1,-2,2,14\n"})
                ->galaxy;
        QCOMPARE(galaxy.table().position(1), Vec3(1, -2, 2) * lyPerParsec);
        QCOMPARE(valuesOf(galaxy, "name"), "Home|Gl 9");
        QCOMPARE(valuesOf(galaxy, "source_id"), "0|8");
        QCOMPARE(valuesOf(galaxy, "hab"), "true|false");
        QCOMPARE(valuesOf(galaxy, "class"), "G|M");
    }

    void previewTellsHowEachFileIsRead()
    {
        const ImportPreview preview =
            previewed({"My stars\nname;x (pc);y;z;Size;plot;none\nA;1,5;2;3;4;b;\nB;1;2;3;5;c;\n", "from,to\nA,B\n"},
                      {.leftOut = {"plot"}});
        QCOMPARE(preview.failure, u"");
        QVERIFY(preview.report.summary.contains(u"1 lane"));
        const TablePreview stars = preview.files.at(0).table.value_or(TablePreview());
        QCOMPARE(usesOf(stars), u"name x y z +Size:integer - -");
        QCOMPARE(stars.unit, u"pc");
        QCOMPARE(stars.encoding, u"UTF-8");
        QCOMPARE(stars.decimalMark, DecimalMark::Comma);
        QCOMPARE(stars.firstRows.at(0).line, 3);
        QCOMPARE(stars.firstRows.at(0).cells.at(1), u"1,5");
        QCOMPARE(usesOf(preview.files.at(1).table.value_or(TablePreview())), u"from to");
    }

    void previewOfAFailingImportStillHasColumnsAndRows()
    {
        const ImportPreview bad = previewed({"x,y,z,v\n1,2,3,4\n" + QByteArray("one,2,3,4\n").repeated(60)});
        QVERIFY(bad.failure.contains(u":3: column \"x\""));
        const TablePreview table = bad.files.at(0).table.value_or(TablePreview());
        QCOMPARE(usesOf(table), u"x y z +v:integer");
        QCOMPARE(table.problemRowCount, 60);
        QCOMPARE(table.problemRows.size(), TablePreview::maxRows);
        QVERIFY(table.firstRows.at(1).problem.contains(u"not a number"));

        const ImportPreview unknown = previewed({"east;north;up\n1;2;3\n"});
        QVERIFY(unknown.failure.contains(u"A position needs"));
        const TablePreview guessed = unknown.files.at(0).table.value_or(TablePreview());
        QCOMPARE(guessed.columns.at(1).heading, u"north");
        QCOMPARE(guessed.firstRows.at(0).cells.join(u' '), u"1 2 3");
    }

    void realStarsWithNoHeaderTakeTheirUnitFromTheOptions()
    {
        const QString path = referenceFile(u"catalogues/hyg109399.xyz.txt"_s);
        if (path.isEmpty())
            QSKIP("The reference catalogues are absent.");
        Progress progress;
        const ImportOptions options{.lyPerUnit = lyPerParsec, .scale = 0.1, .frame = Frame::Equatorial};
        const Galaxy galaxy = importGalaxy({.paths = {path}, .options = options}, progress)->galaxy;
        QCOMPARE(galaxy.starCount(), 109'399);
        const auto isNear = [&](Row row) { return glm::length(galaxy.table().position(row)) <= 10 * lyPerParsec; };
        QCOMPARE(std::ranges::count_if(galaxy.stars().rows(), isNear), 324);
    }
};

QTEST_GUILESS_MAIN(TableColumnsTest)
#include "TableColumnsTest.moc"
