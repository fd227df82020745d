#include "ops/shaping/Stroke.h"

#include "core/Text.h"
#include "core/Units.h"
#include "query/Region.h"

#include <cmath>

namespace starwright {

void Stroke::check() const
{
    if (path.empty() || path.size() > maxPoints)
        throw Error(Tr::tr("A stroke must have from 1 to %1 points.").arg(displayCount(maxPoints)));
    if (symmetry < 1 || symmetry > maxSymmetry)
        throw Error(Tr::tr("The symmetry must be from 1 to %1.").arg(maxSymmetry));
    if (std::isnan(radiusLy) || radiusLy <= 0)
        throw Error(Tr::tr("The brush's radius must be above 0."));
    // A turned copy lies at most a diagonal away.
    const double limitLy = FieldTable::builtIn()[Field::X].max / 2;
    for (const Vec2& point : path) {
        if (!std::isfinite(point.x + point.y + heightLy)
            || std::max({std::abs(point.x), std::abs(point.y), std::abs(heightLy)}) + radiusLy > limitLy)
            throw Error(Tr::tr("A stroke must stay within %1 ly of the origin.").arg(displayCount(qint64(limitLy))));
    }
}

Vec2 Stroke::turned(const Galaxy& galaxy, Vec2 point, int copy) const
{
    if (copy == 0)
        return point;
    const Vec2 center = symmetryCenter(galaxy);
    const Vec2 arm = point - center;
    const double angle = fullTurnRadians * copy / symmetry;
    return center + arm * std::cos(angle) + Vec2(-arm.y, arm.x) * std::sin(angle);
}

std::string Stroke::query(const Galaxy& galaxy) const
{
    std::string text = strokeQuery(path, radiusLy);
    for (int copy = 1; copy < symmetry; ++copy) {
        std::vector<Vec2> points = path;
        for (Vec2& point : points)
            point = turned(galaxy, point, copy);
        text = eitherOf(text, strokeQuery(points, radiusLy));
    }
    if (reachesAllHeights)
        return text;
    return bothOf(text, "z >= " + formatValue(heightLy - radiusLy) + " and z <= " + formatValue(heightLy + radiusLy));
}

Vec2 symmetryCenter(const Galaxy& galaxy)
{
    return galaxy.header().recipe.empty() ? galaxy.grid().center : Vec2(0);
}

} // namespace starwright
