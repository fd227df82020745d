#include "core/Text.h"
#include "model/FieldValues.h"
#include "model/Tags.h"
#include "query/Names.h"
#include "query/Query.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"

#include <sqlite3.h>

using namespace starwright;

namespace {

/// One condition, in our language and in SQL.
struct Expression {
    QString query;
    QString sql;
};

QString sqlLiteral(const Value& value)
{
    QString text = toQString(formatValue(value));
    return std::holds_alternative<std::string>(value) ? u'\'' + text.toCaseFolded().replace(u'\'', u"''"_s) + u'\''
                                                      : text;
}

/// Sample stars with factions, tags, flags and a custom field of each type.
Galaxy designedGalaxy(Row count, Random& random)
{
    Galaxy galaxy = sampleGalaxy(count);
    ChangeSet design{.chart = galaxy.chart()};
    design.chart->factions = {{"Outer League"}, {"Σίριος"}, {"or"}};
    design.chart->customFields = {{"motto"},
                                  {"rank", FieldType::Integer},
                                  {"security", FieldType::Number},
                                  {"visited", FieldType::Boolean},
                                  {.name = "economy", .type = FieldType::Choice, .choices = {"Mining", "high tech"}},
                                  {"tint", FieldType::Color},
                                  {"giver", FieldType::Star}};
    const std::map<std::string, QStringList> samples{
        {"faction", {u"Outer League"_s, u"Σίριος"_s, u"or"_s, {}}},
        {"tags", {u"pirate"_s, u"Pirate den, mining"_s, u"mining, Émile, pirate"_s, u"a*"_s, {}}},
        {"pinned", {u"yes"_s, u"no"_s}},
        {"locked", {u"yes"_s, u"no"_s}},
        {"motto", {u"Per aspera"_s, u"ad astra"_s, {}}},
        {"rank", {u"-3"_s, u"0"_s, u"5000000000"_s}},
        {"security", {u"0"_s, u"0.3"_s, u"0.75"_s}},
        {"visited", {u"yes"_s, u"no"_s}},
        {"economy", {u"Mining"_s, u"high tech"_s, {}}},
        {"tint", {u"#ff8800"_s, u"#0a0"_s, {}}},
        {"giver", {u"7"_s, u"300"_s, u"8200"_s, {}}}};
    const FieldTable fields = FieldTable::of(*design.chart);
    for (const auto& [name, texts] : samples) {
        const FieldInfo& info = fields[fields.find(name).value()];
        FieldEdit edit{info.field, galaxy.ids(galaxy.stars().rows()), *info.storage};
        for (Row row = 0; row < count; ++row)
            appendValue(edit.values, info.parse(texts[random.below(texts.size())].toStdString()).value());
        design.edits.push_back(std::move(edit));
    }
    design.edits.push_back({Field::Name, {StarId{300}}, TextColumn(1, "Quest Hub")});
    galaxy.swap(design);
    return galaxy;
}

/// Writes random conditions from the values that a galaxy's stars really have.
class ExpressionWriter {
public:
    ExpressionWriter(const Galaxy& galaxy, Random& random)
        : m_galaxy(galaxy)
        , m_random(random)
        , m_rows(galaxy.stars().rows())
    {
    }

    /// Both languages bind `not` tighter than `and`, and `and` tighter than `or`, so brackets are optional.
    Expression any(int depth)
    {
        if (depth == 0 || m_random.chance(0.2))
            return term(m_random.chance(0.15) ? m_galaxy.fields()[Field::Id] : field());
        const Expression left = any(depth - 1);
        if (m_random.chance(0.2))
            return {oneOf({u"not "_s, u"NOT "_s, u"!"_s}) + left.query, u"NOT "_s + left.sql};
        if (m_random.chance(0.3))
            return {u'(' + left.query + u')', u'(' + left.sql + u')'};
        const Expression right = any(depth - 1);
        if (m_random.chance(0.5))
            return {left.query + oneOf({u" and "_s, u" && "_s}) + right.query, left.sql + u" AND "_s + right.sql};
        return {left.query + oneOf({u" Or "_s, u"||"_s}) + right.query, left.sql + u" OR "_s + right.sql};
    }

