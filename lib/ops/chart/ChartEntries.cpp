#include "ops/chart/ChartEntries.h"

#include "core/Text.h"
#include "ops/Draft.h"

namespace starwright {

std::string checkedEntryName(const Galaxy& galaxy, std::string_view name, const QString& blankMessage)
{
    const std::string plain = toQString(name).simplified().toStdString();
    if (plain.empty())
        throw Error(blankMessage);
    return std::get<std::string>(galaxy.fields()[Field::Name].check(plain).value());
}

Outcome chartOutcome(const Galaxy& galaxy, Chart chart, const QString& title, const QString& summary,
                     const QStringList& warnings)
{
    Draft draft(galaxy);
    draft.setChart(std::move(chart));
    return {draft.changes(title), {summary, warnings}};
}

} // namespace starwright
