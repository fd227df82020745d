#include "query/PlaceTerms.h"

#include "core/Text.h"
#include "query/Terms.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

/// Far beyond any star, and small enough that products of two never overflow.
constexpr double maxCoordinateLy = 1e100;

double readCoordinate(const Token& value)
{
    const double number = readNumber(value);
    if (std::abs(number) > maxCoordinateLy)
        throw QueryFault(value.column, Tr::tr("This is too far away."));
    return number;
}

double readDistance(const Token& value)
{
    const double distanceLy = readCoordinate(value);
    if (distanceLy < 0)
        throw QueryFault(value.column, Tr::tr("A distance cannot be negative."));
    return distanceLy;
}

template <class Point>
std::vector<Point> readPoints(std::span<const Token> values)
{
    std::vector<Point> points(values.size() / Point::length());
    for (std::size_t index = 0; index < values.size(); ++index)
        points[index / Point::length()][int(index % Point::length())] = readCoordinate(values[index]);
    return points;
}

Condition readWithin(std::size_t column, std::span<const Token> values)
{
    if (values.size() != 2 && values.size() != 4) {
        throw QueryFault(column, Tr::tr("Give a distance in light years and then a star or a point, as in "
                                        "within(40, \"Sol\") or within(40, 0, 0, 0)."));
    }
    const double radiusLy = readDistance(values[0]);
    if (values.size() == 2)
        return {Within{radiusLy, StarReference{values[1].text, values[1].column}}};
    return {Within{radiusLy, readPoints<Vec3>(values.subspan(1)).front()}};
}

Condition readAlong(std::size_t column, std::span<const Token> values)
{
    if (values.size() < 3 || values.size() % 2 == 0) {
        throw QueryFault(column, Tr::tr("Give a distance in light years and then x and y of each point of a path, as "
                                        "in along(40, 0, 0, 500, 200)."));
    }
    const double radiusLy = readDistance(values[0]);
    return {InVolume{strokeVolume(readPoints<Vec2>(values.subspan(1)), radiusLy)}};
}

Condition readInside(std::size_t column, std::span<const Token> values)
{
    if (values.size() < 6 || values.size() % 2 == 1)
        throw QueryFault(column, Tr::tr("Give x and y of three or more corners, as in inside(0, 0, 500, 0, 0, 200)."));
    return {InVolume{outlineVolume(readPoints<Vec2>(values))}};
}

Condition readSeen(std::size_t column, std::span<const Token> values)
{
    if (values.size() < 16 || values.size() % 3 != 1) {
        throw QueryFault(column, Tr::tr("Give the eye's distance, and then x, y and z of the point that it looks at, "
                                        "of its direction, and of three or more corners."));
    }
    const double eyeDistanceLy = readDistance(values[0]);
    const std::vector<Vec3> points = readPoints<Vec3>(values.subspan(1));
    if (glm::length(points[1]) == 0)
        throw QueryFault(values[4].column, Tr::tr("A direction cannot be all zeros."));
    return {InVolume{sightVolume(points[0], points[1], eyeDistanceLy, std::span(points).subspan(2))}};
}

struct Function {
    std::string_view name;
    Condition (*read)(std::size_t column, std::span<const Token> values);
};

const Function* findFunction(std::string_view name)
{
    static constexpr auto functions = std::to_array<Function>(
        {{"within", readWithin}, {"along", readAlong}, {"inside", readInside}, {"seen", readSeen}});
    const auto found = std::ranges::find(functions, foldCase(name), &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

} // namespace

bool isPlaceFunction(std::string_view name)
{
    return findFunction(name) != nullptr;
}

Condition placeTerm(const WrittenTerm& call)
{
    if (const Function* function = findFunction(call.name.text))
        return function->read(call.name.column, call.values);
    throw QueryFault(call.name.column, Tr::tr("There is no function \"%1\". The functions are within, along, inside, "
                                              "seen, filter and route. A list follows \"in\".")
                                           .arg(toQString(call.name.text)));
}

} // namespace starwright
