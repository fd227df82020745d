#include "ops/stars/Transform.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "model/BlockOf.h"
#include "model/FieldValues.h"
#include "ops/stars/Edit.h"
#include "query/Names.h"

namespace starwright {
namespace {

constexpr std::array coordinateFields{Field::X, Field::Y, Field::Z};

/// The new places of some stars.
struct Landing {
    std::array<Column<double>, 3> coordinates;
    std::int64_t offTheGrid = 0;
};

/// The numbers between commas; none if any is not a number.
std::vector<double> numbersIn(std::string_view text)
{
    std::vector<double> numbers;
    for (const QString& part : toQString(text).split(u',')) {
        const std::optional<double> number = parseNumber(part.trimmed().toStdString());
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

Result<Vec3> checkedScale(const Vec3& scale)
{
    if (!glm::all(glm::greaterThan(scale, Vec3(0))))
        return Error(Tr::tr("A scale must be more than 0. Below 1 it draws the stars together."));
    return scale;
}

void checkRange(const Galaxy& galaxy, Row star, const FieldInfo& info, double coordinate)
{
    if (!(coordinate >= info.min && coordinate <= info.max)) {
        throw Error(
            Tr::tr("This would put %1 out of range, so nothing was moved. Field \"%2\": %3")
                .arg(displayName(galaxy, star), toQString(info.name), info.check(coordinate).error().message()));
    }
}

Landing landingOf(const Galaxy& galaxy, std::span<const Row> rows, const Transformer& transformer)
{
    const FieldTable& fields = galaxy.fields();
    const std::array infos{&fields[Field::X], &fields[Field::Y], &fields[Field::Z]};
    Landing landing;
    for (const Row row : rows) {
        const Vec3 from = galaxy.position(row);
        const Vec3 to = transformer(from);
        for (std::size_t axis = 0; axis < infos.size(); ++axis) {
            checkRange(galaxy, row, *infos[axis], to[int(axis)]);
            landing.coordinates[axis].append(to[int(axis)]);
        }
        landing.offTheGrid += leavesTheGrid(galaxy.grid(), from, to) ? 1 : 0;
    }
    return landing;
}

QString titleOf(const Transform& transform, int stars)
{
    const bool shifts = transform.byLy != Vec3(0);
    const bool turns = transform.rotateDeg != 0;
    const bool scales = transform.scale != Vec3(1);
    if (!turns && !scales)
        return Tr::tr("Move Star(s)", nullptr, stars);
    if (shifts || (turns && scales))
        return Tr::tr("Transform Star(s)", nullptr, stars);
    return turns ? Tr::tr("Rotate Star(s)", nullptr, stars) : Tr::tr("Scale Star(s)", nullptr, stars);
}

} // namespace

Result<Outcome> transformStars(const Galaxy& galaxy, const TransformStars& request, Progress& progress)
{
    return attempt([&] {
        Report report;
        Transform transform = request.transform;
        transform.scale = checkedScale(transform.scale).value();
        if (!transform.pivot)
            transform.pivot = centerOf(galaxy, request.stars & galaxy.stars());
        const Transformer transformer(transform);
        const std::vector<Row> rows = withoutLocked(galaxy, request.stars, report).rows();

        const std::int64_t count = std::ssize(rows);
        progress.begin(Tr::tr("Moving stars"), 5 * count);
        Landing all;
        parallelInOrder(blockCount(rows.size()), [&](std::size_t block) {
            const std::span part = blockOf(rows, block);
            progress.advance(std::ssize(part));
            return [&all, landing = landingOf(galaxy, part, transformer)] {
                for (std::size_t axis = 0; axis < all.coordinates.size(); ++axis)
                    all.coordinates[axis].append(landing.coordinates[axis]);
                all.offTheGrid += landing.offTheGrid;
            };
        });
        warnOfStarsOffTheGrid(report, all.offTheGrid);

        Draft draft(galaxy);
        StarSet moved;
        for (std::size_t axis = 0; axis < coordinateFields.size(); ++axis) {
            moved |= setByHand(draft, coordinateFields[axis], rows, all.coordinates[axis]);
            progress.advance(count);
        }
        if (request.stars.count() == 1)
            draft.pin(moved);
        const int movedCount = int(moved.count());
        report.summary = Tr::tr("Moved %Ln star(s).", nullptr, movedCount);
        return Outcome{draft.changes(titleOf(transform, movedCount)), report};
    });
}

Result<Vec3> parseOffset(std::string_view text)
{
    const std::vector<double> numbers = numbersIn(text);
    if (numbers.size() != 2 && numbers.size() != 3)
        return Error(Tr::tr("\"%1\" is not X,Y,Z. Give light years, as in 120,-40.5,0.").arg(toQString(text)));
    return Vec3(numbers[0], numbers[1], numbers.size() == 3 ? numbers[2] : 0);
}

Result<double> parseAngle(std::string_view text)
{
    if (const std::optional<double> degrees = parseNumber(trimmed(text)))
        return *degrees;
    return Error(Tr::tr("\"%1\" is not an angle. Give degrees, as in -22.5.").arg(toQString(text)));
}

Result<Vec3> parseScale(std::string_view text)
{
    const std::vector<double> numbers = numbersIn(text);
    if (numbers.size() != 1 && numbers.size() != 3) {
        return Error(Tr::tr("\"%1\" is not a scale. Give one factor, as in 1.5, or one for each axis, as in 2,2,1.")
                         .arg(toQString(text)));
    }
    return checkedScale(numbers.size() == 1 ? Vec3(numbers[0]) : Vec3(numbers[0], numbers[1], numbers[2]));
}

Result<Vec3> parsePivot(const Galaxy& galaxy, std::string_view text)
{
    if (Result<Vec3> point = parseOffset(text))
        return point;
    return attempt([&] { return galaxy.position(findStar(galaxy, trimmed(text)).value()); });
}

} // namespace starwright
