#include "view/Places.h"

#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

QStringList titlesOf(const Galaxy& galaxy, const char* text, std::size_t limit = 10)
{
    QStringList titles;
    for (const Place& place : findPlaces(galaxy, QString::fromUtf8(text), limit))
        titles.append(place.title);
    return titles;
}

} // namespace

class PlacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void searchFindsAddressesCoordinatesAndNames()
    {
        Chart chart;
        chart.grid.sizeLy = 80;
        chart.grid.sectorNames[{3, 4}] = "Solitude";
        chart.bookmarks.push_back({"My sol", {}});
        const Galaxy galaxy =
            after(galaxyOf({{"Sol", {25, 25, 0}}, {"Sol", {-5, -5, 0}}, {"Consol", {0, 0, 0}}, {"Far", {999, 0, 0}}}),
                  {.chart = chart});
        const auto best = [&](const char* text, std::size_t limit = 10) {
            return findPlaces(galaxy, QString::fromUtf8(text), limit).at(0).target;
        };
        QCOMPARE(titlesOf(galaxy, " SOL "), u"Solitude|My sol|Sol|Sol|Consol"_s.split(u'|'));
        QCOMPARE(titlesOf(galaxy, "sol", 2).size(), 2);
        for (const char* text : {"", "nothing", "id:99", "#9-9", "1 2 3 4", "1e99 0"})
            QCOMPARE(titlesOf(galaxy, text), QStringList());

        QCOMPARE(std::get<StarId>(best("#2-3 (1-0) Sol")), StarId{2});
        QCOMPARE(std::get<StarId>(best("#2-3 (1-0) Sol", 1)), StarId{2});
        QCOMPARE(std::get<StarId>(best("#outside Far")), StarId{4});
        QCOMPARE(std::get<StarId>(best("id:3")), StarId{3});
        QCOMPARE(std::get<Place::Area>(best("#2-3 (1-0)")).center, Vec3(-5, -5, 0));
        QCOMPARE(std::get<Place::Area>(best("2-3")).sideLy, 20.0);
        QCOMPARE(std::get<Place::Point>(best("(1.5, −2; 3e2)")).position, Vec3(1.5, -2, 300));
        QVERIFY(std::holds_alternative<Place::Point>(best("3 -4 2")));
    }
};

QTEST_GUILESS_MAIN(PlacesTest)
#include "PlacesTest.moc"