    /// A chart with more saved filters, which use each other, and which later expressions use.
    Chart chartWithFilters(int count)
    {
        Chart chart = m_galaxy.chart();
        for (int index = 0; index < count; ++index) {
            const Expression saved = any(2);
            chart.savedFilters.push_back({"Filter " + std::to_string(index), saved.query.toStdString()});
            m_filters.push_back({u"filter('FILTER %1')"_s.arg(index), u'(' + saved.sql + u')'});
        }
        return chart;
    }

private:
    QString oneOf(const QStringList& texts) { return texts[m_random.below(texts.size())]; }
    Row row() { return m_rows[m_random.below(m_rows.size())]; }

    const FieldInfo& field()
    {
        const FieldInfo& info = m_galaxy.fields()[Field(m_random.below(m_galaxy.fields().size()))];
        return info.visibility == FieldVisibility::Internal ? field() : info;
    }

    Expression literal(const FieldInfo& info)
    {
        const Value value = fieldValue(m_galaxy, row(), info.field);
        const QString text = toQString(formatValue(value));
        if (info.type == FieldType::Star) {
            const std::optional<Row> star = m_galaxy.rowOf(StarId(text.toInt()));
            if (star && m_galaxy.name(*star) == "Quest Hub")
                return {u"'quest hub'"_s, text};
            return star ? Expression{oneOf({text, u"id:"_s + text}), text} : Expression{u"''"_s, u"0"_s};
        }
        if (!std::holds_alternative<std::string>(value))
            return {text, text};
        return {toQString(quoteText(oneOf({text, text.toUpper(), text.toLower()}).toStdString())), sqlLiteral(value)};
    }

    Expression pattern(const FieldInfo& info)
    {
        Expression result;
        for (const char32_t character : toQString(formatValue(fieldValue(m_galaxy, row(), info.field))).toUcs4()) {
            if (m_random.chance(0.5))
                result.sql += QString::fromUcs4(&character, 1);
            else if (!result.sql.endsWith(u'*') || m_random.chance(0.3))
                result.sql += oneOf({u"*"_s, u"?"_s});
        }
        return {toQString(quoteText(result.sql.toStdString())), sqlLiteral(result.sql.toStdString())};
    }

    Expression list(const FieldInfo& info)
    {
        QStringList ours;
        QStringList sql;
        for (std::uint32_t count = m_random.below(6); count > 0; --count) {
            const Expression value = literal(info);
            ours.append(value.query);
            sql.append(value.sql);
        }
        return {u'(' + ours.join(u", ") + u')', u'(' + sql.join(u", ") + u')'};
    }

    Expression within()
    {
        const Row center = row();
        const Vec3 at = m_galaxy.position(center);
        const auto exact = [](double number) { return toQString(formatValue(number)); };
        const QString radius = QString::number(m_random.below(600));
        const QString place = m_random.chance(0.5) ? u"id:%1"_s.arg(int(m_galaxy.id(center)))
                                                   : u"%1, %2, %3"_s.arg(exact(at.x), exact(at.y), exact(at.z));
        return {u"within(%1, %2)"_s.arg(radius, place),
                u"(x - %1) * (x - %1) + (y - %2) * (y - %2) + (z - %3) * (z - %3) <= %4 * %4"_s.arg(
                    exact(at.x), exact(at.y), exact(at.z), radius)};
    }

    /// A triangle holds the points that are on the same side of all its edges.
    Expression triangle()
    {
        QStringList numbers;
        for (int index = 0; index < 6; ++index)
            numbers.append(QString::number(int(m_random.below(1400)) - 700));
        QStringList sides;
        for (int from = 0; from < 6; from += 2) {
            sides.append(u"((%3 - %1) * (y - %2) > (%4 - %2) * (x - %1))"_s.arg(
                numbers[from], numbers[from + 1], numbers[(from + 2) % 6], numbers[(from + 3) % 6]));
        }
        return {u"inside(%1)"_s.arg(numbers.join(u", ")), u"(%1) %"_s.arg(sides.join(u" + ")) + u" 3 = 0"_s};
    }

    /// A stroke from left to right.
    Expression stroke()
    {
        const auto number = [&](int low, int high) { return QString::number(low + int(m_random.below(high - low))); };
        const QString radius = number(0, 300);
        const QString left = number(-700, 0);
        const QString right = number(0, 700);
        const QString y = number(-700, 700);
        return {u"along(%1, %2, %4, %3, %4)"_s.arg(radius, left, right, y),
                u"max(0, %2 - x, x - %3) * max(0, %2 - x, x - %3) + (y - %4) * (y - %4) <= %1 * %1"_s.arg(radius, left,
                                                                                                          right, y)};
    }

