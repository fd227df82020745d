#include "formats/engines/CelestiaWriter.h"

#include "core/ShortList.h"
#include "core/Units.h"
#include "formats/Equatorial.h"
#include "formats/StarBatch.h"
#include "generate/Systems.h"
#include "model/FieldValues.h"
#include "model/NearestDwarf.h"
#include "model/StoredSystem.h"
#include "model/SystemPhysics.h"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <set>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

constexpr std::size_t starsPerBatch = 128;
/// Celestia draws nothing that has no radius, and a station has none.
constexpr double leastRadiusKm = 0.5;
/// For a body that has no period, by which Celestia would divide.
constexpr double standstillDays = 1e15;
/// In the order of Surface. There are no textures, so these tell worlds apart.
constexpr auto surfaceColors =
    std::to_array<std::string_view>({"0.7 0.7 0.7", "0.9 0.3 0.1", "0.6 0.55 0.5", "0.85 0.7 0.45", "0.25 0.45 0.85",
                                     "0.85 0.92 1", "0.85 0.72 0.55", "0.5 0.75 0.9"});

/// A colon parts an object's names, and a slash the bodies of a path.
std::string holdableName(const Body& body)
{
    std::string name = body.name;
    std::ranges::replace_if(name, [&](char byte) { return byte == ':' || (byte == '/' && !isStellar(body)); }, '-');
    std::ranges::replace_if(name, [](char byte) { return std::uint8_t(byte) < ' '; }, ' ');
    return name;
}

void appendString(std::string& out, std::string_view text)
{
    out += '"';
    for (const char byte : text)
        out.append(byte == '"' || byte == '\\' ? 1 : 0, '\\').push_back(byte);
    out += '"';
}

void appendProperty(std::string& out, std::string_view name, double value)
{
    appendNumber(out.append(" ").append(name).append(" "), value);
}

/// One system, and the lines that describe it.
class SystemLines {
public:
    SystemLines(const ExportJob& job, Row row)
        : m_job(job)
        , m_row(row)
        , m_system(systemOf(job.galaxy, row))
    {
    }

    bool holdsAllNames() const
    {
        return std::ranges::all_of(m_system.bodies, [](const Body& body) { return holdableName(body) == body.name; });
    }

    void appendStars(std::string& out) const
    {
        for (const Body& body : m_system.bodies) {
            if (!isStellar(body))
                continue;
            out += body.kind == BodyKind::Barycenter ? "Barycenter " : "";
            const std::string name = holdableName(body);
            appendString(out, (trimmed(name).empty() ? "" : name + ':') + designation(body.id));
            out += " {";
            if (body.parent) {
                appendString(out.append(" OrbitBarycenter "), designation(*body.parent));
                appendOrbit(out, body);
            } else {
                appendPlace(out);
            }
            if (body.kind == BodyKind::Star)
                appendLight(out, body);
            out += " }\n";
        }
    }

    void appendSatellites(std::string& out) const
    {
        std::map<BodyId, std::string> paths;
        std::set<std::string> taken;
        for (const Body& body : m_system.bodies) {
            if (isStellar(body) || !body.parent) {
                paths[body.id] = designation(body.id);
                continue;
            }
            const std::string& parent = paths.at(*body.parent);
            std::string name = holdableName(body);
            while (trimmed(name).empty() || !taken.insert(foldCase(parent + '/' += name)).second)
                name.append(name.empty() ? "(" : " (").append(std::to_string(int(body.id))).append(")");
            paths[body.id] = parent + '/' += name;

            out += body.kind == BodyKind::Belt ? "ReferencePoint " : "";
            appendString(out, name);
            appendString(out.append(" "), parent);
            out += " {";
            if (body.kind != BodyKind::Belt)
                appendLooks(out, body);
            appendOrbit(out, body);
            out += " }\n";
        }
    }

private:
    /// A second name, by which others refer to a star. So its own may be blank, or the same as any other.
    std::string designation(BodyId body) const
    {
        const std::string star = "SW " + std::to_string(int(m_job.galaxy.id(m_row)));
        return body == primaryStar ? star : star + '-' + std::to_string(int(body));
    }

    void appendPlace(std::string& out) const
    {
        const Vec3 place = galacticToEquatorial(m_job.position(m_row));
        const double raDeg = std::atan2(place.y, place.x) / radiansPerDegree;
        appendProperty(out, "RA", raDeg < 0 ? raDeg + 360 : raDeg);
        appendProperty(out, "Dec", std::atan2(place.z, std::hypot(place.x, place.y)) / radiansPerDegree);
        appendProperty(out, "Distance", length(m_job.position(m_row)));
    }

