#include "cli/Findings.h"

#include "cli/JsonOutput.h"
#include "core/Text.h"
#include "query/StarMentions.h"

#include <algorithm>

namespace starwright::cli {
namespace {

using namespace Qt::StringLiterals;

constexpr std::size_t maxNamed = 8;
constexpr std::size_t maxListed = 1000;

template <class Item>
std::span<const Item> firstOf(const std::vector<Item>& items, std::size_t limit)
{
    return std::span(items).first(std::min(items.size(), limit));
}

QString starText(const Galaxy& galaxy, Row row)
{
    const QString name = toQString(galaxy.name(row)).simplified();
    const QString id = toQString(idReference(galaxy.id(row)));
    return name.isEmpty() ? id : u"%1 (%2)"_s.arg(name, id);
}

QString starsText(const Galaxy& galaxy, const std::vector<Row>& rows, std::size_t limit, QStringView separator)
{
    QStringList names;
    for (const Row row : firstOf(rows, limit))
        names.append(starText(galaxy, row));
    const QString listed = names.join(separator);
    return rows.size() <= limit ? listed
                                : Tr::tr("%1 and %2 more").arg(listed, displayCount(qint64(rows.size() - limit)));
}

QString indented(const QString& line)
{
    return u"    "_s + line + u'\n';
}

void addStars(QJsonObject& json, const Galaxy& galaxy, const StarSet& stars)
{
    const std::vector<Row> rows = galaxy.inIdOrder(stars);
    json[u"star_count"] = qint64(rows.size());
    json[u"stars"] = idsJson(galaxy, firstOf(rows, maxListed));
}

} // namespace

QString verdictText(const Galaxy& galaxy, const DesignRule& rule, const RuleVerdict& verdict)
{
    const QString form = verdict.holds ? Tr::tr("The rule \"%1\" holds: %2") : Tr::tr("The rule \"%1\" is BROKEN: %2");
    QString text = form.arg(toQString(rule.name), describeRule(galaxy, rule)) + u'\n' + indented(verdict.sentence);
    if (verdict.gap)
        text += indented(Tr::tr("The gap is from %1 to %2.")
                             .arg(starText(galaxy, verdict.gap->from), starText(galaxy, verdict.gap->to)));
    else if (!verdict.holds && !verdict.route.empty())
        text += indented(starsText(galaxy, verdict.route, maxListed, u" > "));
    else if (!verdict.evidence.isEmpty())
        text += indented(starsText(galaxy, galaxy.inIdOrder(verdict.evidence), maxNamed, u", "));
    return text;
}

QString problemText(const Galaxy& galaxy, const Problem& problem)
{
    QString text = Tr::tr("Warning: %1").arg(problem.sentence) + u'\n';
    if (!problem.spots.empty())
        text += indented(Tr::tr("At %1.").arg(starsText(galaxy, problem.spots, maxNamed, u", ")));
    if (!problem.fixLabel.isEmpty())
        text += indented(Tr::tr("%1: --fix %2").arg(problem.fixLabel, toQString(problemKindWord(problem.kind))));
    return text;
}

QJsonObject verdictJson(const Galaxy& galaxy, const DesignRule& rule, const RuleVerdict& verdict)
{
    QJsonObject json{{u"name"_s, toQString(rule.name)}, {u"rule"_s, describeRule(galaxy, rule)},
                     {u"holds"_s, verdict.holds},       {u"faulty"_s, verdict.isFaulty},
                     {u"message"_s, verdict.sentence},  {u"route"_s, idsJson(galaxy, verdict.route)}};
    addStars(json, galaxy, verdict.evidence);
    if (verdict.gap)
        json[u"gap"] = idsJson(galaxy, std::array{verdict.gap->from, verdict.gap->to});
    return json;
}

QJsonObject problemJson(const Galaxy& galaxy, const Problem& problem)
{
    QJsonObject json{{u"kind"_s, toQString(problemKindWord(problem.kind))},
                     {u"message"_s, problem.sentence},
                     {u"fixable"_s, !problem.fixLabel.isEmpty()}};
    addStars(json, galaxy, problem.stars);
    if (!problem.subject.empty())
        json[u"subject"] = toQString(problem.subject);
    if (!problem.lanes.empty()) {
        QJsonArray lanes;
        for (const Lane& lane : firstOf(problem.lanes, maxListed))
            lanes.append(QJsonArray{int(lane.first), int(lane.second)});
        json[u"lane_count"] = qint64(problem.lanes.size());
        json[u"lanes"] = lanes;
    }
    return json;
}

} // namespace starwright::cli
