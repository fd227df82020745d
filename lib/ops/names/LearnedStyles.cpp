#include "ops/names/LearnedStyles.h"

#include "core/Named.h"
#include "core/Text.h"
#include "formats/TextFile.h"
#include "ops/chart/ChartEntries.h"
#include "ops/names/NamePattern.h"
#include "ops/names/Rename.h"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_set>

namespace starwright {
namespace {

constexpr std::size_t mostExamples = 20'000;
constexpr qsizetype mostLetters = 100;

std::string checkedStyleName(const Chart& chart, std::string_view text, std::string_view ownName)
{
    const QString name = toQString(text).simplified();
    if (name.isEmpty() || name.size() > mostLetters || name.contains(u'{') || name.contains(u'}'))
        throw Error(Tr::tr("A style needs a name of 1 to %1 characters, with no braces.").arg(mostLetters));
    std::vector<std::string> others = nameStyleNames(chart);
    std::erase(others, ownName);
    others.emplace_back(factionStyle);
    if (findNamed(others, name.toStdString()))
        throw Error(Tr::tr("There is already a style \"%1\". Choose another name.").arg(name));
    return name.toStdString();
}

Pass withStyleRenamed(Pass pass, std::string_view oldName, std::string_view newName)
{
    if (pass.kind != namesPassKind)
        return pass;
    for (auto& [key, value] : pass.settings) {
        if (key == "style" && isSameName(trimmed(value), oldName))
            value = newName;
        else if (key == "pattern")
            value = starwright::withStyleRenamed(value, oldName, newName);
    }
    return pass;
}

/// Returns the names of the factions that had the style.
QStringList renameInFactions(Chart& chart, std::string_view oldName, std::string_view newName)
{
    QStringList names;
    for (Faction& faction : chart.factions) {
        if (isSameName(faction.nameStyle, oldName)) {
            faction.nameStyle = newName;
            names.append(toQString(faction.name));
        }
    }
    return names;
}

} // namespace

Result<std::vector<std::string>> parseExamples(const QString& text)
{
    // The later marks are the commas and semicolons of Chinese, Japanese and Arabic.
    static const QRegularExpression item(QStringLiteral(R"([^\p{Cc}\x{2028}\x{2029}\x{feff},;、，；،؛]+)"));
    static const QRegularExpression wrapping(QStringLiteral(R"(^[\s"“”„«»•*\-]+|[\s"“”«»]+$)"));
    std::vector<std::string> examples;
    std::unordered_set<std::string> seen;
    for (const QRegularExpressionMatch& match : item.globalMatch(text)) {
        const QString name = match.captured().simplified().remove(wrapping).normalized(QString::NormalizationForm_C);
        if (name.size() > mostLetters) {
            return Error(
                Tr::tr("\"%1…\" is too long for a name. Put each example on a line of its own.").arg(name.first(30)));
        }
        if (!name.isEmpty() && seen.insert(foldCase(name.toStdString())).second)
            examples.push_back(name.toStdString());
        if (examples.size() > mostExamples)
            return Error(Tr::tr("A style can learn from at most %1 examples.").arg(displayCount(mostExamples)));
    }
    return examples;
}

Result<std::vector<std::string>> readExamples(const QString& path)
{
    return attempt([&] {
        TextFile file(path, {});
        std::string text;
        constexpr std::size_t mostBytes = 8 << 20;
        for (TextChunk chunk; !chunk.isLast && text.size() <= mostBytes; text += chunk.text)
            chunk = file.read();
        if (text.size() > mostBytes)
            throw Error(Tr::tr("%1: The file is too large for a list of names. The limit is 8 MB.").arg(path));
        Result<std::vector<std::string>> examples = parseExamples(toQString(text));
        if (!examples)
            throw Error(Tr::tr("%1: %2").arg(path, examples.error().message()));
        return std::move(examples).value();
    });
}

Result<LearnedStyle> findLearnedStyle(const Chart& chart, std::string_view name)
{
    const Result<NameStyle> style = NameStyle::find(chart, name);
    if (!style)
        return style.error();
    if (!style->isLearned())
        return Error(Tr::tr("The style \"%1\" is built in, and cannot be changed.").arg(toQString(style->name())));
    return *std::ranges::find(chart.learnedStyles, style->name(), &LearnedStyle::name);
}

void followStyleRename(Chart& chart, std::string_view oldName, std::string_view newName)
{
    renameInFactions(chart, oldName, newName);
    for (Pass& pass : chart.passes)
        pass = withStyleRenamed(pass, oldName, newName);
}

Result<Outcome> learnStyle(const Galaxy& galaxy, const LearnStyle& request)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const std::string oldName = request.replaces ? findLearnedStyle(chart, *request.replaces)->name : "";
        const LearnedStyle style{checkedStyleName(chart, request.style.name, oldName), request.style.examples};
        NameStyle::learn(style).value();
        if (request.replaces) {
            *std::ranges::find(chart.learnedStyles, oldName, &LearnedStyle::name) = style;
            followStyleRename(chart, oldName, style.name);
        } else {
            chart.learnedStyles.push_back(style);
        }
        const QString summary =
            Tr::tr("Learned the style \"%1\" from %Ln example(s).", nullptr, int(style.examples.size()))
                .arg(toQString(style.name));
        return chartOutcome(galaxy, chart, request.replaces ? Tr::tr("Change Name Style") : Tr::tr("Add Name Style"),
                            summary);
    });
}

Result<Outcome> removeStyle(const Galaxy& galaxy, std::string_view name)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const LearnedStyle style = findLearnedStyle(chart, name).value();
        std::erase(chart.learnedStyles, style);
        QStringList warnings;
        for (const QString& faction : renameInFactions(chart, style.name, {}))
            warnings.append(Tr::tr("The faction \"%1\" now has no name style.").arg(faction));
        const auto usesIt = [&](const Pass& pass) { return withStyleRenamed(pass, style.name, {}) != pass; };
        if (std::erase_if(chart.passes, usesIt) > 0)
            warnings.append(Tr::tr("Stars keep their names, but regenerated ones will not get this style."));
        return chartOutcome(galaxy, chart, Tr::tr("Remove Name Style"),
                            Tr::tr("Removed the style \"%1\".").arg(toQString(style.name)), warnings);
    });
}

} // namespace starwright
