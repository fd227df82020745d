#include "ops/stars/Fields.h"

#include "model/FieldValues.h"
#include "ops/exporting/Export.h"
#include "ops/importing/Import.h"
#include "support/Checks.h"
#include "support/DesignedGalaxy.h"
#include "support/PlacedStars.h"
#include "support/ScratchFolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace starwright;

namespace {

using enum FieldType;

std::string textOf(const Galaxy& galaxy, Row row, std::string_view field)
{
    return formatValue(fieldValue(galaxy, row, galaxy.fields().find(field).value()));
}

/// An operation pins the stars that are referred to, which makes no difference here.
Galaxy pinnedGalaxy()
{
    const Galaxy galaxy = designedGalaxy(300);
    return after(galaxy, {.edits = {{Field::Pinned, galaxy.ids(galaxy.stars().rows()), Column<std::uint8_t>(300, 1)}}});
}

Result<Outcome> change(const Galaxy& galaxy, const ChangeField& request)
{
    Progress progress;
    return changeField(galaxy, request, progress);
}

Result<Outcome> importInto(const Galaxy& galaxy, const QByteArray& sheet, const ImportOptions& options = {})
{
    const ScratchFolder folder;
    Progress progress;
    return importStars(galaxy, {.paths = {folder.write(sheet)}, .options = options}, progress);
}

} // namespace

