#include "ops/stars/Paste.h"

#include "core/Random.h"
#include "core/Text.h"
#include "model/FieldValues.h"
#include "ops/stars/CopyNames.h"
#include "ops/stars/Edit.h"
#include "query/RepeatedNames.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

/// Copies and pastes by way of the clipboard's bytes.
Result<Outcome> paste(const Galaxy& target, const Galaxy& source, const StarSet& stars, Vec3 offsetLy = Vec3(0))
{
    Progress progress;
    const QByteArray bytes = Clipping{source, stars}.toBytes(progress).value();
    return pasteStars(target, {Clipping::fromBytes(bytes, progress).value(), offsetLy}, progress);
}

Value valueOf(const Galaxy& galaxy, Row row, std::string_view field)
{
    return fieldValue(galaxy, row, galaxy.fields().find(field).value());
}

/// Ten stars, of which the first refers to the second, and the second, which is locked, to the last.
Galaxy linkedGalaxy()
{
    Galaxy galaxy = designedGalaxy(10);
    const Field giver = galaxy.fields().find("giver").value();
    galaxy = after(galaxy, editStars(galaxy, {StarSet::of(0), {{giver, std::int64_t{2}}}})->changes);
    const EditStars second{StarSet::of(1),
                           {{giver, std::int64_t{10}}, {Field::Faction, "Outer League"}, {Field::Locked, true}}};
    return after(galaxy, editStars(galaxy, second)->changes);
}

Galaxy galaxyWith(const CustomField& field)
{
    return {{.chart = {.customFields = {field}}}, sampleStars(5, 1)};
}

} // namespace

class PasteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anotherGalaxyGetsEveryValueAndUndoTakesAllAway()
    {
        const Galaxy source = designedGalaxy(200);
        const Galaxy original = sampleGalaxy(50, 7);
        Galaxy galaxy = original;
        ChangeSet changes = paste(galaxy, source, source.stars())->changes;
        galaxy.swap(changes);
        const FieldMask renewed{Field::Id, Field::Pinned, Field::HandEdits};
        for (const FieldInfo& info : source.fields()) {
            for (Row row = 0;
                 row < 200 && info.isStored() && info.type != FieldType::Star && !renewed.contains(info.field); ++row)
                QVERIFY2(fieldValue(galaxy, 50 + row, info.field) == fieldValue(source, row, info.field),
                         info.name.c_str());
        }
        QCOMPARE(flaggedStars(galaxy, Field::Pinned), galaxy.stars() - original.stars());
        QVERIFY(galaxy.chart().customFields == source.chart().customFields);
        QVERIFY(galaxy.chart().learnedStyles == source.chart().learnedStyles);
        QCOMPARE(galaxy.chart().factions.front().capital, galaxy.id(51));
        galaxy.swap(changes);
        QCOMPARE(difference(galaxy, original), QString());
    }

    void referencesFollowTheCopiesAndLeaveNoGalaxy()
    {
        const Galaxy source = linkedGalaxy();
        for (const Galaxy& target : {source, sampleGalaxy(10)}) {
            const Galaxy galaxy = after(target, paste(target, source, StarSet::firstRows(2), {0.1, 0, 0})->changes);
            const bool isSame = target.header().identity == source.header().identity;
            QCOMPARE(galaxy.starCount(), 12);
            QVERIFY(valueOf(galaxy, 10, "giver") == Value(std::int64_t(galaxy.id(11))));
            QVERIFY(valueOf(galaxy, 11, "giver") == Value(isSame ? std::int64_t{10} : noStar));
            QVERIFY(valueOf(galaxy, 11, "locked") == Value(false));
            QVERIFY(glm::distance(galaxy.position(10), source.position(0) + Vec3(0.1, 0, 0)) < 1e-8);
        }
    }

    void copiesWithinAGalaxyGetUnusedNames()
    {
        Galaxy galaxy = galaxyOf({{"Sol", {}}, {"SOL (2)", {}}, {"", {}}, {"Émile", {}}});
        for (int count = 0; count < 3; ++count)
            galaxy = after(galaxy, paste(galaxy, galaxy, galaxy.stars())->changes);
        QCOMPARE(galaxy.name(4), "Sol (3)");
        QCOMPARE(galaxy.name(6), "");
        QCOMPARE(galaxy.name(7), "Émile (2)");
        QVERIFY(repeatedNames(galaxy.table().typed<std::string_view>(Field::Name)).empty());
    }

    void eachCopyGetsTheFirstFreeNumber()
    {
        Random random(5);
        std::set<std::string> taken{"sol (4)", "sol (12)", "vega"};
        const Galaxy galaxy = galaxyOf({{"SOL (4)", {}}, {"sol (12)", {}}, {"Vega", {}}});
        TextColumn wanted;
        TextColumn expected;
        for (int count = 0; count < 300; ++count) {
            const std::string stem = std::array{"Sol", "SOL", "Vega", "Vega (1)"}.at(random.below(4));
            const auto numbered = [&](std::uint32_t number) { return stem + " (" + std::to_string(number) + ')'; };
            std::string name = random.below(2) == 0 ? stem : numbered(2 + random.below(200));
            wanted.append(name);
            for (std::uint32_t number = 2; !taken.insert(foldCase(name)).second; ++number)
                name = numbered(number);
            expected.append(name);
        }
        const TextColumn unused = withUnusedNames(galaxy, wanted);
        for (Row row = 0; row < wanted.size(); ++row)
            QCOMPARE(unused[row], expected[row]);
    }

    void fieldsMergeOrRefuse()
    {
        const Galaxy source = designedGalaxy(100);
        const auto pasteInto = [&](const CustomField& field) {
            return paste(galaxyWith(field), source, source.stars());
        };
        VERIFY_ERROR(pasteInto({.name = "Tier"}), "\"tier\" is of type integer");
        VERIFY_ERROR(pasteInto({.name = "tier", .type = FieldType::Integer, .max = 2}), "outside the range");
        const Result<Outcome> merged = pasteInto({.name = "ECONOMY", .type = FieldType::Choice, .choices = {"Trade"}});
        const std::vector<std::string> choices{"Trade", "a,\"b\"", "mining"};
        QVERIFY(merged->changes.chart->customFields.front().choices == choices);
        VERIFY_ERROR(paste(source, source, source.stars(), {1e13, 0, 0}), "outside the range");
    }

    void damagedBytesAreRefused()
    {
        Progress progress;
        const Galaxy source = designedGalaxy(100);
        const QByteArray bytes = Clipping{source, source.stars()}.toBytes(progress).value();
        for (const QByteArray& bad : {QByteArray(), QByteArray("stars"), bytes.left(bytes.size() / 2),
                                      QByteArray(bytes).replace("#ff0000", "#gg0000")})
            VERIFY_ERROR(Clipping::fromBytes(bad, progress), "cannot be read");
    }
};

QTEST_GUILESS_MAIN(PasteTest)
#include "PasteTest.moc"
