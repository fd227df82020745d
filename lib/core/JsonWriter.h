#pragma once

#include "core/Text.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace starwright {

/// RapidJSON's streaming writer, taking our text and giving numbers their shortest form.
class JsonWriter : public rapidjson::Writer<rapidjson::StringBuffer> {
public:
    explicit JsonWriter(rapidjson::StringBuffer& buffer)
        : Writer(buffer)
    {
    }

    /// Begins an object's member. Its value must follow.
    JsonWriter& key(std::string_view name)
    {
        text(name);
        return *this;
    }
    void text(std::string_view utf8) { String(utf8.empty() ? "" : utf8.data(), rapidjson::SizeType(utf8.size())); }
    /// A number or a boolean that is already spelled.
    void literal(std::string_view json) { RawValue(json.data(), json.size(), rapidjson::kNumberType); }
    void number(double value)
    {
        m_digits.clear();
        appendNumber(m_digits, value);
        literal(m_digits);
    }

private:
    std::string m_digits;
};

} // namespace starwright
