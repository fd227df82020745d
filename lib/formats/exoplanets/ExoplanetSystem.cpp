#include "formats/exoplanets/ExoplanetSystem.h"

#include "core/Text.h"
#include "formats/exoplanets/ExoplanetBodies.h"
#include "generate/BodyDraws.h"
#include "generate/BodyNames.h"
#include "generate/Companions.h"
#include "model/Kepler.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;
using Kind = CatalogueEntry::Kind;

std::optional<double> angleDeg(const CatalogueEntry& entry, const QString& tag)
{
    return entry.number(tag, -720, 720);
}

/// From 0 up to 360, and free of the noise that sums leave in the last digits.
double withinTurn(double degrees)
{
    return std::fmod(std::round((degrees + 3600) * 1e6), 360e6) / 1e6;
}

/// The planets or moons that `holder` holds, by period. The catalogue lists them by name.
std::vector<std::reference_wrapper<const CatalogueEntry>> worldsOutward(const CatalogueEntry& holder)
{
    std::vector<std::reference_wrapper<const CatalogueEntry>> worlds(holder.children.begin(), holder.children.end());
    std::erase_if(worlds, [](const CatalogueEntry& entry) { return entry.isStellar(); });
    std::ranges::stable_sort(worlds, {}, [](const CatalogueEntry& entry) {
        return parseNumber(entry.text(u"period"_s).toStdString()).value_or(std::numeric_limits<double>::max());
    });
    return worlds;
}

/// Puts a system's entries in one list, with every parent before its children.
class SystemAssembler {
public:
    SystemAssembler(const CatalogueEntry& system, bool isSeenFromAfar)
        : m_systemName(system.text(u"name"_s).toStdString())
        , m_isSeenFromAfar(isSeenFromAfar)
    {
    }

    std::optional<ExoplanetSystem> assemble(const CatalogueEntry& system) &&
    {
        if (std::ranges::none_of(system.children, &CatalogueEntry::isStellar))
            return std::nullopt;
        addStellar(system, std::nullopt);

        // The heaviest star changes ids with the root.
        const auto primary = std::ranges::max_element(
            m_bodies, {}, [](const Body& body) { return body.kind == BodyKind::Star ? body.massSolar : 0; });
        const auto renumbered = [old = primary->id](BodyId id) {
            return id == old ? primaryStar : id == primaryStar ? old : id;
        };
        const CatalogueEntry* primaryEntry = m_stars.at(primary->id);
        for (Body& body : m_bodies) {
            body.id = renumbered(body.id);
            if (body.parent)
                body.parent = renumbered(*body.parent);
        }
        ExoplanetSystem result{{std::move(m_bodies)}, primaryEntry, std::move(m_findings)};
        setClimate(result.system, m_guessedOrbits);
        return result;
    }

private:
    /// Adds a star, or the one or two stellar entries that a system or a binary holds, with their planets.
    BodyId addStellar(const CatalogueEntry& entry, std::optional<BodyId> parent)
    {
        std::vector<const CatalogueEntry*> members;
        for (const CatalogueEntry& child : entry.children) {
            if (child.isStellar())
                members.push_back(&child);
        }
        const double planeDeg = planeOf(entry);
        BodyId id{};
        if (entry.kind == Kind::Star) {
            id = add(sizedStar(entry), entry, parent,
                     parent ? m_systemName + ' ' + char('A' + m_stars.size() % 26) : m_systemName);
            m_stars[id] = &entry;
        } else if (members.size() == 1) {
            id = addStellar(*members.front(), parent);
        } else if (members.size() == 2) {
            id = add({{.kind = BodyKind::Barycenter}}, entry, parent, {});
            const BodyId first = addStellar(*members.front(), id);
            const BodyId second = addStellar(*members.back(), id);
            pairUp(body(id), body(first), body(second), entry, planeDeg);
        } else {
            throw entry.error(Tr::tr("A binary needs two stars or binaries, not %1.").arg(members.size()));
        }
        addWorlds(entry, id, planeDeg);
        return id;
    }

    void pairUp(Body& center, Body& first, Body& second, const CatalogueEntry& binary, double planeDeg)
    {
        center.massSolar = rounded(first.massSolar + second.massSolar, 6);
        std::string letters = lettersOf(first.id);
        letters += lettersOf(second.id);
        std::ranges::sort(letters);
        m_letters[center.id] = letters;
        if (center.name.empty() || center.name == m_systemName)
            center.name = m_systemName + ' ' + letters;
        double reachAu = 5;
        for (const Body& inner : std::span(m_bodies).subspan(std::size_t(center.id)))
            reachAu = std::max(reachAu, inner.orbit.semiMajorAxisAu);
        shareOrbit(first, second, orbitOf(binary, center, center.massSolar, planeDeg, std::min(20 * reachAu, 1e6)));
    }

    /// Such as `AB`. Stars get their letters as they are paired, so the closest pair has the first.
    const std::string& lettersOf(BodyId id)
    {
        if (!m_letters.contains(id))
            m_letters[id] = char('A' + m_letteredStars++ % 26);
        return m_letters[id];
    }

