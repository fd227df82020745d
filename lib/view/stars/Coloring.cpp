#include "view/stars/Coloring.h"

#include "core/Text.h"
#include "model/FieldValues.h"
#include "model/NumberTexts.h"
#include "model/ShownUnit.h"
#include "model/SpectralType.h"
#include "view/Sampling.h"
#include "view/stars/CategoryColoring.h"
#include "view/stars/RowShades.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <limits>

namespace starwright {
namespace {

constexpr int rampShades = 64;

/// The colour at `share` of the way along a palette. The dark ends of Viridis and Plasma would vanish on the map.
Light rampShade(Palette palette, double share)
{
    constexpr std::array<std::array<QRgb, 5>, 3> ramps{{
        {0xff5a4fb0, 0xff3181a8, 0xff22a884, 0xff7ad151, 0xfffde725},
        {0xff6a2fd0, 0xffb12a90, 0xffe16462, 0xfffca636, 0xfff0f921},
        {0xff2b7bff, 0xff8fc1ff, 0xffe8e8e8, 0xffffc078, 0xffff7b00},
    }};
    const auto& ramp = ramps[std::size_t(palette)];
    const double place = share * double(ramp.size() - 1);
    const std::size_t stop = std::min(std::size_t(place), ramp.size() - 2);
    const auto past = float(place - double(stop));
    return Light::of(ramp[stop]) * (1 - past) + Light::of(ramp[stop + 1]) * past;
}

/// The values of a sample of the stars, sorted.
std::vector<Value> sampleValues(const Galaxy& galaxy, Field field)
{
    std::vector<Value> values;
    for (const Row row : sampleRows(galaxy.stars(), coloringSampleSize))
        values.push_back(fieldValue(galaxy, row, field));
    std::ranges::sort(values);
    return values;
}

StarSet starsWithout(const Galaxy& galaxy, Field field, const Value& value)
{
    StarSet stars;
    galaxy.stars().forEach([&](Row row) {
        if (fieldValue(galaxy, row, field) != value)
            stars.insert(row);
    });
    return stars;
}

/// The numbers of a sample of `stars`, sorted.
std::vector<double> sampleNumbers(const Galaxy& galaxy, const FieldInfo& info, const StarSet& stars)
{
    std::vector<double> numbers;
    for (const Row row : sampleRows(stars, coloringSampleSize)) {
        const std::optional<double> number = parseNumber(formatValue(fieldValue(galaxy, row, info.field)));
        // A text may hold more than a number field can, and the range must not overflow.
        if (number && std::abs(*number) <= std::numeric_limits<float>::max())
            numbers.push_back(*number);
    }
    std::ranges::sort(numbers);
    return numbers;
}

/// The numbers over which a palette is spread.
struct Spread {
    double low = 0;
    double range = 0;
    bool hasFractions = false;
};

Spread spreadOf(const Galaxy& galaxy, const FieldInfo& info)
{
    const StarSet holders = info.isTextual() ? starsWithout(galaxy, info.field, std::string()) : galaxy.stars();
    std::vector<double> values = sampleNumbers(galaxy, info, holders);
    if (values.empty())
        return {};
    const auto hasFractions = [&] {
        return info.isTextual() ? std::ranges::any_of(values, [](double value) { return value != std::floor(value); })
                                : info.type == FieldType::Number;
    };
    // The extreme hundredth at each end is cut off, so that one outlier does not leave all the rest in one colour.
    const std::size_t cut = hasFractions() ? values.size() / 100 : 0;
    const double low = values[cut];
    if (const double range = values[values.size() - 1 - cut] - low; range > 0)
        return {low, range, hasFractions()};

    // Nearly all stars have one value, such as a field's default, so the few others are what the designer looks for.
    const Value common = info.isTextual()                 ? Value(formatValue(low))
                         : info.type == FieldType::Number ? Value(low)
                                                          : Value(std::int64_t(low));
    values = sampleNumbers(galaxy, info, holders & starsWithout(galaxy, info.field, common));
    values.push_back(low);
    const auto [least, most] = std::ranges::minmax(values);
    return {least, most - least, hasFractions()};
}

/// Also of a field that `holdsNumberTexts`.
Coloring byNumber(const Galaxy& galaxy, const FieldInfo& info, Palette palette)
{
    const Spread spread = spreadOf(galaxy, info);
    const double low = spread.low;
    const double range = spread.range;

    Coloring coloring{shownLabel(info), {}};
    for (int shade = 0; shade < rampShades; ++shade)
        coloring.shades.push_back(rampShade(palette, shade / (rampShades - 1.0)));
    const double shadesPerUnit = range > 0 ? (rampShades - 1) / range : 1;
    const auto shadeOf = [&](double number) {
        return std::clamp((number - low) * shadesPerUnit, 0.0, rampShades - 1.0);
    };
    const auto shadeOfText = [&](std::string_view text) {
        const std::optional<double> number = parseNumber(text);
        return number ? shadeOf(*number) : rampShades;
    };
    coloring.shadeOfRow = info.isTextual() ? shadeRows(galaxy, info.field, textBlock, shadeOfText)
                                           : shadeRows(galaxy, info.field, numberBlock, shadeOf);

    const bool isWhole = !spread.hasFractions || range > 100;
    const int steps = range == 0 ? 0 : isWhole ? int(std::min(range, 4.0)) : 4;
    const double shownStep = range > 0 ? range / 4 / storedPerShown(info) : 1;
    const int decimals = isWhole ? 0 : std::clamp(int(std::ceil(-std::log10(shownStep))), 2, 12);
    for (int step = steps; step >= 0; --step) {
        const double exact = low + range * step / std::max(steps, 1);
        const double number = isWhole ? std::round(exact) : exact;
        coloring.legend.push_back({QLocale().toString(number / storedPerShown(info), 'f', decimals),
                                   coloring.shades[std::size_t(shadeOf(number))].toRgb()});
    }
    if (info.isTextual()) {
        coloring.shades.push_back(Light::of(noneColor) * 0.5F);
        coloring.legend.push_back({Tr::tr("None"), noneColor});
    }
    return coloring;
}

Coloring byBoolean(const Galaxy& galaxy, const FieldInfo& info)
{
    constexpr QRgb no = 0xff4f6fa8;
    constexpr QRgb yes = 0xffffb000;
    const std::vector<Value> values = sampleValues(galaxy, info.field);
    const double share = double(std::ranges::count(values, Value(true))) / double(values.size() + 1);
    return {info.label,
            {{Tr::tr("Yes"), yes}, {Tr::tr("No"), no}},
            shadeRows(galaxy, info.field, numberBlock, std::identity()),
            {emphasised(no, 1 - share), emphasised(yes, share) * 2}};
}

} // namespace

std::span<const PaletteInfo> palettes()
{
    static const std::vector<PaletteInfo> all{{Palette::Viridis, "viridis", Tr::tr("Viridis")},
                                              {Palette::Plasma, "plasma", Tr::tr("Plasma")},
                                              {Palette::BlueOrange, "blue-orange", Tr::tr("Blue to orange")}};
    return all;
}

Coloring Coloring::byTemperature()
{
    Coloring coloring{Tr::tr("Temperature"), {}};
    for (const char* spectral : {"O7", "B2", "A2", "F2", "G2", "K4", "M4"}) {
        const SpectralType type = SpectralType::parse(spectral);
        const QString kelvin = displayCount(std::llround(type.temperatureK() / 100) * 100);
        coloring.legend.push_back({Tr::tr("%1 · %2 K").arg(toQString(classLetter(type.starClass)), kelvin),
                                   Light::of(starColor(type.temperatureK())).toRgb()});
    }
    return coloring;
}

Coloring Coloring::byField(const Galaxy& galaxy, Field field, Palette palette)
{
    const FieldInfo& info = galaxy.fields()[field];
    if (info.isNumeric() || holdsNumberTexts(galaxy, field))
        return byNumber(galaxy, info, palette);
    return info.type == FieldType::Boolean ? byBoolean(galaxy, info) : colorByCategory(galaxy, info);
}

} // namespace starwright
