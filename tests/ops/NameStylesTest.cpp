#include "core/Text.h"
#include "generate/RudeWords.h"
#include "ops/names/LearnedStyles.h"
#include "ops/names/NameSupply.h"
#include "support/Checks.h"

#include <QRegularExpression>

#include <unordered_set>

using namespace starwright;

class NameStylesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void builtInStylesAreDistinctAndShortAtFirst()
    {
        const std::vector<std::string> styles = nameStyleNames({});
        QVERIFY(styles.size() >= 6);
        std::unordered_set<std::string> seen;
        for (const std::string& name : styles) {
            const std::vector<std::string> names = sampleNames(NameStyle::find({}, name).value(), 1000);
            seen.insert(names.begin(), names.end());
            QVERIFY(std::ranges::all_of(names, [](const std::string& text) { return text.size() <= 20; }));
        }
        QVERIFY(seen.size() > styles.size() * 999);
    }

    void builtInStylesHaveRoomForTenMillion()
    {
        for (const std::string& name : nameStyleNames({})) {
            // An even sample of the first 12 million places shows how many are gaps, repeats or mere numerals.
            const NameStyle style = NameStyle::find({}, name).value();
            std::unordered_set<std::string> seen;
            for (std::uint64_t number = 0; number < 12'000'000; number += 200) {
                if (const std::string text = style.at(5, number); !text.ends_with(" 2"))
                    seen.insert(foldCase(text));
            }
            QVERIFY2(seen.size() * 200 > 10'500'000, name.c_str());
        }
    }

    void refusesRudeWordsAndNumbers()
    {
        QVERIFY(isRude("KrozFUKath") && isRude("Nazira") && isRude("69 Velorae") && isRude("TX-1488"));
        QVERIFY(!isRude("Velaris") && !isRude("169 Velorae") && !isRude("さくら") && !isRude(""));
        const QRegularExpression rude(u"fuk|nig|shit|rape|kum|wang"_s, QRegularExpression::CaseInsensitiveOption);
        for (const std::string& style : nameStyleNames({})) {
            for (const std::string& name : sampleNames(NameStyle::find({}, style).value(), 20'000))
                QVERIFY2(!toQString(name).contains(rude), name.c_str());
        }
    }

    void aShortListGivesThousandsOfNamesLikeIt_data()
    {
        QTest::addColumn<QString>("examples");
        QTest::addColumn<QString>("form");
        QTest::newRow("Latin") << "Asgard, Vanaheim, Bifrost, Jotunheim, Midgard, Utgard, Noatun, Folkvangr"
                               << R"(\p{Lu}\p{Ll}+)";
        QTest::newRow("kana") << "さくら、ひかり、きょうと、みずほ、はやぶさ、つばめ、のぞみ、こだま、あさひ、やまびこ"
                              << R"([^ょ]\p{Hiragana}+)";
        QTest::newRow("kanji") << "東京、大阪、横浜、名古屋、札幌、神戸、福岡、広島、仙台、千葉" << R"(\p{Han}{2,5})";
        QTest::newRow("Cyrillic") << "Москва, Новгород, Самара, Казань, Владимир, Ростов, Суздаль, Калуга"
                                  << R"([А-Я][а-я]+)";
        QTest::newRow("Arabic") << "الدبران، الطائر، سهيل، الغول، المرزم، الشعرى، مرفق، الفرقد" << R"(\p{Arabic}+)";
        QTest::newRow("Devanagari") << "रोहिणी, कृत्तिका, अश्विनी, रेवती, चित्रा, विशाखा, अनुराधा, भरणी"
                                    << R"(\p{L}[\p{L}\p{M}]+)";
        QTest::newRow("words") << "Port Royal, Port Meridian, New Avalon, New Corinth, Cape Sorrow, Cape Verity"
                               << R"((Port|New|Cape) \p{Lu}\p{Ll}+)";
    }
    void aShortListGivesThousandsOfNamesLikeIt()
    {
        QFETCH(QString, examples);
        QFETCH(QString, form);
        const LearnedStyle learned{"Test", parseExamples(examples).value()};
        const QRegularExpression expected(QRegularExpression::anchoredPattern(form));
        for (const std::string& name : sampleNames(NameStyle::learn(learned).value(), 3000)) {
            QVERIFY2(toQString(name).contains(expected), name.c_str());
            QCOMPARE(std::ranges::count(learned.examples, name), 0);
        }
    }

    void anyExampleEndsInNumeralsAndNeverInALoop()
    {
        for (const char* example : {"A", "?!", "🚀", "Sussex", "7"}) {
            const NameStyle style = NameStyle::learn({"Test", {example}}).value();
            QVERIFY(countNames(style, 2000) < 2000);
            const std::vector<std::string> names = sampleNames(style, 2000);
            QCOMPARE(std::unordered_set(names.begin(), names.end()).size(), 2000);
        }
    }

    void readsListsAsPeopleWriteThem()
    {
        const std::vector<std::string> expected{"Port Royal", "D'Arcy", "Vega", "Al-Nair", "Deneb"};
        QVERIFY(parseExamples(u"\ufeff Port  Royal\r\n\r\n\"D'Arcy\", Vega;vega\n- Al-Nair\tDeneb,\n"_s).value()
                == expected);
        VERIFY_ERROR(parseExamples(QString(500, u'x')), "too long");
        VERIFY_ERROR(NameStyle::learn({"Test", {}}), "needs examples");
    }
};

QTEST_GUILESS_MAIN(NameStylesTest)
#include "NameStylesTest.moc"
