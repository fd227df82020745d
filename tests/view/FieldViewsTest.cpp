#include "model/FieldValues.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"
#include "support/PlacedStars.h"
#include "view/SharedValues.h"
#include "view/stars/Coloring.h"

using namespace starwright;

namespace {

/// The colour that the legend gives a star's shade, provided that the legend lists every shade up to it.
QRgb legendColor(const Coloring& coloring, Row row)
{
    return coloring.legend.at(coloring.shadeOfRow[row]).color;
}

} // namespace

/// How the map and the panels show the designer's own fields.
class FieldViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void factionsAndColoursKeepTheirOwnColour()
    {
        const Galaxy galaxy = designedGalaxy(300);
        const std::map<Value, QRgb> colors{
            {"Outer League", 0xffff8800}, {"帝国", 0xff0088ff}, {"#102030", 0xff102030}, {"#ff0000", 0xffff0000}};
        for (const Field field : {Field::Faction, galaxy.fields().find("banner").value()}) {
            const Coloring coloring = Coloring::byField(galaxy, field, Palette::Viridis);
            for (const Row row : galaxy.stars().rows()) {
                if (const Value value = fieldValue(galaxy, row, field); value != Value(""))
                    QCOMPARE(legendColor(coloring, row), colors.at(value));
            }
        }
    }

    void everyFieldColoursAndEachOfManyChoicesDiffers()
    {
        const Galaxy start = designedGalaxy(12);
        ChangeSet changes{.chart = start.chart()};
        CustomField field{.name = "many", .type = FieldType::Choice};
        TextColumn values;
        for (Row row = 0; row < 12; ++row)
            values.append(field.choices.emplace_back(std::to_string(row)));
        changes.chart->customFields.push_back(field);
        const auto many = Field(start.fields().size());
        changes.edits.push_back({many, start.ids(start.stars().rows()), values});
        const Galaxy galaxy = after(start, changes);

        for (const FieldInfo& info : galaxy.fields()) {
            const Coloring coloring = Coloring::byField(galaxy, info.field, Palette::Viridis);
            QVERIFY(std::ranges::max(coloring.shadeOfRow) < coloring.shades.size());
        }
        const Coloring coloring = Coloring::byField(galaxy, many, Palette::Viridis);
        std::set<QRgb> colors;
        for (const LegendEntry& entry : coloring.legend)
            colors.insert(entry.color);
        QCOMPARE(colors.size(), 12U);
    }

    void numbersWithGapsAreColouredByValue()
    {
        const Galaxy start = designedGalaxy(5);
        ChangeSet changes{.chart = start.chart()};
        changes.chart->customFields.push_back({"bp_rp"});
        TextColumn values;
        for (const char* text : {"10", "", "-0.5", "NA", "9"})
            values.append(text);
        const auto field = Field(start.fields().size());
        changes.edits.push_back({field, start.ids(start.stars().rows()), values});
        const Coloring coloring = Coloring::byField(after(start, changes), field, Palette::Viridis);
        const QList<std::uint8_t>& shades = coloring.shadeOfRow;
        QVERIFY(shades[2] < shades[4] && shades[4] < shades[0]);
        QVERIFY(shades[1] == shades[3] && shades[1] == coloring.shades.size() - 1 && shades[1] != shades[0]);
        QCOMPARE(coloring.legend.back().text, u"None");
    }

    void fewStarsThatDifferFromAllTheRestHaveTheirOwnColours()
    {
        const Galaxy start = designedGalaxy(1000);
        Column<double> masses(1000 - 2, 1.0);
        masses.append(0.998);
        masses.append(1.002);
        const ChangeSet changes{.edits = {{Field::Mass, start.ids(start.stars().rows()), masses}}};
        const Coloring coloring = Coloring::byField(after(start, changes), Field::Mass, Palette::Viridis);
        const QList<std::uint8_t>& shades = coloring.shadeOfRow;
        QVERIFY(shades[998] < shades[0] && shades[0] < shades[999]);
        QCOMPARE(coloring.legend.front().text, QLocale().toString(1.002));
        QCOMPARE(coloring.legend.back().text, QLocale().toString(0.998));
    }

    void starTakesTheColourOfItsRarestTag()
    {
        const Galaxy galaxy = designedGalaxy(300);
        const Coloring coloring = Coloring::byField(galaxy, Field::Tags, Palette::Viridis);
        for (const Row row : galaxy.stars().rows()) {
            const QString tags = QString::fromStdString(std::string(galaxy.table().text(Field::Tags, row)));
            QCOMPARE(coloring.legend.at(coloring.shadeOfRow[row]).text,
                     tags.isEmpty() ? u"None"_s : tags.section(u',', 0, 0));
        }
    }

    void valueIsSharedOnlyIfEveryStarHasIt()
    {
        const Galaxy galaxy = designedGalaxy(60);
        Progress progress;
        for (Row first = 0; first < 58; ++first) {
            const std::vector<Row> rows{first, first + 1, first + 2};
            const std::vector<SharedValue> shared = sharedValues(galaxy, StarSet::of(rows), progress);
            for (const FieldInfo& info : galaxy.fields()) {
                std::set<Value> values;
                for (const Row row : rows)
                    values.insert(fieldValue(galaxy, row, info.field));
                QVERIFY(shared[std::size_t(info.field)].value
                        == (values.size() == 1 ? std::optional(*values.begin()) : std::nullopt));
            }
        }
    }
};

QTEST_GUILESS_MAIN(FieldViewsTest)
#include "FieldViewsTest.moc"
