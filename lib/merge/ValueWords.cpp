#include "merge/ValueWords.h"

#include "model/BodyWords.h"
#include "model/FieldRules.h"
#include "model/HandWork.h"
#include "model/ShownUnit.h"

#include <QCryptographicHash>
#include <QLocale>

namespace starwright::merging {
namespace {

QString handWorkWords(std::int64_t marks)
{
    QStringList parts;
    for (const auto& [mark, words] :
         {std::pair(HandEdit::Name, Tr::tr("name")), std::pair(HandEdit::Faction, Tr::tr("faction")),
          std::pair(HandEdit::Stations, Tr::tr("stations")), std::pair(HandEdit::Other, Tr::tr("other values")),
          std::pair(HandEdit::Picked, Tr::tr("work on a selection")),
          std::pair(HandEdit::GivenUp, Tr::tr("some given up")),
          std::pair(HandEdit::AsImported, Tr::tr("as imported"))}) {
        if ((marks & std::int64_t(mark)) != 0)
            parts.append(words);
    }
    return parts.isEmpty() ? Tr::tr("nothing") : parts.join(u" + ");
}

/// A length in the user's unit. Once converted it has no last digit, and a small move must still show.
double shownLength(double lengthLy)
{
    constexpr int digits = 12;
    return shownUnit() == ShownUnit::LightYear ? lengthLy
                                               : QString::number(lengthLy / lyPerShownUnit(), 'g', digits).toDouble();
}

} // namespace

Spot ValueWords::spotOf(StarId star) const
{
    return {"star/" + std::to_string(int(star)), (*this)(star), star};
}

Spot ValueWords::spotOf(const Lane& lane) const
{
    return {"lane/" + std::to_string(int(lane.first)) + '-' + std::to_string(int(lane.second)),
            Tr::tr("lane between %1 and %2").arg((*this)(lane.first), (*this)(lane.second)), lane.first};
}

QString ValueWords::cell(const FieldInfo& info, const Value& value) const
{
    if (info.field == Field::HandEdits)
        return handWorkWords(std::get<std::int64_t>(value));
    if (info.type == FieldType::Star)
        return value == Value(noStar) ? Tr::tr("none") : (*this)(StarId(std::get<std::int64_t>(value)));
    if (info.type == FieldType::Boolean)
        return (*this)(value != Value(std::int64_t{0}));
    if (storedPerShown(info) != 1 && std::holds_alternative<double>(value))
        return withShownUnit((*this)(shownLength(std::get<double>(value))));
    return (*this)(value);
}

QString ValueWords::star(const StarTable& stars, Row row, bool withInternal) const
{
    QStringList parts;
    for (const FieldInfo& info : stars.fields()) {
        if (!info.isStored() || info.field == Field::Id
            || (info.visibility == FieldVisibility::Internal && !withInternal))
            continue;
        const Value value = valueAt(stars.column(info.field), row);
        const auto* flag = std::get_if<bool>(&info.defaultValue);
        if (flag ? value != Value(std::int64_t{*flag}) : value != info.defaultValue)
            parts.append(toQString(info.name) + u' ' + cell(info, value));
    }
    return parts.join(u", ");
}

QString ValueWords::operator()(StarId star) const
{
    for (const Galaxy* galaxy : m_galaxies) {
        if (const std::optional<Row> row = galaxy->rowOf(star); row && !galaxy->name(*row).empty())
            return Tr::tr("%1 (id %2)").arg(toQString(galaxy->name(*row)).simplified(), QString::number(int(star)));
    }
    return Tr::tr("id %1").arg(int(star));
}

QString ValueWords::operator()(const Lane& lane) const
{
    if (lane.kind == Lane::Kind::None)
        return Tr::tr("none");
    QStringList parts{lane.kind == Lane::Kind::Wormhole ? Tr::tr("wormhole") : Tr::tr("lane")};
    if (lane.way != Lane::Way::Both)
        parts.append(Tr::tr("one way to %1").arg((*this)(lane.way == Lane::Way::Forward ? lane.second : lane.first)));
    parts.append(lane.isHandMade ? Tr::tr("drawn") : Tr::tr("generated"));
    return parts.join(u", ");
}

QString ValueWords::operator()(const Value& value) const
{
    QString text = toQString(formatValue(value));
    if (std::holds_alternative<double>(value))
        return text.replace(u'.', QLocale().decimalPoint());
    return std::holds_alternative<std::string>(value) ? u'"' + text.replace(u'\n', QStringLiteral("\\n")) + u'"' : text;
}

QString ValueWords::operator()(const Vec3& placeLy) const
{
    const QString words = (*this)(std::array{shownLength(placeLy.x), shownLength(placeLy.y), shownLength(placeLy.z)});
    return shownUnit() == ShownUnit::LightYear ? words : withShownUnit(words);
}

QString ValueWords::operator()(const QByteArray& bytes) const
{
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(4).toHex();
    return Tr::tr("of size %1 and checksum %2").arg(displayCount(bytes.size()), QString::fromLatin1(digest));
}

QString ValueWords::operator()(FieldType type) const
{
    return toQString(describeFieldType(type).name);
}

QString ValueWords::operator()(Drive::Kind kind) const
{
    return std::array{Tr::tr("jump"), Tr::tr("gravity"), Tr::tr("lanes")}.at(std::size_t(kind));
}

QString ValueWords::operator()(Journey::Objective objective) const
{
    return objective == Journey::Objective::Jumps ? Tr::tr("jumps") : Tr::tr("distance");
}

QString ValueWords::operator()(DesignRule::Kind kind) const
{
    return std::array{Tr::tr("count"), Tr::tr("route"), Tr::tr("no route"), Tr::tr("near")}.at(std::size_t(kind));
}

QString ValueWords::operator()(BodyKind kind) const
{
    return toQString(bodyKindNames.at(std::size_t(kind)));
}

QString ValueWords::operator()(Surface surface) const
{
    return surface == Surface::None ? Tr::tr("none") : toQString(surfaceNames.at(std::size_t(surface)));
}

} // namespace starwright::merging