    Expression tagTerm()
    {
        const auto has = [](const QString& test) {
            return u"EXISTS (SELECT 1 FROM tagged WHERE star = place AND tag %1)"_s.arg(test);
        };
        const QString tag = oneOf({u"'pirate'"_s, u"'pirate den'"_s, u"'émile'"_s, u"'den'"_s, u"'a*'"_s});
        const QString shape = oneOf({u"'pirate*'"_s, u"'*n'"_s, u"'*'"_s, u"'?mile'"_s, u"'*,*'"_s});
        const std::vector<Expression> terms{
            {u"tags = "_s + tag.toUpper(), has(u"= "_s + tag)},
            {u"tags != "_s + tag, u"NOT "_s + has(u"= "_s + tag)},
            {u"tags in (mining, %1)"_s.arg(tag), has(u"IN ('mining', %1)"_s.arg(tag))},
            {u"tags not in ('', %1)"_s.arg(tag), u"(tags != '' AND NOT %1)"_s.arg(has(u"= "_s + tag))},
            {u"tags = 'pirate,mining'"_s, u"(%1 AND %2)"_s.arg(has(u"= 'pirate'"_s), has(u"= 'mining'"_s))},
            {u"tags ~ "_s + shape, has(u"GLOB "_s + shape)}};
        return terms[m_random.below(terms.size())];
    }

    Expression term(const FieldInfo& info)
    {
        if (m_random.chance(0.1))
            return m_random.chance(0.4) ? within() : m_random.chance(0.5) ? triangle() : stroke();
        if (!m_filters.empty() && m_random.chance(0.08))
            return m_filters[m_random.below(m_filters.size())];
        const QString name = toQString(info.name);
        const bool isNumber = info.type == FieldType::Boolean || info.type == FieldType::Star;
        if (!info.isNumeric() && m_random.chance(0.2))
            return {name, name + (isNumber ? u" != 0"_s : u" != ''"_s)};
        if (info.type == FieldType::Tags)
            return tagTerm();
        QStringList operators{u"="_s, u"!="_s, u" in "_s, u" not in "_s};
        if (info.isNumeric() || info.type == FieldType::Text)
            operators += {u"<"_s, u" <= "_s, u">"_s, u" >= "_s};
        if ((info.isTextual() || info.type == FieldType::Choice) && m_random.chance(0.4)) {
            const Expression value = pattern(info);
            return {name + u" ~ "_s + value.query, name + u" GLOB "_s + value.sql};
        }
        const QString operation = oneOf(operators);
        const Expression value = operation.contains(u"in") ? list(info) : literal(info);
        return {name + operation + value.query, name + operation + value.sql};
    }

    const Galaxy& m_galaxy;
    Random& m_random;
    std::vector<Row> m_rows;
    std::vector<Expression> m_filters;
};

/// A galaxy's stars as an SQLite table, with their texts folded.
class SqlOracle {
public:
    explicit SqlOracle(const Galaxy& galaxy)
    {
        sqlite3* database = nullptr;
        sqlite3_open(":memory:", &database);
        m_database.reset(database);
        QString columns = u"place"_s;
        for (const FieldInfo& info : galaxy.fields())
            columns += u", "_s + toQString(info.name);
        run(u"CREATE TABLE stars(%1)"_s.arg(columns));
        run(u"CREATE TABLE tagged(star, tag, PRIMARY KEY(star, tag))"_s);
        galaxy.stars().forEach([&](Row row) {
            for (const std::string_view tag : splitTags(galaxy.table().text(Field::Tags, row)))
                run(u"INSERT INTO tagged VALUES(%1, %2)"_s.arg(QString::number(row), sqlLiteral(std::string(tag))));
            QString values = QString::number(row);
            for (const FieldInfo& info : galaxy.fields())
                values += u", "_s + sqlLiteral(fieldValue(galaxy, row, info.field));
            run(u"INSERT INTO stars VALUES(%1)"_s.arg(values));
        });
    }

