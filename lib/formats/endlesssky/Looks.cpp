#include "formats/endlesssky/Looks.h"

#include "generate/BodyDraws.h"
#include "model/SpectralType.h"
#include "model/SystemPhysics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace starwright::endlesssky {
namespace {

struct WorldLook {
    Surface surface;
    std::string_view sprite; ///< Pictures of this name are numbered from 0 to at least 6.
    std::string_view landscape;
};

/// The first for each surface is the one that is written.
constexpr auto worldLooks = std::to_array<WorldLook>({
    {Surface::Rocky, "planet/rock", "land/canyon1"},
    {Surface::Lava, "planet/lava", "land/lava1"},
    {Surface::Desert, "planet/desert", "land/desert1"},
    {Surface::Ocean, "planet/ocean", "land/sea1"},
    {Surface::Ice, "planet/ice", "land/snow1"},
    {Surface::GasGiant, "planet/gas", "land/sky1"},
    {Surface::IceGiant, "planet/neptune", "land/sky1"},
    {Surface::IceGiant, "planet/uranus", {}},
    {Surface::GasGiant, "planet/jupiter", {}},
    {Surface::Ocean, "planet/earth", {}},
    {Surface::Ocean, "planet/forest", {}},
    {Surface::Ocean, "planet/water", {}},
    {Surface::Desert, "planet/dust", {}},
    {Surface::Desert, "planet/mars", {}},
    {Surface::GasGiant, "planet/saturn", {}},
    {Surface::GasGiant, "planet/browndwarf", {}},
    {Surface::Ice, "planet/callisto", {}},
    {Surface::Ice, "planet/europa", {}},
    {Surface::Ice, "planet/ganymede", {}},
    {Surface::Ice, "planet/miranda", {}},
    {Surface::Ice, "planet/oberon", {}},
    {Surface::Ice, "planet/rhea", {}},
    {Surface::Ice, "planet/tethys", {}},
});

const WorldLook& lookOf(Surface surface)
{
    const auto found = std::ranges::find(worldLooks, surface, &WorldLook::surface);
    return found == worldLooks.end() ? worldLooks.front() : *found;
}

std::string spriteOfTemperature(double temperatureK)
{
    constexpr auto types =
        std::to_array<std::string_view>({"B5", "A0", "A5", "F0", "F5", "G0", "G5", "K0", "K5", "M0", "M4", "M8"});
    const std::string_view nearest = *std::ranges::min_element(types, {}, [&](std::string_view type) {
        return std::abs(SpectralType::parse(type).temperatureK() - temperatureK);
    });
    return std::string("star/") + char(nearest[0] - 'A' + 'a') + nearest[1];
}

/// These put the Earth at 1,000 and the Moon at 200, near where the game has them.
double distanceOfOneAu(bool isRoundStar)
{
    return isRoundStar ? 1000 : 4000;
}

} // namespace

std::string starSprite(std::string_view spectral)
{
    const SpectralType type = SpectralType::parse(spectral);
    return type.starClass == StarClass::W ? "star/wr" : spriteOfTemperature(type.temperatureK());
}

std::string spectralOfSprite(std::string_view sprite)
{
    const std::string_view name = sprite.substr(sprite.find('/') + 1);
    if (name == "wr")
        return "WN5";
    if (name.size() < 2 || name.find_first_of("obafgkml") != 0)
        return {};
    const std::string letter(1, char(name[0] - 'a' + 'A'));
    if (name[1] >= '0' && name[1] <= '9')
        return letter + name[1] + 'V';
    if (name[1] != '-')
        return {};
    return letter + (name.ends_with("supergiant") ? "5I" : name.ends_with("giant") ? "5III" : "5V");
}

std::string bodySprite(const Body& body)
{
    if (body.kind == BodyKind::Star)
        return spriteOfTemperature(starTemperatureK(body));
    const std::string variety = std::to_string(int(body.id) % 7);
    if (body.kind == BodyKind::Station)
        return "planet/station" + variety;
    return std::string(lookOf(body.surface).sprite) + (body.surface == Surface::IceGiant ? "" : variety);
}

Surface surfaceOfSprite(std::string_view sprite)
{
    const auto found =
        std::ranges::find_if(worldLooks, [&](const WorldLook& look) { return sprite.starts_with(look.sprite); });
    return found == worldLooks.end() ? Surface::Rocky : found->surface;
}

std::string landscapeOf(const Body& body)
{
    return std::string(body.kind == BodyKind::Station ? "land/station1" : lookOf(body.surface).landscape);
}

double distanceOf(double axisAu, bool isRoundStar)
{
    return rounded(distanceOfOneAu(isRoundStar) * std::sqrt(axisAu), 6);
}

double axisAuOf(double distance, bool isRoundStar)
{
    const double root = std::clamp(std::abs(distance), 1.0, 1e9) / distanceOfOneAu(isRoundStar);
    return rounded(root * root, 6);
}

} // namespace starwright::endlesssky
