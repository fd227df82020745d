#include "ops/PassSettings.h"

#include "core/Text.h"

#include <algorithm>
#include <charconv>

namespace starwright {
namespace {

Error badSetting(const Pass& pass, const std::string& key)
{
    return Error(Tr::tr(R"(The record of "%1" has a bad value for "%2". Do that work again to replace it.)")
                     .arg(toQString(pass.kind), toQString(key)));
}

} // namespace

std::optional<double> passNumber(const Pass& pass, const std::string& key, double min, double max)
{
    const auto found = pass.settings.find(key);
    if (found == pass.settings.end())
        return std::nullopt;
    const std::optional<double> number = parseNumber(found->second);
    if (!number || *number < min || *number > max)
        throw badSetting(pass, key);
    return number;
}

std::uint64_t passSeed(const Pass& pass)
{
    const auto found = pass.settings.find("seed");
    const std::string text = found == pass.settings.end() ? std::string() : found->second;
    std::uint64_t seed = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), seed).ec != std::errc())
        throw badSetting(pass, "seed");
    return seed;
}

Chart chartWithPass(Chart chart, Pass pass)
{
    const auto isReplaced = [&](const Pass& old) { return old.kind == pass.kind && old.where == pass.where; };
    auto last = std::ranges::find(chart.passes.rbegin(), chart.passes.rend(), pass.kind, &Pass::kind);
    if (last != chart.passes.rend() && isReplaced(*last)) {
        *last = std::move(pass);
    } else {
        std::erase_if(chart.passes, isReplaced);
        chart.passes.push_back(std::move(pass));
    }
    return chart;
}

} // namespace starwright