    void addWorlds(const CatalogueEntry& holder, BodyId parent, double planeDeg)
    {
        double freeAu = holder.kind == Kind::Planet || holder.kind == Kind::Satellite ? 0.002 : 1;
        int index = 0;
        for (const CatalogueEntry& entry : worldsOutward(holder)) {
            const std::string fallbackName = planetName(body(parent).name, index++ % 600);
            if (entry.isRetracted) {
                note(Tr::tr("Retracted planets are left out: %1."), nameOf(entry, fallbackName));
                continue;
            }
            const BodyId id = add(sizedWorld(entry), entry, parent, fallbackName);
            body(id).orbit = orbitOf(entry, body(id), body(parent).massSolar + body(id).massSolar, planeDeg, freeAu);
            freeAu = std::clamp(1.6 * body(id).orbit.semiMajorAxisAu, freeAu, 1e7);
            addWorlds(entry, id, planeOf(entry));
        }
    }

    /// The mean of the inclinations that are known among a binary's own orbit and those of the worlds that it holds.
    double planeOf(const CatalogueEntry& holder) const
    {
        if (!m_isSeenFromAfar)
            return 0;
        double sum = 0;
        int count = 0;
        const auto take = [&](const CatalogueEntry& entry) {
            const std::optional<double> inclination = angleDeg(entry, u"inclination"_s);
            sum += inclination.value_or(0);
            count += int(inclination.has_value());
        };
        if (holder.kind == Kind::Binary)
            take(holder);
        for (const CatalogueEntry& child : holder.children) {
            if (!child.isStellar() && !child.isRetracted)
                take(child);
        }
        return sum / std::max(count, 1);
    }

    /// The orbit of `entry` round what it circles. With no size or period, it is put at `freeAu`.
    Orbit orbitOf(const CatalogueEntry& entry, const Body& subject, double totalMassSolar, double planeDeg,
                  double freeAu)
    {
        const auto length = [&](const QString& tag) { return entry.amount(tag, 1e-7, 1e7); };
        const auto duration = [&](const QString& tag) { return entry.amount(tag, 1e-4, 1e13); };
        std::optional<double> axis = length(u"semimajoraxis"_s);
        std::optional<double> period = duration(u"period"_s);
        if (!axis && !period) {
            note(Tr::tr("Orbits with no size or period are guessed, from a separation or a limit if given: %1."),
                 subject.name);
            m_guessedOrbits.insert(subject.id);
            axis = length(u"separation"_s);
            period = axis ? std::nullopt : duration(u"period.upperlimit"_s);
            if (!axis && !period)
                axis = estimate(freeAu);
        } else if (!axis || !period) {
            note(Tr::tr("A missing period or size of orbit is derived by Kepler's third law: %1."), subject.name);
        }
        if (!axis)
            axis = estimate(std::pow(period.value() / orbitalPeriodDays(1, totalMassSolar), 2.0 / 3));

        // The catalogue's periastron and longitude are both measured from the frame's axis, not from the node.
        const double nodeDeg = angleDeg(entry, u"ascendingnode"_s).value_or(0);
        const double periastronDeg = angleDeg(entry, u"periastron"_s).value_or(nodeDeg);
        const std::optional<double> longitudeDeg = angleDeg(entry, u"longitude"_s);
        constexpr double goldenAngleDeg = 137.5; // Spreads bodies of unknown phase evenly.
        const double anomalyDeg = longitudeDeg ? *longitudeDeg - periastronDeg : goldenAngleDeg * int(subject.id);
        const double tiltDeg = withinTurn(angleDeg(entry, u"inclination"_s).value_or(planeDeg) - planeDeg);
        const double flipDeg = tiltDeg > 180 ? 180 : 0; // A tilt downward is one upward about the opposite node.
        return {.semiMajorAxisAu = *axis,
                .eccentricity = entry.number(u"eccentricity"_s, 0, 0.9999).value_or(0),
                .inclinationDeg = tiltDeg > 180 ? withinTurn(-tiltDeg) : tiltDeg,
                .ascendingNodeDeg = withinTurn(nodeDeg + flipDeg),
                .periapsisArgumentDeg = withinTurn(periastronDeg - nodeDeg + flipDeg),
                .meanAnomalyDeg = withinTurn(angleDeg(entry, u"meananomaly"_s).value_or(anomalyDeg)),
                .periodDays = period.value_or(estimate(orbitalPeriodDays(*axis, totalMassSolar)))};
    }

    BodyId add(SizedBody sized, const CatalogueEntry& entry, std::optional<BodyId> parent,
               const std::string& fallbackName)
    {
        sized.body.id = BodyId(m_bodies.size());
        sized.body.parent = parent;
        sized.body.name = nameOf(entry, fallbackName);
        if (sized.isEstimated)
            note(Tr::tr("A missing mass, radius or star's temperature is estimated: %1."), sized.body.name);
        return m_bodies.emplace_back(std::move(sized.body)).id;
    }

    static std::string nameOf(const CatalogueEntry& entry, const std::string& fallback)
    {
        const QString name = entry.text(u"name"_s);
        return name.isEmpty() ? fallback : name.toStdString();
    }

    void note(const QString& sentence, std::string_view name) { m_findings.emplace_back(sentence, toQString(name)); }
    Body& body(BodyId id) { return m_bodies[std::size_t(id)]; }

    std::string m_systemName;
    bool m_isSeenFromAfar;
    std::vector<Body> m_bodies;
    std::map<BodyId, const CatalogueEntry*> m_stars;
    std::map<BodyId, std::string> m_letters;
    std::set<BodyId> m_guessedOrbits;
    int m_letteredStars = 0;
    Findings m_findings;
};

} // namespace

std::optional<ExoplanetSystem> exoplanetSystem(const CatalogueEntry& entry, bool isSeenFromAfar)
{
    return SystemAssembler(entry, isSeenFromAfar).assemble(entry);
}

} // namespace starwright
