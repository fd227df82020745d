#pragma once

#include "core/Result.h"

#include <map>
#include <string>
#include <vector>

namespace starwright::cli {

/// A fault in the command line itself, whatever the files hold. It ends the program with ExitCode::Usage.
struct UsageError {
    QString message;
};

/// The value of `result`. Its error is thrown as a wrong use of `option`.
template <class T>
T optionValue(const char* option, Result<T> result)
{
    if (!result)
        throw UsageError{Tr::tr("%1: %2").arg(QString::fromUtf8(option), result.error().message())};
    return std::move(result).value();
}

/// What was typed for each option of a command, under the option's name.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>>;

    explicit Arguments(Values values)
        : m_values(std::move(values))
    {
    }

    bool has(const char* option) const { return !texts(option).empty(); }
    /// Every value of an option, in order. The command must have declared the option.
    const std::vector<std::string>& texts(const char* option) const { return m_values.at(option); }
    /// The value of an option; empty if it was not given.
    std::string text(const char* option) const;
    QString path(const char* option) const;
    /// None if the option was not given. Anything but a whole number from `min` to `max` is a UsageError.
    std::optional<std::int64_t> integer(const char* option, std::int64_t min, std::int64_t max) const;
    /// The same for any number.
    std::optional<double> number(const char* option, double min, double max) const;
    /// A part of a whole, written as `3%` or as `0.03`.
    std::optional<double> share(const char* option) const;
    /// `--seed S`
    std::optional<std::uint64_t> seed() const;
    /// The parts of a value with commas, without blank ones or the spaces round them.
    std::vector<std::string> list(const char* option) const;
    /// Every value of an option, cut at its first `=`. A value without one is a UsageError.
    std::vector<std::pair<std::string, std::string>> pairs(const char* option) const;

private:
    Values m_values;
};

} // namespace starwright::cli
