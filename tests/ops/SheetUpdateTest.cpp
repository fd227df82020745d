#include "OwnSheets.h"
#include "core/Text.h"
#include "formats/table/ResavedText.h"
#include "formats/table/SheetMark.h"
#include "model/FieldValues.h"
#include "ops/exporting/Export.h"
#include "ops/stars/Delete.h"
#include "ops/stars/PasteCells.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"
#include "support/ScratchFolder.h"

#include <numeric>

using namespace starwright;
using namespace std::string_literals;

class SheetUpdateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void untouchedSheetChangesNothing()
    {
        const Galaxy galaxy = designedGalaxy(20'000);
        const Outcome outcome = importText(galaxy, exported(galaxy)).value();
        QVERIFY(outcome.changes.isEmpty());
        QCOMPARE(outcome.report.warnings, QStringList());
    }

    void oneRowOfALongSheetIsFoundWhereverItLies()
    {
        Galaxy galaxy = sampleGalaxy(30'000);
        // Some chunks of the file end within these.
        galaxy = after(
            galaxy,
            editStars(galaxy, {StarSet::firstRows(600), {{Field::Notes, std::string(4000, '\n') + '.'}}})->changes);
        const std::string sheet = exported(galaxy);
        for (const Row star : {Row{300}, Row{15'000}, Row{29'999}}) {
            const std::string id = std::to_string(int(galaxy.id(star)));
            const Outcome outcome =
                importText(galaxy, replaced(sheet, ('\n' + id + ',').c_str(), ('\n' + id + ",New ").c_str())).value();
            QVERIFY(after(galaxy, outcome.changes).name(star).starts_with("New "));
            QVERIFY2(outcome.report.summary.contains(u"(name: 1)") && outcome.report.summary.contains(u"30"),
                     qPrintable(outcome.report.summary));
            const std::string line = ':' + std::to_string(std::ranges::count(sheet, '\n') + 1) + ": An earlier row";
            VERIFY_ERROR(importText(galaxy, sheet + id + '\n'), line.c_str());
        }
    }

    void resavedSheetChangesNothing()
    {
        const Galaxy galaxy = designedGalaxy(500);
        for (const auto& [format, digits] : {std::pair('G', 15), {'G', 10}, {'f', 2}, {'f', 3}, {'E', 2}}) {
            const Result<Outcome> outcome = importText(galaxy, resaved(exported(galaxy), format, digits));
            VERIFY_OK(outcome);
            QVERIFY2(outcome->changes.isEmpty(), qPrintable(outcome->report.summary));
        }
    }

    void sheetCarriesEveryEdit()
    {
        const Galaxy source = designedGalaxy(400, 1);
        const Galaxy target = designedGalaxy(400, 2);
        std::string sheet = exported(source);
        sheet.replace(0, sheet.find(','), markedIdHeading(target));
        const Outcome outcome = importText(target, sheet, {.leftOut = {"as_exported"}}).value();
        const Galaxy updated = after(target, outcome.changes);
        for (const FieldInfo& info : source.fields()) {
            if (!info.isEditable || info.visibility == FieldVisibility::Workflow)
                continue;
            const auto isSame = [&](Row row) {
                return fieldValue(updated, row, info.field) == fieldValue(source, row, info.field);
            };
            const bool wasReported = warnsOf(outcome, ("\"" + info.name + "\" that the spreadsheet").c_str());
            QVERIFY2(wasReported || std::ranges::all_of(source.stars().rows(), isSame), info.name.c_str());
        }
    }

    void sheetTellsExcelItsEncoding() { QVERIFY(exported(threeStars()).starts_with("\xef\xbb\xbfid@")); }

    void sheetsMayBeJoinedEndToEnd()
    {
        const Galaxy galaxy = threeStars();
        const Outcome outcome = importText(galaxy, exported(galaxy, "id = 1") + exported(galaxy, "id = 3")).value();
        QVERIFY(outcome.changes.isEmpty() && outcome.report.summary.contains(u"Matched 2"));
    }

    void rewrittenTextIsToldFromAnEdit()
    {
        using Pairs = std::initializer_list<std::pair<const char*, const char*>>;
        for (const auto& [written, cell] : Pairs{{"2-3", "02/03/27"},
                                                 {"2-3", "3-Feb"},
                                                 {"2-3", "02. Mrz"},
                                                 {"2-3", "46421"},
                                                 {"1/2", "0.5"},
                                                 {"MAR1", "1-Mar"},
                                                 {"MAR1", "2027-03-01"},
                                                 {"007", "7"},
                                                 {"1E5", "1.00E+05"},
                                                 {"1E5", "100000"},
                                                 {"4472832130942575872", "4,47283213094258E+018"},
                                                 {"4472832130942575872", "4472832130942570000"},
                                                 {"true", "WAHR"},
                                                 {" Ash ", "Ash"},
                                                 {"13:30", "01:30:00 PM"},
                                                 {"5%", "5.00%"},
                                                 {"$5", "5,00 DM"},
                                                 {"13:30", "01:30:00 nachm."},
                                                 {"-Ash", "#NAME?"},
                                                 {"星", "?"},
                                                 {"Zoë", "Zoe\u0308"},
                                                 {"Zoë", "ZoÃ«"}})
            QVERIFY2(isResavedText(cell, written), cell);
        for (const auto& [written, cell] : Pairs{{"2-3", "2-4"},
                                                 {"2-3", "3-2"},
                                                 {"2-3", "02/04/27"},
                                                 {"MAR1", "MAR2"},
                                                 {"007", "8"},
                                                 {"1.5", "2"},
                                                 {"4472832130942575872", "4472832130942575873"},
                                                 {"Ash", "ash"},
                                                 {"Ash", "Ash "},
                                                 {"Ash", ""},
                                                 {"true", "FALSE"},
                                                 {"Zoë", "Zoé"}})
            QVERIFY2(!isResavedText(cell, written), cell);
    }

    void editsAreByHandAndPinOnlyTheirStars()
    {
        const Galaxy galaxy = threeStars();
        const Outcome outcome = importOwn(galaxy, ",name,faction\n3,Elm,Rebels\n2,02/03/27,\n1,Oak,\n").value();
        const Galaxy updated = after(galaxy, outcome.changes);
        QCOMPARE(updated.name(0), "Oak");
        QCOMPARE(updated.name(1), "2-3");
        QCOMPARE(updated.name(2), "Elm");
        QCOMPARE(updated.position(2), galaxy.position(2));
        QCOMPARE(updated.chart().factions.at(0).name, "Rebels");
        QCOMPARE(flaggedStars(updated, Field::Pinned), galaxy.stars() - StarSet::of(1));
        QCOMPARE(handEditedStars(updated, HandEdit::Name), galaxy.stars() - StarSet::of(1));
        QVERIFY(outcome.report.summary.contains(u"(name: 2, faction: 1)"));
        QVERIFY(warnsOf(outcome, R"(reads "02/03/27", and stays "2-3")"));
    }

    void smallAndRoundEditsAreKept()
    {
        const Galaxy galaxy = threeStars();
        const Galaxy updated =
            after(galaxy, importOwn(galaxy, ",x\n1,1.25000000000001\n2,2.4\n3,0.333333333333333\n")->changes);
        QCOMPARE(flaggedStars(updated, Field::Pinned), galaxy.stars() - StarSet::of(2));
        QVERIFY(updated.position(0).x == 1.25000000000001 && updated.position(1).x == 2.4);
        const Outcome shown = importOwn(galaxy, ",x\n1,1.3\n2,2.4\n3,0.3\n").value();
        QVERIFY(shown.changes.isEmpty() && warnsOf(shown, "rounded"));
    }

    void pointsMisreadUnderDecimalCommasMoveNothing()
    {
        QVERIFY(importOwn(galaxyOf({{"A", {2.375, 1.5, 0}}}), ";x;y\n1;2375;01.05.27\n")->changes.isEmpty());
    }

    void rowsWithoutIdAreAdded()
    {
        const Galaxy galaxy = threeStars();
        const Galaxy updated = after(galaxy, importOwn(galaxy, ",name,x,y,z\n,Elm,7,8,9\n1,Ash,1.25\n")->changes);
        QCOMPARE(updated.starCount(), 4);
        QCOMPARE(updated.position(3), Vec3(7, 8, 9));
        QCOMPARE(flaggedStars(updated, Field::Pinned), StarSet::of(3));
        VERIFY_ERROR(importOwn(galaxy, ",name\n,Elm\n"), "needs the columns x and y");
    }

    void rowsWithoutIdAreAddedOnlyOnce()
    {
        const std::string sheet = ",name,x,y,z\n,Elm,7,8,9\n,Elm,7,8,9\n,Oak,7,8,9\n,,4,5,6\n,Ash,1.25,10,100\n";
        Galaxy galaxy = threeStars();
        galaxy = after(galaxy, importOwn(galaxy, sheet)->changes);
        QCOMPARE(galaxy.starCount(), 8);
        galaxy = withValues(withValues(galaxy, 3, {{Field::X, 70.0}}), 5, {{Field::Name, "Fir"s}});
        const Outcome again = importOwn(galaxy, sheet).value();
        QVERIFY(again.changes.isEmpty() && warnsOf(again, "passes over 5 row"));

        const Galaxy grown = after(galaxy, importOwn(galaxy, sheet + ",Yew,7,8,9\n")->changes);
        QCOMPARE(grown.starCount(), 9);
        QCOMPARE(grown.name(8), "Yew");
    }

    void copiedRowOfAnAddedStarIsANewStar()
    {
        Galaxy galaxy = threeStars();
        galaxy = after(galaxy, importOwn(galaxy, ",name,x,y,z\n,Elm,7,8,9\n")->changes);
        const std::string sheet = ",name,x,y,z\n" + std::to_string(int(galaxy.id(3))) + ",Elm,7,8,9\n,Elm,7,8,9\n";
        galaxy = after(galaxy, importOwn(galaxy, sheet)->changes);
        QCOMPARE(galaxy.starCount(), 5);
        QVERIFY(importOwn(galaxy, sheet)->changes.isEmpty());
    }

    void markCountsInAnyCase()
    {
        const Galaxy galaxy = threeStars();
        const QString heading = toQString(markedIdHeading(galaxy, {.axes = "godot", .unit = "pc"})).toUpper();
        const Galaxy updated = after(galaxy, importText(galaxy, heading.toStdString() + ",NAME\n3,Elm\n")->changes);
        QVERIFY(updated.starCount() == 3 && updated.name(2) == "Elm");
    }

    void numbersWithGapsGetDecimalPoints()
    {
        Galaxy galaxy = threeStars();
        galaxy =
            after(galaxy, importOwn(galaxy, ";x;y;pop;mood\n2;2,375;20;1,5;1,5\n1;1,25;10;;sad\n;7;8;2,5;\n")->changes);
        galaxy = after(galaxy, importOwn(galaxy, ";x;pop\n1;1,25;0,75\n")->changes);
        const auto text = [&](const char* field, Row star) {
            return galaxy.table().text(galaxy.fields().find(field).value(), star);
        };
        QCOMPARE(text("pop", 0), "0.75");
        QCOMPARE(text("pop", 1), "1.5");
        QCOMPARE(text("pop", 2), "");
        QCOMPARE(text("pop", 3), "2.5");
        QCOMPARE(text("mood", 1), "1,5");
    }

    void otherSheetsOverwriteNothing()
    {
        const Galaxy galaxy = threeStars();
        for (const std::string& heading : {std::string("id"), markedIdHeading(threeStars())}) {
            const Galaxy updated = after(galaxy, importText(galaxy, heading + ",name,x,y,z\n1,Elm,7,8,9\n")->changes);
            QCOMPARE(updated.name(0), "Ash");
            QCOMPARE(updated.name(3), "Elm");
        }
        const Outcome copies = importOwn(galaxy, ",name,x,y,z\n1,Elm,7,8,9\n", {.leftOut = {"id"}}).value();
        QCOMPARE(after(galaxy, copies.changes).starCount(), 4);
    }

    void badRowsAreNamedOrSkippedWhole()
    {
        const Galaxy galaxy = threeStars();
        VERIFY_ERROR(importOwn(galaxy, ",name\n9,Elm\n"), ":2: No star has the id 9");
        VERIFY_ERROR(importOwn(galaxy, ",name\n1,Elm\n1,Oak\n"), ":3: An earlier row has the id 1");
        VERIFY_ERROR(importOwn(galaxy, ",name\n1E+00,Elm\n"), "is no id");
        const std::string sheet = ",name,mass\n1,Elm,heavy\n2,Oak,2\n";
        VERIFY_ERROR(importOwn(galaxy, sheet), R"(:2: column "mass")");
        const Galaxy updated = after(galaxy, importOwn(galaxy, sheet, {.skipBadRows = true})->changes);
        QCOMPARE(updated.name(0), "Ash");
        QCOMPARE(updated.name(1), "Oak");
    }

    void whatCannotBeTakenIsReported()
    {
        const Galaxy plain = threeStars();
        const Galaxy galaxy = after(plain, editStars(plain, {StarSet::of(0), {{Field::Locked, true}}})->changes);
        const Outcome outcome =
            importOwn(galaxy, ",name,planets,mass,mood\n1,Elm\n3,Cedar,77,,sad\n", {.addsFields = false}).value();
        QVERIFY(outcome.changes.isEmpty());
        for (const char* part : {"locked", R"("planets", which cannot be set)", R"("mass", which must have)", "mood"})
            QVERIFY2(warnsOf(outcome, part), part);
    }

    void newColumnsBecomeTypedFields()
    {
        const std::string sheet = ";x;Pop (bn);mood\n2;2,375;1,5;\n1;1,25;0;\n";
        const Galaxy galaxy = threeStars();
        const Galaxy updated = after(galaxy, importOwn(galaxy, sheet)->changes);
        QCOMPARE(updated.chart().customFields.size(), 1U);
        QVERIFY(fieldValue(updated, 1, updated.fields().find("pop_bn").value()) == Value(1.5));
        QCOMPARE(flaggedStars(updated, Field::Pinned), StarSet::of(1));
        QVERIFY(importOwn(updated, sheet)->changes.isEmpty());
    }

    void previewCountsChangesAndShowsBadRows()
    {
        const Galaxy galaxy = threeStars();
        const ScratchFolder folder;
        const QString path =
            folder.write(QByteArray::fromStdString(markedIdHeading(galaxy) + ",name,rank\n1,Elm,4\n9,Oak,5\n"));
        Progress progress;
        const ImportPreview preview = previewImport(&galaxy, {{path}, {}, {.skipBadRows = true}}, progress).value();
        QVERIFY2(preview.report.summary.contains(u"(name: 1, rank: 1)"), qPrintable(preview.failure));
        const TablePreview table = preview.files.at(0).table.value_or(TablePreview());
        QCOMPARE(table.columns.at(1).target, "name");
        QVERIFY(table.columns.at(2).use == ColumnUse::NewField && table.columns.at(2).type == FieldType::Integer);
        QCOMPARE(table.problemRowCount, 1);
        QCOMPARE(table.problemRows.at(0).line, 3);
    }

    void sheetsOfSectorsAreOneStep()
    {
        const Galaxy galaxy = designedGalaxy(200);
        const ScratchFolder folder;
        Progress progress;
        const QString path = folder.filePath(u"sectors"_s);
        VERIFY_OK(
            exportGalaxy(galaxy, {.format = "csv", .path = path.toStdString(), .isPerSector = true}, {}, progress));
        const Outcome outcome = importStars(galaxy, {{path}}, progress).value();
        QVERIFY(outcome.changes.isEmpty() && outcome.report.summary.contains(u"Matched 200"));
    }

    void importingTwiceIsLikeImportingOnce()
    {
        Galaxy galaxy = threeStars();
        galaxy = after(galaxy, editStars(galaxy, {galaxy.stars(), {{Field::Spectral, std::string("G2V")}}})->changes);
        Draft draft(galaxy);
        draft.mark(galaxy.stars(), HandEdit::Any, false);
        const std::string sheet = ",class,spectral,station,stations\n1,K,G2V,true,0\n2,G,M2V,false,2\n";
        galaxy = after(draft.galaxy(), importOwn(draft.galaxy(), sheet)->changes);
        QCOMPARE(galaxy.table().text(Field::Spectral, 0), "K2V");
        QCOMPARE(galaxy.table().text(Field::Spectral, 1), "M2V");
        QVERIFY(fieldValue(galaxy, 0, Field::Stations) == Value(std::int64_t{1}));
        QVERIFY(fieldValue(galaxy, 1, Field::Stations) == Value(std::int64_t{2}));
        QVERIFY(importOwn(galaxy, sheet)->changes.isEmpty());
    }

    void referencesOutsideTheExportSurvive()
    {
        const Galaxy galaxy = designedGalaxy(400);
        QVERIFY(importText(galaxy, exported(galaxy, "x > 0"))->changes.isEmpty());
        const Outcome outcome = importText(galaxy, exported(galaxy, "x > 0"), {.leftOut = {"as_exported"}}).value();
        QVERIFY(outcome.changes.isEmpty() && warnsOf(outcome, "not in the sheet"));
    }

    void placedPositionsAreTurnedBack()
    {
        const Galaxy galaxy = threeStars();
        const ScratchFolder folder;
        Progress progress;
        const ExportPreset preset{.path = folder.filePath(u"s.csv"_s).toStdString(),
                                  .axes = "godot",
                                  .unit = "pc",
                                  .scale = 3,
                                  .originLy = {1, -2, 0.5}};
        VERIFY_OK(exportGalaxy(galaxy, preset, {}, progress));
        const Outcome untouched = importText(galaxy, resaved(folder.read(u"s.csv"_s).toStdString(), 'G', 15)).value();
        QVERIFY(untouched.changes.isEmpty() && untouched.report.warnings.isEmpty());

        const std::string heading = markedIdHeading(galaxy, {.axes = "godot", .scale = 2});
        const Galaxy updated = after(galaxy, importText(galaxy, heading + ",y\n3,50\n")->changes);
        QVERIFY(updated.position(2) == Vec3(1.0 / 3, 30, 25));
        VERIFY_ERROR(importOwn(galaxy, ",x\n1,1.25\n", {.scale = 2}), "without choosing a unit");
    }

    void pastedCellsHeedTheMark()
    {
        const Galaxy galaxy = threeStars();
        Progress progress;
        const PasteCells request{
            markedIdHeading(galaxy) + "\tname\tas_exported:name\n3\tElm\tr\n", {0, 1, 2}, {Field::Name}};
        QCOMPARE(after(galaxy, pasteCells(galaxy, request, progress)->changes).name(2), "Elm");
        VERIFY_ERROR(pasteCells(threeStars(), request, progress), "another galaxy");
    }
};

QTEST_GUILESS_MAIN(SheetUpdateTest)
#include "SheetUpdateTest.moc"