    StarSet where(const QString& condition) { return run(u"SELECT place FROM stars WHERE "_s + condition); }

private:
    StarSet run(const QString& sql)
    {
        const auto collect = [](void* rows, int, char** values, char**) {
            static_cast<StarSet*>(rows)->insert(QByteArray(values[0]).toUInt());
            return 0;
        };
        StarSet rows;
        if (sqlite3_exec(m_database.get(), sql.toUtf8().constData(), collect, &rows, nullptr) != SQLITE_OK)
            qFatal("%s in %s", sqlite3_errmsg(m_database.get()), qPrintable(sql));
        return rows;
    }

    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> m_database{nullptr, sqlite3_close};
};

} // namespace

class RandomQueryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithSqlite()
    {
        Random random(1);
        Galaxy galaxy = designedGalaxy(blockRows + 500, random);
        for (int step = 0; step < 30; ++step) {
            ChangeSet changes = randomChange(galaxy, random);
            galaxy.swap(changes);
        }
        SqlOracle oracle(galaxy);
        ExpressionWriter writer(galaxy, random);
        galaxy = after(galaxy, {.chart = writer.chartWithFilters(12)});
        int selective = 0;
        int bounded = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            const Expression expression = writer.any(trial % 5);
            const Result<Query> query = Query::parse(expression.query.toStdString(), galaxy.chart());
            VERIFY_OK(query);
            const StarSet matches = query->matches(galaxy).value();
            QVERIFY2(matches == oracle.where(expression.sql), qPrintable(expression.query));

            StarSet named;
            for (const std::string& name : query->boundingNames())
                named |= starsNamed(galaxy, name);
            const std::vector<StarId> namedIds = galaxy.ids(named.rows());
            const IdRange bounds = named.isEmpty()
                                       ? query->idBounds()
                                       : query->idBounds({std::ranges::min(namedIds), std::ranges::max(namedIds)});
            const auto isInBounds = [&](Row row) {
                return galaxy.id(row) >= bounds.first && galaxy.id(row) <= bounds.last;
            };
            QVERIFY2(std::ranges::all_of(matches.rows(), isInBounds), qPrintable(expression.query));
            selective += !matches.isEmpty() && matches != galaxy.stars() ? 1 : 0;
            bounded += bounds != IdRange() ? 1 : 0;
        }
        QVERIFY(selective > 500);
        QVERIFY(bounded > 50);
    }

    void updateAgreesWithAFreshScan()
    {
        Random random(2);
        Galaxy galaxy = designedGalaxy(4 * blockRows - 30, random);
        for (int trial = 0; trial < 60; ++trial) {
            const QString text = trial == 0 ? QString() : ExpressionWriter(galaxy, random).any(2).query;
            const Query query = Query::parse(text.toStdString(), galaxy.chart()).value();
            StarSet matches = query.matches(galaxy).value();
            for (int step = 0; step < 5; ++step) {
                ChangeSet changes = randomChange(galaxy, random);
                if (random.chance(0.2)) {
                    changes.chart = galaxy.chart();
                    changes.chart->grid.center = Vec2{random.uniform(-300, 300), random.uniform(-300, 300)};
                }
                for (int pass = random.chance(0.3) ? 2 : 1; pass > 0; --pass) { // The second pass undoes the first.
                    const GalaxyChange change = galaxy.swap(changes);
                    VERIFY_OK(query.update(matches, galaxy, change));
                    QVERIFY2(matches == query.matches(galaxy).value(), qPrintable(text));
                }
            }
        }
    }

    void updateFollowsTheStarThatWithinNames()
    {
        Galaxy galaxy = sampleGalaxy(3 * blockRows);
        const auto edit = [&](int id, Field field, AnyColumn values) {
            ChangeSet changes{.edits = {{field, {StarId{id}}, std::move(values)}}};
            return galaxy.swap(changes);
        };
        edit(1, Field::Name, TextColumn(1, "Home"));
        const Query query = Query::parse("within(200, home)", galaxy.chart()).value();
        StarSet matches = query.matches(galaxy).value();
        const StarSet before = matches;

        const Result<Done> moved = query.update(matches, galaxy, edit(1, Field::X, Column<double>(1, 12.5)));
        VERIFY_OK(moved);
        QVERIFY(matches != before);
        QCOMPARE(matches, query.matches(galaxy).value());

        VERIFY_ERROR(query.update(matches, galaxy, edit(20'000, Field::Name, TextColumn(1, "HOME"))), "2 stars");
    }
};

QTEST_GUILESS_MAIN(RandomQueryTest)
#include "RandomQueryTest.moc"
