#include "ops/systems/BodyProperties.h"

#include "core/Text.h"
#include "generate/BodyDraws.h"
#include "model/BodyWords.h"
#include "model/StoredSystem.h"
#include "model/SystemPhysics.h"
#include "model/Tags.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace starwright {
namespace {

using enum BodyKind;
using Test = std::function<bool(const Body&)>;

Test isOneOf(std::vector<BodyKind> kinds)
{
    return [kinds = std::move(kinds)](const Body& body) { return std::ranges::count(kinds, body.kind) > 0; };
}

bool hasOrbit(const Body& body)
{
    return body.parent.has_value();
}

FieldInfo describe(FieldType type, std::string name, QString label, QString help)
{
    return {.field = {},
            .name = std::move(name),
            .label = std::move(label),
            .help = std::move(help),
            .type = type,
            .max = FieldTable::builtIn()[Field::Name].max,
            .defaultValue = type == FieldType::Boolean ? Value(false) : Value(std::string())};
}

FieldInfo number(std::string name, QString label, QString unit, double max, QString help)
{
    FieldInfo info = describe(FieldType::Number, std::move(name), std::move(label), std::move(help));
    info.unit = std::move(unit);
    info.max = max;
    info.decimals = 6;
    info.defaultValue = 0.0;
    return info;
}

FieldInfo angle(std::string name, QString label, QString help)
{
    FieldInfo info = number(std::move(name), std::move(label), Tr::tr("°"), 360, std::move(help));
    info.min = -360;
    return info;
}

/// A property that is just a member of the body, or a member of a member.
template <class... Members>
BodyProperty plain(FieldInfo info, Test appliesTo, Members... path)
{
    return {std::move(info), std::move(appliesTo), [=](const Body& body) { return Value((body.*....*path)); },
            [=](Body& body, const Value& value) {
                auto& member = (body.*....*path);
                member = std::get<std::remove_reference_t<decltype(member)>>(value);
            }};
}

BodyProperty massInSuns()
{
    BodyProperty mass = plain(number("mass_solar", Tr::tr("Mass"), Tr::tr("suns"), 1e12, Tr::tr("Mass in suns.")),
                              isOneOf({Star, Planet, Moon, Belt, Station}), &Body::massSolar);
    mass.isShownFor = isOneOf({Star});
    return mass;
}

BodyProperty massInEarths()
{
    return {number("mass_earths", Tr::tr("Mass"), Tr::tr("Earths"), 1e12, Tr::tr("Mass in Earths. Jupiter has 318.")),
            isOneOf({Planet, Moon, Belt}),
            [](const Body& body) { return Value(rounded(body.massSolar / earthMassSolar, 12)); },
            [](Body& body, const Value& value) { body.massSolar = std::get<double>(value) * earthMassSolar; }};
}

BodyProperty starTemperature()
{
    return {number("temperature_k", Tr::tr("Temperature"), Tr::tr("K"), 1e7,
                   Tr::tr("Of the star's surface, which gives it its colour. Setting it changes the luminosity.")),
            isOneOf({Star}), [](const Body& body) { return Value(std::round(starTemperatureK(body))); },
            [](Body& body, const Value& value) {
                body.luminositySolar =
                    std::pow(body.radiusKm / sunRadiusKm, 2) * std::pow(std::get<double>(value) / sunTemperatureK, 4);
            }};
}

BodyProperty surface()
{
    FieldInfo info = describe(FieldType::Choice, "surface", Tr::tr("Surface"), Tr::tr("What it is made of."));
    info.choices.assign(surfaceNames.begin() + 1, surfaceNames.end());
    return {std::move(info), isOneOf({Planet, Moon, Belt}),
            [](const Body& body) { return Value(std::string(surfaceNames.at(std::size_t(body.surface)))); },
            [](Body& body, const Value& value) {
                body.surface =
                    Surface(std::ranges::find(surfaceNames, std::get<std::string>(value)) - surfaceNames.begin());
            }};
}

BodyProperty services()
{
    return {describe(FieldType::Tags, "services", Tr::tr("Services"),
                     Tr::tr("What the station offers, with commas between.")),
            isOneOf({Station}),
            [](const Body& body) {
                std::string text;
                for (const std::string& service : body.station.services)
                    text.append(text.empty() ? "" : ", ").append(service);
                return Value(text);
            },
            [](Body& body, const Value& value) {
                const std::vector<std::string_view> words = splitTags(std::get<std::string>(value));
                body.station.services.assign(words.begin(), words.end());
            }};
}

std::vector<BodyProperty> allProperties()
{
    const auto ofOrbit = [](FieldInfo info, double Orbit::* element) {
        return plain(std::move(info), hasOrbit, &Body::orbit, element);
    };
    return {
        plain(
            describe(FieldType::Text, "name", Tr::tr("Name"),
                     Tr::tr("A name that begins with the star's follows when the star is renamed.")),
            [](const Body&) { return true; }, &Body::name),
        plain(describe(FieldType::Text, "station_kind", Tr::tr("Kind"), Tr::tr("Any word, such as shipyard.")),
              isOneOf({Station}), &Body::station, &StationDetails::kind),
        plain(describe(FieldType::Text, "owner", Tr::tr("Owner"), Tr::tr("Who runs the station.")), isOneOf({Station}),
              &Body::station, &StationDetails::owner),
        services(),
        surface(),
        plain(describe(FieldType::Boolean, "habitable", Tr::tr("Habitable"), Tr::tr("Whether people can live on it.")),
              isOneOf({Planet, Moon}), &Body::isHabitable),
        massInSuns(),
        massInEarths(),
        plain(number("radius_km", Tr::tr("Radius"), Tr::tr("km"), 1e15, Tr::tr("Of a belt or a ring, half its width.")),
              isOneOf({Star, Planet, Moon, Belt, Station}), &Body::radiusKm),
        plain(number("luminosity_solar", Tr::tr("Luminosity"), Tr::tr("suns"), 1e15,
                     Tr::tr("The star's light, which sets its habitable zone and its frost line.")),
              isOneOf({Star}), &Body::luminositySolar),
        starTemperature(),
        ofOrbit(number("semi_major_axis_au", Tr::tr("Semi-major axis"), Tr::tr("AU"), 1e9,
                       Tr::tr("The size of the orbit: half of its longest diameter.")),
                &Orbit::semiMajorAxisAu),
        ofOrbit(number("eccentricity", Tr::tr("Eccentricity"), {}, 1, Tr::tr("0 for a circle, and always below 1.")),
                &Orbit::eccentricity),
        ofOrbit(angle("inclination_deg", Tr::tr("Inclination"), Tr::tr("The tilt of the orbit.")),
                &Orbit::inclinationDeg),
        ofOrbit(angle("ascending_node_deg", Tr::tr("Ascending node"),
                      Tr::tr("The direction in which the orbit rises through the system's plane.")),
                &Orbit::ascendingNodeDeg),
        ofOrbit(angle("periapsis_argument_deg", Tr::tr("Periapsis"),
                      Tr::tr("The angle from the ascending node to the orbit's nearest point.")),
                &Orbit::periapsisArgumentDeg),
        ofOrbit(angle("mean_anomaly_deg", Tr::tr("Mean anomaly"), Tr::tr("How far round its orbit it is on day 0.")),
                &Orbit::meanAnomalyDeg),
        ofOrbit(number("period_days", Tr::tr("Period"), Tr::tr("days"), 1e18,
                       Tr::tr("It follows Kepler's third law whenever the orbit's size or a mass changes.")),
                &Orbit::periodDays),
    };
}

void setChecked(Body& body, const BodyProperty& property, const Value& given)
{
    // The range is checked last, because `checkBody` can say why a value is impossible.
    FieldInfo unbounded = property.info;
    if (unbounded.isNumeric()) {
        unbounded.max = std::numeric_limits<double>::infinity();
        unbounded.min = -unbounded.max;
    }
    if (const auto* number = std::get_if<double>(&given); number != nullptr && !std::isfinite(*number))
        throw Error(Tr::tr("The value must be a finite number."));
    const auto* text = std::get_if<std::string>(&given);
    const Value value = (text ? unbounded.parse(*text) : unbounded.check(given)).value();
    if (value == property.get(body))
        return;
    property.set(body, value);
    checkBody(body).value();
    property.info.check(value).value();
}

void applySetting(Body& body, const BodySetting& setting)
{
    const BodyProperty& property = *findBodyProperty(setting.property).value();
    const QString name = toQString(property.info.name);
    if (!property.appliesTo(body)) {
        QStringList names;
        for (const BodyProperty& other : bodyProperties()) {
            if (other.appliesTo(body))
                names.append(toQString(other.info.name));
        }
        throw Error(Tr::tr("This body has no \"%1\". It has: %2.").arg(name, names.join(u", ")));
    }
    try {
        setChecked(body, property, setting.value);
    } catch (const Error& error) {
        throw Error(Tr::tr("Property \"%1\": %2").arg(name, error.message()));
    }
}

} // namespace

const std::vector<BodyProperty>& bodyProperties()
{
    static const std::vector<BodyProperty> properties = allProperties();
    return properties;
}

Result<const BodyProperty*> findBodyProperty(std::string_view name)
{
    QStringList names;
    for (const BodyProperty& property : bodyProperties()) {
        if (foldsTo(trimmed(name), property.info.name))
            return &property;
        names.append(toQString(property.info.name));
    }
    return Error(
        Tr::tr("A body has no property \"%1\". The properties are: %2.").arg(toQString(name), names.join(u", ")));
}

std::set<std::string> applySettings(Body& body, std::vector<BodySetting> settings)
{
    std::set<std::string> given;
    for (BodySetting& setting : settings) {
        setting.property = findBodyProperty(setting.property).value()->info.name;
        given.insert(setting.property);
    }
    std::ranges::stable_partition(settings,
                                  [](const BodySetting& setting) { return setting.property != "temperature_k"; });
    for (const BodySetting& setting : settings)
        applySetting(body, setting);
    if (given.contains("period_days") && body.orbit.periodDays == 0)
        throw Error(Tr::tr("An orbit's period must be above 0."));
    return given;
}

} // namespace starwright
