#include "formats/json/SystemJson.h"

#include "core/JsonWriter.h"
#include "model/BodyJson.h"
#include "model/SystemPhysics.h"

#include <cmath>

namespace starwright {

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
    for (const Body& body : system.bodies) {
        json.StartObject();
        writeBodyMembers(json, body);
        // A satellite has its planet's temperature, which is left out to keep a galaxy's export small.
        const bool hasOwn = body.kind == BodyKind::Star || body.kind == BodyKind::Planet;
        if (const double kelvin = hasOwn ? std::round(temperatureK(system, body)) : 0; kelvin > 0)
            json.key("temperature_k").number(kelvin);
        json.EndObject();
    }
    json.EndArray();
}

} // namespace starwright
