#include "core/Digits.h"
#include "core/Text.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "model/Kepler.h"
#include "model/SystemPhysics.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace starwright {
namespace {

/// Measured and typed values agree with the laws only so far.
constexpr double tolerance = 0.05;
constexpr double boilingK = 373;

bool agree(double first, double second)
{
    return std::abs(first - second) <= tolerance * std::max(first, second);
}

QString shown(double number)
{
    return displayNumber(withDigits(number, 3));
}

double nearestAu(const Body& body)
{
    return body.orbit.semiMajorAxisAu * (1 - body.orbit.eccentricity) - body.radiusKm / kmPerAu;
}

double farthestAu(const Body& body)
{
    return body.orbit.semiMajorAxisAu * (1 + body.orbit.eccentricity) + body.radiusKm / kmPerAu;
}

/// Looks over a system, one parent's children at a time.
class Survey {
public:
    explicit Survey(const StarSystem& system)
        : m_system(system)
    {
    }

    std::vector<Oddity> run() &&
    {
        std::map<BodyId, std::vector<const Body*>> children;
        for (const Body& body : m_system.bodies) {
            if (body.parent)
                children[*body.parent].push_back(&body);
        }
        for (const Body& parent : m_system.bodies)
            checkFamily(parent, std::move(children[parent.id]));
        std::ranges::stable_sort(m_found, {}, [this](const Oddity& oddity) { return m_system.find(oddity.body); });
        return std::move(m_found);
    }

private:
    void checkFamily(const Body& parent, std::vector<const Body*> children)
    {
        double clearFromAu = 0;
        for (const Body* child : children) {
            checkPeriod(*child);
            checkClimate(*child);
            if (const Body* partner = partnerOf(m_system, *child)) {
                checkPair(*child, *partner);
                clearFromAu = stableBeyondAu(*child, *partner);
            }
        }

        std::erase_if(children, [this](const Body* child) { return partnerOf(m_system, *child); });
        for (const Body* child : children) {
            if (child->orbit.semiMajorAxisAu < clearFromAu) {
                add(*child,
                    Tr::tr("The two stars would throw it out. Orbits last beyond %1 AU.").arg(shown(clearFromAu)));
            }
            checkHold(*child, parent);
        }
        checkCrossings(std::move(children));
    }

    void checkPeriod(const Body& body)
    {
        if (const double days = keplerPeriodDays(m_system, body); days > 0 && !agree(days, body.orbit.periodDays))
            add(body, Tr::tr("Its period breaks Kepler's third law, which gives %1 days.").arg(shown(days)));
    }

    void checkPair(const Body& star, const Body& partner)
    {
        if (nearestAu(star) + nearestAu(partner) <= 0)
            add(star, Tr::tr("It collides with %1.").arg(toQString(partner.name)));
        if (!agree(star.massSolar * star.orbit.semiMajorAxisAu, partner.massSolar * partner.orbit.semiMajorAxisAu))
            add(star, Tr::tr("It does not balance %1 about their barycentre.").arg(toQString(partner.name)));
    }

    void checkHold(const Body& body, const Body& parent)
    {
        const QString name = toQString(parent.name);
        if (nearestAu(body) <= parent.radiusKm / kmPerAu && parent.kind != BodyKind::Belt)
            add(body, Tr::tr("Its orbit passes through %1.").arg(name));
        if (body.massSolar > parent.massSolar)
            add(body, Tr::tr("It is heavier than %1, which it orbits.").arg(name));
        if (const Body* partner = partnerOf(m_system, parent)) {
            if (const double limitAu = stableWithinAu(parent, *partner); body.orbit.semiMajorAxisAu > limitAu) {
                add(body, Tr::tr("%1 would pull it away. Orbits last within %2 AU.")
                              .arg(toQString(partner->name), shown(limitAu)));
            }
        } else if (parent.parent) {
            const double hillAu = hillRadiusAu(parent, m_system.find(*parent.parent)->massSolar);
            if (farthestAu(body) > hillAu) {
                add(body, Tr::tr("It strays outside the Hill sphere of %1, which reaches %2 km.")
                              .arg(name, shown(hillAu * kmPerAu)));
            }
        }
    }

    /// Stations can steer, so they may share any orbit.
    void checkCrossings(std::vector<const Body*> siblings)
    {
        std::erase_if(siblings, [](const Body* body) { return body->kind == BodyKind::Station; });
        std::ranges::stable_sort(siblings, {}, [](const Body* body) { return nearestAu(*body); });
        const Body* outermost = nullptr;
        for (const Body* body : siblings) {
            if (outermost && nearestAu(*body) <= farthestAu(*outermost)) {
                add(*body, Tr::tr("Its orbit crosses that of %1.").arg(toQString(outermost->name)));
                add(*outermost, Tr::tr("Its orbit crosses that of %1.").arg(toQString(body->name)));
            }
            if (!outermost || farthestAu(*body) > farthestAu(*outermost))
                outermost = body;
        }
    }

    void checkClimate(const Body& body)
    {
        if (body.surface == Surface::Ocean || body.surface == Surface::Ice) {
            if (const double kelvin = temperatureK(m_system, body); kelvin > boilingK)
                add(body, Tr::tr("At %1 K, its water would boil away.").arg(shown(kelvin)));
        }
        if (!body.isHabitable)
            return;
        if (body.surface == Surface::GasGiant || body.surface == Surface::IceGiant || body.surface == Surface::Lava)
            add(body, Tr::tr("It is habitable, but has no ground to stand on."));
        const Body* planet = &body;
        const Body* host = m_system.find(body.parent.value());
        while (!isStellar(*host) && host->parent)
            planet = std::exchange(host, m_system.find(*host->parent));
        const Zones zones = zonesAround(m_system, host->id);
        const double axisAu = planet->orbit.semiMajorAxisAu;
        if (!agree(axisAu, std::clamp(axisAu, zones.habitableFromAu, zones.habitableToAu))) {
            add(body, Tr::tr("It is habitable outside the habitable zone, which runs from %1 to %2 AU.")
                          .arg(shown(zones.habitableFromAu), shown(zones.habitableToAu)));
        }
    }

    void add(const Body& body, QString text) { m_found.push_back({body.id, std::move(text)}); }

    const StarSystem& m_system;
    std::vector<Oddity> m_found;
};

} // namespace

std::vector<Oddity> oddities(const StarSystem& system)
{
    return Survey(system).run();
}

} // namespace starwright
