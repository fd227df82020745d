#include "editor/tools/TypedTransform.h"

#include "core/Text.h"
#include "query/Names.h"
#include "view/wording/TypedNumbers.h"

#include <array>

namespace starwright {

Result<Vec3> readOffset(const QString& typed)
{
    const Result<std::vector<double>> read = readNumbers(typed);
    if (!read)
        return read.error();
    std::vector<double> numbers = read.value();
    if (numbers.size() != 2 && numbers.size() != 3) {
        //: %2 is a unit of length, and %3 three numbers.
        return Error(
            Tr::tr("\"%1\" is not X,Y,Z. Give them in %2, as in %3.").arg(typed, shownUnitSymbol(), offsetExample()));
    }
    numbers.resize(3);
    return Vec3(numbers[0], numbers[1], numbers[2]) * lyPerShownUnit();
}

Result<double> readAngle(const QString& typed)
{
    const Result<std::string> plain = plainNumber(typed);
    if (!plain)
        return plain.error();
    if (const std::optional<double> degrees = parseNumber(plain.value()))
        return *degrees;
    return Error(Tr::tr("\"%1\" is not an angle. Give degrees, as in %2.").arg(typed, typedNumber(-22.5)));
}

Result<Vec3> readScale(const QString& typed)
{
    // As a list, the English 1,500 would be two factors.
    if (const Result<std::string> single = plainNumber(typed); !single)
        return single.error();
    const Result<std::vector<double>> read = readNumbers(typed);
    if (!read)
        return read.error();
    const std::vector<double>& numbers = read.value();
    if (numbers.size() != 1 && numbers.size() != 3) {
        return Error(Tr::tr("\"%1\" is not a scale. Give one factor, as in %2, or one for each axis, as in %3.")
                         .arg(typed, typedNumber(1.5), typedNumbers(std::array{2.0, 2.0, 1.0})));
    }
    std::string plain;
    for (const double number : numbers)
        plain.append(plain.empty() ? "" : ",").append(formatValue(number));
    return parseScale(plain);
}

Result<Vec3> readPivot(const Galaxy& galaxy, const QString& typed)
{
    if (Result<Vec3> point = readOffset(typed))
        return point;
    const Result<Row> star = findStar(galaxy, typed.trimmed().toStdString());
    if (star)
        return galaxy.position(star.value());
    const Result<std::vector<double>> numbers = readNumbers(typed);
    return numbers ? star.error() : numbers.error();
}

QString offsetExample()
{
    return typedNumbers(std::array{120.0, -40.5, 0.0});
}

} // namespace starwright
