#include "ops/stars/PasteCells.h"

#include "formats/table/CellBlock.h"
#include "model/FieldValues.h"
#include "ops/stars/Edit.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"
#include "support/PlacedStars.h"

using namespace starwright;

namespace {

Galaxy threeStars()
{
    return galaxyOf({{"Ash", {1, 0, 0}}, {"Birch", {2, 0, 0}}, {"Cedar", {3, 0, 0}}});
}

/// Pastes at the first cell of a table that lists the three stars backwards.
Result<Outcome> paste(const Galaxy& galaxy, const std::string& text,
                      const std::vector<Field>& fields = {Field::Name, Field::Mass}, const StarSet& selection = {})
{
    Progress progress;
    return pasteCells(galaxy, {text, {2, 1, 0}, fields, selection}, progress);
}

/// A field's values in the order of the rows, with `|` after each.
std::string valuesOf(const Galaxy& galaxy, Field field)
{
    std::string text;
    galaxy.stars().forEach([&](Row row) { text += formatValue(fieldValue(galaxy, row, field)) + '|'; });
    return text;
}

} // namespace

class PasteCellsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void copiedRowsCarryEveryValue()
    {
        const Galaxy source = designedGalaxy(400, 1);
        const Galaxy target = designedGalaxy(400, 2);
        std::vector<Field> fields{Field::Id};
        for (const FieldInfo& info : source.fields()) {
            if (info.isEditable && info.visibility != FieldVisibility::Workflow)
                fields.push_back(info.field);
        }
        Progress progress;
        const std::string text = formatCells(source, source.stars().rows(), fields, progress).value();
        QVERIFY(text.find("\t'=1+1\t") != std::string::npos && text.find("\t=") == std::string::npos);
        QVERIFY(paste(source, text)->changes.isEmpty());
        const Galaxy pasted = after(target, paste(target, text)->changes);
        for (const Field field : fields)
            QVERIFY2(valuesOf(pasted, field) == valuesOf(source, field), source.fields()[field].name.c_str());
    }

    void blockGoesToTheCurrentCell()
    {
        const Galaxy galaxy = after(threeStars(), paste(threeStars(), "\"two\nlines\"\t2,5\r\nBirch\t1\r\n")->changes);
        QCOMPARE(valuesOf(galaxy, Field::Name), "Ash|Birch|two\nlines|");
        QCOMPARE(valuesOf(galaxy, Field::Mass), "1|1|2.5|");
        QCOMPARE(handEditedStars(galaxy), StarSet::of(2));
    }

    void blankLinesKeepTheirRows()
    {
        QCOMPARE(valuesOf(after(threeStars(), paste(threeStars(), "\nElm\n\n")->changes), Field::Name), "|Elm||");
    }

    void headerWithoutIdsIsNoValue()
    {
        const auto names = [](const char* text) {
            return valuesOf(after(threeStars(), paste(threeStars(), text)->changes), Field::Name);
        };
        QCOMPARE(names("notes\nElm"), "Ash|Birch|Elm|");
        QCOMPARE(names("mass\tname\n3\tElm"), "Ash|Birch|Elm|");
        QCOMPARE(names("Station\nElm"), "Ash|Elm|Station|");
    }

    void oneValueFillsTheSelection()
    {
        const Result<Outcome> outcome = paste(threeStars(), "7\n", {Field::Mass}, StarSet::firstRows(2));
        QCOMPARE(valuesOf(after(threeStars(), outcome->changes), Field::Mass), "7|7|1|");
    }

    void reportTellsOfIdsAndOfWhyNothingChanged()
    {
        const QString byId = paste(threeStars(), "id\tname\n1\tAsh")->report.summary;
        QVERIFY(byId.contains(u"by the ids") && byId.contains(u"already"));
        QVERIFY(paste(threeStars(), "1", {Field::Mass}, StarSet::firstRows(2))->report.summary.contains(u"already"));
        QVERIFY(paste(threeStars(), "Elm\nOak")->report.summary.startsWith(u"Changed 2"));
    }

    void oneBadCellRefusesAll()
    {
        const Galaxy galaxy = threeStars();
        VERIFY_ERROR(paste(galaxy, "a\t1\nb\t12..5"),
                     "Row 2, column \"mass\": \"12..5\" is not a number. Nothing was pasted.");
        VERIFY_ERROR(paste(galaxy, "a\t1\nb\t-4"), "outside the range");
        VERIFY_ERROR(paste(galaxy, "a\t1,234"), "two ways");
        VERIFY_ERROR(paste(galaxy, "a\nb\nc\nd"), "4 by 1");
        VERIFY_ERROR(paste(galaxy, "a\t1\t2"), "1 by 3");
        VERIFY_ERROR(paste(galaxy, "a\n\"b"), "Row 2 has a quote");
        VERIFY_ERROR(paste(galaxy, "id\tname\n9\ta"), "No star has the id \"9\"");
        VERIFY_ERROR(paste(galaxy, "id\tname\n1\ta\n1\tb"), "An earlier row");
        VERIFY_ERROR(paste(galaxy, "id\tnmae\n1\ta"), "Did you mean");
        VERIFY_ERROR(paste(galaxy, "1\n2", {Field::Planets}), "cannot be set");
        VERIFY_ERROR(paste(galaxy, std::string(maxClipboardRows + 2, '\n')), "At most");
        VERIFY_ERROR(paste(designedGalaxy(3), "id\tgiver\n1\t77"), "no star with id 77");
    }

    void lockedStarsArePassedOverUnlessUnlocked()
    {
        const Galaxy galaxy =
            after(threeStars(), editStars(threeStars(), {StarSet::firstRows(2), {{Field::Locked, true}}})->changes);
        const Result<Outcome> outcome = paste(galaxy, "id\tclass\tlocked\n1\tK\tTRUE\n2\tM\tFALSE\n3\tA\tTRUE");
        QCOMPARE(valuesOf(after(galaxy, outcome->changes), Field::Spectral), "G2V|M2V|A2V|");
        QCOMPARE(valuesOf(after(galaxy, outcome->changes), Field::Locked), "true|false|true|");
        QVERIFY(outcome->report.warnings.join(u' ').contains(u"1 locked"));
    }
};

QTEST_GUILESS_MAIN(PasteCellsTest)
#include "PasteCellsTest.moc"
