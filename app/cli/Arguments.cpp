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

std::optional<double> Arguments::share(const char* option) const
{
    if (!has(option))
        return std::nullopt;
    const std::string typed = text(option);
    const bool isPercent = typed.ends_with('%');
    const std::optional<double> number = parseNumber(trimmed(typed.substr(0, typed.size() - (isPercent ? 1 : 0))));
    const double part = number.value_or(-1) / (isPercent ? 100 : 1);
    if (part < 0 || part > 1) {
        throw UsageError{Tr::tr("%1: \"%2\" is not a share. Write it as 3% or as 0.03, up to 100%.")
                             .arg(QString::fromUtf8(option), toQString(typed))};
    }
    return part;
}

std::optional<std::uint64_t> Arguments::seed() const
{
    return integer("--seed", 0, INT64_MAX);
}

std::vector<std::string> Arguments::list(const char* option) const
{
    std::vector<std::string> parts;
    for (const QString& part : toQString(text(option)).split(u',')) {
        if (!part.trimmed().isEmpty())
            parts.push_back(part.trimmed().toStdString());
    }
    return parts;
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
