#include "NamedGalaxy.h"
#include "core/Text.h"
#include "query/Query.h"
#include "support/Checks.h"

using namespace starwright;

namespace {

/// The ids of the matches, or the error's message.
QString answer(const Galaxy& galaxy, const std::string& text)
{
    const Result<StarSet> matches =
        attempt([&] { return Query::parse(text, galaxy.chart()).value().matches(galaxy).value(); });
    return matches ? idList(galaxy, matches->rows()) : matches.error().message();
}

Galaxy eightStars()
{
    return namedGalaxy({"Sol", "TX-82", "O'Neil", "Сириус", "a*b?\\", "Alpha Centauri", "🌟É", "tx-82"});
}

void addCases(std::initializer_list<std::pair<const char*, const char*>> cases)
{
    QTest::addColumn<QString>("expected");
    for (const auto& [query, expected] : cases)
        QTest::newRow(query) << QString::fromUtf8(expected);
}

} // namespace

// The class comes first because moc loses its way in raw strings that hold an odd number of quotes.
class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatPeopleType_data();
    void readsWhatPeopleType();
    void errorsPointAtTheColumn_data();
    void errorsPointAtTheColumn();
    void refusesOnlyAbsurdNesting();
    void takesLongChainsAndLists();
    void patternsWithManyWildcardsFinish();
    void quotingKeepsAnyText();
    void idBoundsHoldAllThatTheQueryNeeds_data();
    void idBoundsHoldAllThatTheQueryNeeds();
};

void LanguageTest::readsWhatPeopleType_data()
{
    addCases({
        {" \t", "1 2 3 4 5 6 7 8"},
        {"station and class in (G, K) and not mass > 3", "1 3"},
        {"MASS == 1 || Mass>=7&&!station", "1 8"},
        {"mass ≥ 2 & mass ≤ 4 & mass ≠ 3", "2 4"},
        {"mass <> 1 and mass < 2.5e0", "2"},
        {"magnitude<-7 or magnitude = −1 or mass = '2'", "1 2 8"},
        {"station = no and class not in [g,]", "2 4 6 8"},
        {"class in ()", ""},
        {"class ~ 'g*' and spectral < H", "1 3 5 7"},
        {"name = TX-82", "2 8"},
        {"name = o'neil", "3"},
        {R"(name = 'O\'Neil')", "3"},
        {"name = “alpha centauri” or name = ‘sol’ or name = „O'Neil“", "1 3 6"},
        {"name\u00a0=\u00a0СИРИУС", "4"},
        {"name = 🌟e\u0301", "7"},
        {"name ~ ??", "7"},
        {"name ~ с?р*С", "4"},
        {"name ~ tx", ""},
        {"name !~ *l*", "2 4 5 7 8"},
        {R"(name ~ "*\**")", "5"},
        {R"(name ~ "*\?\\")", "5"},
        {R"(name = "a*b?\\")", "5"},
        {"quadrant = 3-3 and sector = 1-0", "2"},
        {"address = '#outside Alpha Centauri'", "6"},
        {R"(within(20, "Sol"))", "1 2 3"},
        {"WITHIN (10, id:4) and id != 4", "3 5"},
        {"within(5, 50, -3, 4)", "5"},
    });
}

void LanguageTest::readsWhatPeopleType()
{
    QFETCH(QString, expected);
    QCOMPARE(answer(eightStars(), QTest::currentDataTag()), expected);
}

void LanguageTest::errorsPointAtTheColumn_data()
{
    addCases({
        {"station and mas > 1", R"(13: There is no field "mas". Did you mean "mass"?)"},
        {"name = '🌟é' or nmae = x", R"(16: There is no field "nmae". Did you mean "name"?)"},
        {"system_seed = 1", "1: There is no field"},
        {R"(mass > "x")", R"(8: "x" is not a number.)"},
        {"mass > nan", R"(8: "nan" is not a number.)"},
        {"mass > 1,5", R"(9: Expected "and" or "or" instead of ",".)"},
        {"mass >", "7: A value is missing"},
        {"name = and station", "8: A value is missing"},
        {"mass", R"(5: "mass" must be compared)"},
        {"mass ~ 1*", "6: Only text"},
        {"class < G", R"(7: The values of "class" have no order.)"},
        {"class = G2V", R"(9: "G2V" is not one of O, B)"},
        {"class = G or K", "14: Each condition begins with a field"},
        {"station and G", "13: To match the stars that have this value, write class = G."},
        {"1 < mass", "1: Each condition begins with a field"},
        {"class in G, K", "10: A list in brackets is missing"},
        {"class in (G K)", "13: A comma is missing"},
        {"class in (G, K", "10: This bracket is never closed."},
        {"class not G", R"(11: After a field, "not")"},
        {"station = maybe", R"(11: "maybe" is neither true nor false.)"},
        {"not (station or (mass > 1)", "5: This bracket is never closed."},
        {"station)", "8: This bracket was never opened."},
        {"station and", "12: A condition is missing"},
        {"name = Alpha Centauri", R"(14: Expected "and" or "or" before "Centauri".)"},
        {"name = TX-*", R"(8: "TX-*" looks like a pattern.)"},
        {R"(name = "Sol\)", "8: This quote is never closed."},
        {R"(name = "a\b")", "10: This is not an escape."},
        {"witin(4, Sol)", R"(1: There is no function "witin".)"},
        {"within(4)", "1: Give a distance"},
        {"within(-4, Sol)", "8: A distance cannot be negative."},
        {"within(4, Vega)", R"(11: There is no star named "Vega".)"},
        {"within(4, TX-82)", "11: 2 stars are named"},
        {"id = 0 and within(4, id:9)", "22: There is no star with id 9."},
    });
}