/// Custom fields, tags and factions in their own operations, and in exports and imports.
class FieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void faultyDefinitionIsRefused()
    {
        const Galaxy galaxy = designedGalaxy(2);
        const std::vector<std::pair<CustomField, const char*>> cases{
            {{"quest giver"}, "letters, digits"},
            {{"2nd"}, "begin with a letter"},
            {{""}, "begin with a letter"},
            {{"Mass"}, "built-in"},
            {{"system_seed"}, "built-in"},
            {{"AND"}, "use this word"},
            {{"bodies"}, "use this word"},
            {{"Motto"}, "Another field"},
            {{"a", Text, 0}, "has a range"},
            {{"a", Integer, 0.5}, "whole number"},
            {{"a", Number, 2, 1}, "above the maximum"},
            {{"a", Choice}, "at least one"},
            {{.name = "a", .type = Choice, .choices = {"é", "É"}}, "twice"},
            {{.name = "a", .type = Number, .max = 1, .defaultValue = 2.0}, "default does not fit"},
            {{.name = "a", .type = Star, .defaultValue = 1}, "always no star"},
        };
        for (const auto& [field, cause] : cases)
            VERIFY_ERROR(defineField(galaxy, field), cause);
        VERIFY_OK(defineField(galaxy, {"सुरक्षा_2"}));
    }

    void valuesSurviveTheWayToTextAndBack()
    {
        const Galaxy start = pinnedGalaxy();
        for (const char* name : {"tier", "visited", "economy", "banner"}) {
            const CustomField field = findCustomField(start.chart(), name).value();
            const Galaxy asText = after(start, change(start, {name, {"other"}})->changes);
            QCOMPARE(textOf(asText, 7, "other"), textOf(start, 7, name));
            QCOMPARE(difference(after(asText, change(asText, {"other", field})->changes), start), QString());
        }
    }

    void starsAndFiltersFollowNewNamesAndUndoRestoresThem()
    {
        Galaxy start = pinnedGalaxy();
        ChangeSet filter{.chart = start.chart()};
        filter.chart->savedFilters = {{"mines", "economy = mining"}};
        start.swap(filter);
        ChangeField request{"economy", findCustomField(start.chart(), "economy").value()};
        request.definition.name = "work";
        request.renamedChoices = {{"mining", "trade"}, {"trade", "mining"}};

        Galaxy galaxy = start;
        ChangeSet changes = change(start, request)->changes;
        galaxy.swap(changes);
        for (const Row row : galaxy.stars().rows())
            QCOMPARE(textOf(galaxy, row, "work") == "trade", textOf(start, row, "economy") == "mining");
        QCOMPARE(QString::fromStdString(galaxy.chart().savedFilters[0].query).remove(u'"'), u"work = trade"_s);
        galaxy.swap(changes);
        QCOMPARE(difference(galaxy, start), QString());
    }

    void changeThatLosesSomethingIsRefused()
    {
        const Galaxy galaxy = designedGalaxy(300);
        VERIFY_ERROR(change(galaxy, {"tier", {"tier", Integer, 1, 4}}), "does not fit. 5 is outside the range");
        VERIFY_ERROR(change(galaxy, {"economy", {.name = "economy", .type = Choice, .choices = {"trade"}}}), "(id ");
        VERIFY_ERROR(removeField(galaxy, "security"), "The saved filter \"unsafe\"");
        VERIFY_ERROR(removeField(galaxy, "mass"), "built in");
    }

    void removalIsUndone()
    {
        const Galaxy start = designedGalaxy(300);
        Galaxy galaxy = start;
        ChangeSet changes = removeField(start, "MOTTO")->changes;
        galaxy.swap(changes);
        QVERIFY(!galaxy.fields().find("motto"));
        galaxy.swap(changes);
        QCOMPARE(difference(galaxy, start), QString());
    }

    void exportHasNothingPrivateOrDangling()
    {
        const Galaxy galaxy = designedGalaxy(100);
        const ScratchFolder folder;
        Progress progress;
        const StarSet stars = galaxy.stars() - StarSet::of(Row{1}) - StarSet::of(Row{99});
        const ExportPreset preset{.path = folder.filePath(u"a.json"_s).toStdString(),
                                  .where = "id != " + std::to_string(int(galaxy.id(1)))
                                           + " and id != " + std::to_string(int(galaxy.id(99)))};
        const QString warnings = exportGalaxy(galaxy, preset, {}, progress)->warnings.join(u' ');
        QVERIFY(warnings.contains(u"were left out: notes, 秘密.") && warnings.contains(u"outside the export"));

        const QJsonDocument json = QJsonDocument::fromJson(folder.read(u"a.json"_s));
        QCOMPARE(json[u"factions"][0][u"capital"], QJsonValue());
        for (int index = 0; const Row row : stars.rows()) {
            const QJsonValue star = json[u"stars"][index++];
            QVERIFY(star[u"秘密"].isUndefined() && star[u"pinned"].isUndefined());
            QCOMPARE(star[u"giver"], textOf(galaxy, row, "giver") == "1" ? QJsonValue(1) : QJsonValue());
            QCOMPARE(star[u"tags"].toVariant().toStringList().join(u", ").toStdString(), textOf(galaxy, row, "tags"));
            QVERIFY(star[u"tags"].isArray());
        }
    }

    void ownCsvComesBackWhole()
    {
        constexpr Row count = 200;
        const Galaxy galaxy = designedGalaxy(count);
        const ScratchFolder folder;
        Progress progress;
        const QString path = folder.filePath(u"a.csv"_s);
        exportGalaxy(galaxy, {.path = path.toStdString(), .includesPrivate = true}, {}, progress).value();

        const Galaxy fresh = importGalaxy({{path}}, progress)->galaxy;
        QCOMPARE(fresh.chart().factions.size(), 2U);
        QVERIFY(fresh.chart().factions[0].color != fresh.chart().factions[1].color);
        // Without its mark, the sheet adds stars rather than matching them.
        const QByteArray marked = folder.read(u"a.csv"_s);
        const Galaxy doubled = after(galaxy, importInto(galaxy, "id" + marked.mid(marked.indexOf(',')))->changes);
        QVERIFY(doubled.chart() == galaxy.chart());
        for (Row row = 0; row < count; ++row) {
            for (const char* name : {"faction", "tags"})
                QCOMPARE(textOf(fresh, row, name), textOf(galaxy, row, name));
            for (const char* name : {"faction", "motto", "tier", "security", "visited", "economy", "banner", "秘密"})
                QCOMPARE(textOf(doubled, count + row, name), textOf(galaxy, row, name));
            const int giver = std::stoi(textOf(galaxy, row, "giver"));
            QCOMPARE(std::stoi(textOf(doubled, count + row, "giver")),
                     giver == noStar ? 0 : int(doubled.id(count + giver - 1)));
        }
    }

    void sheetFillsFieldsAsAWriterSpellsThem()
    {
        const Galaxy start = designedGalaxy(2);
        const Galaxy galaxy = after(start, importInto(start,
                                                      "Name;x;y;Faction;Tags;Risk;Economy;Giver\n"
                                                      "Alpha;1,5;2;outer league;b,a,B;0,25;MINING;beta\n"
                                                      "Beta;3;4;Guild;;NA;NA;id:1\n",
                                                      {.columns = {{"security", "Risk"}}})
                                               ->changes);
        const auto line = [&](Row row) {
            std::string text;
            for (const char* name : {"faction", "tags", "security", "economy", "tier", "giver"})
                text += textOf(galaxy, row, name) + '|';
            return text;
        };
        QCOMPARE(line(2), "Outer League|a, b|0.25|mining|1|" + textOf(galaxy, 3, "id") + '|');
        QCOMPARE(line(3), "Guild||0.5||1|1|");
        QCOMPARE(textOf(galaxy, 0, "pinned"), "true");
        QCOMPARE(galaxy.chart().factions.back().name, "Guild");

        VERIFY_ERROR(importInto(start, "x,y,security\n1,2,7\n"), ":2: column \"security\": 7 is outside");
        VERIFY_ERROR(importInto(start, "x,y,giver\n1,2,Nowhere\n"), "There is no star \"Nowhere\"");
        VERIFY_OK(importInto(start, "x,y,giver\n1,2,Nowhere\n", {.skipBadRows = true}));
    }
};

QTEST_GUILESS_MAIN(FieldsTest)
#include "FieldsTest.moc"
