#include "model/FieldValues.h"
#include "store/ScratchFile.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

template <class Change>
Result<Done> saveChart(LoadedGalaxy& open, Change change)
{
    ChangeSet changes{.chart = open.galaxy.chart()};
    change(*changes.chart);
    return applyAndSave(open, changes);
}

Value valueOf(const Galaxy& galaxy, int id, std::string_view field)
{
    return fieldValue(galaxy, galaxy.rowOf(StarId{id}).value(), galaxy.fields().find(field).value());
}

/// Adds, removes or retypes a field, or changes its default.
void changeRandomField(Chart& chart, Random& random)
{
    std::vector<CustomField>& fields = chart.customFields;
    const std::string name = "f" + std::to_string(random.below(4));
    const auto found = std::ranges::find(fields, name, &CustomField::name);
    const CustomField fresh =
        random.chance(0.5)
            ? CustomField{.name = name, .type = FieldType::Integer, .defaultValue = std::int64_t{random.below(9)}}
            : CustomField{.name = name, .defaultValue = std::to_string(random.below(9))};
    if (found == fields.end())
        fields.insert(fields.begin() + random.below(3), fresh);
    else if (random.chance(0.3))
        fields.erase(found);
    else
        *found = fresh;
}

} // namespace

/// Custom fields, factions and the rest of the design in the file.
class CustomFieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wholeDesignComesBack()
    {
        const Galaxy galaxy = designedGalaxy(20'000);
        const ScratchFile file(galaxy);
        QCOMPARE(difference(file.load()->galaxy, galaxy), QString());
        QCOMPARE(
            file.sql("SELECT count(*) FROM stars WHERE giver = 0; SELECT choices FROM fields WHERE name = 'economy'"),
            u"0|[\"mining\",\"trade\",\"a,\\\"b\\\"\"]"_s);
    }

    void mostFieldsFit()
    {
        Chart chart = sampleGalaxy(1).chart();
        while (chart.customFields.size() < CustomField::maxCount)
            chart.customFields.push_back({"f" + std::to_string(chart.customFields.size())});
        const Galaxy galaxy({.chart = chart}, sampleStars(100, 1));
        QCOMPARE(difference(ScratchFile(galaxy).load()->galaxy, galaxy), QString());
    }

    void fileFollowsRandomChangesOfFields_data()
    {
        QTest::addColumn<Row>("count");
        QTest::addColumn<bool>("hasAdditions");
        QTest::newRow("in place") << Row{30} << false;
        QTest::newRow("replaced") << Row{1100} << false;
        QTest::newRow("with additions") << Row{1100} << true;
    }
    void fileFollowsRandomChangesOfFields()
    {
        QFETCH(Row, count);
        QFETCH(bool, hasAdditions);
        const ScratchFile file(designedGalaxy(count));
        if (hasAdditions) {
            file.sql("ALTER TABLE stars ADD loot; UPDATE stars SET loot = id; CREATE INDEX by_loot ON stars (loot);"
                     "CREATE VIEW rich AS SELECT id FROM stars WHERE loot = id; CREATE VIEW top AS SELECT * FROM rich");
        }
        LoadedGalaxy open = file.load().value();
        Random random(count);
        for (int step = 0; step < 20; ++step) {
            ChangeSet changes{.chart = open.galaxy.chart()};
            changeRandomField(*changes.chart, random);
            for (int saves = random.chance(0.3) ? 2 : 1; saves > 0; --saves) { // The second undoes the first.
                applyAndSave(open, changes).value();
                QCOMPARE(difference(file.load()->galaxy, open.galaxy), QString());
            }
        }
        if (hasAdditions)
            QCOMPARE(file.sql("SELECT count(*) FROM top"), QString::number(count));
        file.sql("UPDATE stars SET x = 1");
        VERIFY_ERROR(saveChart(open, [](Chart&) {}), "Another program has changed the file");
    }

    void newDefaultReachesPlainSqlAndSparesOldValues()
    {
        const Galaxy galaxy = designedGalaxy(50);
        const ScratchFile file(galaxy);
        file.sql("CREATE INDEX by_security ON stars (security)");
        LoadedGalaxy part = file.load({StarId{3}, StarId{3}}).value();
        saveChart(part, [](Chart& chart) {
            chart.customFields[2].defaultValue = 0.25;
            chart.customFields.push_back({.name = "level", .type = FieldType::Integer, .min = 7});
        }).value();
        file.sql("INSERT INTO stars (name) VALUES ('Haven')");

        const Galaxy loaded = file.load()->galaxy;
        QCOMPARE(valueOf(loaded, 51, "security"), Value(0.25));
        for (int id = 1; id <= 50; ++id) {
            QCOMPARE(valueOf(loaded, id, "security"), valueOf(galaxy, id, "security"));
            QCOMPARE(valueOf(loaded, id, "level"), Value(7));
        }
    }

    void partOfAGalaxyCannotStrandTheRest()
    {
        const ScratchFile file(designedGalaxy(50));
        const QByteArray bytes = file.bytes();
        for (void (*change)(Chart&) :
             {+[](Chart& chart) { chart.customFields[0].name = "saying"; },
              +[](Chart& chart) { chart.customFields[1].max = 4; }, +[](Chart& chart) { chart.factions.pop_back(); }}) {
            LoadedGalaxy part = file.load({StarId{60}, StarId{60}}).value();
            VERIFY_ERROR(saveChart(part, change), "Only a part of the galaxy is loaded");
        }
        QCOMPARE(file.bytes(), bytes);
    }

    void othersAdditionsInTheWayAreNamed()
    {
        const ScratchFile file(designedGalaxy(5));
        file.sql("ALTER TABLE stars ADD Loot; CREATE INDEX by_motto ON stars (motto)");
        LoadedGalaxy open = file.load().value();
        VERIFY_ERROR(saveChart(open, [](Chart& chart) { chart.customFields.push_back({"loot"}); }),
                     "has added a column \"loot\"");
        open = file.load().value();
        VERIFY_ERROR(saveChart(open, [](Chart& chart) { chart.customFields.clear(); }), "\"by_motto\"");
    }

    void factionAndItsStarsAreOneSaveThatKeepsOthersColumns()
    {
        const ScratchFile file(designedGalaxy(5));
        file.sql("ALTER TABLE factions ADD lore; UPDATE factions SET lore = 'of ' || name");
        LoadedGalaxy open = file.load().value();
        ChangeSet changes{.edits = {{Field::Faction, {StarId{1}}, TextColumn(1, "Guild")}},
                          .chart = open.galaxy.chart()};
        changes.chart->factions.insert(changes.chart->factions.begin(), {"Guild", "#00ff00"});
        applyAndSave(open, changes).value();
        QCOMPARE(difference(file.load()->galaxy, open.galaxy), QString());
        QCOMPARE(file.sql("SELECT lore FROM factions ORDER BY position"), u"|of Outer League|of 帝国"_s);
    }

    void danglingReferenceReadsAsNone()
    {
        const ScratchFile file(designedGalaxy(9));
        file.sql("UPDATE stars SET giver = iif(id = 3, 2, 9); DELETE FROM stars WHERE id = 2");
        for (const IdRange ids : {IdRange(), IdRange{StarId{3}, StarId{4}}}) {
            const Galaxy galaxy = file.load(ids)->galaxy;
            QCOMPARE(valueOf(galaxy, 3, "giver"), Value(noStar));
            QCOMPARE(valueOf(galaxy, 4, "giver"), Value(9));
            QCOMPARE(galaxy.chart().factions[0].capital, std::nullopt);
        }
    }

    void faultyDesignIsExplained_data()
    {
        QTest::addColumn<QByteArray>("edit");
        QTest::addColumn<QByteArray>("cause");
        const auto add = [](const char* edit, const char* cause) {
            QTest::newRow(edit) << QByteArray(edit) << QByteArray(cause);
        };
        add("UPDATE fields SET type = 'date'", R"(Table "fields": There is no type "date")");
        add("UPDATE fields SET name = 'Mass' WHERE name = 'tier'", "A built-in field has this name");
        add("UPDATE fields SET min = 9 WHERE name = 'tier'", "is above the maximum");
        add("UPDATE fields SET default_value = 2 WHERE name = 'security'", "outside the range");
        add("UPDATE fields SET choices = 'a,b'", "JSON array");
        add("INSERT INTO fields (name, type) VALUES ('lost', 'text')", "no such column: lost");
        add("UPDATE factions SET name = 'Same'", "\"Same\" is used twice");
        add("UPDATE factions SET color = 'reddish'", "is not a colour");
        add("UPDATE stars SET economy = 'piracy'", "Star 1, column \"economy\"");
    }
    void faultyDesignIsExplained()
    {
        QFETCH(QByteArray, edit);
        QFETCH(QByteArray, cause);
        const ScratchFile file(designedGalaxy(5));
        file.sql(edit.constData());
        VERIFY_ERROR(file.load(), cause);
    }
};

QTEST_GUILESS_MAIN(CustomFieldsTest)
#include "CustomFieldsTest.moc"
