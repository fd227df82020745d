#include "model/FieldValues.h"
#include "model/NewIds.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

/// The oracle: every star's stored values, by id.
using PlainStars = std::map<StarId, std::map<Field, Value>>;

void addPlainly(PlainStars& stars, const StarTable& table, const StarSet& rows)
{
    rows.forEach([&](Row row) {
        for (const FieldInfo& info : table.fields()) {
            if (info.isStored())
                stars[table.id(row)][info.field] = valueAt(table.column(info.field), row);
        }
    });
}

PlainStars plainStars(const Galaxy& galaxy)
{
    PlainStars stars;
    addPlainly(stars, galaxy.table(), galaxy.stars());
    return stars;
}

void applyPlainly(PlainStars& stars, const ChangeSet& changes)
{
    addPlainly(stars, changes.added, StarSet::firstRows(changes.added.size()));
    for (const StarId id : changes.removed)
        stars.erase(id);
    for (const FieldEdit& edit : changes.edits) {
        for (Row index = 0; index < edit.stars.size(); ++index)
            stars[edit.stars[index]][edit.field] = valueAt(edit.values, index);
    }
}

} // namespace

class GalaxyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomChangesAgreeWithAPlainMapAndUndoRestoresTheSnapshot()
    {
        Galaxy galaxy = sampleGalaxy(2 * blockRows - 20);
        const Galaxy snapshot = galaxy;
        PlainStars expected = plainStars(galaxy);
        Random random(7);
        std::vector<ChangeSet> history;
        for (int step = 0; step < 200; ++step) {
            history.push_back(randomChange(galaxy, random));
            applyPlainly(expected, history.back());
            galaxy.swap(history.back());
        }
        QVERIFY(plainStars(galaxy) == expected);
        QCOMPARE(galaxy.starCount(), std::ssize(expected));
        QCOMPARE(difference(snapshot, sampleGalaxy(2 * blockRows - 20)), QString());

        const std::vector<Row> ordered = galaxy.inIdOrder(galaxy.stars());
        QVERIFY(std::ranges::equal(
            ordered, expected, {}, [&](Row row) { return galaxy.id(row); }, &PlainStars::value_type::first));

        std::ranges::for_each(history.rbegin(), history.rend(), [&](ChangeSet& changes) { galaxy.swap(changes); });
        QCOMPARE(difference(galaxy, snapshot), QString());
        for (ChangeSet& changes : history)
            galaxy.swap(changes);
        QVERIFY(plainStars(galaxy) == expected);
    }

    void idOfRemovedStarIsRetired()
    {
        Galaxy galaxy = sampleGalaxy(10);
        ChangeSet changes{.removed = {StarId{10}}};
        galaxy.swap(changes);
        QVERIFY(!galaxy.rowOf(StarId{10}));
        QVERIFY(!galaxy.isUnused({StarId{10}, StarId{20}}));
        QVERIFY(galaxy.isUnused({StarId{11}, StarId{20}}));
        QCOMPARE(galaxy.retiredIds(), QList{StarId{10}});
    }

    void addedStarsTakeIdsFromTheUpperRange()
    {
        const Galaxy galaxy = sampleGalaxy(10);
        QVERIFY(findNewIds(galaxy, 5).value() >= addedStarIds.first);
        VERIFY_ERROR(findNewIds(galaxy, maxStars), "at most");
    }

    void gridEnclosesEveryStar()
    {
        Random random(3);
        for (int round = 0; round < 2000; ++round) {
            const double scale = std::pow(10.0, random.uniform(-3, 9));
            const Vec3 offset(random.bell() * scale * random.below(3), random.bell() * scale * random.below(3), 0);
            Box box;
            for (std::uint32_t star = 0; star <= random.below(3); ++star)
                box.include(offset + Vec3(random.bell() * scale, random.bell() * scale, 0));
            const Grid grid = Grid::enclosing(box);
            QVERIFY(grid.cellAt(box.min) && grid.cellAt(box.max));
        }
    }

    void addressesCountFromTheTopLeft()
    {
        const Grid grid{.sizeLy = 80};
        const auto address = [&](double x, double y) { return grid.addressText(grid.cellAt({x, y, 5})); };
        QCOMPARE(address(-40, 40), "#1-1 (0-0)");
        QCOMPARE(address(-5, -5), "#2-3 (1-0)");
        QCOMPARE(address(0, 0), "#3-3 (0-0)");
        QCOMPARE(address(40, -40), "#4-4 (1-1)");
        QCOMPARE(address(40.001, 0), "#outside");
    }

    void joinedColumnsKeepTheirValuesAcrossBlocks()
    {
        Column<double> numbers;
        TextColumn texts;
        const auto textOf = [](Row row) { return row % 7 == 0 ? std::string() : std::to_string(row); };
        for (const Row count : {blockRows + 5, Row{0}, blockRows - 5, Row{700}, 2 * blockRows + 9}) {
            Column<double> moreNumbers;
            TextColumn moreTexts;
            for (Row row = numbers.size(); row < numbers.size() + count; ++row) {
                moreNumbers.append(row);
                moreTexts.append(textOf(row));
            }
            numbers.append(moreNumbers);
            texts.append(moreTexts);
        }
        QCOMPARE(numbers.size(), 4 * blockRows + 709);
        QCOMPARE(texts.size(), numbers.size());
        for (Row row = 0; row < numbers.size(); ++row) {
            QCOMPARE(numbers[row], row);
            QCOMPARE(texts[row], textOf(row));
        }
    }

    void blocksHoldTheSameValuesAsSingleReads()
    {
        const Galaxy galaxy = sampleGalaxy(blockRows + 300);
        for (const FieldInfo& info : galaxy.fields()) {
            if (info.visibility == FieldVisibility::Internal)
                continue;
            const bool isText = info.isTextual();
            const TextBlock texts = isText ? textBlock(galaxy, 1, info.field) : TextBlock();
            const QList<double> numbers = isText ? QList<double>() : numberBlock(galaxy, 1, info.field);
            for (Row index = 0; index < 300; ++index) {
                const std::string text = isText                           ? std::string(texts[index])
                                         : info.type == FieldType::Choice ? info.choices[std::size_t(numbers[index])]
                                                                          : formatValue(numbers[index]);
                QVERIFY2(info.parse(text).value() == fieldValue(galaxy, blockRows + index, info.field),
                         info.name.c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(GalaxyTest)
#include "GalaxyTest.moc"
