#include "document/Listing.h"

#include "query/Sort.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

/// A document with a filter and an active listing.
struct Table {
    explicit Table(const Galaxy& galaxy)
    {
        document.reset(galaxy);
        listing.setActive(true);
    }

    std::vector<Row> rows() const { return {listing.rows().begin(), listing.rows().end()}; }
    bool isRight() const
    {
        return rows() == sortStars(document.galaxy(), filter.matches(), listing.sortField(), listing.sortOrder());
    }
    void setMass(Row star, double mass)
    {
        document.apply({.edits = {{Field::Mass, {document.galaxy().id(star)}, Column<double>(1, mass)}}});
    }

    Document document;
    Filter filter{document};
    Listing listing{document, filter};
};

} // namespace

class ListingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sortingAgainAgreesWithSortingAfresh()
    {
        const Galaxy galaxy = designedGalaxy(1500);
        Random random(5);
        for (const FieldInfo& info : galaxy.fields()) {
            for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
                StarSet placed;
                StarSet others;
                galaxy.stars().forEach([&](Row row) {
                    if (random.chance(0.9))
                        (random.chance(0.1) ? others : placed).insert(row);
                });
                const std::vector<Row> earlier = sortStars(galaxy, galaxy.stars(), info.field, order);
                QVERIFY2(sortAgain(galaxy, earlier, placed, others, info.field, order)
                             == sortStars(galaxy, placed | others, info.field, order),
                         info.name.c_str());
            }
        }
    }

    void followsRandomEditsAndJumps()
    {
        Table table(sampleGalaxy(1000));
        table.filter.setQuery(u"x > -300"_s);
        Random random(9);
        for (const Field field : {Field::Name, Field::X, Field::Class, Field::Address, Field::Station}) {
            table.listing.sortBy(field, random.chance(0.5) ? Qt::AscendingOrder : Qt::DescendingOrder);
            for (int step = 0; step < 12; ++step) {
                if (random.chance(0.3))
                    table.document.jumpTo(random.below(std::uint32_t(table.document.history().size()) + 1));
                else
                    table.document.apply(randomChange(table.document.galaxy(), random));
                if (step % 3 == 2)
                    QTRY_VERIFY(table.isRight());
            }
        }
    }

    void heldRowsStayUntilAnEditComesFromElsewhere()
    {
        Table table(sampleGalaxy(500));
        table.listing.sortBy(Field::Mass, Qt::AscendingOrder);
        QTRY_VERIFY(table.isRight());
        const std::vector<Row> before = table.rows();
        table.listing.holdThrough([&] { table.setMass(before.front(), 99); });
        QTest::qWait(20);
        QVERIFY(table.rows() == before);
        QVERIFY(table.listing.isStale());

        table.setMass(before[1], 100);
        QTRY_VERIFY(table.isRight());
        QCOMPARE(table.rows().back(), before[1]);
    }

    void sortsByIdOnceItsFieldIsGone()
    {
        Table table(designedGalaxy(300));
        table.listing.sortBy(table.document.galaxy().fields().find("tier").value(), Qt::AscendingOrder);
        QTRY_VERIFY(table.isRight());
        Chart chart = table.document.galaxy().chart();
        chart.customFields.erase(chart.customFields.begin());
        table.document.apply({.chart = chart});
        QCOMPARE(table.document.galaxy().fields()[table.listing.sortField()].name, "tier");
        table.document.reset(sampleGalaxy(10));
        QVERIFY(table.rows().empty());
        QTRY_VERIFY(table.isRight());
        QCOMPARE(table.listing.sortField(), Field::Id);
    }

    void aJumpOnCopiesChangesNothingUntilItIsApplied()
    {
        Document document;
        document.reset(sampleGalaxy(400));
        std::vector<Galaxy> states{document.galaxy()};
        Random random(3);
        while (states.size() < 12) {
            document.apply(randomChange(document.galaxy(), random));
            states.resize(document.history().position());
            states.push_back(document.galaxy());
        }
        for (int count = 0; count < 30; ++count) {
            const std::size_t position = random.below(std::uint32_t(states.size()));
            Progress progress;
            PreparedJump jump(document.galaxy(), document.history(), position, progress);
            QCOMPARE(difference(document.galaxy(), states[document.history().position()]), QString());
            if (random.chance(0.3))
                continue;
            document.apply(std::move(jump));
            QCOMPARE(difference(document.galaxy(), states[position]), QString());
            QCOMPARE(document.isModified(), position != 0);
        }
    }
};

QTEST_GUILESS_MAIN(ListingTest)
#include "ListingTest.moc"
