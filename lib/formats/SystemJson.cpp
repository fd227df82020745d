#include "formats/SystemJson.h"

#include "formats/JsonWriter.h"
#include "model/BodyWords.h"

#include <array>

namespace starwright {
namespace {

/// An array, because five keys would be a third of a whole galaxy's file.
void writeElements(JsonWriter& json, const Orbit& orbit)
{
    const std::array elements{orbit.eccentricity, orbit.inclinationDeg, orbit.ascendingNodeDeg,
                              orbit.periapsisArgumentDeg, orbit.meanAnomalyDeg};
    if (elements == decltype(elements){})
        return;
    json.key("elements").StartArray();
    for (const double element : elements)
        json.number(element);
    json.EndArray();
}

void writeBody(JsonWriter& json, const Body& body)
{
    json.StartObject();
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
    json.key("semi_major_axis_au").number(body.orbit.semiMajorAxisAu);
    json.key("period_days").number(body.orbit.periodDays);
    writeElements(json, body.orbit);
    json.EndObject();
}

} // namespace

std::string systemJson(const StarSystem& system)
{
    rapidjson::StringBuffer buffer;
    JsonWriter json(buffer);
    json.StartObject();
    writeBodies(json, system);
    json.EndObject();
    return {buffer.GetString(), buffer.GetSize()};
}

void writeBodies(JsonWriter& json, const StarSystem& system)
{
    json.key("bodies").StartArray();
    for (const Body& body : system.bodies)
        writeBody(json, body);
    json.EndArray();
}

} // namespace starwright
