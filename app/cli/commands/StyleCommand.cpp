#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/names/LearnedStyles.h"
#include "ops/names/NameSupply.h"

namespace starwright::cli {
namespace {

QStringList samplesOf(const NameStyle& style, std::size_t count)
{
    QStringList samples;
    for (const std::string& name : sampleNames(style, count))
        samples.append(toQString(name));
    return samples;
}

void listStyles(const Chart& chart, Console& console)
{
    QList<QStringList> lines;
    for (const std::string& name : nameStyleNames(chart)) {
        const NameStyle style = NameStyle::find(chart, name).value();
        lines.append({toQString(name), style.isLearned() ? Tr::tr("learned") : Tr::tr("built in"),
                      samplesOf(style, 4).join(u", ")});
    }
    console.printText(textTable(lines));
}

Outcome learn(const Galaxy& galaxy, const std::string& name, const QString& path)
{
    LearnStyle request{{name, readExamples(path).value()}};
    if (findLearnedStyle(galaxy.chart(), name))
        request.replaces = name;
    return learnStyle(galaxy, request).value();
}

Outcome change(const Galaxy& galaxy, const Arguments& arguments)
{
    const std::string name = arguments.text("NAME");
    if (arguments.has("--learn"))
        return learn(galaxy, name, arguments.path("--learn"));
    if (arguments.has("--remove"))
        return removeStyle(galaxy, name).value();
    return learnStyle(galaxy, {{arguments.text("--rename"), findLearnedStyle(galaxy.chart(), name)->examples}, name})
        .value();
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const int changes = int(arguments.has("--learn")) + int(arguments.has("--rename")) + int(arguments.has("--remove"));
    if (changes > 1)
        throw UsageError{Tr::tr("Give only one of --learn, --rename and --remove.")};
    if (changes == 1 && !arguments.has("NAME"))
        throw UsageError{Tr::tr("Give the style's name after the file.")};
    const auto count = std::size_t(arguments.integer("--samples", 1, 1'000'000).value_or(20));

    if (changes == 1) {
        const LoadedGalaxy loaded = loadFile(arguments, console);
        saveOutcome(loaded, change(loaded.galaxy, arguments), arguments, console);
    } else if (arguments.has("NAME")) {
        const NameStyle style = NameStyle::find(readFileChart(arguments), arguments.text("NAME")).value();
        console.printText(samplesOf(style, count).join(u'\n') + u'\n');
    } else {
        listStyles(readFileChart(arguments), console);
    }
    return ExitCode::Done;
}

} // namespace

Command styleCommand()
{
    return {"style",
            Tr::tr("List the name styles, or learn one from examples."),
            {fileOption(),
             {"NAME", {}, Tr::tr("The style. By itself, it prints sample names.")},
             {"--learn", "EXAMPLES.txt", Tr::tr("Learn it from a list of names, parted by line ends or commas.")},
             {"--rename", "NEW", Tr::tr("Give a learned style another name.")},
             Option::flag("--remove", Tr::tr("Remove a learned style.")),
             {"--samples", "N", Tr::tr("How many samples to print. By default, 20.")},
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli style my.galaxy Norse --learn norse-names.txt")};
}

} // namespace starwright::cli
