#include "support/Checks.h"

#include "core/Text.h"
#include "model/FieldValues.h"

#include <QDir>

namespace starwright {

QString difference(const Galaxy& actual, const Galaxy& expected)
{
    if (actual.starCount() != expected.starCount())
        return u"%1 stars, not %2"_s.arg(actual.starCount()).arg(expected.starCount());
    for (const Row expectedRow : expected.stars().rows()) {
        const StarId id = expected.id(expectedRow);
        const std::optional<Row> row = actual.rowOf(id);
        if (!row)
            return u"star %1 is missing"_s.arg(int(id));
        for (const FieldInfo& info : expected.fields()) {
            const Value has = fieldValue(actual, *row, info.field);
            const Value wanted = fieldValue(expected, expectedRow, info.field);
            if (has != wanted) {
                return u"star %1 has %2 = %3, not %4"_s.arg(int(id)).arg(
                    toQString(info.name), toQString(formatValue(has)), toQString(formatValue(wanted)));
            }
        }
    }
    if (!actual.lanes().changesSince(expected.lanes()).empty())
        return u"the lanes differ"_s;
    return actual.chart() == expected.chart() ? QString() : u"the charts differ"_s;
}

QString referenceFile(const QString& relativePath)
{
    const QDir folder(qEnvironmentVariable("STARWRIGHT_TEST_DATA", QStringLiteral(REFERENCE_DATA_DIR)));
    return folder.exists(relativePath) ? folder.filePath(relativePath) : QString();
}

} // namespace starwright
