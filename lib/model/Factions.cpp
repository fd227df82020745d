#include "model/Factions.h"

#include "core/Named.h"
#include "core/Parallel.h"
#include "core/Text.h"
#include "core/Units.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace starwright {
namespace {

/// Colours without end. The first are chosen to lie far apart, and the rest step round the hues by the golden angle.
std::string colorNumber(std::size_t number)
{
    constexpr std::array chosen{"#3d9bff", "#ff5a52", "#3ddc84", "#ffc233", "#b57bff", "#22d3d8",
                                "#ff7ac2", "#ff8a2b", "#b4e33d", "#6f74ff", "#e0b48c", "#c9d6e8"};
    if (number < chosen.size())
        return chosen[number];
    const double hueTurns = double(number) * 0.381966;
    const double swing = 55 + 20 * double(number % 3);
    const auto channel = [&](int third) {
        return int(250 - swing + swing * std::cos(fullTurnRadians * (hueTurns - third / 3.0)));
    };
    return QString::asprintf("#%02x%02x%02x", channel(0), channel(1), channel(2)).toStdString();
}

} // namespace

std::string freshFactionColor(std::span<const Faction> factions)
{
    for (std::size_t number = 0;; ++number) {
        std::string color = colorNumber(number);
        // The hues would run out long after `maxFactions`, so the search has an end of its own.
        if (number > 4 * maxFactions || std::ranges::find(factions, color, &Faction::color) == factions.end())
            return color;
    }
}

Result<std::size_t> findFaction(const Chart& chart, std::string_view name)
{
    if (const Faction* faction = findNamed(chart.factions, trimmed(name)))
        return std::size_t(faction - chart.factions.data());
    return Error(Tr::tr("There is no faction \"%1\".").arg(toQString(name)));
}

std::vector<Holder> holdersOfRows(const Galaxy& galaxy)
{
    std::unordered_map<std::string_view, Holder> holderOfName;
    for (Holder holder = 0; const Faction& faction : galaxy.chart().factions)
        holderOfName.emplace(faction.name, ++holder);

    const TextColumn& names = galaxy.table().typed<std::string_view>(Field::Faction);
    std::vector<Holder> holders(names.size());
    parallelFor(blockCount(names.size()), [&](std::size_t block) {
        const TextBlock& texts = names.block(block);
        for (qsizetype index = 0; index < texts.size(); ++index) {
            const Row row = Row(block) * blockRows + Row(index);
            if (texts[index].empty() || !galaxy.stars().contains(row))
                continue;
            if (const auto found = holderOfName.find(texts[index]); found != holderOfName.end())
                holders[row] = found->second;
        }
    });
    return holders;
}

StarSet starsOfFaction(const Galaxy& galaxy, std::size_t faction)
{
    const std::vector<Holder> holders = holdersOfRows(galaxy);
    QList<StarSet::Word> words(qsizetype(holders.size() / StarSet::wordBits + 1));
    StarSet::Word* out = words.data();
    for (std::size_t row = 0; row < holders.size(); ++row)
        out[row / StarSet::wordBits] |= StarSet::Word(holders[row] == faction + 1) << row % StarSet::wordBits;
    return StarSet(std::move(words));
}

std::vector<std::int64_t> countHoldings(const Galaxy& galaxy)
{
    std::vector<std::int64_t> counts(galaxy.chart().factions.size() + 1);
    for (const Holder holder : holdersOfRows(galaxy))
        ++counts[holder];
    counts[0] -= galaxy.table().size() - galaxy.starCount();
    return counts;
}

} // namespace starwright
