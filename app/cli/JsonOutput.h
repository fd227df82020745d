#pragma once

#include "cli/Command.h"
#include "core/Text.h"
#include "model/Galaxy.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace starwright::cli {

/// `--json`, for a command that otherwise prints CSV.
inline Option jsonOrCsvOption()
{
    return Option::flag("--json", Tr::tr("Print JSON instead of CSV."));
}

inline std::string jsonLine(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

/// The id and the name of a star, and one thing about it.
inline QJsonObject starJson(const Galaxy& galaxy, Row star, const QString& key, const QJsonValue& value)
{
    return {{QStringLiteral("id"), int(galaxy.id(star))},
            {QStringLiteral("name"), toQString(galaxy.name(star))},
            {key, value}};
}

template <class Items, class Convert>
QJsonArray arrayOf(const Items& items, Convert convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

inline QJsonArray idsJson(const Galaxy& galaxy, std::span<const Row> stars)
{
    return arrayOf(stars, [&](Row star) { return int(galaxy.id(star)); });
}

} // namespace starwright::cli
