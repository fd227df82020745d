#pragma once

#include "model/StarSystem.h"

namespace starwright {

class JsonWriter;

/// `{"bodies": [...]}` on one line. Bodies are as `writeBodyMembers` has them, and stars and planets have their
/// `temperature_k` too.
std::string systemJson(const StarSystem& system);

/// Writes the member `bodies` of `systemJson` into the object that `json` has open.
void writeBodies(JsonWriter& json, const StarSystem& system);

} // namespace starwright
