#include "generate/NameStyles.h"

#include "core/Text.h"
#include "generate/NameForms.h"
#include "generate/NameModel.h"
#include "generate/Purpose.h"
#include "generate/RudeWords.h"
#include "generate/StarNames.h"

#include <QStringList>

#include <algorithm>

namespace starwright {
namespace {

/// In a learned style's list, the bits of a number from this one up are the model's stage.
constexpr int stageShift = 40;

template <NameForms (*makeForms)()>
std::string nameInForms(std::uint64_t seed, std::uint32_t number)
{
    static const NameForms forms = makeForms();
    return forms.name(seed, number);
}

struct BuiltInStyle {
    std::string_view name;
    std::string (*list)(std::uint64_t seed, std::uint32_t number);
};

constexpr auto builtInStyles = std::to_array<BuiltInStyle>({
    {classicalStyle, properName},
    {catalogueStyle, catalogueName},
    {"bayer", nameInForms<bayerForms>},
    {"eastern", nameInForms<easternForms>},
    {"flowing", nameInForms<flowingForms>},
    {"frontier", nameInForms<frontierForms>},
    {"guttural", nameInForms<gutturalForms>},
    {"machine", nameInForms<machineForms>},
});

} // namespace

NameStyle::NameStyle(std::string name, List list, bool isLearned)
    : m_name(std::move(name))
    , m_list(std::move(list))
    , m_isLearned(isLearned)
{
}

Result<NameStyle> NameStyle::find(const Chart& chart, std::string_view name)
{
    const std::string wanted = foldCase(trimmed(name));
    if (const auto style = std::ranges::find(builtInStyles, wanted, &BuiltInStyle::name);
        style != builtInStyles.end()) {
        const auto polite = [list = style->list](std::uint64_t seed, std::uint64_t number) {
            std::string text = list(seed, std::uint32_t(number));
            return isRude(text) ? std::string() : text;
        };
        return NameStyle(wanted, polite, false);
    }
    for (const LearnedStyle& style : chart.learnedStyles) {
        if (foldsTo(style.name, wanted))
            return learn(style);
    }
    QStringList names;
    for (const std::string& known : nameStyleNames(chart))
        names.append(toQString(known));
    return Error(Tr::tr("There is no name style \"%1\". The styles are: %2.").arg(toQString(name), names.join(u", ")));
}

Result<NameStyle> NameStyle::learn(const LearnedStyle& style)
{
    const auto isBlank = [](const std::string& example) { return toQString(example).isEmpty(); };
    if (style.examples.empty() || std::ranges::any_of(style.examples, isBlank))
        return Error(Tr::tr("A style needs examples to learn from. Give it ten names or more, one on each line."));
    const auto list = [model = std::make_shared<const NameModel>(style.examples)](std::uint64_t seed,
                                                                                  std::uint64_t number) {
        return model->draw(int(number >> stageShift), randomFor(seed, number, Purpose::Name));
    };
    return NameStyle(style.name, list, true);
}

std::uint64_t NameStyle::skipFrom(std::uint64_t number) const
{
    return m_isLearned ? ((number >> stageShift) + 1) << stageShift : number + number / 4;
}

bool NameStyle::hasRunOutAt(std::uint64_t number) const
{
    return m_isLearned && number >> stageShift >= NameModel::firstNumeralStage;
}

std::vector<std::string> nameStyleNames(const Chart& chart)
{
    std::vector<std::string> names;
    names.reserve(builtInStyles.size() + chart.learnedStyles.size());
    for (const BuiltInStyle& style : builtInStyles)
        names.emplace_back(style.name);
    for (const LearnedStyle& style : chart.learnedStyles)
        names.push_back(style.name);
    return names;
}

} // namespace starwright