    void appendLight(std::string& out, const Body& star) const
    {
        const StarTable& table = m_job.galaxy.table();
        const bool isPrimary = star.id == primaryStar;
        const SpectralType type = isPrimary ? SpectralType::parse(table.text(Field::Spectral, m_row))
                                            : nearestDwarf(&SpectralType::temperatureK, starTemperatureK(star));
        appendString(out.append(" SpectralType "), type.starClass == StarClass::Unknown ? "?" : type.text());
        const double companion =
            star.luminositySolar > 0 ? sunMagnitude - 2.5 * std::log10(star.luminositySolar) : type.typicalMagnitude();
        appendProperty(out, "AbsMag", isPrimary ? table.typed<double>(Field::Magnitude)[m_row] : companion);
        if (star.radiusKm > 0)
            appendProperty(out, "Radius", star.radiusKm);
    }

    void appendLooks(std::string& out, const Body& body) const
    {
        const bool isStation = body.kind == BodyKind::Station;
        appendString(out.append(" Class "), isStation ? "spacecraft" : body.kind == BodyKind::Moon ? "moon" : "planet");
        appendProperty(out, "Radius", std::max(body.radiusKm, leastRadiusKm));
        if (!isStation)
            appendProperty(out, "Mass", body.massSolar / earthMassSolar);
        out.append(" Color [ ").append(surfaceColors.at(std::size_t(body.surface))).append(" ]");
    }

    /// In AU and years round a star or a barycentre, and in km and days round anything else.
    void appendOrbit(std::string& out, const Body& body) const
    {
        const Orbit& orbit = body.orbit;
        const bool isSolar = isStellar(*m_system.find(body.parent.value_or(body.id)));
        out += " EllipticalOrbit {";
        const double days = orbit.periodDays > 0 ? orbit.periodDays : standstillDays;
        appendProperty(out, "Period", isSolar ? days / daysPerYear : days);
        appendProperty(out, "SemiMajorAxis", isSolar ? orbit.semiMajorAxisAu : orbit.semiMajorAxisAu * kmPerAu);
        for (const auto& [name, value] : {std::pair("Eccentricity", orbit.eccentricity),
                                          {"Inclination", orbit.inclinationDeg},
                                          {"AscendingNode", orbit.ascendingNodeDeg},
                                          {"ArgOfPericenter", orbit.periapsisArgumentDeg},
                                          {"MeanAnomaly", orbit.meanAnomalyDeg}}) {
            if (value != 0)
                appendProperty(out, name, value);
        }
        out += " }";
    }

    const ExportJob& m_job;
    Row m_row;
    StarSystem m_system;
};

template <class Append>
void writeCatalogue(const ExportJob& job, const QString& name, Append append)
{
    job.files.write(name, [&](QIODevice& out) {
        writeInBatches(job.galaxy, job.rows, {}, out, job.progress, starsPerBatch, [&](const StarBatch& batch) {
            std::string lines;
            for (const Row row : batch.rows)
                append(lines, row, SystemLines(job, row));
            return lines;
        });
    });
}

} // namespace

void writeCelestia(const ExportJob& job)
{
    StarSet renamed;
    std::mutex mutex;
    writeCatalogue(job, u"stars.stc"_s, [&](std::string& out, Row row, const SystemLines& system) {
        system.appendStars(out);
        if (!system.holdsAllNames()) {
            const std::scoped_lock lock(mutex);
            renamed.insert(row);
        }
    });
    writeCatalogue(job, u"systems.ssc"_s,
                   [](std::string& out, Row, const SystemLines& system) { system.appendSatellites(out); });

    QStringList names;
    for (const Row row : renamed.rows())
        names.append(u'"' + displayName(job.galaxy, row) + u'"');
    if (!names.isEmpty()) {
        job.warnings.append(Tr::tr("Celestia's names cannot hold a colon or a line break, nor a planet's a slash. They "
                                   "became a hyphen or a space in the systems of %1.")
                                .arg(shortList(names)));
    }
}

std::vector<ExportTrouble> celestiaTroubles(const ExportJob& job)
{
    // The names in a generated system are plain, but for the star's own, with which they may begin.
    const StarSet stored = starsWithStoredSystem(job.galaxy);
    const auto isOdd = [](char byte) { return byte == ':' || byte == '/' || std::uint8_t(byte) < ' '; };
    StarSet renamed;
    for (const Row row : job.rows) {
        if (!stored.contains(row) && std::ranges::none_of(job.galaxy.name(row), isOdd))
            continue;
        if (!SystemLines(job, row).holdsAllNames())
            renamed.insert(row);
        job.progress.advance(0);
    }
    if (renamed.isEmpty())
        return {};
    return {
        {Tr::tr("Celestia's names cannot hold a colon or a line break, nor a planet's a slash. They become a hyphen "
                "or a space."),
         renamed}};
}

} // namespace starwright
