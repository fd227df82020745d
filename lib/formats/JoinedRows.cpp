#include "formats/JoinedRows.h"

#include "core/Text.h"
#include "formats/FormulaGuard.h"

#include <QRegularExpression>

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

} // namespace

void addJoinedRow(JoinedTable& table, const TableRow& row)
{
    row.checkShape();
    const TableLayout& layout = *row.plan().layout;
    const RowPlace place{row.line(), row.isCommentOrHeader()};
    if (layout.kind == TableKind::Lanes) {
        table.lanes.push_back({place, starOf(row, "from"), starOf(row, "to"),
                               flagOf(row, "one_way").value_or(layout.listsBothWays), isWormhole(row)});
    } else {
        table.stations.push_back({place, starOf(row, "star"), requiredText(row, "name"), detailsOf(row)});
    }
}

} // namespace starwright
