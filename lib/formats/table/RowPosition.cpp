#include "formats/table/RowPosition.h"

#include "core/Text.h"
#include "core/Units.h"
#include "formats/ExactInverse.h"

#include <cmath>

namespace starwright {
namespace {

constexpr double parsecsAtOneMas = 1000;
/// Catalogues round their angles and distances, and HYG puts the Sun a little off the origin.
constexpr double agreementShare = 0.01;
constexpr double agreementLy = 0.001;

std::optional<double> distanceLy(const TableRow& row)
{
    const ColumnPlan& plan = row.plan();
    if (const std::optional<double> distance = row.number(plan.distance)) {
        if (*distance < 0)
            row.fail(plan.distance, Tr::tr("A distance cannot be negative."));
        if (plan.layout->unknownDistance && *distance >= *plan.layout->unknownDistance)
            return std::nullopt;
        return *distance * plan.distance->factor;
    }
    const double parallaxMas = row.number(plan.parallax).value_or(0);
    return parallaxMas > 0 ? std::optional(parsecsAtOneMas / parallaxMas * lyPerParsec) : std::nullopt;
}

double angleDeg(const TableRow& row, const TableRow::Source& column, double sexagesimalUnitDeg)
{
    if (const std::optional<double> angle = parseSexagesimal(row.cell(column)))
        return *angle * sexagesimalUnitDeg;
    return row.requiredNumber(column) * column.value().factor;
}

struct Angles {
    double raDeg;
    double decDeg;

    static Angles of(const TableRow& row)
    {
        return {angleDeg(row, row.plan().ra, degreesPerHour), angleDeg(row, row.plan().dec, 1)};
    }

    Vec3 direction() const { return skyDirection(raDeg, decDeg); }
};

Vec3 sphericalPosition(const TableRow& row, double distance)
{
    if (distance == 0)
        return Vec3(0); // The Sun has no angles.
    const Angles angles = Angles::of(row);
    if (std::abs(angles.raDeg) > 360)
        row.fail(row.plan().ra, Tr::tr("A right ascension cannot be over 24 hours, or 360 degrees."));
    if (std::abs(angles.decDeg) > 90)
        row.fail(row.plan().dec, Tr::tr("A declination must be from -90 to 90 degrees."));
    return angles.direction() * distance;
}

Vec3 cartesianPosition(const TableRow& row, std::optional<double> distance)
{
    const ColumnPlan& plan = row.plan();
    const auto coordinate = [&](Field axis) {
        return row.requiredNumber(plan.column(axis)) * plan.column(axis)->factor;
    };
    const Vec3 position{coordinate(Field::X), coordinate(Field::Y), plan.isFlat() ? 0 : coordinate(Field::Z)};
    if (distance && plan.isSpherical() && !isMissingValue(row.cell(plan.ra)) && !isMissingValue(row.cell(plan.dec))) {
        const Result<Angles> angles = attempt([&] { return Angles::of(row); });
        if (!angles
            || glm::distance(position, angles->direction() * *distance) > agreementShare * *distance + agreementLy)
            row.remark(Remark::PositionsDisagree);
    }
    return position;
}

} // namespace

Vec3 skyDirection(double raDeg, double decDeg)
{
    const double ra = raDeg * radiansPerDegree;
    const double dec = decDeg * radiansPerDegree;
    return {std::cos(dec) * std::cos(ra), std::cos(dec) * std::sin(ra), std::sin(dec)};
}

std::optional<Vec3> positionOf(const TableRow& row)
{
    const ColumnPlan& plan = row.plan();
    std::optional<double> distance;
    if (plan.distance || plan.parallax) {
        distance = distanceLy(row);
        if (!distance)
            return std::nullopt;
    }
    Vec3 position = plan.isCartesian() ? cartesianPosition(row, distance) : sphericalPosition(row, distance.value());
    if (plan.placement)
        position = exactInverse(*plan.placement, position);
    if (plan.layout->isYUp)
        std::swap(position.y, position.z);
    if (plan.frame == Frame::Equatorial)
        position = equatorialToGalactic(position) + 0.0; // Adding zero turns -0 into 0.
    position *= plan.scale;

    const auto checked = [&](Field axis, double value) {
        const Field given = plan.column(axis) ? axis : Field::X;
        const TableRow::Source& source = plan.isCartesian() ? plan.column(given) : plan.distance;
        return row.checked(FieldTable::builtIn()[axis], value, source ? source : plan.parallax);
    };
    return Vec3{checked(Field::X, position.x), checked(Field::Y, position.y), checked(Field::Z, position.z)};
}

} // namespace starwright
