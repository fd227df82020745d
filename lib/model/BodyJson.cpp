#include "model/BodyJson.h"

#include "core/JsonWriter.h"
#include "core/Result.h"
#include "model/BodyWords.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <span>

namespace starwright {
namespace {

/// They are written as an array, because five keys would be a third of a whole galaxy's export.
constexpr std::array elements{&Orbit::eccentricity, &Orbit::inclinationDeg, &Orbit::ascendingNodeDeg,
                              &Orbit::periapsisArgumentDeg, &Orbit::meanAnomalyDeg};

void writeStation(JsonWriter& json, const StationDetails& station)
{
    if (!station.kind.empty())
        json.key("station_kind").text(station.kind);
    if (!station.owner.empty())
        json.key("owner").text(station.owner);
    if (station.services.empty())
        return;
    json.key("services").StartArray();
    for (const std::string& service : station.services)
        json.text(service);
    json.EndArray();
}

/// The value of one key, which throws if it is read as a type that it does not have.
struct Member {
    QString key;
    QJsonValue value;

    void require(bool isRight) const
    {
        if (!isRight)
            throw Error(Tr::tr("\"%1\" is missing, or has a value that it cannot have.").arg(key));
    }
    QJsonValue as(QJsonValue::Type type) const
    {
        require(value.type() == type);
        return value;
    }
    double number() const { return as(QJsonValue::Double).toDouble(); }
    std::string text() const { return as(QJsonValue::String).toString().toStdString(); }
    BodyId id() const
    {
        require(value.toInt(-1) >= 0);
        return BodyId{value.toInt()};
    }
    std::ptrdiff_t placeAmong(std::span<const std::string_view> names) const
    {
        const auto found = std::ranges::find(names, text());
        require(found != names.end());
        return found - names.begin();
    }
    std::vector<Member> items() const
    {
        std::vector<Member> members;
        for (const QJsonArray array = as(QJsonValue::Array).toArray(); const auto& item : array)
            members.push_back({key, item});
        return members;
    }
};

Body readBody(QJsonObject object)
{
    const auto take = [&object](const char* name, const QJsonValue& ifAbsent = {}) {
        const QString key = QString::fromLatin1(name);
        return Member{key, object.contains(key) ? object.take(key) : ifAbsent};
    };
    const Member parent = take("parent");
    Body body{.id = take("id").id(),
              .parent = parent.value.isNull() ? std::nullopt : std::optional(parent.id()),
              .kind = BodyKind(take("kind").placeAmong(bodyKindNames)),
              .name = take("name", QString()).text(),
              .massSolar = take("mass_solar", 0).number(),
              .radiusKm = take("radius_km", 0).number(),
              .surface = Surface(take("surface", QString()).placeAmong(surfaceNames)),
              .isHabitable = take("habitable", false).as(QJsonValue::Bool).toBool(),
              .orbit = {.semiMajorAxisAu = take("semi_major_axis_au", 0).number(),
                        .periodDays = take("period_days", 0).number()},
              .luminositySolar = take("luminosity_solar", 0).number(),
              .station = {take("station_kind", QString()).text(), take("owner", QString()).text()}};
    for (const Member& service : take("services", QJsonArray()).items())
        body.station.services.push_back(service.text());

    const Member orbit = take("elements", QJsonArray{0, 0, 0, 0, 0});
    const std::vector<Member> numbers = orbit.items();
    orbit.require(numbers.size() == elements.size());
    for (std::size_t index = 0; index < elements.size(); ++index)
        body.orbit.*elements[index] = numbers[index].number();

    take("temperature_k"); // An export has it, and it follows from the rest.
    if (!object.isEmpty())
        throw Error(Tr::tr("A body has no key \"%1\".").arg(object.begin().key()));
    return body;
}

} // namespace

void writeBodyMembers(JsonWriter& json, const Body& body)
{
    json.key("id").Int(int(body.id));
    if (body.parent)
        json.key("parent").Int(int(*body.parent));
    else
        json.key("parent").Null();
    json.key("kind").text(bodyKindNames.at(std::size_t(body.kind)));
    json.key("name").text(body.name);
    if (body.surface != Surface::None)
        json.key("surface").text(surfaceNames.at(std::size_t(body.surface)));
    if (body.isHabitable)
        json.key("habitable").Bool(true);
    json.key("mass_solar").number(body.massSolar);
    if (body.radiusKm != 0)
        json.key("radius_km").number(body.radiusKm);
    if (body.luminositySolar != 0)
        json.key("luminosity_solar").number(body.luminositySolar);
    json.key("semi_major_axis_au").number(body.orbit.semiMajorAxisAu);
    json.key("period_days").number(body.orbit.periodDays);
    if (std::ranges::any_of(elements, [&](auto element) { return body.orbit.*element != 0; })) {
        json.key("elements").StartArray();
        for (const auto element : elements)
            json.number(body.orbit.*element);
        json.EndArray();
    }
    writeStation(json, body.station);
}

StarSystem readBodies(std::string_view json)
{
    QJsonParseError error;
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), qsizetype(json.size())), &error);
    if (document.isNull())
        throw Error(Tr::tr("The text is not JSON at byte %1: %2.").arg(error.offset).arg(error.errorString()));

    StarSystem system;
    const QString key = QStringLiteral("bodies");
    for (const Member& item : Member{key, document[key]}.items()) {
        Result<Body> body = attempt([&] { return readBody(item.as(QJsonValue::Object).toObject()); });
        if (!body)
            throw Error(Tr::tr("Entry %1 of the bodies: %2").arg(system.bodies.size() + 1).arg(body.error().message()));
        system.bodies.push_back(std::move(body).value());
    }
    return system;
}

} // namespace starwright
