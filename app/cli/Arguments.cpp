#include "cli/Arguments.h"

#include "core/Text.h"
#include "model/FieldTable.h"

#include <QFile>

namespace starwright::cli {

std::string Arguments::text(const char* option) const
{
    return has(option) ? texts(option).back() : std::string();
}

QString Arguments::path(const char* option) const
{
    return QFile::decodeName(text(option).c_str());
}

std::optional<std::int64_t> Arguments::integer(const char* option, std::int64_t min, std::int64_t max) const
{
    if (!has(option))
        return std::nullopt;
    const FieldInfo range{.field = {}, .name = {}, .type = FieldType::Integer, .min = double(min), .max = double(max)};
    return std::get<std::int64_t>(optionValue(option, range.parse(text(option))));
}

std::optional<double> Arguments::number(const char* option, double min, double max) const
{
    const std::optional<double> value = parseNumber(text(option));
    if (has(option) && (!value || *value < min || *value > max)) {
        throw UsageError{
            Tr::tr("%1: \"%2\" is not a number from %3 to %4.")
                .arg(QString::fromUtf8(option), toQString(text(option)), QString::number(min), QString::number(max))};
    }
    return value;
}

std::vector<std::pair<std::string, std::string>> Arguments::pairs(const char* option) const
{
    std::vector<std::pair<std::string, std::string>> found;
    for (const std::string& pair : texts(option)) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string::npos) {
            throw UsageError{Tr::tr("%1: \"%2\" has no equals sign between a name and a value.")
                                 .arg(QString::fromUtf8(option), toQString(pair))};
        }
        found.emplace_back(pair.substr(0, equals), pair.substr(equals + 1));
    }
    return found;
}

} // namespace starwright::cli
