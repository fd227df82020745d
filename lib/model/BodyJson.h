#pragma once

#include "model/StarSystem.h"

#include <string_view>

// Bodies as JSON, with the keys that a galaxy's file and its export share.

namespace starwright {

class JsonWriter;

/// Writes all that `body` holds into the object that `json` has open. Every body has `id`, `parent`, `kind`, `name`,
/// `mass_solar`, `semi_major_axis_au` and `period_days`; its other values are left out where they are zero or empty.
void writeBodyMembers(JsonWriter& json, const Body& body);

/// Reads `{"bodies": [...]}`. It throws if a key is unknown or a value is of the wrong type, and checks no more.
StarSystem readBodies(std::string_view json);

} // namespace starwright
