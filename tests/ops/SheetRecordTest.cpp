#include "OwnSheets.h"
#include "core/Text.h"
#include "formats/table/ResavedText.h"
#include "formats/table/SheetMark.h"
#include "model/FieldValues.h"
#include "ops/exporting/Export.h"
#include "ops/stars/Delete.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"
#include "support/ScratchFolder.h"

using namespace starwright;
using namespace std::string_literals;

namespace {

/// The cell under `as_exported` in the last row, as bytes.
QByteArray lastRecord(const std::string& sheet)
{
    return QByteArray::fromBase64(QByteArray::fromStdString(sheet.substr(sheet.rfind(",r") + 2)),
                                  QByteArray::Base64UrlEncoding);
}

} // namespace

/// The column `as_exported`, which tells edits in a sheet from those made in its galaxy since.
class SheetRecordTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void untouchedSheetKeepsAllThatChangedSinceTheExport()
    {
        const Galaxy later = designedGalaxy(400, 2);
        const Galaxy other = designedGalaxy(400, 1);
        Galaxy::Header header = other.header();
        header.identity = later.header().identity;
        const std::string sheet = exported(Galaxy(header, other.table()));
        const Outcome outcome = importText(later, sheet).value();
        QVERIFY2(outcome.changes.isEmpty(), qPrintable(outcome.report.summary));
        QCOMPARE(outcome.report.warnings, QStringList());
        for (const auto& [format, digits] : {std::pair('G', 15), {'G', 10}, {'f', 2}, {'E', 2}}) {
            const Outcome again = importText(later, resaved(sheet, format, digits)).value();
            QVERIFY2(again.changes.isEmpty(), qPrintable(again.report.summary));
        }
    }

    void eachSideKeepsItsOwnEditsOfOneStar()
    {
        const std::string longNote = "=A note that is far too long to be copied\ninto the record";
        const Galaxy first = withValues(threeStars(), 1, {{Field::Notes, longNote}});
        const std::string sheet = replaced(replaced(exported(first), "\n2,2-3,2.375,20,", "\n2,02/03/27,2.375,25,"),
                                           "copied\n", "copied\r\n");
        const Galaxy galaxy =
            withValues(first, 1, {{Field::Name, "Birch"s}, {Field::X, 9.0}, {Field::Notes, "Short"s}});
        const Outcome outcome = importText(galaxy, sheet).value();
        const Galaxy updated = after(galaxy, outcome.changes);
        QVERIFY2(outcome.report.summary.contains(u"(y: 1)"), qPrintable(outcome.report.summary));
        QCOMPARE(updated.position(1), Vec3(9, 25, 200));
        QVERIFY(warnsOf(outcome, R"(reads "02/03/27", and stays "Birch")"));
        QCOMPARE(outcome.report.warnings.size(), 1);
    }

    void recordOutlastsTidiedHeadingsAndAnyOrderOfColumns()
    {
        const Galaxy first = threeStars();
        const ScratchFolder folder;
        Progress progress;
        const ExportPreset preset{.path = folder.filePath(u"s.csv"_s).toStdString(), .fields = {"address", "name"}};
        VERIFY_OK(exportGalaxy(first, preset, {}, progress));
        const std::string sheet =
            replaced(folder.read(u"s.csv"_s).toStdString(), "name,as_exported:name", "Name,As Exported:Name");
        const Outcome outcome = importText(withValues(first, 0, {{Field::Name, "Elm"s}}), sheet).value();
        QVERIFY(outcome.changes.isEmpty());
        QCOMPARE(outcome.report.warnings, QStringList());
    }

    void cellChangedOnBothSidesTakesTheSheetsValueAndIsCounted()
    {
        Galaxy galaxy = threeStars();
        const std::string sheet = exported(galaxy);
        const Outcome once = importText(galaxy, replaced(sheet, "\n1,Ash,", "\n1,Elm,")).value();
        QCOMPARE(once.report.warnings, QStringList());
        galaxy = after(galaxy, once.changes);
        const Outcome repeated = importText(galaxy, replaced(sheet, "\n1,Ash,", "\n1,Elm,")).value();
        QVERIFY(repeated.changes.isEmpty() && repeated.report.warnings.isEmpty());
        const Outcome twice = importText(galaxy, replaced(sheet, "\n1,Ash,", "\n1,Oak,")).value();
        QCOMPARE(after(galaxy, twice.changes).name(0), "Oak");
        QVERIFY(warnsOf(twice, R"(such as Elm, "name" has changed since the export both)"));
    }

    void recordTellsWhetherClassOrSpectralWasEdited()
    {
        const Galaxy galaxy = withValues(threeStars(), 0, {{Field::Spectral, "G5V"s}});
        for (const auto& [cells, wanted] : {std::pair(",K,G5V,", "K5V"), {",G,M1V,", "M1V"}, {",K,M1V,", "M1V"}}) {
            const std::string sheet = replaced(exported(galaxy), ",G,G5V,", cells);
            const Galaxy updated = after(galaxy, importText(galaxy, sheet)->changes);
            QCOMPARE(updated.table().text(Field::Spectral, 0), wanted);
            QVERIFY2(importText(updated, sheet)->changes.isEmpty(), cells);
        }
    }

    void starsAndFieldsDeletedSinceTheExportStayDeleted()
    {
        const Galaxy plain = threeStars();
        const Galaxy ranked = after(plain, importOwn(plain, ",rank\n1,4\n2,5\n3,6\n")->changes);
        const Galaxy galaxy = after(plain, deleteStars(plain, {StarSet::of(1)})->changes);
        const Outcome outcome = importText(galaxy, exported(ranked)).value();
        QVERIFY(outcome.changes.isEmpty());
        QVERIFY(warnsOf(outcome, ":3: The import passes over 1 row") && warnsOf(outcome, "not imported: rank"));
    }

    void recordOfAnotherRowIsABadRow()
    {
        const Galaxy galaxy = threeStars();
        const std::string sheet = exported(galaxy, "id = 1");
        VERIFY_ERROR(importText(galaxy, replaced(sheet, "\n1,Ash,", "\n3,Ash,")),
                     R"(:2: The cell under "as_exported")");
        const Galaxy copied = after(galaxy, importText(galaxy, replaced(sheet, "\n1,Ash,", "\n,Elm,"))->changes);
        QCOMPARE(copied.name(3), "Elm");
    }

    void recordTellsNothingOfAValueWithoutTheGalaxy()
    {
        const Galaxy galaxy = withValues(threeStars(), 2, {{Field::Notes, "Secret"s}});
        const QByteArray record = lastRecord(exported(galaxy));
        QCOMPARE(lastRecord(exported(galaxy)), record);
        // Whoever has the sheet knows the mark, and may guess every value.
        Galaxy::Header guessed = galaxy.header();
        guessed.identity.data4[7] ^= 1;
        const Galaxy guess(guessed, galaxy.table());
        QCOMPARE(markedIdHeading(guess), markedIdHeading(galaxy));
        for (const Galaxy& other :
             {guess, withValues(galaxy, 2, {{Field::Station, true}}), withValues(galaxy, 2, {{Field::Notes, ""s}}),
              withValues(galaxy, 2, {{Field::Name, "A much longer name"s}}),
              withValues(galaxy, 2, {{Field::X, 1.0}})}) {
            const QByteArray another = lastRecord(exported(withValues(other, 0, {{Field::Notes, "Filled"s}})));
            QCOMPARE(another.size(), record.size());
            QVERIFY(std::inner_product(record.begin(), record.end(), another.begin(), 0, std::plus(), std::equal_to())
                    < record.size() / 4);
        }
    }

    void recordIsShorterThanItsRow()
    {
        const std::string sheet = exported(designedGalaxy(200));
        QVERIFY(lastRecord(sheet).toBase64().size() * 200 < std::ssize(sheet) / 2);
    }

    void valuesThatShareAChecksumAreReported()
    {
        const Galaxy galaxy = withValues(threeStars(), 0, {{Field::Name, "plumless"s}});
        const Outcome outcome = importText(galaxy, replaced(exported(galaxy), "1,plumless,", "1,buckeroo,")).value();
        QVERIFY(outcome.changes.isEmpty() && warnsOf(outcome, R"(reads "buckeroo", and stays "plumless")"));
    }

    void editIsToldFromRewritingWhereTheGalaxyHasChangedToo()
    {
        using Cases = std::initializer_list<std::tuple<const char*, const char*, bool>>;
        for (const auto& [written, cell, isEdit] : Cases{{"007", "7", false},
                                                         {"1.5", "01.05.27", false},
                                                         {"1234", "1234.00", false},
                                                         {"true", "WAHR", false},
                                                         {"'tis", "tis", false},
                                                         {"Zoë", "ZoÃ«", false},
                                                         {"Zoë", "Zoe\u0308", false},
                                                         {"星", "?", false},
                                                         {"Ash", "7", true},
                                                         {"Ash", "Ash?", true},
                                                         {"1234", "56789", true},
                                                         {"TX-82", "61 Cyg", true},
                                                         {"Zoë", "Zoé", true}}) {
            const Galaxy first = withValues(threeStars(), 0, {{Field::Name, std::string(written)}});
            const std::string sheet =
                replaced(exported(first), ("\n1,"s + written + ',').c_str(), ("\n1,"s + cell + ',').c_str());
            const Galaxy galaxy = withValues(first, 0, {{Field::Name, "Later"s}});
            const Outcome outcome = importText(galaxy, sheet).value();
            QCOMPARE(after(galaxy, outcome.changes).name(0), isEdit ? cell : "Later");
            QVERIFY2(warnsOf(outcome, isEdit ? "both in the sheet" : R"(stays "Later")"), cell);
        }
        const Galaxy first = withValues(threeStars(), 0, {{Field::X, 30000.125}});
        const Galaxy galaxy = withValues(first, 0, {{Field::X, 30000.1251}});
        const auto importedX = [&](const char* cell) {
            const Outcome outcome = importText(galaxy, replaced(exported(first), ",30000.125,", cell)).value();
            return std::pair(after(galaxy, outcome.changes).position(0).x, !outcome.report.warnings.isEmpty());
        };
        QCOMPARE(importedX(",30000.125,"), std::pair(30000.1251, false));
        QCOMPARE(importedX(",30000.1252,"), std::pair(30000.1251, true));
        QCOMPARE(importedX(",30000.135,"), std::pair(30000.135, true));
    }

    void recordBecomesNoField()
    {
        const std::string sheet = exported(threeStars());
        const Galaxy other = threeStars();
        const Outcome outcome = importText(other, sheet).value();
        QVERIFY(after(other, outcome.changes).chart().customFields.empty() && !warnsOf(outcome, "as_exported"));
    }
};

QTEST_GUILESS_MAIN(SheetRecordTest)
#include "SheetRecordTest.moc"
