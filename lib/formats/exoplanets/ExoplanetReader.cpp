#include "formats/exoplanets/ExoplanetReader.h"

#include "core/Random.h"
#include "core/Units.h"
#include "formats/exoplanets/ExoplanetBodies.h"
#include "formats/exoplanets/ExoplanetSystem.h"
#include "formats/table/RowPosition.h"
#include "formats/table/SheetNumbers.h"
#include "model/StoredSystem.h"
#include "model/SystemSeed.h"

#include <QFileInfo>

#include <bit>
#include <cmath>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

/// A right ascension in hours or a declination in degrees.
std::optional<double> skyAngle(const CatalogueEntry& system, const QString& tag, double limit)
{
    const QString text = system.text(tag);
    if (text.isEmpty())
        return std::nullopt;
    const std::optional<double> angle = parseSexagesimal(text.toStdString());
    if (!angle || std::abs(*angle) > limit)
        throw system.error(Tr::tr("\"%1\" is not an angle such as 14 39 36, up to %2.").arg(text.left(40)).arg(limit),
                           tag);
    return angle;
}

/// In light years. None if the catalogue does not know it.
std::optional<Vec3> positionOf(const CatalogueEntry& system)
{
    const std::optional<double> parsecs = system.amount(u"distance"_s, 1e-6, 1e9);
    const std::optional<double> hours = skyAngle(system, u"rightascension"_s, 24);
    const std::optional<double> degrees = skyAngle(system, u"declination"_s, 90);
    if (parsecs && hours && degrees)
        return equatorialToGalactic(skyDirection(*hours * 15, *degrees)) * (*parsecs * lyPerParsec);
    return system.text(u"name"_s) == u"Sun" ? std::optional(Vec3(0)) : std::nullopt;
}

/// The absolute magnitude: from how bright the star looks, or else typical of its type.
double magnitudeOf(const CatalogueEntry& star, double distanceLy)
{
    const std::optional<double> apparent = star.number(u"magV"_s, -30, 40);
    const double magnitude = apparent && distanceLy > 0 ? *apparent - 5 * std::log10(distanceLy / lyPerParsec / 10)
                                                        : SpectralType::parse(spectralOf(star)).typicalMagnitude();
    return std::round(magnitude * 100) / 100;
}

/// Adds the system's star to `file`, or else a finding that says why not. An Error leaves `file` as it was.
void addSystem(ImportedStars& file, const CatalogueEntry& entry, double scale)
{
    const QString name = entry.text(u"name"_s);
    if (name.isEmpty())
        throw entry.error(Tr::tr("The system has no name."));
    const std::optional<Vec3> position = positionOf(entry);
    if (!position) {
        file.findings.emplace_back(Tr::tr("Systems with no known distance or direction are left out: %1."), name);
        return;
    }
    const double distanceLy = glm::length(*position);
    const std::optional<ExoplanetSystem> read = exoplanetSystem(entry, distanceLy > 0);
    if (!read) {
        file.findings.emplace_back(Tr::tr("Rogue planets, which have no star, are left out: %1."), name);
        return;
    }
    if (const Result<Done> checked = checkSystem(read->system); !checked)
        throw entry.error(checked.error().message());

    const SystemCounts counts = countsOf(read->system);
    const SystemSeed seed{.randomBits = std::uint32_t(Random(std::bit_cast<std::uint64_t>(position->x)).bits()),
                          .massSolar = read->system.find(primaryStar)->massSolar,
                          .magnitude = magnitudeOf(*read->primary, distanceLy)};
    const std::vector<std::pair<Field, Value>> values{
        {Field::Name, name.toStdString()},
        {Field::X, position->x * scale},
        {Field::Y, position->y * scale},
        {Field::Z, position->z * scale},
        {Field::Spectral, spectralOf(*read->primary)},
        {Field::Mass, seed.massSolar},
        {Field::Magnitude, seed.magnitude},
        {Field::Planets, std::int64_t(counts.planets)},
        {Field::Habitable, std::int64_t(counts.habitable)},
    };
    StarTable& stars = file.stars;
    for (const auto& [field, value] : values) {
        if (const Result<Value> checked = stars.fields()[field].check(value); !checked)
            throw entry.error(checked.error().message());
    }
    for (const auto& [field, value] : values)
        appendValue(stars.column(field), value);
    stars.typed<std::int64_t>(Field::SystemSeed).append(seed.pack());
    stars.typed<std::string_view>(Field::System).append(storedText(read->system, name.toStdString()));
    stars.typed<std::int32_t>(Field::Id).append(std::int32_t(stars.size() + 1));
    file.fileIds.append(std::string_view());
    file.findings.insert(file.findings.end(), read->findings.begin(), read->findings.end());
}

} // namespace

Result<ImportedStars> readExoplanets(const QString& path, const ImportOptions& options, Progress& progress)
{
    return attempt([&] {
        options.check().value();
        const QString fileName = QFileInfo(path).fileName();
        ImportedStars file{StarTable(importFields(options.customFields)), Tr::tr("the Open Exoplanet Catalogue")};
        const auto reject = [&](const Error& error) {
            if (error.isCancellation())
                throw Error(error);
            if (!options.skipBadRows) {
                throw Error(Tr::tr("%1 Nothing was imported. Fix the file, or skip bad systems (--skip-bad-rows).")
                                .arg(error.message()));
            }
            file.warnings.append(Tr::tr("The import skips this: %1").arg(error.message()));
        };
        std::vector<CatalogueEntry> systems;
        try {
            systems = readCatalogue(path, progress);
        } catch (const Error& error) {
            reject(error);
        }
        for (const CatalogueEntry& system : systems) {
            try {
                addSystem(file, system, options.scale);
            } catch (const Error& error) {
                reject(error);
            }
        }
        if (options.lyPerUnit || options.frame || options.decimalMark || !options.columns.empty()
            || !options.encoding.isEmpty())
            file.findings.emplace_back(Tr::tr("The settings for tables do not apply to XML: %1."), fileName);
        file.stars.fillDefaults();
        return file;
    });
}

} // namespace starwright
