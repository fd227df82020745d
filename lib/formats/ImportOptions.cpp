#include "formats/ImportOptions.h"

#include "core/Text.h"
#include "formats/table/ColumnPlan.h"
#include "model/Chart.h"

#include <QStringDecoder>

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

void checkTarget(std::string_view target, const FieldTable& fields)
{
    if (std::ranges::find(skyTargets, foldCase(target), &SkyTarget::name) != skyTargets.end())
        return;
    for (const TableKind kind : {TableKind::Lanes, TableKind::Stations, TableKind::Bodies}) {
        for (const std::string_view joined : joinedTargets(kind)) {
            if ((kind != TableKind::Bodies && foldsTo(target, joined))
                || foldsTo(target, qualifiedTarget(kind, joined)))
                return;
        }
    }
    const FieldInfo& info = fields[fields.find(target).value()];
    if (info.field == Field::Id)
        throw Error(Tr::tr("A star's id is not imported. Map the column to source_id instead."));
    if (!isImportable(info))
        throw Error(Tr::tr("The field \"%1\" cannot be imported. %2").arg(toQString(info.name), info.help));
}

} // namespace

Result<Done> ImportOptions::check() const
{
    return attempt([&] {
        if (!std::isfinite(scale) || scale <= 0)
            throw Error(Tr::tr("The scale must be a number above zero."));
        if (!encoding.isEmpty() && !QStringDecoder(encoding.toUtf8().constData()).isValid())
            throw Error(Tr::tr("There is no encoding \"%1\". Try UTF-8, UTF-16LE or windows-1252.").arg(encoding));
        for (const auto& [target, reference] : columns)
            checkTarget(target, importFields(customFields));
        return Done();
    });
}

bool isImportable(const FieldInfo& info)
{
    return info.isEditable && info.visibility != FieldVisibility::Workflow;
}

FieldTable importFields(std::vector<CustomField> customFields)
{
    Chart reading;
    reading.customFields = std::move(customFields);
    for (CustomField& field : reading.customFields) {
        if (field.type == FieldType::Star)
            field = {field.name};
    }
    return FieldTable::of(reading);
}

} // namespace starwright
