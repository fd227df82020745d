#include "view/Coloring.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "model/FieldValues.h"
#include "model/SpectralType.h"
#include "view/Sampling.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr std::size_t sampleSize = 20'000;
constexpr int rampShades = 64;
constexpr QRgb otherColor = 0xff7c8494;
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
constexpr std::array<QRgb, 7> categoryColors{0xff56b4e9, 0xffe69f00, 0xff00c08b, 0xffcc79a7,
                                             0xfff0e442, 0xffe8590c, 0xff3b6fe0};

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

/// Every row's shade: `shadeOf` each value in the blocks that `readBlock` gives.
template <class ReadBlock, class ShadeOf>
QList<std::uint8_t> shadeRows(const Galaxy& galaxy, Field field, ReadBlock readBlock, ShadeOf shadeOf)
{
    QList<std::uint8_t> shades(galaxy.table().size());
    std::uint8_t* out = shades.data();
    parallelFor(blockCount(shades.size()), [&](std::size_t block) {
        const auto values = readBlock(galaxy, block, field);
        for (qsizetype index = 0; index < values.size(); ++index)
            out[block * blockRows + index] = std::uint8_t(shadeOf(values[index]));
    });
    return shades;
}

/// The values of a sample of the stars, sorted.
std::vector<Value> sampleValues(const Galaxy& galaxy, Field field)
{
    std::vector<Value> values;
    for (const Row row : sampleRows(galaxy.stars(), sampleSize))
        values.push_back(fieldValue(galaxy, row, field));
    std::ranges::sort(values);
    return values;
}

double asNumber(const Value& value)
{
    return std::holds_alternative<double>(value) ? std::get<double>(value) : double(std::get<std::int64_t>(value));
}

Coloring byNumber(const Galaxy& galaxy, const FieldInfo& info, Palette palette)
{
    // The extreme hundredth at each end is cut off, so that one outlier does not leave all the rest in one colour.
    const std::vector<Value> values = sampleValues(galaxy, info.field);
    const std::size_t cut = info.type == FieldType::Number ? values.size() / 100 : 0;
    const double low = values.empty() ? 0 : asNumber(values[cut]);
    const double range = values.empty() ? 0 : asNumber(values[values.size() - 1 - cut]) - low;

    Coloring coloring{info.labelWithUnit(), {}};
    for (int shade = 0; shade < rampShades; ++shade)
        coloring.shades.push_back(rampShade(palette, shade / (rampShades - 1.0)));
    const double shadesPerUnit = range > 0 ? (rampShades - 1) / range : 1;
    const auto shadeOf = [&](double number) {
        return std::clamp((number - low) * shadesPerUnit, 0.0, rampShades - 1.0);
    };
    coloring.shadeOfRow = shadeRows(galaxy, info.field, numberBlock, shadeOf);

    const bool isWhole = info.type == FieldType::Integer || range > 100;
    const int steps = range == 0 ? 0 : isWhole ? int(std::min(range, 4.0)) : 4;
    for (int step = steps; step >= 0; --step) {
        const double exact = low + range * step / std::max(steps, 1);
        const double number = isWhole ? std::round(exact) : exact;
        coloring.legend.push_back(
            {QLocale().toString(number, 'f', isWhole ? 0 : 2), coloring.shades[std::size_t(shadeOf(number))].toRgb()});
    }
    return coloring;
}

/// Makes a shade brighter the fewer stars have it.
Light emphasised(QRgb color, double share)
{
    return Light::of(color) * float(std::clamp(0.5 / std::sqrt(share + 1e-9), 0.5, 4.0));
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

Coloring byCategory(const Galaxy& galaxy, const FieldInfo& info)
{
    std::vector<std::pair<std::int64_t, std::string>> tally;
    const std::vector<Value> values = sampleValues(galaxy, info.field);
    for (const Value& value : values) {
        if (tally.empty() || tally.back().second != std::get<std::string>(value))
            tally.emplace_back(0, std::get<std::string>(value));
        ++tally.back().first;
    }
    std::ranges::stable_sort(tally, std::greater(), [](const auto& category) { return category.first; });
    const bool hasOthers = tally.size() > categoryColors.size();
    tally.resize(std::min(tally.size(), categoryColors.size()));
    std::ranges::sort(tally, {}, [](const auto& category) { return category.second; });

    Coloring coloring{info.label, {}};
    for (const auto& [count, text] : tally) {
        const QRgb color = categoryColors[coloring.shades.size()];
        coloring.legend.push_back({text.empty() ? Tr::tr("None") : toQString(text), color});
        coloring.shades.push_back(emphasised(color, double(count) / double(values.size())));
    }
    coloring.shades.push_back(emphasised(otherColor, 1));
    if (hasOthers)
        coloring.legend.push_back({Tr::tr("Others"), otherColor});

    const auto shadeOfText = [&](std::string_view text) {
        return std::ranges::find_if(tally, [&](const auto& category) { return category.second == text; })
               - tally.begin();
    };
    const auto shadeOfChoice = [&](double choice) { return shadeOfText(info.choices[std::size_t(choice)]); };
    coloring.shadeOfRow = info.isTextual() ? shadeRows(galaxy, info.field, textBlock, shadeOfText)
                                           : shadeRows(galaxy, info.field, numberBlock, shadeOfChoice);
    return coloring;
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
    if (info.isNumeric())
        return byNumber(galaxy, info, palette);
    return info.type == FieldType::Boolean ? byBoolean(galaxy, info) : byCategory(galaxy, info);
}

} // namespace starwright
