#include "generate/BodyNames.h"

#include <array>

namespace starwright {
namespace {

std::string joined(std::string_view first, std::string_view second)
{
    std::string name(first);
    if (!name.empty())
        name += ' ';
    name += second;
    return name;
}

constexpr auto stationWords = std::to_array<std::string_view>(
    {"Meridian", "Halcyon", "Vesper",   "Lantern", "Zenith", "Ember",   "Solace",   "Farpoint",
     "Kestrel",  "Aurora",  "Tern",     "Cobalt",  "Haven",  "Juniper", "Compass",  "Equinox",
     "Larkspur", "Anvil",   "Wayfarer", "Onyx",    "Tether", "Sable",   "Heron",    "Quill",
     "Bastion",  "Amber",   "Pilgrim",  "Cinder",  "Vigil",  "Sextant", "Marigold", "Threshold"});

struct StationKind {
    std::string_view word; ///< That ends its name.
    std::string_view kind;
    std::array<std::string_view, 2> services;
};

const StationKind& stationKind(unsigned number)
{
    static constexpr auto kinds = std::to_array<StationKind>({
        {"Station", "research", {"medical", "charts"}},
        {"Dock", "dock", {"refuel", "repair"}},
        {"Port", "trade", {"market", "refuel"}},
        {"Relay", "relay", {"comms", "charts"}},
        {"Outpost", "military", {"rearm", "repair"}},
        {"Yards", "shipyard", {"ships", "repair"}},
        {"Hub", "habitat", {"lodging", "market"}},
        {"Depot", "mining", {"refinery", "refuel"}},
    });
    // The kind steps on with the word, and once more each time that the words start over.
    return kinds[(number + number / stationWords.size()) % kinds.size()];
}

} // namespace

std::string companionName(std::string_view star, int index)
{
    return joined(star, std::string_view("BC").substr(std::size_t(index), 1));
}

std::string barycenterName(std::string_view star, int starCount)
{
    return joined(star, std::string_view("ABC").substr(0, std::size_t(starCount)));
}

std::string planetName(std::string_view star, int index)
{
    constexpr int letterCount = 26;
    const int place = index + 1; // The star itself is "a".
    const std::array letters{char('a' + place / letterCount - 1), char('a' + place % letterCount)};
    return joined(star, std::string_view(letters.data(), letters.size()).substr(place < letterCount ? 1 : 0));
}

std::string moonName(std::string_view planet, int index)
{
    static constexpr auto numerals =
        std::to_array<std::string_view>({"I", "II", "III", "IV", "V", "VI", "VII", "VIII"});
    return joined(planet, numerals.at(std::size_t(index)));
}

std::string ringName(std::string_view planet)
{
    return joined(planet, "Ring");
}

std::string beltName(std::string_view star, bool isOuter)
{
    return joined(star, isOuter ? "Outer Belt" : "Inner Belt");
}

std::string stationName(std::string_view star, unsigned number)
{
    return joined(joined(star, stationWords[number % stationWords.size()]), stationKind(number).word);
}

StationDetails drawStationDetails(unsigned number, Random& random)
{
    static constexpr auto owners = std::to_array<std::string_view>(
        {"Independent", "Port Authority", "Free Traders' Guild", "Miners' Cooperative", "Survey Corps",
         "Longhaul Freight", "Brightwater Holdings", "Ironwake Industries"});
    static constexpr auto extras = std::to_array<std::string_view>({"bar", "black market", "bounties", "salvage"});
    const StationKind& kind = stationKind(number);
    StationDetails details{std::string(kind.kind), std::string(owners[random.below(owners.size())])};
    details.services.reserve(kind.services.size() + 1);
    details.services.assign(kind.services.begin(), kind.services.end());
    if (random.chance(0.5))
        details.services.emplace_back(extras[random.below(extras.size())]);
    return details;
}

} // namespace starwright
