#include "editor/names/StyleItems.h"

#include "core/Text.h"
#include "generate/NameStyles.h"

#include <QComboBox>

#include <algorithm>
#include <ranges>

namespace starwright {
namespace {

constexpr qsizetype sampleCount = 2;

/// A learned style shows its own examples, since learning it would hold up the window.
QStringList samplesOf(const Chart& chart, const std::string& name)
{
    QStringList samples;
    if (const auto learned = std::ranges::find(chart.learnedStyles, name, &LearnedStyle::name);
        learned != chart.learnedStyles.end()) {
        for (const std::string& example : learned->examples | std::views::take(sampleCount))
            samples.append(toQString(example));
        return samples;
    }
    const NameStyle style = NameStyle::find(chart, name).value();
    for (std::uint64_t number = 0; samples.size() < sampleCount; ++number) {
        if (const std::string sample = style.at(1, number); !sample.empty())
            samples.append(toQString(sample));
    }
    return samples;
}

} // namespace

void addStyleItems(QComboBox& box, const Chart& chart)
{
    for (const std::string& name : nameStyleNames(chart))
        box.addItem(Tr::tr("%1 (%2)").arg(toQString(name), samplesOf(chart, name).join(u", ")), toQString(name));
}

} // namespace starwright
