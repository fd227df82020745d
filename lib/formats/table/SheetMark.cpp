#include "formats/table/SheetMark.h"

#include "core/Text.h"
#include "formats/Placement.h"

#include <QRegularExpression>

namespace starwright {
namespace {

std::string shortIdentity(const Galaxy& galaxy)
{
    constexpr qsizetype digits = 12; // All are random, so two galaxies share them once in 10^14.
    return galaxy.header().identity.toByteArray(QUuid::Id128).left(digits).toStdString();
}

} // namespace

std::optional<SheetMark> SheetMark::parse(std::string_view heading)
{
    static const QRegularExpression pattern(
        QStringLiteral(
            R"(^id(?:@([0-9a-f]{12}))?(?: axes=([\w+-]+))?(?: unit=(\w+))?(?: scale=%1)?(?: origin=%1/%1/%1)?$)")
            .arg(uR"((-?\d+(?:\.\d+)?(?:e[+-]?\d+)?))"));
    const std::string folded = foldCase(trimmed(heading));
    if (!folded.starts_with("id@") && !folded.starts_with("id "))
        return std::nullopt;
    const QRegularExpressionMatch match = pattern.match(toQString(folded));
    if (!match.hasMatch())
        return std::nullopt;
    const auto text = [&](int group) { return match.captured(group).toStdString(); };
    const auto number = [&](int group, double usual) { return parseNumber(text(group)).value_or(usual); };
    return SheetMark{text(1),
                     {.axes = text(2),
                      .unit = text(3),
                      .scale = number(4, 1),
                      .originLy = {number(5, 0), number(6, 0), number(7, 0)}}};
}

bool SheetMark::isOf(const Galaxy& other) const
{
    return galaxy == shortIdentity(other);
}

std::string markedIdHeading(const Galaxy& galaxy, const ExportPreset& preset)
{
    return "id@" + shortIdentity(galaxy) + placingWords(preset);
}

std::string placingWords(const ExportPreset& preset)
{
    std::string words;
    if (!preset.axes.empty() && preset.axes != Placement().axes().id)
        words += " axes=" + preset.axes;
    if (!preset.unit.empty() && preset.unit != Placement().unit())
        words += " unit=" + preset.unit;
    if (preset.scale != 1)
        words += " scale=" + formatValue(preset.scale);
    if (const Vec3& origin = preset.originLy; origin != Vec3(0))
        words += " origin=" + formatValue(origin.x) + '/' + formatValue(origin.y) + '/' + formatValue(origin.z);
    return words;
}

} // namespace starwright
