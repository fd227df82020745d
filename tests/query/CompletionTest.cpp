#include "query/Completion.h"

#include "SmallDesignedGalaxy.h"
#include "core/Random.h"
#include "core/Text.h"
#include "query/Query.h"
#include "support/Checks.h"

using namespace starwright;

namespace {

/// The query once the first suggestion has been taken, with the cursor at its `^`; empty if there is none.
QString completed(const QString& marked)
{
    std::u32string text = marked.toStdU32String();
    const std::size_t cursor = text.find(U'^');
    text.erase(cursor, 1);
    const Completions found =
        completeQuery(smallDesignedGalaxy(), QString::fromStdU32String(text).toStdString(), cursor);
    if (found.suggestions.empty())
        return {};
    return QString::fromStdU32String(
        text.replace(found.start, found.length, toQString(found.suggestions.front().text).toStdU32String()));
}

} // namespace

class CompletionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void offersWhatFitsAtTheCursor()
    {
        for (const auto& [typed, expected] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"SECU^", "security "},
                 {"not (x > 1 or hab^", "not (x > 1 or habitable "},
                 {"ma^ss > 1", "magnitude  > 1"},
                 {"far^", "filter(\"Far Ports\") "},
                 {"filter(^", "filter(\"Far Ports\""},
                 {"mass ^", "mass = "},
                 {"station ^", "station and "},
                 {"class n^", "class not in ("},
                 {"mass > 1 o^", "mass > 1 or "},
                 {"mass > ^", ""},
                 {"faction=^", "faction=\"Outer League\""},
                 {"faction = \"outer l^", "faction = \"Outer League\""},
                 {"faction = 'e^x' and pinned", "faction = Empire and pinned"},
                 {"faction = 'Empire'^", ""},
                 {"economy not in (mining, te^)", "economy not in (mining, \"high tech\")"},
                 {"name = '🌟' or tags = sp^", "name = '🌟' or tags = \"Spice port\""},
                 {"sector = re^", "sector = \"The Reach\""},
                 {"within(5, sola^", "within(5, \"Solace 🌟\""},
                 {"within(sol^", ""},
                 {"giver = tw^", "giver = id:4"},
                 {"name = tw^", "name = Twin"}})
            QCOMPARE(completed(QString::fromUtf8(typed)), QString::fromUtf8(expected));
    }

    void staysWithinAnyText()
    {
        const Galaxy galaxy = smallDesignedGalaxy();
        const QStringList pieces = u"tags|giver|within|filter|(|)|,|'|\"|\\| |=|not|in|and|🌟|“|s"_s.split(u'|');
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            QString text;
            for (std::uint32_t count = random.below(8); count > 0; --count)
                text += pieces[random.below(pieces.size())];
            const auto length = std::size_t(text.toUcs4().size());
            const std::size_t cursor = random.below(length + 1);
            const Completions found = completeQuery(galaxy, text.toStdString(), cursor);
            QVERIFY2(found.suggestions.empty()
                         || (found.start <= cursor && cursor <= found.start + found.length
                             && found.start + found.length <= length),
                     qPrintable(text));
            const std::optional<FaultyPart> fault = findFault(galaxy, text.toStdString(), true);
            QVERIFY2(!fault || fault->start + fault->length <= length, qPrintable(text));
        }
    }

    void aFaultCoversItsWord()
    {
        const auto faultyText = [](const QString& query) {
            const FaultyPart fault = findFault(smallDesignedGalaxy(), query.toStdString(), true).value();
            return QString::fromStdU32String(query.toStdU32String().substr(fault.start, fault.length));
        };
        QCOMPARE(faultyText(u"name = 🌟 or mas > 1"_s), u"mas");
        QCOMPARE(faultyText(u"giver in (Sol, 'No Such') and pinned"_s), u"'No Such'");
        QCOMPARE(faultyText(u"tint = orange"_s), u"orange");
        QCOMPARE(faultyText(u"tags < a"_s), u"<");
        QCOMPARE(faultyText(u"filter(Near) or x > 1"_s), u"Near");
        QCOMPARE(faultyText(u"name = 'open end"_s), u"'open end");
        QCOMPARE(faultyText(u"inside(0, 0, 1, 1)"_s), u"inside");
    }
};

QTEST_GUILESS_MAIN(CompletionTest)
#include "CompletionTest.moc"
