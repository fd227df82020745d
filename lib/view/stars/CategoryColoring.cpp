#include "view/stars/CategoryColoring.h"

#include "core/Text.h"
#include "model/Factions.h"
#include "model/Tags.h"
#include "view/Sampling.h"
#include "view/stars/RowShades.h"
#include "view/wording/Wording.h"

#include <array>
#include <unordered_map>

namespace starwright {
namespace {

/// A shade is a byte, and the last is for all other values.
constexpr std::size_t maxCategories = 255;
constexpr std::size_t maxLegendEntries = 16;
constexpr qsizetype maxLabelLetters = 32;
constexpr QRgb otherColor = 0xff7c8494;
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
constexpr std::array<QRgb, 7> safeColors{0xff56b4e9, 0xffe69f00, 0xff00c08b, 0xffcc79a7,
                                         0xfff0e442, 0xffe8590c, 0xff3b6fe0};

using Tally = std::map<std::string, std::int64_t>;

/// `otherColor` unless `text` is `#rrggbb`.
QRgb rgbOf(std::string_view text)
{
    return text.size() == 7 ? 0xff000000 | toQString(text.substr(1)).toUInt(nullptr, 16) : otherColor;
}

/// An entry for each of `labels`, in colours that differ. An empty label stands for no value.
std::vector<LegendEntry> entriesFor(std::span<const std::string> labels)
{
    const bool areFew = labels.size() - std::size_t(std::ranges::count(labels, "")) <= safeColors.size();
    std::vector<LegendEntry> entries;
    std::vector<Faction> taken;
    for (const std::string& label : labels) {
        if (label.empty()) {
            entries.push_back({Tr::tr("None"), noneColor});
            continue;
        }
        taken.push_back({label, freshFactionColor(taken)});
        entries.push_back({toQString(label), areFew ? safeColors[taken.size() - 1] : rgbOf(taken.back().color)});
    }
    return entries;
}

/// The keys with the `count` highest tallies, the highest first.
std::vector<std::string> commonest(const Tally& tally, std::size_t count)
{
    std::vector<std::pair<std::string, std::int64_t>> sorted(tally.begin(), tally.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
    std::vector<std::string> keys(std::min(count, sorted.size()));
    for (std::size_t index = 0; index < keys.size(); ++index)
        keys[index] = sorted[index].first;
    return keys;
}

/// How many stars have each text. All are counted, since a few painted stars matter as much as the many.
Tally tallyTexts(const Galaxy& galaxy, Field field)
{
    const TextColumn& texts = galaxy.table().typed<std::string_view>(field);
    std::unordered_map<std::string_view, std::int64_t> counts;
    galaxy.stars().forEach([&](Row row) {
        if (!texts[row].empty())
            ++counts[texts[row]];
    });
    return {counts.begin(), counts.end()};
}

/// `shadeRows` for texts, which asks `shadeOf` only once a block for each.
template <class ShadeOf>
QList<std::uint8_t> shadeTexts(const Galaxy& galaxy, Field field, const ShadeOf& shadeOf)
{
    using Known = std::unordered_map<std::string_view, std::size_t>;
    return shadeRows(galaxy, field, textBlock, [&, known = Known()](std::string_view text) mutable {
        const auto [entry, isNew] = known.try_emplace(text);
        return isNew ? entry->second = shadeOf(text) : entry->second;
    });
}

template <class Items, class Item>
std::size_t indexIn(const Items& items, const Item& item)
{
    return std::size_t(std::ranges::find(items, item) - items.begin());
}

/// A shade is a place in `categories`, or the one after the last. The legend lists those that some star has.
Coloring ofCategories(const Galaxy& galaxy, const FieldInfo& info, std::vector<LegendEntry> categories,
                      const QList<std::uint8_t>& shadeOfRow)
{
    categories.push_back({Tr::tr("Others"), otherColor});
    std::vector<std::int64_t> counts(categories.size());
    galaxy.stars().forEach([&](Row row) { ++counts[shadeOfRow[row]]; });

    Coloring coloring{info.label, {}, shadeOfRow};
    int unlisted = 0;
    for (std::size_t shade = 0; shade < categories.size(); ++shade) {
        auto [label, color] = categories[shade];
        const bool isQuiet = color == noneColor || color == otherColor;
        const double share = double(counts[shade]) / double(galaxy.starCount() + 1);
        coloring.shades.push_back(emphasised(color, isQuiet ? 1 : share));
        if (label.size() > maxLabelLetters)
            label = label.left(maxLabelLetters) + u'…';
        if (counts[shade] > 0 && coloring.legend.size() < maxLegendEntries)
            coloring.legend.push_back({label.simplified(), color});
        else if (counts[shade] > 0)
            ++unlisted;
    }
    if (unlisted > 0)
        coloring.legend.push_back({Tr::tr("and %1 more").arg(displayCount(unlisted)), 0});
    return coloring;
}

Coloring byChoice(const Galaxy& galaxy, const FieldInfo& info)
{
    std::vector<LegendEntry> entries =
        entriesFor(std::span(info.choices).first(std::min(info.choices.size(), maxCategories)));
    for (std::size_t shade = 1; info.field == Field::Faction && shade < entries.size(); ++shade)
        entries[shade].color = rgbOf(galaxy.chart().factions[shade - 1].color);
    const auto shadeOf = [&](double choice) { return std::min(std::size_t(choice), entries.size()); };
    return ofCategories(galaxy, info, entries, shadeRows(galaxy, info.field, numberBlock, shadeOf));
}

/// The commonest colours are exact. The rest take the nearest of six levels in each of red, green and blue.
Coloring byOwnColor(const Galaxy& galaxy, const FieldInfo& info)
{
    constexpr int levels = 6;
    constexpr int step = 255 / (levels - 1);
    constexpr int cube = levels * levels * levels;
    std::vector<std::string> exact = commonest(tallyTexts(galaxy, info.field), maxCategories - cube - 1);
    exact.emplace(exact.begin());
    std::vector<LegendEntry> entries{{Tr::tr("None"), noneColor}};
    for (const std::string& color : std::span(exact).subspan(1))
        entries.push_back({toQString(color), rgbOf(color)});
    for (int index = 0; index < cube; ++index)
        entries.push_back(
            {{}, qRgb(index / (levels * levels) * step, index / levels % levels * step, index % levels * step)});

    const auto shadeOf = [&](std::string_view text) {
        const auto level = [](int channel) { return std::size_t(channel + step / 2) / step; };
        const QRgb color = rgbOf(text);
        const std::size_t shade = indexIn(exact, text);
        return shade < exact.size()
                   ? shade
                   : shade + (level(qRed(color)) * levels + level(qGreen(color))) * levels + level(qBlue(color));
    };
    return ofCategories(galaxy, info, entries, shadeTexts(galaxy, info.field, shadeOf));
}

Coloring byTag(const Galaxy& galaxy, const FieldInfo& info)
{
    Tally tally;
    std::map<std::string, std::string> spellings;
    for (const auto& [text, count] : tallyTexts(galaxy, info.field)) {
        for (const std::string_view tag : splitTags(text))
            tally[spellings.try_emplace(foldCase(tag), tag).first->second] += count;
    }
    std::vector<std::string> tags = commonest(tally, maxLegendEntries - 2);
    tags.emplace(tags.begin());
    const auto shadeOf = [&](std::string_view text) {
        std::size_t rarest = 0;
        for (const std::string_view tag : splitTags(text)) {
            // A removed star may have a tag that no other has.
            if (const auto spelling = spellings.find(foldCase(tag)); spelling != spellings.end())
                rarest = std::max(rarest, indexIn(tags, spelling->second) % tags.size());
        }
        return rarest == 0 && !text.empty() ? tags.size() : rarest;
    };
    return ofCategories(galaxy, info, entriesFor(tags), shadeTexts(galaxy, info.field, shadeOf));
}

Coloring byReferredStar(const Galaxy& galaxy, const FieldInfo& info)
{
    const Column<std::int32_t>& references = galaxy.table().typed<std::int32_t>(info.field);
    Tally tally;
    galaxy.stars().forEach([&](Row row) {
        if (references[row] != noStar)
            ++tally[std::to_string(references[row])];
    });
    std::vector<double> ids{noStar};
    std::vector<std::string> names{{}};
    for (const std::string& id : commonest(tally, safeColors.size())) {
        ids.push_back(std::stoi(id));
        names.push_back(displayValue(galaxy, info, std::stoi(id)).toStdString());
    }
    return ofCategories(galaxy, info, entriesFor(names),
                        shadeRows(galaxy, info.field, numberBlock, [&](double id) { return indexIn(ids, id); }));
}

Coloring byCommonestValue(const Galaxy& galaxy, const FieldInfo& info)
{
    Tally tally;
    for (const Row row : sampleRows(galaxy.stars(), coloringSampleSize))
        ++tally[formatValue(fieldValue(galaxy, row, info.field))];
    std::vector<std::string> texts = commonest(tally, safeColors.size());
    std::ranges::sort(texts);
    const auto shadeOfText = [&](std::string_view text) { return indexIn(texts, text); };
    const auto shadeOfChoice = [&](double choice) { return shadeOfText(info.choices[std::size_t(choice)]); };
    return ofCategories(galaxy, info, entriesFor(texts),
                        info.isTextual() ? shadeRows(galaxy, info.field, textBlock, shadeOfText)
                                         : shadeRows(galaxy, info.field, numberBlock, shadeOfChoice));
}

} // namespace

Coloring colorByCategory(const Galaxy& galaxy, const FieldInfo& info)
{
    switch (info.type) {
    case FieldType::Color:
        return byOwnColor(galaxy, info);
    case FieldType::Tags:
        return byTag(galaxy, info);
    case FieldType::Star:
        return byReferredStar(galaxy, info);
    default:
        return info.type == FieldType::Choice && info.isStored() ? byChoice(galaxy, info)
                                                                 : byCommonestValue(galaxy, info);
    }
}

} // namespace starwright
