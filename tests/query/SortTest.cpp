#include "query/Sort.h"

#include "core/Text.h"
#include "model/FieldValues.h"
#include "query/Query.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

std::vector<Row> sortPlainly(const Galaxy& galaxy, const StarSet& stars, const FieldInfo& info, Qt::SortOrder order)
{
    std::vector<Value> values(galaxy.table().size());
    stars.forEach([&](Row row) {
        values[row] = fieldValue(galaxy, row, info.field);
        if (info.type == FieldType::Text)
            values[row] = foldCase(formatValue(values[row]));
        if (info.type == FieldType::Choice)
            values[row] = double(std::ranges::find(info.choices, formatValue(values[row])) - info.choices.begin());
    });
    std::vector<Row> rows = stars.rows();
    std::ranges::sort(rows, [&](Row left, Row right) {
        if (values[left] == values[right])
            return galaxy.id(left) < galaxy.id(right);
        return order == Qt::AscendingOrder ? values[left] < values[right] : values[right] < values[left];
    });
    return rows;
}

} // namespace

class SortTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithAPlainSortOnEveryField()
    {
        Galaxy galaxy = sampleGalaxy(blockRows + 1000);
        Random random(1);
        for (int step = 0; step < 30; ++step) {
            ChangeSet changes = randomChange(galaxy, random);
            galaxy.swap(changes);
        }
        StarSet stars = galaxy.stars();
        for (Row row = 0; row < galaxy.table().size(); row += 3)
            stars.erase(row);

        for (const FieldInfo& info : galaxy.fields()) {
            if (info.visibility == FieldVisibility::Internal)
                continue;
            for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
                std::vector<Row> expected = sortPlainly(galaxy, stars, info, order);
                QVERIFY2(sortStars(galaxy, stars, info.field, order) == expected, info.name.c_str());
                expected.resize(25);
                QCOMPARE(sortStars(galaxy, stars, info.field, order, 25), expected);
            }
        }
    }

    void numbersInACustomTextFieldAreOrderedByValue()
    {
        Galaxy galaxy = sampleGalaxy(7);
        TextColumn cells;
        for (const char* cell : {"1388", "151", "", "-0.5", "many", "-0.25", "1e3"})
            cells.append(cell);
        ChangeSet changes{.edits = {{Field::FirstCustom, galaxy.ids(galaxy.stars().rows()), cells}},
                          .chart = galaxy.chart()};
        changes.chart->customFields = {{"people", FieldType::Text}};
        galaxy.swap(changes);

        using Rows = std::vector<Row>;
        const Rows sorted{2, 3, 5, 1, 6, 0, 4};
        QCOMPARE(sortStars(galaxy, galaxy.stars(), Field::FirstCustom, Qt::AscendingOrder), sorted);
        QCOMPARE(sortAgain(galaxy, {}, {}, galaxy.stars(), Field::FirstCustom, Qt::AscendingOrder), sorted);
        for (const auto& [query, rows] : {std::pair("people > 1000", Rows{0}),
                                          {"people >= 1000", Rows{0, 6}},
                                          {"people < -0.25", Rows{3}},
                                          {"people <= -0.25", Rows{3, 5}},
                                          {"people > \"151\"", Rows{4, 6}}})
            QCOMPARE(scopeOf(galaxy, query)->stars.rows(), rows);
    }

    void sortsNothing()
    {
        const Galaxy galaxy = sampleGalaxy(10);
        QVERIFY(sortStars(galaxy, {}, Field::Name, Qt::AscendingOrder).empty());
        QVERIFY(sortStars(galaxy, galaxy.stars(), Field::Mass, Qt::AscendingOrder, 0).empty());
    }
};

QTEST_GUILESS_MAIN(SortTest)
#include "SortTest.moc"
