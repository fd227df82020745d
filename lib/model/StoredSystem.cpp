#include "model/StoredSystem.h"

#include "core/JsonWriter.h"
#include "model/BodyJson.h"
#include "model/SystemPhysics.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace starwright {
namespace {

/// Far beyond all that nature has, and such that no product or power of two values overflows.
constexpr double leastValue = 1e-40;
constexpr double greatestValue = 1e40;
/// Room for the longest name of a star with the longest of a body after it.
constexpr double maxTextBytes = 4000;
constexpr BodyId maxBodyId{1'000'000'000};

void require(bool holds, const QString& reason)
{
    if (!holds)
        throw Error(reason);
}

void checkNumbers(const Body& body)
{
    const Orbit& orbit = body.orbit;
    for (const double number : {body.massSolar, body.radiusKm, body.luminositySolar, orbit.semiMajorAxisAu,
                                orbit.eccentricity, orbit.inclinationDeg, orbit.ascendingNodeDeg,
                                orbit.periapsisArgumentDeg, orbit.meanAnomalyDeg, orbit.periodDays}) {
        if (number != 0 && !(std::abs(number) >= leastValue && std::abs(number) <= greatestValue)) {
            throw Error(Tr::tr("%1 cannot be used. A value must be 0, or a finite number of a size from %2 to %3.")
                            .arg(number)
                            .arg(leastValue)
                            .arg(greatestValue));
        }
    }
    if (body.massSolar < 0)
        throw Error(Tr::tr("A mass cannot be negative."));
    if (body.massSolar == 0 && body.kind == BodyKind::Star)
        throw Error(Tr::tr("A star's mass must be above 0."));
    if (body.radiusKm < 0)
        throw Error(Tr::tr("A radius cannot be negative."));
    if (body.luminositySolar < 0)
        throw Error(Tr::tr("A luminosity cannot be negative."));
    if (orbit.semiMajorAxisAu < 0 || (orbit.semiMajorAxisAu == 0 && body.parent))
        throw Error(Tr::tr("An orbit's semi-major axis must be above 0."));
    if (orbit.eccentricity < 0 || orbit.eccentricity >= 1)
        throw Error(Tr::tr("An eccentricity must be at least 0 and below 1, or the orbit would not close."));
    if (orbit.periodDays < 0)
        throw Error(Tr::tr("A period cannot be negative."));
}

/// `depths` has those of the bodies before this one, and gains this one's.
void checkPlace(const StarSystem& system, const Body& body, std::map<BodyId, int>& depths)
{
    if (body.id < BodyId{0} || body.id > maxBodyId || depths.contains(body.id))
        throw Error(Tr::tr("Each body needs an id of its own, from 0 to %1.").arg(displayCount(int(maxBodyId))));
    if (body.parent == body.id)
        throw Error(Tr::tr("A body cannot orbit itself."));
    if (body.parent && !depths.contains(*body.parent)) {
        throw Error(Tr::tr("Its parent, id %1, is not listed before it. Parents come first, and bodies cannot orbit "
                           "one another in a cycle.")
                        .arg(int(*body.parent)));
    }
    if (!body.parent && (!depths.empty() || !isStellar(body)))
        throw Error(Tr::tr("It needs a parent. Only the first body has none, and that is a star or a barycentre."));
    const int depth = body.parent ? depths.at(*body.parent) + 1 : 0;
    if (depth > StarSystem::maxDepth)
        throw Error(Tr::tr("Orbits can lie at most %1 deep within one another.").arg(StarSystem::maxDepth));
    depths[body.id] = depth;

    const auto isOfPair = [&](const Body& other) { return other.parent == body.id && isStellar(other); };
    if (body.kind == BodyKind::Barycenter && std::ranges::count_if(system.bodies, isOfPair) != 2)
        throw Error(Tr::tr("Just two stars or barycentres must go round a barycentre."));
}

} // namespace

SystemCounts countsOf(const StarSystem& system)
{
    return {int(std::ranges::count(system.bodies, BodyKind::Planet, &Body::kind)),
            int(std::ranges::count(system.bodies, true, &Body::isHabitable)),
            int(std::ranges::count(system.bodies, BodyKind::Station, &Body::kind))};
}

Result<Done> checkBody(const Body& body)
{
    return attempt([&] {
        checkNumbers(body);
        if (body.isHabitable && body.kind != BodyKind::Planet && body.kind != BodyKind::Moon)
            throw Error(Tr::tr("Only a planet or a moon can be habitable."));
        const FieldInfo text{.field = {}, .name = {}, .max = maxTextBytes};
        for (const std::string* words : {&body.name, &body.station.kind, &body.station.owner})
            text.check(*words).value();
        for (const std::string& service : body.station.services)
            text.check(service).value();
        return Done();
    });
}

Result<Done> checkSystem(const StarSystem& system)
{
    if (system.bodies.size() > StarSystem::maxBodies)
        return Error(Tr::tr("A system can have at most %1 bodies.").arg(displayCount(StarSystem::maxBodies)));
    std::map<BodyId, int> depths;
    for (const Body& body : system.bodies) {
        const Result<Done> checked = attempt([&] {
            checkPlace(system, body, depths);
            return checkBody(body).value();
        });
        if (!checked) {
            return Error(
                Tr::tr("Body %1, \"%2\": %3")
                    .arg(QString::number(int(body.id)), toQString(body.name).left(100), checked.error().message()));
        }
    }
    return attempt([&] {
        const Body* primary = system.find(primaryStar);
        require(primary != nullptr && primary->kind == BodyKind::Star, Tr::tr("A system needs a star with id 0."));
        const SystemCounts counts = countsOf(system);
        constexpr int most = SystemCounts::max;
        require(counts.planets <= most, Tr::tr("A system can have at most %1 planets.").arg(most));
        require(counts.habitable <= most, Tr::tr("A system can have at most %1 habitable worlds.").arg(most));
        require(counts.stations <= most, Tr::tr("A system can have at most %1 stations.").arg(most));
        return Done();
    });
}

std::string withNameReplaced(std::string_view name, std::string_view from, std::string_view to)
{
    if (name == from)
        return std::string(to);
    if (from.empty() || !name.starts_with(from) || name[from.size()] != ' ')
        return std::string(name);
    return std::string(to).append(name.substr(from.size() + (to.empty() ? 1 : 0)));
}

StarSystem withNamesReplaced(StarSystem system, std::string_view from, std::string_view to)
{
    for (Body& body : system.bodies)
        body.name = withNameReplaced(body.name, from, to);
    return system;
}

std::string storedText(const StarSystem& system, std::string_view starName)
{
    StarSystem marked = system;
    for (Body& body : marked.bodies) {
        // The mark is longer than the shortest names of stars, and must not push a name past the limit.
        if (std::string name = withNameReplaced(body.name, starName, starNameMark); double(name.size()) <= maxTextBytes)
            body.name = std::move(name);
    }
    rapidjson::StringBuffer buffer;
    JsonWriter json(buffer);
    json.StartObject();
    json.key("bodies").StartArray();
    for (const Body& body : marked.bodies) {
        json.StartObject();
        writeBodyMembers(json, body);
        json.EndObject();
    }
    json.EndArray();
    json.EndObject();
    return {buffer.GetString(), buffer.GetSize()};
}

Result<StarSystem> parseStoredSystem(std::string_view text, std::string_view starName)
{
    return attempt([&] {
        StarSystem system = readBodies(text);
        checkSystem(system).value();
        return withNamesReplaced(std::move(system), starNameMark, starName);
    });
}

StarSet starsWithStoredSystem(const Galaxy& galaxy)
{
    const TextColumn& texts = galaxy.table().typed<std::string_view>(Field::System);
    StarSet stars;
    for (std::size_t index = 0; index < blockCount(texts.size()); ++index) {
        const TextBlock& block = texts.block(index);
        // A block's texts lie end to end, so this passes over an empty block at once.
        if (block[0].data() == std::to_address(block[block.size() - 1].end()))
            continue;
        for (qsizetype place = 0; place < block.size(); ++place) {
            if (!block[place].empty())
                stars.insert(Row(index * blockRows + place));
        }
    }
    return stars & galaxy.stars();
}

} // namespace starwright
