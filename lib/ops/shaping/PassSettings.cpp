#include "ops/shaping/PassSettings.h"

#include "core/FreeMemory.h"
#include "core/Text.h"
#include "query/Query.h"
#include "query/StarMentions.h"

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

void recordWork(Draft& draft, const Scope& scope, const StarSet& changed, Pass pass, bool buildsOnThem)
{
    Chart chart = draft.galaxy().chart();
    if (!scope.query || Query::parse(*scope.query, chart)->listsItsStars()) {
        draft.mark(changed, HandEdit::Picked);
        return;
    }
    pass.where = withStarIds(*scope.query, draft.original());
    if (!buildsOnThem)
        std::erase_if(chart.passes, [&](const Pass& old) { return old.kind == pass.kind && old.where == pass.where; });
    chart.passes.push_back(std::move(pass));
    draft.setChart(std::move(chart));
}

void layOrWarn(Draft& draft, const Pass& pass, Report& report, const std::function<void(Draft&)>& lay)
{
    Draft trial = draft;
    try {
        lay(trial);
        draft = std::move(trial);
    } catch (const NotEnoughMemory&) {
        throw;
    } catch (const Error& error) {
        if (error.isCancellation())
            throw;
        report.warnings.append(Tr::tr("The %1 for \"%2\" could not be laid again: %3")
                                   .arg(toQString(pass.kind), toQString(pass.where), error.message()));
    }
}

} // namespace starwright
