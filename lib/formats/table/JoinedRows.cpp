#include "formats/table/JoinedRows.h"

#include "core/Text.h"
#include "formats/table/BodyColumns.h"
#include "formats/table/FormulaGuard.h"
#include "model/BodyWords.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <limits>

namespace starwright {
namespace {

std::string_view textOf(const TableRow& row, std::string_view target)
{
    return trimmed(withoutFormulaGuard(row.cell(row.plan().joinedColumn(target))));
}

std::string requiredText(const TableRow& row, std::string_view target)
{
    const std::string_view text = textOf(row, target);
    if (text.empty())
        row.fail(row.plan().joinedColumn(target), Tr::tr("The value is missing."));
    return std::string(text);
}

std::string starOf(const TableRow& row, std::string_view target)
{
    const std::string text = requiredText(row, target);
    return row.plan().layout->hasNumericIds ? row.catalogueNumber(row.plan().joinedColumn(target)) : text;
}

std::optional<bool> flagOf(const TableRow& row, std::string_view target)
{
    const std::string_view text = textOf(row, target);
    if (isMissingValue(text))
        return std::nullopt;
    static const FieldInfo flag = CustomField{"flag", FieldType::Boolean}.infoAt(Field::FirstCustom);
    const Result<Value> value = flag.parse(text);
    if (!value)
        row.fail(row.plan().joinedColumn(target), value.error().message());
    return std::get<bool>(value.value());
}

bool isWormhole(const TableRow& row)
{
    const std::optional<bool> flag = flagOf(row, "wormhole");
    const std::string_view kind = textOf(row, "kind");
    if (isMissingValue(kind))
        return flag.value_or(false);
    const bool isCalledWormhole = foldsTo(kind, "wormhole");
    if (!isCalledWormhole && !foldsTo(kind, "lane") && !foldsTo(kind, "ordinary")) {
        row.fail(row.plan().joinedColumn("kind"),
                 Tr::tr("\"%1\" is no kind of lane. Write ordinary or wormhole.").arg(toQString(kind)));
    }
    if (flag.value_or(isCalledWormhole) != isCalledWormhole)
        row.fail(row.plan().joinedColumn("wormhole"), Tr::tr("This disagrees with the lane's kind."));
    return isCalledWormhole;
}

StationDetails detailsOf(const TableRow& row)
{
    static const QRegularExpression separator(QStringLiteral("[,;]"));
    StationDetails details{std::string(textOf(row, "kind")), std::string(textOf(row, "owner"))};
    for (const QString& service : toQString(textOf(row, "services")).split(separator)) {
        if (!service.trimmed().isEmpty())
            details.services.push_back(service.trimmed().toStdString());
    }
    return details;
}

std::optional<BodyId> bodyIdOf(const TableRow& row, std::string_view target)
{
    const TableRow::Source column = row.plan().joinedColumn(target);
    const std::optional<double> id = row.number(column);
    if (id && (*id < 0 || *id > std::numeric_limits<int>::max() || *id != std::floor(*id)))
        row.fail(column, Tr::tr("A body's id must be a whole number, from 0."));
    return id ? std::optional(BodyId(int(*id))) : std::nullopt;
}

/// The value of an enumeration whose `names` are in its order.
template <class Enum>
Enum choiceOf(const TableRow& row, std::string_view target, std::span<const std::string_view> names)
{
    const std::string_view text = textOf(row, target);
    const auto found = std::ranges::find_if(names, [&](std::string_view name) { return foldsTo(text, name); });
    if (found != names.end())
        return Enum(found - names.begin());
    QStringList choices;
    std::ranges::transform(names, std::back_inserter(choices), [](std::string_view name) { return toQString(name); });
    choices.removeAll(QString());
    row.fail(row.plan().joinedColumn(target),
             Tr::tr("\"%1\" is not one of: %2.").arg(toQString(text), choices.join(u", ")));
}

Body bodyOf(const TableRow& row)
{
    const std::optional<BodyId> id = bodyIdOf(row, "body_id");
    if (!id)
        row.fail(row.plan().joinedColumn("body_id"), Tr::tr("The value is missing."));
    if (!row.plan().joinedColumn("kind"))
        throw Error(Tr::tr("A body needs a kind, so that column cannot be left out."));
    Body body{.id = *id,
              .parent = bodyIdOf(row, "parent_id"),
              .kind = choiceOf<BodyKind>(row, "kind", bodyKindNames),
              .name = std::string(textOf(row, "name")),
              .surface = choiceOf<Surface>(row, "surface", surfaceNames),
              .isHabitable = flagOf(row, "habitable").value_or(false)};
    for (const auto& [heading, value] : bodySizeColumns)
        body.*value = row.number(row.plan().joinedColumn(heading)).value_or(0);
    for (const auto& [heading, value] : bodyOrbitColumns)
        body.orbit.*value = row.number(row.plan().joinedColumn(heading)).value_or(0);
    return body;
}

} // namespace

void addJoinedRow(JoinedTable& table, const TableRow& row)
{
    row.checkShape();
    const TableLayout& layout = *row.plan().layout;
    const RowPlace place{row.line(), row.isCommentOrHeader()};
    if (layout.kind == TableKind::Lanes) {
        table.lanes.push_back({place, starOf(row, "from"), starOf(row, "to"),
                               flagOf(row, "one_way").value_or(layout.listsBothWays), isWormhole(row)});
    } else if (layout.kind == TableKind::Bodies) {
        table.bodies.push_back({place, starOf(row, "host_id"), bodyOf(row)});
    } else {
        table.stations.push_back({place, starOf(row, "star"), requiredText(row, "name"), detailsOf(row)});
    }
}

} // namespace starwright
