#include "generate/Systems.h"
#include "merge/StarComparison.h"
#include "merge/Steps.h"
#include "merge/ThreeWay.h"
#include "model/StoredSystem.h"
#include "model/SystemTree.h"

namespace starwright::merging {
namespace {

/// Places in `systemFields`.
enum Place : std::uint8_t { SeedPlace, PlanetsPlace, HabitablePlace, TextPlace, StationsPlace };

std::vector<Value> systemValues(const Galaxy& galaxy, StarId star)
{
    std::vector<Value> values(systemFields.size());
    std::ranges::transform(systemFields, values.begin(),
                           [&](Field field) { return valueAt(galaxy.table().column(field), rowIn(galaxy, star)); });
    return values;
}

/// Both sides count new bodies on from the same id. Where they mean different bodies, that of `second` gets another.
void separateNewBodies(const StarSystem& base, const StarSystem& first, StarSystem& second)
{
    int next = int(std::max({nextBodyId(base), nextBodyId(first), nextBodyId(second)}));
    for (Body& body : second.bodies) {
        const Body* rival = first.find(body.id);
        if (base.find(body.id) || !rival || *rival == body)
            continue;
        const BodyId old = std::exchange(body.id, BodyId{next++});
        for (Body& child : second.bodies)
            child.parent = child.parent == old ? body.id : child.parent;
    }
}

/// A period follows from the axis and from the masses. Where each side changed one of those, the two factors multiply.
void combinePeriods(const StarSystem& base, StarSystem& ours, StarSystem& theirs)
{
    for (const Body& old : base.bodies) {
        if (!ours.find(old.id) || !theirs.find(old.id) || old.orbit.periodDays <= 0)
            continue;
        Orbit& our = bodyOf(ours, old.id).orbit;
        Orbit& their = bodyOf(theirs, old.id).orbit;
        const auto hasMoved = [&](const Orbit& orbit) { return orbit.semiMajorAxisAu != old.orbit.semiMajorAxisAu; };
        if (hasMoved(our) != hasMoved(their) && our.periodDays != old.orbit.periodDays
            && their.periodDays != old.orbit.periodDays)
            our.periodDays = their.periodDays = our.periodDays * their.periodDays / old.orbit.periodDays;
    }
}

/// None if the bodies make no sound system, as when one side gave a moon to a planet that the other removed.
std::optional<StarSystem> mergeBodies(Sides& sides, const Spot& spot, StarId star)
{
    const auto systemIn = [&](const Galaxy& galaxy) { return markedSystemOf(galaxy, rowIn(galaxy, star)); };
    const StarSystem base = systemIn(sides.base());
    StarSystem ours = systemIn(sides.ours());
    StarSystem theirs = systemIn(sides.theirs());
    if (storedText(ours, starNameMark) < storedText(theirs, starNameMark))
        separateNewBodies(base, ours, theirs);
    else
        separateNewBodies(base, theirs, ours);
    combinePeriods(base, ours, theirs);

    std::vector<Body> waiting = mergeValue(sides, spot.member("body"), base.bodies, ours.bodies, theirs.bodies);
    StarSystem merged;
    while (!waiting.empty()) {
        const auto next =
            std::ranges::find_if(waiting, [&](const Body& body) { return !body.parent || merged.find(*body.parent); });
        if (next == waiting.end())
            return std::nullopt;
        merged.bodies.push_back(*next);
        waiting.erase(next);
    }
    if (!checkSystem(merged))
        return std::nullopt;
    sortAsTree(merged);
    return merged;
}

QString describeSystem(const std::vector<Value>& values)
{
    const QString form = values[TextPlace] == Value(std::string())
                             ? Tr::tr("generated from seed %4: planets %1, habitable %2, stations %3")
                             : Tr::tr("edited from seed %4: planets %1, habitable %2, stations %3");
    const auto at = [&](Place place) { return toQString(formatValue(values[place])); };
    return form.arg(at(PlanetsPlace), at(HabitablePlace), at(StationsPlace), at(SeedPlace));
}

} // namespace

QString systemWords(const Galaxy& galaxy, StarId star)
{
    return describeSystem(systemValues(galaxy, star));
}

std::vector<Value> mergeSystem(Sides& sides, StarId star)
{
    const std::vector<Value> base = systemValues(sides.base(), star);
    std::vector<Value> ours = systemValues(sides.ours(), star);
    const std::vector<Value> theirs = systemValues(sides.theirs(), star);
    if (ours == theirs)
        return ours;
    const Spot spot = sides.words().spotOf(star);
    const Value generated = std::string();
    const auto haveSameBodies = [](const auto& one, const auto& other) {
        return std::equal(one.begin(), one.begin() + StationsPlace, other.begin());
    };
    const auto wasDiscarded = [&](const auto& side) {
        return side[SeedPlace] != base[SeedPlace] || (side[TextPlace] == generated && !haveSameBodies(side, base));
    };
    if (ours[TextPlace] == generated && theirs[TextPlace] == generated) {
        // A generated system takes any number of stations.
        if (haveSameBodies(ours, theirs) || haveSameBodies(base, ours) || haveSameBodies(base, theirs)) {
            std::vector<Value> merged = haveSameBodies(base, ours) ? theirs : ours;
            merged[StationsPlace] = mergeValue(sides, spot.member("stations"), base[StationsPlace], ours[StationsPlace],
                                               theirs[StationsPlace]);
            return merged;
        }
    } else if (!wasDiscarded(ours) && !wasDiscarded(theirs)) {
        if (const std::optional<StarSystem> system = mergeBodies(sides, spot, star)) {
            const SystemCounts counts = countsOf(*system);
            return {base[SeedPlace], std::int64_t{counts.planets}, std::int64_t{counts.habitable},
                    storedText(*system, starNameMark), std::int64_t{counts.stations}};
        }
    }
    const auto describe = [&] { return Versions{describeSystem(base), describeSystem(ours), describeSystem(theirs)}; };
    return sides.settle(spot.member("system"), describe) == MergeSide::Ours ? ours : theirs;
}

} // namespace starwright::merging