void LanguageTest::errorsPointAtTheColumn()
{
    QFETCH(QString, expected);
    expected = u"Column "_s + expected.insert(expected.indexOf(u':'), u" of the query");
    QCOMPARE(answer(eightStars(), QTest::currentDataTag()).left(expected.size()), expected);
}

void LanguageTest::refusesOnlyAbsurdNesting()
{
    const Galaxy galaxy = eightStars();
    const auto nested = [&](const QString& opening, const QString& closing, int depth) {
        return answer(galaxy, (opening.repeated(depth) + u"id = 2"_s + closing.repeated(depth)).toStdString());
    };
    QCOMPARE(nested(u"id = 1 or mass < 5 and ("_s, u")"_s, 100), u"1 2");
    QCOMPARE(nested(u"not "_s, {}, 100), u"2");
    QVERIFY(nested(u"("_s, u")"_s, 10'000).contains(u"nested only 100 deep"));
    QVERIFY(nested(u"not "_s, {}, 10'000).contains(u"nested only 100 deep"));
}

void LanguageTest::takesLongChainsAndLists()
{
    std::string anyOf = "name = Sol";
    std::string allOf = "station";
    std::string list = "id in (2";
    for (int number = 50'000; number >= 7; --number) {
        anyOf += " or id = " + std::to_string(number) + " or name = S" + std::to_string(number);
        allOf += " and mass < " + std::to_string(number);
        list += ',' + std::to_string(number);
    }
    QCOMPARE(answer(eightStars(), anyOf), u"1 7 8");
    QCOMPARE(answer(eightStars(), allOf), u"1 3 5");
    QCOMPARE(answer(eightStars(), list + ')'), u"2 7 8");
}

/// A matcher that tried every way to share the text between the asterisks would never finish.
void LanguageTest::patternsWithManyWildcardsFinish()
{
    const Galaxy galaxy = namedGalaxy({std::string(999, 'a'), std::string(999, 'a') + 'b'});
    QCOMPARE(answer(galaxy, "name ~ " + u"*a"_s.repeated(200).toStdString() + "*b"), u"2");
}

void LanguageTest::quotingKeepsAnyText()
{
    const std::vector<std::string> names{"*", "?", "\\", "\"", "'", "”", "\n", "\\n", "and", ") or (", " "};
    const Galaxy galaxy = namedGalaxy(names);
    for (Row row = 0; row < names.size(); ++row) {
        QCOMPARE(answer(galaxy, "name = " + quoteText(names[row])), idList(galaxy, {row}));
        std::vector<Row> holders = galaxy.stars().rows();
        std::erase_if(holders, [&](Row other) { return names[other].find(names[row]) == std::string::npos; });
        QCOMPARE(answer(galaxy, "name ~ " + containsPattern(names[row])), idList(galaxy, holders));
    }
}

void LanguageTest::idBoundsHoldAllThatTheQueryNeeds_data()
{
    addCases({
        {"id = 7", "7 to 7"},
        {"id in (9, 3) and station", "3 to 9"},
        {"id = 3 or id = 12", "3 to 12"},
        {"id > 4 and not id >= 9.5", "5 to 9"},
        {"id = 3 and within(5, id:20)", "3 to 20"},
        {"id = 3 and within(5, 0, 0, 0)", "3 to 3"},
        {"id = 3 and within(5, Sol)", "1 to 2147483647"},
        {"id = 3 or station", "1 to 2147483647"},
        {"id != 3", "1 to 2147483647"},
        {"id < -1e300", "1 to 1"},
    });
}

void LanguageTest::idBoundsHoldAllThatTheQueryNeeds()
{
    QFETCH(QString, expected);
    const IdRange ids = Query::parse(QTest::currentDataTag(), Chart())->idBounds();
    QCOMPARE(u"%1 to %2"_s.arg(int(ids.first)).arg(int(ids.last)), expected);
}

QTEST_GUILESS_MAIN(LanguageTest)
#include "LanguageTest.moc"
