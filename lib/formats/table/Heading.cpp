#include "formats/table/Heading.h"

#include "core/Text.h"
#include "formats/LengthUnit.h"
#include "formats/table/RecordColumn.h"
#include "formats/table/SheetMark.h"

#include <QRegularExpression>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

/// Gives `heading` the unit `name`, if there is such a unit.
bool takeUnit(Heading& heading, const QString& name)
{
    static const QStringList hours{u"h"_s, u"hr"_s, u"hours"_s};
    static const QStringList degrees{u"deg"_s, u"degrees"_s};
    // The only units in which parallax, mass and magnitude are read.
    static const QStringList fixed{u"mas"_s, u"suns"_s, u"msun"_s, u"msol"_s, u"solar"_s, u"solarmasses"_s, u"mag"_s};
    if (hours.contains(name) || degrees.contains(name))
        heading.isInHours = hours.contains(name);
    else if (const LengthUnit* unit = findLengthUnit(name.toStdString()))
        heading.lyPerUnit = unit->ly;
    else
        return fixed.contains(name);
    return true;
}

} // namespace

Heading Heading::parse(std::string_view text)
{
    static const QRegularExpression punctuation(u"[^\\p{L}\\p{N}]+"_s);
    if (SheetMark::parse(text))
        return {std::string(trimmed(text)), "id", "id"};
    const std::string_view wording = RecordColumn::isHeading(text) ? RecordColumn::title : text;
    const QStringList words = toQString(foldCase(wording)).split(punctuation, Qt::SkipEmptyParts);
    const auto joined = [](const QStringList& parts) { return parts.join(QString()); };

    Heading heading{std::string(trimmed(text))};
    heading.key = heading.keyWithoutUnit = joined(words).toStdString();
    for (const qsizetype unitWords : {2, 1}) {
        if (words.size() <= unitWords || !takeUnit(heading, joined(words.last(unitWords))))
            continue;
        QStringList name = words.first(words.size() - unitWords);
        if (name.size() > 1 && name.last() == u"in")
            name.removeLast();
        heading.keyWithoutUnit = joined(name).toStdString();
        break;
    }
    return heading;
}

} // namespace starwright
